"""The Fortran module. It has only constants and interfaces, so it needs no object code."""

import re
from collections.abc import Callable
from itertools import groupby

from .description import Argument, Family, Symbol
from .text import NOTICE, wrap_list

TYPES = {
    "float": "real(c_float)",
    "double": "real(c_double)",
    "magmaFloatComplex": "complex(c_float_complex)",
    "magmaDoubleComplex": "complex(c_double_complex)",
    "magmaHalf": "integer(c_short)",
    "size_t": "integer(c_size_t)",
    "int8_t": "integer(c_int8_t)",
    "int": "integer(c_int)",
    "magma_index_t": "integer(c_int)",
    "magma_uindex_t": "integer(c_int)",
    "char": "character(kind=c_char)",
    "string": "character(kind=c_char)",
    "void": "type(*)",
    "magma_int_t": "integer(magma_int_t)",
    "magma_device_t": "integer(magma_int_t)",
    "gemmlib_vector_t": "type(gemmlib_vector_t)",
    "gemmlib_coefficient_t": "type(gemmlib_coefficient_t)",
    "magma_queue_t": "type(c_ptr)",
    "magma_event_t": "type(c_ptr)",
    "gemmlib_lattice_t": "type(gemmlib_lattice_t)",
    "gemmlib_dirac_t": "type(gemmlib_dirac_t)",
    "gemmlib_gauge_t": "type(c_ptr)",
    "gemmlib_clover_t": "type(c_ptr)",
    "gemmlib_spinor_t": "type(c_ptr)",
}

INTEGER_KIND = """#ifdef MAGMA_ILP64
    integer, parameter :: magma_int_t = c_long_long
#else
    integer, parameter :: magma_int_t = c_int
#endif
"""

STRUCTURES = """
    type, bind(c) :: gemmlib_vector_t
        type(c_ptr) :: data
        integer(c_int) :: storage
    end type
    type, bind(c) :: gemmlib_coefficient_t
        real(c_double) :: re = 0, im = 0
        type(c_ptr) :: numerator = c_null_ptr, denominator = c_null_ptr
    end type
"""

LATTICE_STRUCTURES = """
    type, bind(c) :: gemmlib_lattice_t
        integer(c_int) :: extents(4), time_boundary
    end type
    type, bind(c) :: gemmlib_dirac_t
        integer(c_int) :: action
        type(c_ptr) :: links = c_null_ptr, long_links = c_null_ptr, clover = c_null_ptr
        real(c_double) :: kappa = 0, mu = 0, epsilon = 0, mass = 0
    end type
"""


def fortran_type(c_type: str) -> str:
    if c_type.endswith("*"):
        return "type(c_ptr)"
    if c_type.endswith("_handler_t"):
        return "type(c_funptr)"
    return "integer(c_int)" if c_type not in TYPES and c_type.endswith("_t") else TYPES[c_type]


def attributes(argument: Argument) -> str:
    if argument.on_device:
        return "type(c_ptr), value"
    kind = fortran_type(argument.type)
    if argument.is_array or argument.type == "string":
        # An output keeps its padding, which intent(out) would let the compiler discard.
        return f"{kind}, dimension(*), intent({'in' if argument.direction == 'in' else 'inout'})"
    return (
        f"{kind}, value" if argument.direction == "in" else f"{kind}, intent({argument.direction})"
    )


def interface_block(
    name: str,
    c_name: str,
    arguments: tuple[Argument, ...],
    declare: Callable[[Argument], str],
    result: str | None,
) -> str:
    unit = "function" if result else "subroutine"
    binding = f") bind(c, name='{c_name}')"
    lines = [
        wrap_list(f"{unit} {name}(", [a.name for a in arguments], binding, 8, " &"),
        "    import",
    ]
    for declared, group in groupby(sorted(arguments, key=declare), key=declare):
        lines.append(wrap_list(f"    {declared} :: ", [a.name for a in group], "", 8, " &"))
    if result:
        lines.append(f"    {result} :: {name}")
    return "\n".join([*lines, f"end {unit}\n"])


def interface(symbol: Symbol) -> str:
    arguments = symbol.all_arguments
    repeats_info = any(a.name == "info" and a.direction == "out" for a in arguments)
    result = None
    if symbol.result != "void" and not repeats_info and "batched" not in symbol.name:
        result = "type(c_ptr)" if symbol.result == "string" else fortran_type(symbol.result)
    return interface_block(symbol.name, symbol.name, arguments, attributes, result)


def interfaces(family: Family) -> str:
    return f"! {NOTICE}\n" + "".join(map(interface, family.symbols()))


def constants_of(types_header: str) -> str:
    enumerators = re.findall(r"\b((?:Magma|Gemmlib)\w+) = (\d+)", types_header)
    codes = re.findall(r"#define (MAGMA_(?:SUCCESS|ERR\w*)) \(?(-?\d+)", types_header)
    return "".join(
        f"    integer(c_int), parameter :: {name} = {value}\n"
        for name, value in enumerators + codes
    )


def lattice_module(types_header: str) -> str:
    return (
        "! libgemmlib_lattice.so for Fortran, with the gemmlib module. Fields are type(c_ptr).\n"
        f"! {NOTICE}\nmodule gemmlib_lattice\n    use gemmlib\n    implicit none\n\n"
        f"{constants_of(types_header)}{LATTICE_STRUCTURES}\n"
        "    interface\n        include 'lattice.inc'\n    end interface\nend module\n"
    )


def module(families: list[Family], types_header: str) -> str:
    includes = "".join(f"        include '{family.name}.inc'\n" for family in families)
    return (
        "! gemmlib for Fortran. Queues, events and device arrays are type(c_ptr). A routine with\n"
        f"! an info argument is a subroutine, and so is a batched one.\n! {NOTICE}\n"
        "module gemmlib\n    use, intrinsic :: iso_c_binding\n    implicit none\n\n"
        f"{INTEGER_KIND}{constants_of(types_header)}{STRUCTURES}\n"
        f"    interface\n{includes}    end interface\nend module\n"
    )
