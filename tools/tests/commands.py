"""Runs commands in the source tree."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["TESTING_FOLDER"]).parent
LIBRARY = BUILD / "lib/libgemmlib.so"
CUDA_HEADERS = Path(shutil.which("nvcc") or "/none/bin/nvcc").resolve().parents[1] / "include"


def output_of(*command, stdin=None, cwd=ROOT, **settings):
    done = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | settings,
        input=stdin,
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode != 0:
        raise AssertionError(done.stdout + done.stderr)
    return done.stdout
