"""The benchmark of every family, precision and size: its cases, summary and heat map."""
