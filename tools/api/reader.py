"""Reads a family's .api file. docs/architecture.md explains the format."""

import re
from itertools import takewhile

from . import wording
from .description import SITE, Argument, Family, Heading, Routine, check_pattern, is_value
from .source import Line, paragraphs, refuse_duplicates

HEADING = re.compile(r"(\S.*?) (\S+) = ([\w:]+(?:<.+>(?:::\w+)?)?)( \+internal)?")
ARGUMENT = re.compile(
    r"  (in|out|inout)  +(complex )?(mutable )?(device )?(\S.*?)(\[\])?  +([A-Za-z]\w*)  +(.+)"
)
PROSE = re.compile(r"  \S+( \S+)*")

# With s, d, c and z; then magma_int_t; then the two index types.
BRACE_LENGTHS = (4, 5, 7)
BUILT_IN_TYPES = {*"TRS", "string", "char", "int", "int8_t", "int64_t", "size_t", "float", "double"}


def check_type(text: str, types: set[str], line: Line, is_array: bool = False) -> None:
    """`types` are those of the headers. const and void are only for what is pointed at."""
    known = types | BUILT_IN_TYPES
    pointer = re.fullmatch(r"(?:const )?(.+?)\*+", text)
    base = pointer[1] if pointer else text
    is_opaque = base == "void" or base.startswith("struct ")
    if base not in known | {"void"}:
        raise line.refusal(f"unknown type {text!r}")
    if is_opaque and not (pointer or is_array):
        raise line.refusal(f"{text} can only be pointed at")


def parse_heading(line: Line, types: set[str]) -> Heading:
    found = HEADING.fullmatch(line.text)
    if found is None:
        raise line.refusal(f"expected `result name = handler`, not {line.text!r}")
    result, pattern, handler, internal = found.groups()
    check_pattern(pattern, BRACE_LENGTHS, line)
    if is_value(result):
        check_type(result, types, line)
    return Heading(line, result, pattern, handler, bool(internal))


def parse_argument(line: Line, types: set[str]) -> Argument:
    found = ARGUMENT.fullmatch(line.text)
    if found is None:
        raise line.refusal(
            "expected an argument's direction, type, name and meaning, each after two or more "
            f"spaces, not {line.text!r}"
        )
    direction, complex_only, mutable, device, type_, array, name, text = found.groups()
    check_type(type_, types, line, bool(array))
    if device and not array:
        raise line.refusal(f"only an array can be on the device, and {name} has no []")
    flags = bool(array), bool(device), bool(mutable), bool(complex_only)
    return Argument(line, direction, type_, name, text, *flags)


def parse_prose(lines: list[Line]) -> str:
    # The full stop tells prose from an argument that has lost its spaces.
    if not lines[-1].text.endswith("."):
        raise lines[-1].refusal(f"prose must end with a full stop: {lines[-1].text!r}")
    return " ".join(line.text.strip() for line in lines)


def check_precisions(heading: Heading, arguments: tuple[Argument, ...]) -> None:
    uses = [heading.result, heading.handler, *(a.type for a in arguments)]
    letters = set(re.findall(r"\b[TRS]\b", " ".join(uses)))
    if "{" not in heading.pattern and (letters or any(a.is_complex_only for a in arguments)):
        raise heading.line.refusal(f"T, R, S and complex need braces in {heading.pattern}")
    if any(heading.names()[4:]) and letters - {"T"}:
        raise heading.line.refusal(f"the integer forms of {heading.pattern} have no R or S")


def parse_routine(lines: list[Line], types: set[str]) -> Routine:
    first = list(takewhile(lambda line: not line.text[0].isspace(), lines))
    if not first:
        raise lines[0].refusal(f"expected a heading after the blank line, not {lines[0].text!r}")
    headings = tuple(parse_heading(line, types) for line in first)
    prose = list(takewhile(lambda line: PROSE.fullmatch(line.text), lines[len(first) :]))
    arguments = tuple(parse_argument(line, types) for line in lines[len(first) + len(prose) :])
    if not prose:
        raise first[-1].refusal("prose must follow the headings, indented by two spaces")
    names = [(a.name, a.line) for a in arguments]
    if any(heading.has_internal for heading in headings):
        names += [(name, first[0]) for _, name in SITE]
    # Fortran ignores case.
    refuse_duplicates((name.lower(), line) for name, line in names)
    for heading in headings:
        check_precisions(heading, arguments)
    routine = Routine(headings, parse_prose(prose), arguments)
    wording.check(routine)
    return routine


def parse_family(name: str, lines: list[Line], types: set[str]) -> Family:
    for line in lines:
        if "/*" in line.text or "*/" in line.text:
            raise line.refusal("/* and */ would break the header's comment")
        if not line.text.isprintable():
            raise line.refusal(f"a tab or another invisible character in {line.text!r}")
    opening, *blocks = paragraphs(lines) or [[]]
    for line in opening:
        if line.text[0].isspace() or HEADING.fullmatch(line.text):
            raise line.refusal("the file must open with its own prose, and then a blank line")
    if not blocks:
        raise lines[-1].refusal("the file describes no routine")
    return Family(name, parse_prose(opening), tuple(parse_routine(b, types) for b in blocks))
