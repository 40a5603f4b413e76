"""Reads dropin.txt, whose first lines explain its format."""

import re
from dataclasses import dataclass

from .description import PRECISIONS, Precision, check_pattern, names_of
from .source import Line, refuse_duplicates, without_comments

HEADING = re.compile(r"(\S+) = ([^;]+); (\w+(?: \w+)*); (\d+(?:\.\d+)?)")
ARGUMENTS = re.compile(r"  \S+( \S+)*")

# An argument's name decides its type.
OPTION = re.compile(r"layout|trans[ab]?|side|uplo|diag|job\w*|range|direct|storev|compz|sort")
WORK_LENGTH = re.compile(r"l([ri]?work)")
C_SIZE = re.compile(r"[mnk]|ld[abc]")
C_ARGUMENT = re.compile(rf"{OPTION.pattern}|{C_SIZE.pattern}|[abc]|(alpha|beta):[TR]")
FORTRAN_ARGUMENT = re.compile(
    rf"{OPTION.pattern}|{WORK_LENGTH.pattern}|[mnk]|nrhs|ld\w+|ilo|ihi|itype|iter|info|ipiv|jpvt"
    r"|alpha|beta|[abcdehstuvwxz]|v[lrst]|w[ri]|tau[qp]?|[brsi]?work|nb|vu|i[lu]|abstol"
    r"|isuppz|ifail|rcond|rank|select|sdim"
)


@dataclass(frozen=True)
class Offered:
    line: Line
    name: str
    handler: str
    sizes: list[str]
    cost: float
    arguments: list[str]
    precision: Precision


def is_complex(precision: Precision) -> bool:
    return precision.c_type != precision.c_real


def parse_arguments(line: Line, is_cblas: bool) -> list[str]:
    arguments = line.text.split()
    for argument in arguments:
        if not (C_ARGUMENT if is_cblas else FORTRAN_ARGUMENT).fullmatch(argument):
            raise line.refusal(f"{argument} has no type in tools/api/dropin_reader.py")
        if (length := WORK_LENGTH.fullmatch(argument)) and length[1] not in arguments:
            raise line.refusal(f"{argument} is the length of {length[1]}, which is no argument")
    refuse_duplicates((argument.partition(":")[0], line) for argument in arguments)
    return arguments


def parse_entry(heading: Line, following: Line | None) -> list[Offered]:
    found = HEADING.fullmatch(heading.text)
    if found is None:
        raise heading.refusal(f"expected `names = handler; sizes; cost`, not {heading.text!r}")
    pattern, handler, sizes, cost = found.groups()
    check_pattern(pattern, (4,), heading)
    if "{" not in pattern:
        raise heading.refusal(f"{pattern} needs braces with its four precisions")
    if following is None or not ARGUMENTS.fullmatch(following.text):
        raise (following or heading).refusal(
            f"expected the arguments of {pattern}, indented by two spaces and separated by one"
        )
    arguments = parse_arguments(following, pattern.startswith("cblas_"))
    if len(sizes.split()) > 3:
        raise heading.refusal(f"{pattern} has more than three sizes")
    for size in sizes.split():
        if size not in arguments:
            raise heading.refusal(f"the size {size} is not an argument of {pattern}")
    refuse_duplicates((size, heading) for size in sizes.split())
    return [
        Offered(
            heading,
            name,
            re.sub(r"\bT\b", precision.cpp_type, handler),
            sizes.split(),
            float(cost) * (4 if is_complex(precision) else 1),
            [a for a in arguments if is_complex(precision) or not a.endswith("rwork")],
            precision,
        )
        for name, precision in zip(names_of(pattern), PRECISIONS, strict=False)
        if name is not None
    ]


def parse_offered(lines: list[Line]) -> list[Offered]:
    rest = iter(without_comments(lines))
    offered = [routine for heading in rest for routine in parse_entry(heading, next(rest, None))]
    if not offered:
        raise lines[-1].refusal("the file describes no routine")
    refuse_duplicates((routine.name, routine.line) for routine in offered)
    return offered
