"""The types of the API's functions and the values of its constants, as a compiler sees them.

python3 -m tools.interface --record LIBRARY    adds what is new to tools/interface.txt
python3 -m tools.interface --magma FOLDER LIBRARY    compares with MAGMA's headers; needs nvcc
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RECORD = ROOT / "tools/interface.txt"
OUR_HEADERS = ROOT / "include/magma"

# Taking a function's address makes the linker find it, and all that an inline one calls.
PROGRAM = r"""
#include <magma_v2.h>
#include <cxxabi.h>
#include <iostream>
#include <type_traits>
template <class T> std::string type() {
    return abi::__cxa_demangle(typeid(T).name(), nullptr, nullptr, nullptr);
}
template <class T> void show(const char* name, const T& value) {
    std::cout << name << ": ";
    if constexpr (std::is_function_v<T>) {
        [[maybe_unused]] static T* volatile address;
        address = &value;
        std::cout << type<T>() << '\n';
    } else if constexpr (std::is_enum_v<T>) {
        std::cout << type<T>() << ' ' << static_cast<long>(value) << '\n';
    } else {
        std::cout << value << '\n';
    }
}
template <class T> void show(const char* name) {
    std::cout << name << ": " << type<T>() << " of " << sizeof(T) << " bytes\n";
}
int main() {
"""


def output_of(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(done.stderr)
    return done.stdout


def in_headers(pattern: str, files: str) -> set[str]:
    texts = (path.read_text(encoding="utf-8") for path in ROOT.glob(f"include/gemmlib/{files}"))
    return {name for text in texts for name in re.findall(pattern, text, re.M)}


def functions() -> set[str]:
    return in_headers(r"^(?!GEMMLIB_|typedef|template)\w[\w *]* (\w+)\(", "*.h")


def constants() -> set[str]:
    names = in_headers(r"\b(\w+) = \d+\b", "*types.h") | in_headers(r"define (\w+) \S", "types.h")
    return {name for name in names if name != "GEMMLIB_VERSION"}


def types() -> set[str]:
    return in_headers(r"^(?:typedef[^(\n]*|}) (\w+);", "*types.h")


def exports(library: Path) -> set[str]:
    """Without the private ones, which only the libraries that ship together use."""
    names = output_of("nm", "-D", "--defined-only", "-j", library).split()
    return {name for name in names if not name.startswith(("gemmlib_private_", "_ZN7gemmlib"))}


def describe(names: set[str], compiler: list[str], library: Path) -> dict[str, str]:
    type_names = types()
    lines = [
        f'show<{name}>("{name}");' if name in type_names else f'show("{name}", {name});'
        for name in sorted(names)
    ]
    with tempfile.TemporaryDirectory() as folder:
        source, program = Path(folder, "interface.cpp"), Path(folder, "interface")
        source.write_text(PROGRAM + "\n".join([*lines, "}"]), encoding="utf-8")
        lattice = library.with_name("libgemmlib_lattice.so")
        linking = [str(lattice), str(library), "-Xlinker", f"-rpath={library.resolve().parent}"]
        output_of(*compiler, "-std=c++17", "-c", source, "-o", f"{program}.o")
        output_of("g++", f"{program}.o", *linking, "-o", program)
        return dict(line.split(": ", 1) for line in output_of(program).splitlines())


def current(library: Path) -> set[str]:
    """A line for each name. Those that no C header declares have their name alone."""
    compiler = ["g++", f"-I{OUR_HEADERS}", "-DGEMMLIB_NO_CUDA_HEADERS"]
    compiler += ["-include", str(ROOT / "include/gemmlib_lattice.h")]
    described = describe(functions() | constants() | types(), compiler, library)
    others = exports(library) | exports(library.with_name("libgemmlib_lapack.so"))
    return {f"{name}: {text}" for name, text in described.items()} | (others - described.keys())


def recorded() -> set[str]:
    return set(RECORD.read_text(encoding="utf-8").splitlines())


def differences_from_magma(folder: Path, library: Path) -> tuple[list[str], int]:
    """Also links each of MAGMA's declarations to the library. The number is of names compared."""
    theirs = ["nvcc", f"-I{folder}", "-w"]
    text = output_of(*theirs, "-x", "c++", "-E", "-Xcompiler=-dD", folder / "magma_v2.h")
    words = set(re.findall(r"\w+", text))
    names = (functions() | constants() | types()) & words
    # MAGMA makes some routines macros, which add the caller's name and line to another's arguments.
    macros = {
        name: target
        for name, target in re.findall(r"^#define (\w+)\([^)]*\) +(\w+)", text, re.M)
        if name in names
    }
    names -= macros.keys()
    expected = describe(names | set(macros.values()), theirs, library)
    ours = describe(names | macros.keys(), ["nvcc", f"-I{OUR_HEADERS}"], library)
    for name, target in macros.items():
        expected[name] = expected[target].replace(", char const*, char const*, int)", ")")
    return [
        f"{name}\n  MAGMA:   {expected[name]}\n  gemmlib: {ours[name]}"
        for name in ours
        if ours[name] != expected[name]
    ], len(ours)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--record", action="store_true")
    task.add_argument("--magma", type=Path, metavar="FOLDER")
    parser.add_argument("library", type=Path, help="a libgemmlib.so")
    options = parser.parse_args()
    if options.record:
        lines = sorted(recorded() | current(options.library))
        RECORD.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return
    differences, compared = differences_from_magma(options.magma, options.library)
    print(*differences, f"{compared} names compared, {len(differences)} differ", sep="\n")
    sys.exit(1 if differences else 0)


if __name__ == "__main__":
    main()
