"""Runs the built programs as a user would."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

FOLDER = Path(os.environ["TESTING_FOLDER"]).resolve()
# A build has lib/ beside testing/, and an installed tree has testing/ within it.
LIBRARIES = FOLDER.parent / "lib" if (FOLDER.parent / "lib").is_dir() else FOLDER.parents[1]
DROP_IN = next(LIBRARIES.glob("libgemmlib*_lapack.so"))
IS_ILP64 = "64" in DROP_IN.name


def run(command, cwd=FOLDER, stdin=None, **settings):
    """On the cpu target unless told otherwise, since that starts at once."""
    program, *arguments = command.split()
    return subprocess.run(
        [FOLDER / program, *arguments],
        cwd=cwd,
        env=os.environ | {"GEMMLIB_TARGET": "cpu"} | settings,
        input=stdin,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )


def run_python(code, **settings):
    """In a process of its own, with the names of calling.py at hand."""
    return subprocess.run(
        [sys.executable, "-c", f"from calling import *\nif True:\n{code}"],
        cwd=Path(__file__).parent,
        env=os.environ | {"GEMMLIB_TARGET": "cpu"} | settings,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )


def preloading(**settings):
    """Takes every call on the target that DROP_IN_ROW names, or else on the best, and logs it."""
    return {
        "LD_PRELOAD": str(DROP_IN),
        "GEMMLIB_TARGET": os.environ.get("DROP_IN_ROW", ""),
        "GEMMLIB_CROSSOVER": "0",
        "GEMMLIB_LOG": "1",
    } | settings


def taken(log):
    """How many calls of each routine a log shows."""
    return Counter(line.split()[1] for line in log if line.startswith("gemmlib: "))


def rows(result):
    return [line.split() for line in result.stdout.splitlines() if not line.startswith("%")]
