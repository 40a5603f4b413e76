"""Runs the built programs as a user would."""

import os
import subprocess
from pathlib import Path

FOLDER = Path(os.environ["TESTING_FOLDER"])


def run(command, cwd=FOLDER, stdin=None, **settings):
    """On the cpu row unless told otherwise, since that starts at once."""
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


def rows(result):
    return [line.split() for line in result.stdout.splitlines() if not line.startswith("%")]
