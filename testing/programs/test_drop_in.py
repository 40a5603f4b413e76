"""Programs that know nothing of gemmlib, with libgemmlib_lapack.so preloaded."""

import ctypes.util
import os
import shutil
import subprocess
import unittest

from running import FOLDER, IS_ILP64, preloading, run, run_python, taken

SYSTEM_PYTHON = "/usr/bin/python3"
OTHER_BLAS = "openblas" if IS_ILP64 else "openblas64"


def succeeds(*command):
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


class Calls(unittest.TestCase):
    def log_of(self, command, **settings):
        result = run(command, **preloading(**settings))
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stderr.splitlines()

    def test_our_own_panels_never_come_back_to_us(self):
        for routine in "dgemm", "dgesv", "dsyevd":
            log = self.log_of(f"lapack_program {routine} 150", GEMMLIB_NB="32")
            self.assertEqual(set(taken(log)), {f"{routine}_"})

    def test_short_sums_are_never_left_to_cublas(self):
        log = self.log_of("lapack_program dgemm 2 20")
        self.assertEqual(set(taken(log)), {"dgemm_"})
        self.assertEqual([line for line in log if "cublas" in line], [])

    def test_short_sums_round_alike_whatever_m_and_n_are(self):
        code = """
            import random
            ld = 300
            for letter, real in zip("sdcz", [ctypes.c_float, ctypes.c_double] * 2):
                parts = 2 if letter in "cz" else 1
                Matrix = real * (parts * ld * ld)
                a = Matrix(*(random.Random(i).random() for i in range(parts * ld * 100)))
                gemm, one, zero = process[letter + "gemm_"], (real * 2)(1), (real * 2)(0)
                def corner(*sizes):
                    c, (m, n, k, pitch) = Matrix(), by_address(*sizes, ld)
                    gemm(b"N", b"T", m, n, k, one, a, pitch, a, pitch, zero, c, pitch)
                    assert all(c[: 3 * parts : parts])
                    return tuple(c[: 3 * parts] + c[ld * parts :][: 3 * parts])
                for k in 5, 40, 100:
                    print(len({corner(m, n, k) for m in (3, 70, ld) for n in (2, 70, ld)}))"""
        result = run_python(code, **preloading())
        self.assertEqual(result.returncode, 0, result.stderr[-2000:])
        if "row=cpu" in result.stderr:
            self.skipTest("needs a GPU")
        self.assertEqual(result.stdout.split(), ["1"] * 12)

    def test_the_crossover_divides_the_sizes(self):
        log = self.log_of("lapack_program dgesv 99 100", GEMMLIB_CROSSOVER="100")
        self.assertEqual({line.split()[2] for line in log}, {"n=100"})

    def test_by_default_small_calls_are_left_alone_and_so_are_all_without_a_gpu(self):
        default = {"GEMMLIB_CROSSOVER": "", "CUDA_VISIBLE_DEVICES": "", "OPENBLAS_NUM_THREADS": "1"}
        self.assertEqual(self.log_of("lapack_program dgemm 1 255", **default), [])
        log = self.log_of("lapack_program dsyevd 256 900", **default, GEMMLIB_TARGET="")
        reasons = [line.removeprefix("gemmlib left dsyevd_ to the system: ") for line in log]
        self.assertEqual(reasons[0], "too little work so far to start the GPU")
        self.assertIn("there is no GPU", reasons)
        self.assertEqual(taken(log), {})

    def test_a_call_that_the_device_cannot_hold_goes_to_the_system(self):
        log = self.log_of("lapack_program dsyevd 500", GEMMLIB_WORKSPACE_MB="1")
        self.assertRegex(log[0], "^gemmlib left dsyevd_ to the system: ")

    def test_a_bad_setting_is_reported_once_and_the_program_runs(self):
        warning, *log = self.log_of("lapack_program dgesv 300", GEMMLIB_NB="none")
        self.assertIn("GEMMLIB_NB=none is unknown", warning)
        self.assertEqual(taken(log), {"dgesv_": len(log)})

    def test_a_transposition_by_copies_is_shared_among_threads(self):
        code = """
            ctypes.CDLL(f"libopenblas{64 if IS_ILP64 else ''}.so.0", ctypes.RTLD_GLOBAL)
            count, lines = 2050, 40
            for letter, size in zip("sdcz", (4, 8, 8, 16)):
                def copy(source, first, step, target, place, pitch):
                    process[letter + "copy_"](
                        (Int * 1)(count), ctypes.byref(source, first * size), (Int * 1)(step),
                        ctypes.byref(target, place * size), (Int * 1)(pitch))
                def entries(array, first, step):
                    view = memoryview(array).cast("B")
                    return [bytes(view[(first + i * step) * size :][:size]) for i in range(count)]
                Matrix = ctypes.c_char * (count**2 * size)
                a = Matrix.from_buffer_copy(os.urandom(count * size + 1) * count)
                for step in count, -count:
                    b, c = Matrix(), Matrix()
                    for j in range(lines):
                        copy(a, j, step, b, j * count, 1)
                    for j in range(lines):
                        copy(b, j * count, 1, c, j, step)
                    for j in 0, lines - 1:
                        row = entries(a, j, count)
                        assert entries(b, j * count, 1) == row[:: step // count]
                        assert entries(c, j, count) == row
                    assert not any(b"".join(entries(c, lines, count)))
            print("libgomp" in open("/proc/self/maps").read())"""
        result = run_python(code, **preloading(GEMMLIB_CROSSOVER="", OPENBLAS_NUM_THREADS="2"))
        self.assertEqual(result.stdout, "True\n", result.stderr)

    @unittest.skipUnless(len(os.sched_getaffinity(0)) > 1, "needs two cores")
    def test_copies_start_no_threads_beside_those_of_the_system(self):
        code = """
            ctypes.CDLL(f"libopenblas{64 if IS_ILP64 else ''}.so.0", ctypes.RTLD_GLOBAL)
            count, one = (Int * 1)(2048), (Int * 1)(1)
            a, b = (ctypes.c_double * 2048**2)(), (ctypes.c_double * 2048**2)()
            if os.environ["LEAVES_A_CALL"]:
                process.dpotrf_(b"L", (Int * 1)(300), a, count, (Int * 1)())
            before = len(os.listdir("/proc/self/task"))
            for j in range(40):
                process.dcopy_(count, ctypes.byref(a, 8 * j), count, b, one)
            print(len(os.listdir("/proc/self/task")) - before)"""
        settings = preloading(GEMMLIB_CROSSOVER="", OPENBLAS_NUM_THREADS="2")
        for leaves, started in ("", "1\n"), ("yes", "0\n"):
            result = run_python(code, **settings, LEAVES_A_CALL=leaves)
            self.assertEqual(result.stdout, started, result.stderr)

    def test_a_module_keeps_its_own_blas_and_either_integer_width_is_taken(self):
        code = f"""
            for bits in 32, 64:
                module = ctypes.CDLL(f"{FOLDER}/foreign_module_{{bits}}.so")
                print(module.factor_identity(10), module.factor_identity(300))"""
        result = run_python(code, **preloading(GEMMLIB_CROSSOVER="100"))
        self.assertEqual(result.stdout, "2 1\n2 1\n", result.stderr)

    @unittest.skipUnless(ctypes.util.find_library(OTHER_BLAS), f"needs lib{OTHER_BLAS}")
    def test_our_cpu_work_avoids_a_programs_blas_of_the_other_width(self):
        code = f"""
            ctypes.CDLL("lib{OTHER_BLAS}.so.0", ctypes.RTLD_GLOBAL)
            Other, order = ctypes.c_int32 if IS_ILP64 else ctypes.c_int64, 300
            a, x, pivots = doubles(order**2), doubles(order), (Other * order)()
            a[order - 1 : -1 : order - 1], x[:] = [2] * order, range(order)
            n, one, info = ((Other * 1)(value) for value in (order, 1, -7))
            process.dgesv_(n, one, a, n, pivots, x, n, info)
            print(info[0], pivots[0], pivots[1], x[0], x[1])"""
        result = run_python(code, **preloading())
        self.assertEqual(result.stdout, "0 300 299 149.5 149.0\n", result.stderr)
        self.assertEqual(taken(result.stderr.splitlines()), {"dgesv_": 1})

    @unittest.skipIf(IS_ILP64, "every integer fits")
    @unittest.skipUnless(ctypes.util.find_library(OTHER_BLAS), f"needs lib{OTHER_BLAS}")
    def test_an_integer_beyond_our_width_leaves_the_call_to_the_system(self):
        code = f"""
            ctypes.CDLL("lib{OTHER_BLAS}.so.0", ctypes.RTLD_GLOBAL)
            a, (n, lda, info) = doubles(1), ((ctypes.c_int64 * 1)(i) for i in (1, 2**32 + 1, -7))
            a[0] = 9
            process.dpotrf_(b"L", n, a, lda, info)
            print(info[0], a[0])"""
        result = run_python(code, **preloading())
        self.assertEqual(result.stdout, "0 3.0\n", result.stderr)
        self.assertIn("left dpotrf_ to the system: an integer needs libgemmlib64_", result.stderr)


