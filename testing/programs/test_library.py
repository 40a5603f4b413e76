"""What a program sees of the library from outside: its variables, its log and the examples."""

import re
import unittest

from running import FOLDER, rows, run

TARGETS = run("sweep --rows", GEMMLIB_TARGET="").stdout.split()
ONCE = "--runs 1 --nowarmup --peer none"


def logged(routine, result):
    return [line for line in result.stderr.splitlines() if line.startswith(f"gemmlib: {routine} ")]


class Examples(unittest.TestCase):
    def test_c_runs_on_the_best_target_and_the_library_is_silent(self):
        result = run("example_c", GEMMLIB_TARGET="")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertRegex(
            result.stdout, rf"(?s)CPU BLAS: OpenBLAS.*device 0: .*row {TARGETS[-1]}\n.*: ok\n$"
        )

    @unittest.skipUnless(len(TARGETS) > 1, "needs a GPU")
    def test_a_solve_in_a_graph(self):
        result = run("example_graph", GEMMLIB_TARGET="")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertRegex(result.stdout, r"^graph: solved 2 systems .*: ok\n$")

    def test_mixed_precision_conjugate_gradient(self):
        for target in TARGETS[0], TARGETS[-1]:
            self.assertRegex(
                run("example_cg", GEMMLIB_TARGET=target).stdout, r"after [34] FP32 rounds: ok"
            )

    def test_the_pion_correlator_is_the_same_on_the_cpu_and_the_best_target(self):
        for target in TARGETS[0], TARGETS[-1]:
            self.assertIn(
                "effective mass 1.048: ok", run("example_pion", GEMMLIB_TARGET=target).stdout
            )

    @unittest.skipUnless((FOLDER / "example_fortran").exists(), "built without Fortran")
    def test_fortran(self):
        for example in "fortran", "magmaf", "magma2", "free_field":
            result = run(f"example_{example}", GEMMLIB_TARGET="")
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            self.assertRegex(result.stdout, r"^(Fortran|use magma2?|free field): .*: ok\n$")


class Variables(unittest.TestCase):
    def test_an_unknown_target_is_an_error_that_lists_the_valid_ones(self):
        result = run("example_c", GEMMLIB_TARGET="sm70")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, "magma_init: GEMMLIB_TARGET=sm70 is unknown.*gpu, cpu, gen")

    def test_any_other_unknown_value_warns_once(self):
        for name, value, outcome in (
            ("GEMMLIB_MATH", "fast", "arithmetic is native; use auto or native"),
            ("GEMMLIB_LOG", "loud", "nothing is logged; use 0 or 1"),
            ("GEMMLIB_NB", "0", "the default holds; use an integer of at least 1"),
            ("GEMMLIB_CROSSOVER", "1k", "the default holds; use an integer of at least 0"),
        ):
            result = run("example_c", **{name: value})
            warning = f"gemmlib warning: {name}={value} is unknown, so {outcome}\n"
            self.assertEqual((result.returncode, result.stderr), (0, warning))

    def test_case_blanks_and_the_usual_words_make_no_difference(self):
        def log(name, value):
            settings = {"GEMMLIB_LOG": "1", "GEMMLIB_CROSSOVER": "0", name: value}
            result = run(f"testing_dgetrf_m -n 40 {ONCE}", **settings)
            self.assertEqual(result.returncode, 0, result.stderr)
            return re.sub(r"0x[0-9a-f]+", "", result.stderr)

        for name, clean, typed in (
            ("GEMMLIB_LOG", "1", ["true", "ON", "Yes ", "1\r"]),
            ("GEMMLIB_LOG", "0", ["false", "Off", "no"]),
            ("GEMMLIB_TARGET", "cpu", ["CPU", " cpu\r\n", '"cpu"']),
            ("GEMMLIB_TARGET", "", ["auto"]),
            ("GEMMLIB_MATH", "native", ["Native\t"]),
            ("GEMMLIB_NB", "8", ["8 ", "+8"]),
        ):
            expected = log(name, clean)
            for value in typed:
                self.assertEqual(log(name, value), expected, (name, value))

    def test_demanding_a_missing_gpu_is_an_error(self):
        for target in "gpu", "sm80":
            result = run("example_c", GEMMLIB_TARGET=target, CUDA_VISIBLE_DEVICES="")
            self.assertEqual(result.returncode, 1)
            self.assertIn(f"GEMMLIB_TARGET={target} needs a GPU", result.stderr)

    def test_no_gpu_means_the_cpu_target(self):
        result = run("sweep --rows", GEMMLIB_TARGET="", CUDA_VISIBLE_DEVICES="")
        self.assertEqual(result.stdout, "cpu\n")

    def test_the_log_names_the_shape_the_row_and_its_own_kernel(self):
        for target in TARGETS:
            result = run(
                f"testing_dgemm -n 3,4,150 -NT {ONCE}", GEMMLIB_LOG="1", GEMMLIB_TARGET=target
            )
            (line,) = logged("magmablas_dgemm", result)
            self.assertIn("transA=N transB=T m=3 n=4 k=150", line)
            kernels = {"cpu": "openblas", "sm75": "generic"}.get(target, target)
            self.assertIn(f"row={target} kernel={kernels}_", line)

    def test_a_cap_on_device_memory_sends_a_host_matrix_out_of_core(self):
        for routine in "dgetrf", "dpotrf", "dgeqrf":
            for cap in "", "2":
                command = f"testing_{routine} -n 800 {ONCE}"
                result = run(command, GEMMLIB_LOG="1", GEMMLIB_WORKSPACE_MB=cap)
                self.assertEqual("out_of_core" in logged(f"magma_{routine}", result)[-1], cap != "")
                self.assertEqual(rows(result)[0][-1], "ok")

    def test_the_crossover_and_any_block_size_are_obeyed(self):
        command = f"testing_dgetrf_gpu -c -n 30 {ONCE} --trace"
        self.assertIn("host_getrf", logged("magma_dgetrf_gpu", run(command, GEMMLIB_LOG="1"))[0])
        for block in "1", "7", "1000000000000":
            result = run(command, GEMMLIB_LOG="1", GEMMLIB_CROSSOVER="0", GEMMLIB_NB=block)
            line = logged("magma_dgetrf_gpu", result)[0]
            self.assertRegex(line, "(hybrid|native)_getrf")
            self.assertEqual("_gemm" in line, int(block) < 30)
            self.assertEqual(rows(result)[0][-1], "ok")

    def test_the_m_routines_spread_their_work_over_the_devices(self):
        for routine, stages in (
            ("dgetrf_m", ["on_3_devices"]),
            ("zpotrf_m", ["on_3_devices"]),
            ("sgeqrf_m", ["on_3_devices"]),
            ("ctrsm_m", ["on_3_devices"]),
            ("dsygvd_m", ["band_on_3_devices", "+on_3_devices"]),
        ):
            command = f"testing_{routine} -c -n 100 -JV {ONCE}"
            result = run(command, GEMMLIB_LOG="1", GEMMLIB_CROSSOVER="0", GEMMLIB_NB="16")
            for word in "devices_reused", *stages:
                self.assertIn(word, logged(f"magma_{routine}", result)[-1])
            self.assertEqual(rows(result)[0][-1], "ok")
