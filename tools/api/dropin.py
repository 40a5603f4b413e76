"""The shims of libgemmlib_lapack.so, and the table of their handlers in libgemmlib.so."""

import re
from dataclasses import dataclass
from pathlib import Path

from .description import PRECISIONS, Precision, names_of
from .text import NOTICE, wrap_list

ENTRY = re.compile(r"^(\S+) = (.+); (.+); ([\d.]+)\n  (.+)$", re.M)
OPTION = re.compile(r"layout|trans[ab]?|side|uplo|diag|job\w+|direct|storev")
WORK_LENGTH = re.compile(r"l([ri]?work)")


@dataclass(frozen=True)
class Offered:
    name: str
    handler: str
    sizes: list[str]
    cost: float
    arguments: list[str]
    precision: Precision


def is_complex(precision: Precision) -> bool:
    return precision.c_type != precision.c_real


def read_offered(path: Path) -> list[Offered]:
    description = path.read_text(encoding="utf-8")
    return [
        Offered(
            name,
            re.sub(r"\bT\b", precision.cpp_type, handler),
            sizes.split(),
            float(cost) * (4 if is_complex(precision) else 1),
            [a for a in arguments.split() if is_complex(precision) or not a.endswith("rwork")],
            precision,
        )
        for pattern, handler, sizes, cost, arguments in ENTRY.findall(description)
        for name, precision in zip(names_of(pattern), PRECISIONS, strict=False)
        if name is not None
    ]


def c_parameter(argument: str, precision: Precision) -> str:
    name, _, scalar = argument.partition(":")
    if scalar == "R" or (scalar == "T" and not is_complex(precision)):
        return f"{precision.c_real} {name}"
    if OPTION.fullmatch(name):
        return f"int {name}"
    return f"std::int64_t {name}" if re.fullmatch(r"[mnk]|ld.", name) else f"void* {name}"


def fortran_parameter(name: str, routine: Offered) -> str:
    if name in routine.sizes or name == "iwork" or WORK_LENGTH.fullmatch(name):
        return f"magma_int_t* {name}"
    return (
        f"{routine.precision.c_real}* {name}"
        if f"l{name}" in routine.arguments
        else f"void* {name}"
    )


def shim(routine: Offered) -> str:
    names = [argument.partition(":")[0] for argument in routine.arguments]
    given = list(names)
    if routine.name.startswith("cblas_"):
        parameters = [c_parameter(a, routine.precision) for a in routine.arguments]
        sizes = [f"magma_int_t({size})" for size in routine.sizes]
        kind, call = "CRoutine", "routine.serve("
    else:
        parameters = [fortran_parameter(name, routine) for name in names]
        letters = sum(bool(OPTION.fullmatch(name)) for name in names)
        kind, sizes = f"FortranRoutine<{letters}>", [f"*{size}" for size in routine.sizes]
        lengths = [found for name in names if (found := WORK_LENGTH.fullmatch(name))]
        call = "routine.serve_with_work(" if lengths else "routine.serve("
        for length in lengths:
            names[names.index(length[0])] = f"WorkLength{{{length[1]}, {length[0]}}}"
    size_names = " ".join(routine.sizes)
    return "\n".join(
        [
            wrap_list(f"void {routine.name}(", parameters, ") {"),
            f'    static constinit {kind} routine(__func__, "{size_names}", {routine.cost:g});',
            "    const Route& route = routine.from(__builtin_return_address(0));",
            f"    if (!route.has_our_integers || routine.is_small({', '.join(sizes)}))",
            wrap_list("        return routine.pass_on(", ["route", *given], ");", indent=12),
            wrap_list(f"    {call}", ["route", f"{{{', '.join(sizes)}}}", *names], ");", indent=8),
            "}\n",
        ]
    )


def shims(routines: list[Offered]) -> str:
    return (
        f'// {NOTICE}\n#include "src/dropin/library/routine.hpp"\n\n'
        'using namespace gemmlib::dropin;\n\nextern "C" {\n#pragma GCC visibility push(default)\n\n'
        + "\n".join(map(shim, routines))
        + "\n#pragma GCC visibility pop\n}\n"
    )


def handlers(routines: list[Offered]) -> str:
    rows = "".join(f'        {{"{r.name}", invoke<{r.handler}>}},\n' for r in routines)
    includes = "".join(
        f'#include "src/dropin/{name}.hpp"\n' for name in ("cblas", "solvers", "spectral")
    )
    return (
        f"// {NOTICE}\n{includes}\nnamespace gemmlib::dropin {{\n\n"
        "Handler handler_of(std::string_view name) {\n"
        "    static const auto& handlers = *new std::map<std::string_view, Handler>{\n"
        f"{rows}    }};\n"
        "    return handlers.at(name);\n}\n\n}  // namespace gemmlib::dropin\n"
    )
