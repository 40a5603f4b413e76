"""What a description says: families of routines, and the C symbols that they stand for."""

import re
from dataclasses import dataclass, replace

from .source import Line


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
    line: Line
    direction: str
    type: str
    name: str
    prose: str = ""
    is_array: bool = False
    on_device: bool = False
    is_mutable: bool = False  # an input that MAGMA declares without const
    is_complex_only: bool = False

    @property
    def is_info(self) -> bool:
        """LAPACK's, which is on the host."""
        return self.name == "info" and self.direction == "out" and not self.is_array

    @property
    def c_type(self) -> str:
        if self.type == "string":
            return "const char*"
        if self.direction != "in" or self.is_mutable:
            return f"{self.type}*"
        if self.is_array:
            return f"{self.type} const*" if self.type.endswith("*") else f"const {self.type}*"
        return self.type


SITE = (("string", "func"), ("string", "file"), ("int", "line"))


@dataclass(frozen=True)
class Symbol:
    line: Line
    result: str  # status, void, or the type of a value
    name: str
    handler: str
    arguments: tuple[Argument, ...]
    takes_site: bool = False

    @property
    def c_result(self) -> str:
        return c_result(self.result)

    @property
    def all_arguments(self) -> tuple[Argument, ...]:
        site = tuple(Argument(self.line, "in", type_, name) for type_, name in SITE)
        return self.arguments + site if self.takes_site else self.arguments


@dataclass(frozen=True)
class Heading:
    """One line of names, such as magma_{s,d,c,z}gemm."""

    line: Line
    result: str
    pattern: str
    handler: str
    has_internal: bool

    def names(self) -> list[str | None]:
        return names_of(self.pattern)

    def symbols(self, arguments: tuple[Argument, ...]) -> list[Symbol]:
        symbols = [
            Symbol(
                self.line,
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


def check_pattern(pattern: str, lengths: tuple[int, ...], line: Line) -> None:
    found = re.fullmatch(r"\w*(?:\{((?:\w+|-)(?:,(?:\w+|-))*)\}\w*)?", pattern)
    if found is None or not any(names_of(pattern)):
        raise line.refusal(f"{pattern} is not a name with at most one list such as {{s,d,-,-}}")
    if found[1] and (length := len(names_of(pattern))) not in lengths:
        allowed = " or ".join(map(str, lengths))
        raise line.refusal(f"the braces of {pattern} have {length} entries, and need {allowed}")


def is_value(result: str) -> bool:
    return result not in ("status", "void")


def c_result(result: str) -> str:
    return {"string": "const char*", "status": "magma_int_t"}.get(result, result)


def with_c_types(text: str, precision: Precision) -> str:
    single = "magmaFloatComplex" if "Complex" in precision.c_type else "float"
    types = {"T": precision.c_type, "R": precision.c_real, "S": single}
    return re.sub(r"\b[TRS]\b", lambda letter: types[letter[0]], text)
