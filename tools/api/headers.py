"""Finds the types and the status codes that a hand-written C header declares."""

import re
from dataclasses import dataclass

from .source import Line

DECLARATION = re.compile(r"^(?:typedef (?:[^;{]|\{[^}]*\})*|struct \w+);", re.M)
STATUS_CODE = re.compile(r"#define (MAGMA_(?:SUCCESS|ERR\w*)) +\(?(-?\d+)")
COMMENT = re.compile(r"/\*.*?\*/", re.S)


@dataclass(frozen=True)
class Constant:
    line: Line
    name: str
    value: int


@dataclass(frozen=True)
class DeclaredType:
    line: Line
    name: str
    declaration: str
    enumerators: tuple[Constant, ...]


@dataclass(frozen=True)
class Header:
    types: tuple[DeclaredType, ...]
    status_codes: tuple[Constant, ...]


def parse_enumerator(text: str, line: Line) -> Constant:
    found = re.fullmatch(r"(\w+) = (\d+)", text)
    if found is None:
        raise line.refusal(f"expected an enumerator with its decimal value, not {text!r}")
    return Constant(line, found[1], int(found[2]))


def parse_type(declaration: str, line: Line) -> DeclaredType:
    code = COMMENT.sub("", declaration)
    name = re.search(r"^struct \w+|(?<=\(\*)\w+|\w+(?=;$)", code)
    if name is None:
        raise line.refusal("cannot find the name of this type")
    body = re.match(r"typedef enum[\w ]*\{(.*)\}", code, re.S)
    entries = [entry.strip() for entry in body[1].split(",")] if body else []
    enumerators = tuple(parse_enumerator(entry, line) for entry in entries if entry)
    return DeclaredType(line, name[0], declaration, enumerators)


def parse_header(lines: list[Line]) -> Header:
    text = "\n".join(line.text for line in lines)
    types = tuple(
        parse_type(found[0], lines[text.count("\n", 0, found.start())])
        for found in DECLARATION.finditer(text)
    )
    codes = tuple(
        Constant(line, found[1], int(found[2]))
        for line in lines
        if (found := STATUS_CODE.match(line.text))
    )
    return Header(types, codes)
