"""The reference's page for each family, and its index."""

from . import markdown, wording
from .description import Argument, Family, Routine, c_result

CONVENTIONS = """\
- Braces list a name's precisions: `magma_{s,d,c,z}gemm` is four routines, for `float`, `double`,
  `magmaFloatComplex` and `magmaDoubleComplex`. A `-` leaves one out. Any further entries are for
  `magma_int_t`, `magma_index_t` and `magma_uindex_t`.
- `T` is the precision's scalar, `R` its real part, and `S` the same scalar in single precision.
- Matrices are column-major unless an entry says otherwise. The leading dimension is the number of
  entries from the start of one column to the start of the next.
- A^T is the transpose, and A^H the conjugate transpose. For real types they are equal, and
  Hermitian means symmetric. op(A) is A, A^T or A^H, as a `magma_trans_t` argument chooses.
- Sizes must not be negative, unless an entry says otherwise. An array without entries may be null.
- An `out` or `inout` scalar is passed by address, and is on the host.
- A queue is a CUDA stream. An asynchronous call returns before its work is done, so wait with
  `magma_queue_sync` before the host reads the results. See [streams](../streams.md).
- Arguments are counted from 1, so a status or `info` of -3 blames the third.
- A routine that returns a value, or nothing, reports a failure only through the error handler and
  [gemmlib_last_error](runtime.md#gemmlib_last_error), unless it has an `info`."""


def argument_row(argument: Argument, routine: Routine) -> list[str]:
    place = "device" if argument.on_device else "host"
    kind = f"`{argument.type}`" + (f", {place} array" if argument.is_array else "")
    meaning = markdown.prose(wording.meaning(argument, routine))
    return [f"`{argument.name}`", argument.direction, kind, meaning]


def section(routine: Routine) -> str:
    names = ", ".join(a.name for a in routine.arguments)
    calls = "\n".join(f"{c_result(h.result)} {h.pattern}({names})" for h in routine.headings)
    parts = [f"## {routine.headings[0].pattern}", f"```\n{calls}\n```"]
    parts.append(markdown.prose(routine.prose))
    if any(heading.has_internal for heading in routine.headings):
        parts[-1] += " The `_internal` form also takes the caller's `func`, `file` and `line`."
    if routine.arguments:
        rows = [argument_row(argument, routine) for argument in routine.arguments]
        parts.append(markdown.table(["argument", "direction", "type", "meaning"], rows))
    return "\n\n".join([*parts, markdown.prose(wording.returned(routine))])


def page(family: Family) -> str:
    opening = f"{markdown.prose(family.prose)} The [index](README.md) explains the notation."
    return markdown.page(f"`gemmlib/{family.name}.h`", [opening, *map(section, family.routines)])


def index(families: list[Family], types_prose: str) -> str:
    openings = {"types": types_prose} | {family.name: family.prose for family in families}
    rows = [
        [f"[{name}]({name}.md)", markdown.prose(opening.split(". ")[0].rstrip(".") + ".")]
        for name, opening in openings.items()
    ]
    opening = "These pages give the arguments and the result of every routine, a header to a page."
    table = markdown.table(["header", "purpose"], rows)
    return markdown.page("API reference", [opening, table, "## Notation", CONVENTIONS])
