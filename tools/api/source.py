"""The lines of an input file, each of which can say where a fault is."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path


class Refusal(Exception):
    """An input that the generator does not understand. The text names the place and the cause."""


@dataclass(frozen=True)
class Line:
    file: str
    number: int
    text: str

    def __str__(self) -> str:
        return f"{self.file}:{self.number}"

    def refusal(self, cause: str) -> Refusal:
        return Refusal(f"{self}: {cause}")


def read_lines(root: Path, file: str) -> list[Line]:
    try:
        text = (root / file).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise Refusal(f"{file}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        raise Line(file, number, "").refusal("not UTF-8") from error
    return [Line(file, number, each.rstrip()) for number, each in enumerate(text.split("\n"), 1)]


def paragraphs(lines: list[Line]) -> list[list[Line]]:
    return [list(run) for has_text, run in groupby(lines, lambda line: bool(line.text)) if has_text]


def without_comments(lines: list[Line]) -> list[Line]:
    """Nor blank lines."""
    return [line for line in lines if line.text and not line.text.startswith("#")]


def refuse_duplicates(names: Iterable[tuple[str, Line]]) -> None:
    first: dict[str, Line] = {}
    for name, line in names:
        if name in first:
            raise line.refusal(f"duplicate name {name}; the first is at {first[name]}")
        first[name] = line
