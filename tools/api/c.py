"""The C headers, the shims, the export list, and the tests' typed names."""

import re
import textwrap

from . import wording
from .description import PRECISIONS, Argument, Family, Routine, Symbol, is_value
from .text import NOTICE, WIDTH, wrap_list

# The last are no part of the API: the libraries that are built beside libgemmlib.so use them.
OTHER_EXPORTS = (
    "MAGMA_?_NAN; MAGMA_?_INF; cublas_*_const;",
    "magmaf_*; magmablasf_*; gemmlib_private_*;",
    'extern "C++" {',
    "  gemmlib::api::Call::Call*; gemmlib::api::Call::?Call*; gemmlib::api::Call::select*;",
    "  gemmlib::api::Call::succeed*; gemmlib::api::Call::fail*; gemmlib::api::current_device*;",
    "  gemmlib::api::allocate_array*; gemmlib::api::storage_of*; gemmlib::is_logging??;",
    "  gemmlib::CallLog::add*; gemmlib::CallLog::of_this_thread??; gemmlib::DeviceScope::*;",
    "  gemmlib::Device::default_queue??; gemmlib::Workspace::*; gemmlib::fused::run*;",
    "  gemmlib::list_kernel*;",
    "};",
)


def prototype(symbol: Symbol, end: str) -> str:
    parameters = [f"{a.c_type} {a.name}" for a in symbol.all_arguments] or ["void"]
    return wrap_list(f"{symbol.c_result} {symbol.name}(", parameters, ")" + end)


def comment(routine: Routine) -> str:
    lines = textwrap.wrap(f"{routine.prose} {wording.returned(routine)}", WIDTH - 6)
    column = max((len(a.name) for a in routine.arguments), default=0)
    for argument in routine.arguments:
        start = f"  {argument.name:{column}}  {argument.direction:5}  "
        prose = wording.meaning(argument, routine)
        prose += " (on the device)" if argument.on_device else ""
        lines += textwrap.wrap(
            prose, WIDTH - 6, initial_indent=start, subsequent_indent=" " * len(start)
        )
    return "/* " + "\n * ".join(lines) + " */"


def header(family: Family) -> str:
    guard = f"GEMMLIB_{family.name.upper()}_H"
    routines = "\n\n".join(
        "\n".join([comment(routine), *(prototype(symbol, ";") for symbol in routine.symbols())])
        for routine in family.routines
    )
    types = "lattice_types.h" if family.name == "lattice" else "types.h"
    title = "\n * ".join([*textwrap.wrap(family.prose, WIDTH - 3), NOTICE])
    return (
        f'/* {title} */\n#ifndef {guard}\n#define {guard}\n\n#include "{types}"\n\n'
        f'#ifdef __cplusplus\nextern "C" {{\n#endif\n\n{routines}\n\n'
        "#ifdef __cplusplus\n}\n#endif\n\n#endif\n"
    )


def umbrella_header(families: list[Family]) -> str:
    includes = "".join(f'#include "gemmlib/{family.name}.h"\n' for family in families)
    return (
        f"/* gemmlib: dense linear algebra on NVIDIA GPUs, under MAGMA's names.\n * {NOTICE} */\n"
        f"#ifndef GEMMLIB_H\n#define GEMMLIB_H\n\n{includes}\n#endif\n"
    )


def passed(argument: Argument) -> str:
    return "Info{info}" if argument.is_info else argument.name


def handler_result(symbol: Symbol) -> str:
    """The shim names it, so that a handler that disagrees with its heading does not compile."""
    cpp_types = {precision.c_type: precision.cpp_type for precision in PRECISIONS}
    return cpp_types.get(symbol.result, symbol.c_result) if is_value(symbol.result) else "void"


def shim(symbol: Symbol, names: str) -> str:
    site = ", func, file, line" if symbol.takes_site else ""
    items = [
        f"api::{symbol.handler}",
        f"{{__func__, {names}{site}}}",
        *map(passed, symbol.arguments),
    ]
    call = f"call<{handler_result(symbol)}>("
    if symbol.result.endswith("Complex"):
        body = wrap_list(f"    return c_cast<{symbol.result}>({call}", items, "));", indent=8)
    else:
        start = f"    {call}" if symbol.result == "void" else f"    return {call}"
        body = wrap_list(start, items, ");", indent=8)
    return f"{prototype(symbol, ' {')}\n{body}\n}}\n"


def shims(family: Family) -> str:
    bodies = [
        shim(symbol, '"' + " ".join(a.name for a in symbol.arguments) + '"')
        for symbol in family.symbols()
    ]
    return (
        f'// {NOTICE}\n#include "gemmlib/{family.name}.h"\n\n'
        f'#include "src/api/handlers/{family.name}.hpp"\n\n'
        "using namespace gemmlib;\nusing namespace gemmlib::api;\n\n" + "\n".join(bodies)
    )


def export_list(families: list[Family], more: tuple[str, ...] = ()) -> str:
    lines = [
        textwrap.fill(
            " ".join(f"{s.name};" for s in routine.symbols()),
            WIDTH,
            initial_indent="    ",
            subsequent_indent="    ",
        )
        for family in families
        for routine in family.routines
    ]
    lines += [f"    {line}" for line in more]
    return f"/* {NOTICE} */\n{{\n  global:\n" + "\n".join(lines) + "\n  local: *;\n};\n"


def typed_names(families: list[Family]) -> str:
    """magma_Xgemm<T> for magma_{s,d,c,z}gemm."""
    forms_of: dict[str, list[str]] = {}
    for heading in (
        h for f in families for r in f.routines for h in r.headings if "{" in h.pattern
    ):
        forms = forms_of.setdefault(re.sub(r"\{.*\}", "X", heading.pattern), ["nullptr"] * 4)
        forms[:] = [
            new if new and old == "nullptr" else old
            for new, old in zip(heading.names(), forms, strict=False)
        ]
    start = "template <class T> inline constexpr Typed {}{{for_type<T>("
    lines = [wrap_list(start.format(name), forms, ")};") for name, forms in forms_of.items()]
    return (
        f'// {NOTICE}\n#pragma once\n\n#include "testing/support/typed.hpp"\n\n'
        "namespace gemmlib::test {\n\n" + "\n".join(lines) + "\n\n}  // namespace gemmlib::test\n"
    )
