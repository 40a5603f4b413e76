"""Turns a description's plain prose into Markdown."""

import re

from .text import NOTICE

LINKS = {
    "an error code": "an [error code](types.md#status-codes)",
    "gemmlib_last_error": "[gemmlib_last_error](runtime.md#gemmlib_last_error)",
}


def prose(text: str) -> str:
    text = re.sub(r"\*|(?<![^\W_])_", r"\\\g<0>", text)
    text = re.sub(r"\bdocs/(\w+\.md)", r"[docs/\1](../\1)", text)
    return re.sub(rf"\b({'|'.join(LINKS)})\b", lambda found: LINKS[found[0]], text)


def table(titles: list[str], rows: list[list[str]]) -> str:
    return "\n".join(
        "| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |"
        for row in [titles, ["---"] * len(titles), *rows]
    )


def page(title: str, parts: list[str]) -> str:
    return "\n\n".join([f"<!-- {NOTICE} -->\n# {title}", *parts]) + "\n"