@unittest.skipIf(IS_ILP64, "the system's NumPy has 32-bit integers")
@unittest.skipUnless(succeeds("env", SYSTEM_PYTHON, "-c", "import numpy"), "needs Debian's NumPy")
class NumPy(unittest.TestCase):
    def calls(self, expression, residual, kind):
        """The calls of the expression. The check after it multiplies with einsum, and not BLAS."""
        program = f"""if True:
            import sys, numpy as np
            from numpy.linalg import *
            from numpy.linalg import lapack_lite
            mul = lambda x, y: np.einsum('ij,jk', x, y)
            real, imaginary = np.random.default_rng(1).standard_normal((2, 90, 90))
            a = (real + 1j * imaginary if '{kind}' == 'D' else real)
            h = mul(a, a.conj().T) + np.eye(90)
            print('gemmlib: begin', file=sys.stderr, flush=True)
            r = {expression}
            assert abs({residual}).max() < 1e-10"""
        done = subprocess.run(
            [SYSTEM_PYTHON, "-c", program],
            env=os.environ | preloading(),
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        return taken(done.stderr.split("gemmlib: begin")[1].splitlines())

    def test_its_xerbla_hears_of_a_bad_argument(self):
        call = "lapack_lite.dorgqr(90, 90, 90, a, 1, a, h, 90, 0)"
        with self.assertRaisesRegex(AssertionError, "ValueError: On entry to DORGQR .* number 5"):
            self.calls(call, "r", "d")

    def test_each_operation_reaches_us(self):
        for expression, residual, real, complex_ in (
            ("a @ h", "r - mul(a, h)", "cblas_dgemm", "cblas_zgemm"),
            ("solve(h, a)", "mul(h, r) - a", "dgesv_", "zgesv_"),
            ("cholesky(h)", "mul(r, r.conj().T) - h", "dpotrf_", "zpotrf_"),
            ("qr(a)", "mul(*r) - a", "dgeqrf_ dorgqr_", "zgeqrf_ zungqr_"),
            ("eigh(h)", "mul(h, r[1]) - r[1] * r[0]", "dsyevd_", "zheevd_"),
            ("svd(a)", "mul(r[0] * r[1], r[2]) - a", "dgesdd_", "zgesdd_"),
        ):
            for kind, names in ("d", real), ("D", complex_):
                calls = self.calls(expression, residual, kind)
                self.assertEqual(calls, dict.fromkeys(names.split(), 1), expression)


def can_load(program):
    """A package's program may need libraries that this machine lacks."""
    listed = subprocess.run(["ldd", program], capture_output=True, text=True, check=False)
    return listed.returncode == 0 and "not found" not in listed.stdout


@unittest.skipUnless(
    can_load(FOLDER / "example_cluster") and shutil.which("mpirun"), "needs ScaLAPACK and Open MPI"
)
class Cluster(unittest.TestCase):
    def test_every_rank_gives_us_its_updates(self):
        exported = [word for item in preloading().items() for word in ("-x", "=".join(item))]
        local = "--allow-run-as-root --oversubscribe --mca pml ob1 --mca btl self,vader"
        done = subprocess.run(
            [
                "mpirun",
                *local.split(),
                "--tag-output",
                "-n",
                "4",
                *exported,
                FOLDER / "example_cluster",
                "1000",
                "128",
            ],
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
            capture_output=True,
            text=True,
            timeout=300,
            check=False,
        )
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr[-2000:])
        self.assertRegex(done.stdout, r"pdgesv .*: ok\n.*pdpotrf .*: ok\n")
        for rank in range(4):
            self.assertRegex(done.stderr, rf",{rank}\]<stderr>:gemmlib: dgemm_ m=\d+ n=\d+ k=128 ")
        self.assertLess({"dtrsm_", "dsyrk_"}, set(done.stderr.split()))
