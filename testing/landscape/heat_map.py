"""Draws the ratios as an SVG picture: a row for each routine, and a cell for each case."""

import math
from html import escape
from itertools import pairwise

from .cases import BOUNDS
from .results import Result

LEFT, TOP, WIDTH, HEIGHT, GAP = 120, 78, 30, 17, 8
WHITE, FASTER, SLOWER = (247, 247, 247), (67, 147, 195), (214, 96, 77)


def colour(ratio: float) -> str:
    """Full blue at four times the peer's speed, and full red at half of it."""
    end, share = (
        (FASTER, math.log(ratio, 4)) if ratio >= 1 else (SLOWER, math.log(max(ratio, 0.5), 0.5))
    )
    mixed = (round(a + (b - a) * min(share, 1)) for a, b in zip(WHITE, end, strict=True))
    return "#" + "".join(f"{part:02x}" for part in mixed)


def text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}">{escape(words)}</text>'


def left_of(size_class: int, precision: str) -> int:
    return LEFT + size_class * (4 * WIDTH + GAP) + "sdcz".index(precision) * WIDTH


def cell(result: Result, y: int) -> str:
    x = left_of(result.case.size_class, result.case.precision)
    ratio = result.ratio
    fill = "#ccc" if ratio is None else colour(ratio)
    figure = (
        f"{ratio:.{2 if ratio < 1 else 1 if ratio < 10 else 0}f}"
        if ratio is not None
        else ""
        if result.is_right
        else "fail"
    )
    box = f'<rect x="{x}" y="{y}" width="{WIDTH - 1}" height="{HEIGHT - 1}" fill="{fill}"/>'
    return box + text(x + WIDTH / 2, y + 12, figure)


def heat_map(results: list[Result], titles: list[str]) -> str:
    parts = [text(4, 14 + 15 * i, title, "start") for i, title in enumerate(titles)]
    for size_class, (least, end) in enumerate(pairwise(BOUNDS)):
        parts.append(text(left_of(size_class, "c"), TOP - 20, f"{least} to {end - 1}"))
        parts += [
            text(left_of(size_class, letter) + WIDTH / 2, TOP - 5, letter) for letter in "sdcz"
        ]
    routines = dict.fromkeys(result.case.routine for result in results)
    for place, routine in enumerate(routines):
        y = TOP + place * HEIGHT
        parts.append(text(LEFT - 6, y + 12, routine.label, "end"))
        parts.append(
            "".join(cell(result, y) for result in results if result.case.routine == routine)
        )
    size = f'width="{left_of(len(BOUNDS) - 1, "s")}" height="{TOP + len(routines) * HEIGHT + 4}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="11">\n'
        f'<rect {size} fill="white"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )
