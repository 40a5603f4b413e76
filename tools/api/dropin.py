"""The shims of libgemmlib_lapack.so, and the table of their handlers in libgemmlib.so."""

from .description import Precision
from .dropin_reader import C_SIZE, OPTION, WORK_LENGTH, Offered, is_complex
from .text import NOTICE, wrap_list


def c_parameter(argument: str, precision: Precision) -> str:
    name, _, scalar = argument.partition(":")
    if scalar == "R" or (scalar == "T" and not is_complex(precision)):
        return f"{precision.c_real} {name}"
    if OPTION.fullmatch(name):
        return f"int {name}"
    return f"std::int64_t {name}" if C_SIZE.fullmatch(name) else f"void* {name}"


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
