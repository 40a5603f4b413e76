"""python3 -m tools.api [--check]"""

import argparse
import sys
from pathlib import Path

from .outputs import outputs
from .source import Refusal

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes the API's files from its description.")
    parser.add_argument("--check", action="store_true", help="only fail if any is out of date")
    check = parser.parse_args().check
    try:
        files = outputs(ROOT)
    except Refusal as refusal:
        sys.exit(str(refusal))
    for name, text in files.items():
        path = ROOT / name
        if path.exists() and path.read_text(encoding="utf-8", errors="replace") == text:
            continue
        if check:
            sys.exit(f"{name} is out of date: run `make api`")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


main()
