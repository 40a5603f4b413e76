"""Which files the description gives, and which others may lie among them."""

from collections.abc import Iterable
from pathlib import Path

from . import c, dropin, fortran, magma_headers, magmaf, reference, types_page
from .description import Family
from .dropin_reader import parse_offered
from .headers import Header, parse_header
from .reader import parse_family
from .source import Refusal, read_lines, refuse_duplicates

DESCRIPTION = "src/api/description"
DROPIN = f"{DESCRIPTION}/dropin.txt"
LAPACK = f"{DESCRIPTION}/magma_lapack.txt"
TYPES = f"{DESCRIPTION}/types.txt"

GENERATED_FOLDERS = (
    "docs/reference",
    "include/fortran",
    "include/gemmlib",
    "include/magma",
    "src/api/generated",
    "src/dropin/generated",
    "src/dropin/library/generated",
    "testing/generated",
)
HAND_WRITTEN = (
    "include/fortran/magma2.F90",
    "include/gemmlib/lattice_types.h",
    "include/gemmlib/operators.h",
    "include/gemmlib/scalars.h",
    "include/gemmlib/types.h",
    "include/magma/magma_mangling.h",
    "include/magma/magma_operators.h",
    "include/magma/magma_types.h",
    "include/magma/magma_v2.h",
)


def files_in(root: Path, folders: Iterable[str]) -> list[str]:
    """Without hidden ones, which editors and file managers leave."""
    paths = (path for folder in folders for path in (root / folder).rglob("[!.]*"))
    return sorted(path.relative_to(root).as_posix() for path in paths if path.is_file())


def read_type_headers(root: Path) -> list[Header]:
    return [
        parse_header(read_lines(root, f"include/gemmlib/{name}.h"))
        for name in ("scalars", "types", "lattice_types")
    ]


def read_families(root: Path) -> list[Family]:
    *common, lattice = read_type_headers(root)
    families = []
    for file in files_in(root, [DESCRIPTION]):
        if file in (DROPIN, LAPACK, TYPES):
            continue
        name = Path(file).stem
        if file != f"{DESCRIPTION}/{name}.api" or not name.isidentifier():
            raise Refusal(f"{file}: not a description; a family's is {DESCRIPTION}/<name>.api")
        headers = [*common, lattice] if name == "lattice" else common
        types = {declared.name for header in headers for declared in header.types}
        families.append(parse_family(name, read_lines(root, file), types))
    refuse_duplicates((s.name, s.line) for family in families for s in family.symbols())
    return families


def family_files(family: Family) -> dict[str, str]:
    return {
        f"include/gemmlib/{family.name}.h": c.header(family),
        f"include/fortran/{family.name}.inc": fortran.interfaces(family),
        f"src/api/generated/{family.name}.cpp": c.shims(family),
        f"docs/reference/{family.name}.md": reference.page(family),
    }


def outputs(root: Path) -> dict[str, str]:
    """The text of each generated file. It writes nothing, so a refusal leaves the tree as it is."""
    scalars, types, lattice_types = read_type_headers(root)
    described = read_families(root)
    families = [family for family in described if family.name != "lattice"]
    lattice = [family for family in described if family.name == "lattice"]
    offered = parse_offered(read_lines(root, DROPIN))
    files = {
        **magma_headers.headers(read_lines(root, LAPACK)),
        "include/gemmlib.h": c.umbrella_header(families),
        "include/fortran/gemmlib.F90": fortran.module(families, types),
        "include/fortran/magma.F90": magmaf.module(families),
        "src/api/generated/magmaf.cpp": magmaf.definitions(families),
        "src/dropin/generated/handlers.cpp": dropin.handlers(offered),
        "src/dropin/library/generated/routines.cpp": dropin.shims(offered),
        "src/api/generated/exports.map": c.export_list(families, c.OTHER_EXPORTS),
        "src/api/generated/lattice_exports.map": c.export_list(lattice),
        "include/fortran/gemmlib_lattice.F90": fortran.lattice_module(lattice_types),
        "testing/generated/typed_names.hpp": c.typed_names(families),
        "docs/reference/README.md": reference.index(described, types_page.OPENING),
        "docs/reference/types.md": types_page.page(
            [scalars, types, lattice_types], read_lines(root, TYPES)
        ),
    }
    for family in described:
        for name, text in family_files(family).items():
            if name in files or name in HAND_WRITTEN:
                raise Refusal(f"{DESCRIPTION}/{family.name}.api: it would overwrite {name}")
            files[name] = text
    for name in files_in(root, GENERATED_FOLDERS):
        if name not in files and name not in HAND_WRITTEN:
            raise Refusal(
                f"{name}: nothing describes it; delete it, or add it to HAND_WRITTEN in "
                "tools/api/outputs.py"
            )
    return files
