"""Usage: tidy.py BUILD_FOLDER [SOURCE_FOLDER]

Runs clang-tidy on a build's sources, but not on those that have passed in their present form."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def flags_for(source: Path, command: list[str]) -> list[str]:
    """clang cannot take nvcc's command line, and the few flags that matter are the same for all."""
    flags = [f"-I{ROOT}", f"-I{ROOT}/include", f"-I{ROOT}/include/magma"]
    flags += [word for word in command if word.startswith("-D")]
    folders = re.findall(r"-isystem[ =](\S+)", " ".join(command))
    flags += [f"-isystem{folder}" for folder in folders]
    if source.suffix == ".c":
        return [*flags, "-std=c99"]
    if source.parent.name == "simulator":
        return [f"-I{source.parent}", *flags, "-xc++", "-std=c++20"]
    if source.suffix == ".cu":
        flags += ["-xcuda", "--cuda-host-only", "-nocudalib", "-Wno-unknown-cuda-version"]
        flags += [f"-isystem{folder}/cccl" for folder in folders]
    return [*flags, "-std=c++20"]


def with_its_headers(source: Path, seen: set[Path]) -> set[Path]:
    seen.add(source)
    for name in re.findall(r'#include "(.+)"', source.read_text(encoding="utf-8")):
        for header in ROOT / name, ROOT / "include" / name, source.parent / name:
            if header.is_file() and header not in seen:
                with_its_headers(header, seen)
    return seen


def passes(source: Path, flags: list[str], passed: Path) -> bool:
    inputs = sorted(
        with_its_headers(source, set())
        | set(ROOT.glob("[!b]*/.clang-tidy"))
        | {ROOT / ".clang-tidy"}
    )
    digest = hashlib.sha256(str(flags).encode() + b"".join(path.read_bytes() for path in inputs))
    stamp = passed / digest.hexdigest()
    if stamp.exists():
        return True
    done = subprocess.run(
        ["clang-tidy-22", "--quiet", source, "--", *flags],
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> None:
    build = Path(sys.argv[1])
    passed = build / "tidy"
    passed.mkdir(exist_ok=True)
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    # The simulator compiles the generic kernels too; their real command comes last, and so counts.
    entries.sort(key=lambda entry: "nvcc" in entry["command"])
    commands = {Path(entry["file"]): shlex.split(entry["command"]) for entry in entries}
    sources = [s for s in commands if s.suffix.lower() != ".f90" and s.parent.name != "generated"]
    sources = [s for s in sources if s.is_relative_to(ROOT.joinpath(*sys.argv[2:]))]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda s: passes(s, flags_for(s, commands[s]), passed), sources))
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
