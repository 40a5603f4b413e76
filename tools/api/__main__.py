"""python3 -m tools.api [--check]"""

import argparse
import sys
from pathlib import Path

from . import c, dropin, fortran, magmaf, reference
from .description import read_families

ROOT = Path(__file__).resolve().parents[2]


def outputs() -> dict[str, str]:
    described = read_families(ROOT / "src/api/description")
    families = [family for family in described if family.name != "lattice"]
    lattice = [family for family in described if family.name == "lattice"]
    lattice_types = (ROOT / "include/gemmlib/lattice_types.h").read_text(encoding="utf-8")
    types_header = (ROOT / "include/gemmlib/types.h").read_text(encoding="utf-8")
    offered = dropin.read_offered(ROOT / "src/api/description/dropin.txt")
    files = {
        "include/gemmlib.h": c.umbrella_header(families),
        "include/fortran/gemmlib.F90": fortran.module(families, types_header),
        "include/fortran/magma.F90": magmaf.module(families),
        "src/api/generated/magmaf.cpp": magmaf.definitions(families),
        "src/dropin/generated/handlers.cpp": dropin.handlers(offered),
        "src/dropin/library/generated/routines.cpp": dropin.shims(offered),
        "src/api/generated/exports.map": c.export_list(families, c.OTHER_EXPORTS),
        "src/api/generated/lattice_exports.map": c.export_list(lattice),
        "include/fortran/gemmlib_lattice.F90": fortran.lattice_module(lattice_types),
        "testing/generated/typed_names.hpp": c.typed_names(families),
        "docs/reference/README.md": reference.index(described),
    }
    for family in described:
        files[f"include/gemmlib/{family.name}.h"] = c.header(family)
        files[f"include/fortran/{family.name}.inc"] = fortran.interfaces(family)
        files[f"src/api/generated/{family.name}.cpp"] = c.shims(family)
        files[f"docs/reference/{family.name}.md"] = reference.page(family)
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes the API's files from its description.")
    parser.add_argument("--check", action="store_true", help="only fail if any is out of date")
    check = parser.parse_args().check
    for name, text in outputs().items():
        path = ROOT / name
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if check:
            sys.exit(f"{name} is out of date: run `make api`")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


main()
