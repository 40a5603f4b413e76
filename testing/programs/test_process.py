"""The library in the life of a process: fork, unloading, and clean-up at its end."""

import unittest

from running import preloading, run, run_python

THREADS = {"OMP_NUM_THREADS": "4", "OPENBLAS_NUM_THREADS": "4", "PYTHONWARNINGS": "ignore"}


class Process(unittest.TestCase):
    def assert_silent(self, result):
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_a_child_can_solve_and_use_openmp(self):
        code = """
            library = Library()
            assert library.solves(1500)
            assert holds_in_a_child(lambda: library.solves(1500) and runs_openmp())"""
        for target in "cpu", "":
            self.assert_silent(run_python(code, GEMMLIB_TARGET=target, **THREADS))

    def test_so_can_the_child_of_a_program_with_the_drop_in(self):
        code = """
            def factors():
                n, info = *by_address(1500), integers(1)
                process.dgetrf_(n, n, identity(1500), n, integers(1500), info)
                return info[0] == 0
            assert factors()
            assert holds_in_a_child(lambda: factors() and runs_openmp())"""
        self.assert_silent(run_python(code, **preloading(GEMMLIB_LOG="0"), **THREADS))

    def test_unloading_is_silent(self):
        code = """
            import _ctypes, time
            for _ in range(2):
                library = Library()
                assert library.solves(600)
                library.magma_finalize()
                _ctypes.dlclose(library._handle)
                time.sleep(0.1)"""
        for target in "cpu", "":
            self.assert_silent(run_python(code, GEMMLIB_TARGET=target, **THREADS))

    def test_a_globals_destructor_may_clean_up(self):
        for target in "cpu", "":
            self.assert_silent(run("global_owner", GEMMLIB_TARGET=target))
