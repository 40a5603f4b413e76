"""Netlib's own test programs, run through libgemmlib_lapack.so with the crossover at zero.

They come from Debian's libblas-test and liblapack-test. NETLIB_FOLDER names a copy of their
blas/ and lapack/ folders.
"""

import os
import re
import subprocess
import tempfile
import unittest
from collections import Counter
from pathlib import Path

from running import IS_ILP64, preloading, taken

SYSTEM = Path("/usr/lib") / f"{os.uname().machine}-linux-gnu"
NETLIB = Path(os.environ.get("NETLIB_FOLDER", SYSTEM))

LEVEL_3 = "gemm symm syrk syr2k trmm trsm"
HERMITIAN_LEVEL_3 = "hemm herk her2k"
COMPLAINT = re.compile(r"\*\*\*|fail|suspect|fatal|illegal|returned INFO|error code", re.I)


def with_one_block_size(data):
    """An input repeats every problem for several of the system's block sizes, which ours ignore."""
    settings = r"^(\d)( +Number of (?:values of NB|parameter values).*\n)((?:.*Values of N.*\n)+)"

    def keep_last(found):
        last = int(found[1]) - 1
        return f"1{found[2]}" + "".join(f"{line.split()[last]}\n" for line in found[3].splitlines())

    return re.sub(settings, keep_last, data, flags=re.M)


def outcome(program, data, settings):
    """The lines that report a failure, the number of passes, and the calls that we took."""
    settings = settings | {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
    if "cblat" in program:  # These read a variable that only the reference BLAS has.
        settings["LD_LIBRARY_PATH"] = f"{NETLIB}/blas:{os.environ.get('LD_LIBRARY_PATH', '')}"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "input").write_text(with_one_block_size((NETLIB / data).read_text()))
        with (
            (folder / "input").open() as given,
            (folder / "report.out").open("w") as output,
            subprocess.Popen(
                [NETLIB / program],
                cwd=folder,
                env=os.environ | settings,
                stdin=given,
                stdout=output,
                stderr=subprocess.PIPE,
                text=True,
            ) as process,
        ):
            calls = taken(process.stderr)
        report = "".join(file.read_text() for file in folder.glob("*.out"))
    complaints = Counter(line for line in report.splitlines() if COMPLAINT.search(line))
    complaints[f"exit status {process.returncode}"] = int(process.returncode != 0)
    return +complaints, len(re.findall("passed", report, re.I)), calls


@unittest.skipIf(IS_ILP64, "Netlib's programs have 32-bit integers")
@unittest.skipUnless((NETLIB / "lapack/xlintstd").exists(), "needs Netlib's test programs")
class Netlib(unittest.TestCase):
    def check(self, program, data, names):
        complaints, passes, calls = outcome(program, data, preloading(GEMMLIB_NB="16"))
        if complaints:
            known, _, _ = outcome(program, data, {})
            self.assertEqual(list(complaints - known), [], "these pass on the system's library")
        self.assertGreater(passes, 0)
        self.assertEqual([name for name in names if name not in calls], [], "these were not ours")


def named(precision, routines):
    """Real routines say sy and or where complex ones say he and un."""
    forms = {"H": "sy", "U": "or"} if precision in "sd" else {"H": "he", "U": "un"}
    return [f"{precision}{name.translate(str.maketrans(forms))}_" for name in routines.split()]


def add(name, program, data_file, names):
    setattr(Netlib, f"test_{name}", lambda self: self.check(program, data_file, names))


for p in "sdcz":
    level_3 = named(p, LEVEL_3 + (f" {HERMITIAN_LEVEL_3}" if p in "cz" else ""))
    add(f"{p}_blas", f"blas/xblat3{p}", f"blas/{p}blat3.in", level_3)
    add(f"{p}_cblas", f"blas/x{p}cblat3", f"blas/{p}in3", [f"cblas_{n[:-1]}" for n in level_3])
    linear = (
        "getrf getrs gesv getri potrf potrs posv potri trtri trtrs Htrf Htrs Hsv"
        " geqrf gelqf geqp3 gels gelsd gelss gelsy geqrt gemqrt Ugqr Umqr Umlq"
    )
    add(f"{p}_linear", f"lapack/xlintst{p}", f"lapack/{p}test.in", named(p, linear))
    for suite, data_file, routines in (
        ("hermitian", "sep.in", "Hevd Hev Hevr Hevx Htrd"),
        ("two_stage", "se2.in", "Hevd_2stage"),
        ("generalized", f"{p}sg.in", "Hgvd Hgv Hgvx Hgst"),
        ("svd", "svd.in", "gesvd gesdd gebrd"),
        ("general", f"{p}ed.in", "geev gees gehrd"),
        ("hessenberg", "nep.in", "gehrd Ughr hseqr"),
    ):
        add(f"{p}_{suite}", f"lapack/xeigtst{p}", f"lapack/{data_file}", named(p, routines))

for p in "ds", "zc":
    add(f"{p}_mixed", f"lapack/xlintst{p}", f"lapack/{p}test.in", named(p, "gesv posv"))
