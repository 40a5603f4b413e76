"""NumPy, SciPy and Julia as people install them, each with a BLAS of its own."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from running import DROP_IN, FOLDER, preloading, taken

# `make test` installs wheels.txt here.
PYTHON = Path(os.environ.get("WHEELS_FOLDER", FOLDER.parents[1] / "wheels")) / "bin/python"
SUITES = [
    "numpy.linalg.tests.test_linalg",
    *(f"scipy.linalg.tests.test_{name}" for name in ("basic", "decomp", "decomp_cholesky")),
]
# Each of these takes many seconds, or gigabytes.
LEFT_OUT = "not nofegfault and not WorkspaceSize"


def outcome(command, settings):
    """An empty setting is removed."""
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run(
            command,
            cwd=folder,
            env={name: value for name, value in (os.environ | settings).items() if value},
            capture_output=True,
            text=True,
            timeout=900,
            check=False,
        )


def has_wheels():
    return PYTHON.exists() and outcome([PYTHON, "-c", "import scipy"], {}).returncode == 0


@unittest.skipUnless(has_wheels(), "needs PyPI's NumPy and SciPy")
class Wheels(unittest.TestCase):
    def run_python(self, *arguments, **settings):
        done = outcome([PYTHON, *arguments], preloading(**settings))
        self.assertEqual(done.returncode, 0, done.stdout[-4000:] + done.stderr[-1000:])
        return done.stdout, done.stderr.splitlines()

    def test_their_own_suites_pass_and_the_calls_are_ours(self):
        options = ["-q", "--capture=sys", "--assert=plain", "-m", "not slow", "-k", LEFT_OUT]
        report, log = self.run_python("-m", "pytest", *options, "--pyargs", *SUITES)
        self.assertGreater(int(re.findall(r"(\d+) passed", report)[-1]), 3000)
        of_numpy = "dgesv zgetrf dpotrf dgeqrf zungqr dsyevd zheevd dgesdd zgeev dgelsd zgelsd"
        of_scipy = (
            "sgetrf dgetri dtrtrs ctrtrs dsytrf dgeqp3 sgelsd cgelsd dgelsy zgelss dgesvd dgehrd"
            " dgees zgees ssyev zheev dsyevr cheevr dsyevx zheevx dsygvd dsygvx chegvx"
        )
        names = {"scipy_cblas_dgemm64_", *(f"scipy_{name}_64_" for name in of_numpy.split())}
        names |= {f"scipy_{name}_" for name in of_scipy.split()}
        self.assertEqual(names - taken(log).keys(), set(), "these were not ours")

    def test_least_squares_of_any_shape_and_rank(self):
        failures, log = self.run_python(Path(__file__).with_name("least_squares.py").resolve())
        self.assertEqual(failures, "")
        self.assertEqual(sum(count for name, count in taken(log).items() if "gelsd" in name), 72)

    def test_a_rank_that_rounding_decides_is_left_to_the_system(self):
        code = """if True:
            import numpy, scipy.linalg
            print(scipy.linalg.lstsq(numpy.diag([1] * 29 + [1e-15]), numpy.ones(30))[2])"""
        rank, log = self.run_python("-c", code)
        self.assertEqual(rank, "30\n")
        self.assertIn("left scipy_dgelsd_ to the system: rcond keeps", log[0])

    def test_small_calls_go_to_each_packages_own_blas(self):
        code = """if True:
            import numpy, scipy.linalg
            a = numpy.diag([2.0, 4.0])
            print(*numpy.linalg.solve(a @ a, [8, 8]), *scipy.linalg.eigvalsh(a))
            maps = open("/proc/self/maps").read()
            print("/libopenblas" in maps, "/libscipy_openblas" in maps)"""
        printed, log = self.run_python("-c", code, GEMMLIB_CROSSOVER="")
        self.assertEqual((printed, log), ("2.0 0.5 2.0 4.0\nFalse True\n", []))


@unittest.skipUnless(shutil.which("julia"), "needs Julia")
class Julia(unittest.TestCase):
    def test_large_calls_are_ours_and_small_ones_go_behind_the_trampoline(self):
        code = f"""
            using LinearAlgebra
            BLAS.lbt_forward("{DROP_IN}")
            for n in (20, 120)
                a, b = randn(n, n), randn(n, n)
                h, tall = Symmetric(a * a' + n * I), a[:, 1:n÷2]
                values, vectors = eigen(h)
                q, r = qr(a)
                @assert Matrix(h) * (Matrix(h) \\ b) ≈ b
                @assert h * vectors ≈ vectors * Diagonal(values)
                @assert q * r ≈ a ≈ Matrix(svd(a))
                @assert tall' * tall * (tall \\ b) ≈ tall' * b
            end
            @assert BLAS.iamax(Float32[1, 5, 2]) == 2"""
        settings = preloading(GEMMLIB_CROSSOVER="100")
        for preloaded in "", settings["LD_PRELOAD"]:
            done = outcome(["julia", "-e", code], settings | {"LD_PRELOAD": preloaded})
            self.assertEqual(done.returncode, 0, done.stderr)
            self.assertNotIn("n=20 ", done.stderr)
            names = "gemm getrf getrs geqrt gemqrt gesdd geqp3 trtrs"
            calls = taken(done.stderr.splitlines())
            self.assertLess({f"d{name}_64_" for name in names.split()}, calls.keys())
