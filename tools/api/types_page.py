"""The reference's page of types and status codes: the headers' facts, in types.txt's words."""

import re

from . import markdown
from .headers import Constant, DeclaredType, Header
from .source import Line, refuse_duplicates, without_comments

OPENING = (
    "These status codes, options and types are what the routines take and return. Those of the "
    "lattice operators are in `gemmlib/lattice_types.h`, and the others come with `gemmlib.h`."
)
STATUS = (
    "A routine's status, and a scalar `info`, is 0 on success. A positive value is a numerical "
    "outcome, which the routine's entry explains. -i, from -1 to -99, means that argument i is "
    "bad. The error codes are -100 and below, and `magma_strerror` describes them. Every negative "
    "status also goes to the error handler, with a message that names the cause."
)
MEANING = re.compile(r"(\w+|struct \w+)  +(.+)")


def is_device_pointer(declared: Constant | DeclaredType) -> bool:
    return declared.name.endswith("_ptr")


def parse_meanings(lines: list[Line], declared: list[Constant | DeclaredType]) -> dict[str, str]:
    """One for each declared name, and no others, so that the page cannot go stale."""
    entries = []
    for line in without_comments(lines):
        found = MEANING.fullmatch(line.text)
        if found is None:
            raise line.refusal(f"expected a name, two spaces and its meaning, not {line.text!r}")
        if not any(each.name == found[1] for each in declared):
            raise line.refusal(f"no header declares {found[1]}")
        entries.append((found[1], found[2], line))
    refuse_duplicates((name, line) for name, _, line in entries)
    meanings = {name: markdown.prose(meaning) for name, meaning, _ in entries}
    for each in declared:
        if each.name not in meanings:
            raise each.line.refusal(f"{each.name} needs a line in {lines[0].file}")
    return meanings


def page(headers: list[Header], lines: list[Line]) -> str:
    codes = [code for header in headers for code in header.status_codes]
    # A type that depends on the build is declared once for each; its meaning tells them apart.
    types = list({each.name: each for header in headers for each in header.types}.values())
    pointers = [each for each in types if is_device_pointer(each)]
    options = [each for each in types if each.enumerators]
    rest = [each for each in types if each not in pointers + options]
    meanings = parse_meanings(lines, [*codes, *options, *rest])
    # The members of CUDA's scalar types are not ours to show.
    compound = [t for t in rest if re.search(r"[{(]", t.declaration) and t.name.endswith("_t")]
    code_rows = [[f"`{c.name}`", str(c.value), meanings[c.name]] for c in codes]
    option_rows = [
        [
            f"`{option.name}`",
            meanings[option.name],
            ", ".join(f"`{each.name}` = {each.value}" for each in option.enumerators),
        ]
        for option in options
    ]
    simple_rows = [[f"`{t.name}`", meanings[t.name]] for t in rest if t not in compound]
    return markdown.page(
        "Types and status codes",
        [
            OPENING,
            "## Status codes",
            STATUS,
            markdown.table(["name", "value", "meaning"], code_rows),
            "## Options",
            "A routine's entry says which of an option's constants it accepts.",
            markdown.table(["type", "chooses", "constants"], option_rows),
            "## Numbers and handles",
            markdown.table(["type", "meaning"], simple_rows),
            "## Structures and callbacks",
            *(f"`{t.name}` is {meanings[t.name]}.\n\n```c\n{t.declaration}\n```" for t in compound),
            "## Device pointers",
            "These are plain pointers, whose names say that the memory is on the device.",
            "```c\n" + "\n".join(each.declaration for each in pointers) + "\n```",
        ],
    )
