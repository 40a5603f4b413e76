"""Writes everything that repeats the C API from its one description."""
