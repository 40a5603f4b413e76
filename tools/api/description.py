"""Reads src/api/description/*.api. docs/architecture.md explains the format."""

import re
from dataclasses import dataclass, replace
from pathlib import Path


@dataclass(frozen=True)
class Precision:
    c_type: str
    c_real: str
    cpp_type: str


# In the order of a name's braces.
PRECISIONS = (
    Precision("float", "float", "float"),
    Precision("double", "double", "double"),
    Precision("magmaFloatComplex", "float", "ComplexFloat"),
    Precision("magmaDoubleComplex", "double", "ComplexDouble"),
    Precision("magma_int_t", "", "magma_int_t"),
    Precision("magma_index_t", "", "magma_index_t"),
    Precision("magma_uindex_t", "", "magma_uindex_t"),
)


@dataclass(frozen=True)
class Argument:
    direction: str
    type: str
    name: str
    prose: str = ""
    is_array: bool = False
    on_device: bool = False
    is_mutable: bool = False  # an input that MAGMA declares without const
    is_complex_only: bool = False

    @property
    def c_type(self) -> str:
        if self.type == "string":
            return "const char*"
        if self.direction != "in" or self.is_mutable:
            return f"{self.type}*"
        if self.is_array:
            return f"{self.type} const*" if self.type.endswith("*") else f"const {self.type}*"
        return self.type


SITE = (
    Argument("in", "string", "func"),
    Argument("in", "string", "file"),
    Argument("in", "int", "line"),
)


@dataclass(frozen=True)
class Symbol:
    result: str
    name: str
    handler: str
    arguments: tuple[Argument, ...]
    takes_site: bool = False

    @property
    def c_result(self) -> str:
        return "const char*" if self.result == "string" else self.result

    @property
    def all_arguments(self) -> tuple[Argument, ...]:
        return self.arguments + SITE if self.takes_site else self.arguments


@dataclass(frozen=True)
class Heading:
    """One line of names, such as magma_{s,d,c,z}gemm."""

    result: str
    pattern: str
    handler: str
    has_internal: bool

    def names(self) -> list[str | None]:
        return names_of(self.pattern)

    def symbols(self, arguments: tuple[Argument, ...]) -> list[Symbol]:
        symbols = [
            Symbol(
                with_c_types(self.result, precision),
                name,
                re.sub(r"\bT\b", precision.cpp_type, self.handler),
                tuple(
                    replace(a, type=with_c_types(a.type, precision))
                    for a in arguments
                    if "Complex" in precision.c_type or not a.is_complex_only
                ),
            )
            for name, precision in zip(self.names(), PRECISIONS, strict=False)
            if name is not None
        ]
        if self.has_internal:
            symbols += [replace(s, name=f"{s.name}_internal", takes_site=True) for s in symbols]
        return symbols


@dataclass(frozen=True)
class Routine:
    """Names that share their arguments and their prose."""

    headings: tuple[Heading, ...]
    prose: str
    arguments: tuple[Argument, ...]

    def symbols(self) -> list[Symbol]:
        return [symbol for heading in self.headings for symbol in heading.symbols(self.arguments)]


@dataclass(frozen=True)
class Family:
    name: str
    prose: str
    routines: tuple[Routine, ...]

    def symbols(self) -> list[Symbol]:
        return [symbol for routine in self.routines for symbol in routine.symbols()]


def names_of(pattern: str) -> list[str | None]:
    """The name in each precision, or just the one name."""
    braces = re.search(r"\{(.*)\}", pattern)
    if braces is None:
        return [pattern]
    choices = braces[1].split(",")
    return [None if each == "-" else pattern.replace(braces[0], each) for each in choices]


def with_c_types(text: str, precision: Precision) -> str:
    single = "magmaFloatComplex" if "Complex" in precision.c_type else "float"
    types = {"T": precision.c_type, "R": precision.c_real, "S": single}
    return re.sub(r"\b[TRS]\b", lambda letter: types[letter[0]], text)


HEADING = re.compile(r"(\S.*?) (\S+) = (.+?)( \+internal)?")
ARGUMENT = re.compile(
    r"  (in|out|inout)  +(complex )?(mutable )?(device )?(.+?)(\[\])?  +(\w+)  +(.+)"
)


def parse_routine(block: str) -> Routine:
    headings, prose, arguments = [], [], []
    for line in block.splitlines():
        if found := HEADING.fullmatch(line):
            headings.append(Heading(found[1], found[2], found[3], bool(found[4])))
        elif found := ARGUMENT.fullmatch(line):
            direction, complex_only, mutable, device, type_, array, name, text = found.groups()
            flags = bool(array), bool(device), bool(mutable), bool(complex_only)
            text += " (c and z only)" if complex_only else ""
            arguments.append(Argument(direction, type_, name, text, *flags))
        elif line.startswith("  ") and headings and not arguments and "  " not in line.strip():
            prose.append(line.strip())
        else:
            raise ValueError(f"not a heading, prose or an argument: {line!r}")
    return Routine(tuple(headings), " ".join(prose), tuple(arguments))


def read_families(folder: Path) -> list[Family]:
    families = []
    for path in sorted(folder.glob("*.api")):
        prose, *blocks = path.read_text(encoding="utf-8").strip().split("\n\n")
        families.append(
            Family(path.stem, " ".join(prose.split()), tuple(map(parse_routine, blocks)))
        )
    return families
