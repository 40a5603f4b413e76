"""The shims of libgemmlib_lapack.so, and the table of their handlers in libgemmlib.so."""

from .description import Precision
from .dropin_reader import C_SIZE, OPTION, WORK_LENGTH, Offered, is_complex
from .text import NOTICE, wrap_list

HANDLER_HEADERS = ("cblas", "hermitian", "least_norm", "qr", "schur", "solvers", "svd")


def c_parameter(argument: str, precision: Precision) -> str:
    name, _, scalar = argument.partition(":")
    if scalar == "R" or (scalar == "T" and not is_complex(precision)):
        return f"{precision.c_real} {name}"
    if OPTION.fullmatch(name):
        return f"int {name}"
    return f"std::int64_t {name}" if C_SIZE.fullmatch(name) else f"void* {name}"


def fortran_parameter(name: str, routine: Offered) -> str:
    answers_a_query = f"l{name}" in routine.arguments and name != "iwork"
    return f"{routine.precision.c_real if answers_a_query else 'void'}* {name}"


def spellings(name: str) -> list[str]:
    """PyPI's NumPy and SciPy have the prefix, and most BLAS with 64-bit integers the suffix."""
    return [f"{prefix}{name}{suffix}" for prefix in ("", "scipy_") for suffix in ("", "64_")]


def shim(routine: Offered, symbol: str) -> str:
    names = [argument.partition(":")[0] for argument in routine.arguments]
    given = list(names)
    if routine.name.startswith("cblas_"):
        parameters = [c_parameter(a, routine.precision) for a in routine.arguments]
        kind, call = "CRoutine", "routine.serve("
    else:
        parameters = [fortran_parameter(name, routine) for name in names]
        kind = f"FortranRoutine<{sum(bool(OPTION.fullmatch(name)) for name in names)}>"
        lengths = [found for name in names if (found := WORK_LENGTH.fullmatch(name))]
        call = "routine.serve_with_work(" if lengths else "routine.serve("
        for length in lengths:
            names[names.index(length[0])] = f"WorkLength{{{length[1]}, {length[0]}}}"
    described = f'"{routine.name}", "{" ".join(routine.sizes)}", {routine.cost:g}'
    sizes = ", ".join(routine.sizes)
    return "\n".join(
        [
            wrap_list(f"void {symbol}(", parameters, ") {"),
            f"    static constinit {kind} routine(__func__, {described});",
            "    const void* const caller = __builtin_return_address(0);",
            f"    if (const Route* const route = routine.route_if_small(caller, {sizes}))",
            wrap_list("        return routine.pass_on(", ["*route", *given], ");", indent=12),
            wrap_list(f"    {call}", ["caller", f"{{{sizes}}}", *names], ");", indent=8),
            "}\n",
        ]
    )


def shims(routines: list[Offered]) -> str:
    return (
        f'// {NOTICE}\n#include "src/dropin/library/routine.hpp"\n\n'
        'using namespace gemmlib::dropin;\n\nextern "C" {\n#pragma GCC visibility push(default)\n\n'
        + "\n".join(shim(each, symbol) for each in routines for symbol in spellings(each.name))
        + "\n#pragma GCC visibility pop\n}\n"
    )


def handlers(routines: list[Offered]) -> str:
    rows = "".join(f'        {{"{r.name}", invoke<{r.handler}>}},\n' for r in routines)
    includes = "".join(f'#include "src/dropin/{name}.hpp"\n' for name in HANDLER_HEADERS)
    return (
        f"// {NOTICE}\n{includes}\nnamespace gemmlib::dropin {{\n\n"
        "Handler handler_of(std::string_view standard_name) {\n"
        "    static const auto& handlers = *new std::map<std::string_view, Handler>{\n"
        f"{rows}    }};\n"
        "    return handlers.at(standard_name);\n}\n\n}  // namespace gemmlib::dropin\n"
    )
