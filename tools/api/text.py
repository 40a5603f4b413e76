"""Layout that the writers share."""

WIDTH = 100
NOTICE = "Generated from src/api/description by `make api`; do not edit."


def wrap_list(
    start: str, items: list[str], end: str, indent: int = 4, continuation: str = ""
) -> str:
    """`start`, the items with commas, and `end`, broken between items to fit the width."""
    pieces = [f"{item}," for item in items[:-1]] + [(items[-1] if items else "") + end]
    lines = [start]
    for piece in pieces:
        joined = lines[-1] + ("" if lines == [start] else " ") + piece
        if len(joined) + len(continuation) <= WIDTH:
            lines[-1] = joined
        else:
            lines[-1] += continuation
            lines.append(" " * indent + piece)
    return "\n".join(lines)
