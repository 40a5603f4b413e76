"""The reference pages."""

from .description import Argument, Family, Routine
from .text import NOTICE


def argument_row(argument: Argument) -> str:
    place = "device " if argument.on_device else "host " if argument.is_array else ""
    kind = f"`{argument.type}`" + (f", {place}array" if argument.is_array else "")
    return f"| `{argument.name}` | {argument.direction} | {kind} | {argument.prose} |"


def section(routine: Routine) -> str:
    names = ", ".join(a.name for a in routine.arguments)
    calls = "\n".join(f"{h.result} {h.pattern}({names})" for h in routine.headings)
    parts = [f"## {routine.headings[0].pattern}", f"```\n{calls}\n```", routine.prose]
    if any(heading.has_internal for heading in routine.headings):
        parts[-1] += " The `_internal` form also takes the caller's `func`, `file` and `line`."
    if routine.arguments:
        rows = "\n".join(map(argument_row, routine.arguments))
        parts.append(f"| argument | | type | |\n| --- | --- | --- | --- |\n{rows}")
    return "\n\n".join(parts)


def page(family: Family) -> str:
    start = f"<!-- {NOTICE} -->\n# `gemmlib/{family.name}.h`\n\n{family.prose}"
    return "\n\n".join([start, *map(section, family.routines)]) + "\n"


def index(families: list[Family]) -> str:
    rows = "".join(
        f"| [{f.name}]({f.name}.md) | {f.prose.split('. ')[0].rstrip('.')} |\n" for f in families
    )
    return (
        f"<!-- {NOTICE} -->\n# API reference\n\n"
        "Braces list a name's precisions. `T` is the precision's scalar and `R` its real part. "
        "An `out` scalar is passed by address.\n\n"
        f"| header | holds |\n| --- | --- |\n{rows}"
    )
