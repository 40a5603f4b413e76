"""The wording that is the same in every entry, and what it needs from a description."""

import re

from .description import Argument, Heading, Routine, is_value

UNUSED = "not used"
NEVER_POSITIVE = "never positive"


def is_leading_dimension(argument: Argument) -> bool:
    return argument.name.startswith("ld") and argument.prose != UNUSED


def is_any_info(argument: Argument) -> bool:
    return argument.is_info or (argument.name == "info_array" and argument.prose != UNUSED)


def check(routine: Routine) -> None:
    for place, argument in enumerate(routine.arguments):
        name, prose, line = argument.name, argument.prose, argument.line
        if is_leading_dimension(argument):
            if not prose.startswith("at least "):
                raise line.refusal(f"{name} needs its minimum: `at least ...`, or `{UNUSED}`")
            matrix = routine.arguments[place - 1]
            if place == 0 or not (matrix.is_array or matrix.type.endswith("*")):
                raise line.refusal(f"the leading dimension {name} must follow its array")
        if is_any_info(argument) and not re.match(rf"{NEVER_POSITIVE}$|[1-9a-z][^;]* if ", prose):
            raise line.refusal(
                f"{name} needs just its positive values: `i if ...`, or `{NEVER_POSITIVE}`"
            )
    for heading in routine.headings:
        if is_value(heading.result) and not re.search(r"\b[Rr]eturns ", routine.prose):
            raise heading.line.refusal(
                f"{heading.pattern} has a value, so its prose must say what it `returns`; "
                "for a status code, the result is `status`"
            )


def values_of_info(info: Argument) -> str:
    positive = "" if info.prose == NEVER_POSITIVE else info.prose
    if info.is_info:
        values = ["0 on success", positive, "-i if argument i is bad", "or an error code"]
        return "; ".join(filter(None, values))
    values = ["0 on success", positive] if positive else ["always 0"]
    return (
        f"batchCount entries, one for each member: {'; '.join(values)}. A bad argument or an "
        "error code is the call's result, and does not appear here"
    )


def meaning(argument: Argument, routine: Routine) -> str:
    if is_any_info(argument):
        return values_of_info(argument)
    if is_leading_dimension(argument):
        matrix = routine.arguments[routine.arguments.index(argument) - 1].name
        if argument.is_array:
            return f"batchCount leading dimensions, one for each of {matrix}: {argument.prose}"
        return f"the leading dimension of {matrix}: {argument.prose}"
    return argument.prose + (" (c and z only)" if argument.is_complex_only else "")


def result_of(heading: Heading, routine: Routine) -> str:
    """For a value, which the prose explains, this is the result of a failure."""
    has_info = any(argument.is_info for argument in routine.arguments)
    if heading.result == "status":
        return "info" if has_info else "0 on success, -i if argument i is bad, or an error code"
    if heading.result == "void":
        return "nothing" if has_info else "nothing; gemmlib_last_error reports a failure"
    # As `call` in src/api/call.hpp has it.
    if heading.result in ("T", "R", "S", "float", "double") or heading.result.endswith("Complex"):
        return "NaN"
    return "null" if heading.result == "string" or heading.result.endswith("*") else "0"


def returned(routine: Routine) -> str:
    """What the routine returns. Headings that differ in it are named."""
    patterns_of: dict[str, list[str]] = {}
    for heading in routine.headings:
        result = result_of(heading, routine)
        sentence = (
            f"On failure the result is {result}"
            if is_value(heading.result)
            else f"Returns {result}"
        )
        patterns_of.setdefault(sentence, []).append(heading.pattern)
    if len(patterns_of) == 1:
        return f"{next(iter(patterns_of))}."
    return " ".join(
        f"For {', '.join(patterns)}: {sentence[0].lower()}{sentence[1:]}."
        for sentence, patterns in patterns_of.items()
    )
