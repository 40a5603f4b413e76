"""The Fortran module. It has only constants and interfaces, so it needs no object code."""

from collections.abc import Callable
from itertools import groupby

from .description import Argument, Family, Symbol
from .headers import Header
from .source import Line
from .text import NOTICE, wrap_list

# The types that the module `magma` has too.
BASIC_TYPES = {
    "float": "real(c_float)",
    "double": "real(c_double)",
    "magmaFloatComplex": "complex(c_float_complex)",
    "magmaDoubleComplex": "complex(c_double_complex)",
    "magmaHalf": "integer(c_short)",
    "size_t": "integer(c_size_t)",
    "int": "integer(c_int)",
    "int64_t": "integer(c_long_long)",
    "magma_index_t": "integer(c_int)",
    "magma_uindex_t": "integer(c_int)",
    "void": "type(*)",
    "magma_int_t": "integer(magma_int_t)",
    "magma_device_t": "integer(magma_int_t)",
}

ENUMERATIONS = """
    magma_bool_t magma_trans_t magma_uplo_t magma_type_t magma_diag_t magma_side_t magma_norm_t
    magma_vec_t magma_range_t magma_direct_t magma_storev_t magma_mode_t gemmlib_type_t
    gemmlib_layout_t gemmlib_math_t gemmlib_storage_t gemmlib_action_t gemmlib_parity_t
    gemmlib_site_order_t magma_order_t magma_dist_t magma_sym_t magma_pack_t magma_vect_t
"""

TYPES = {
    **BASIC_TYPES,
    **dict.fromkeys(ENUMERATIONS.split(), "integer(c_int)"),
    "int8_t": "integer(c_int8_t)",
    "char": "character(kind=c_char)",
    "string": "character(kind=c_char)",
    "gemmlib_vector_t": "type(gemmlib_vector_t)",
    "gemmlib_coefficient_t": "type(gemmlib_coefficient_t)",
    "magma_queue_t": "type(c_ptr)",
    "magma_event_t": "type(c_ptr)",
    "gemmlib_error_handler_t": "type(c_funptr)",
    "gemmlib_trace_handler_t": "type(c_funptr)",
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


def fortran_type(c_type: str, line: Line) -> str:
    if c_type.endswith("*"):
        return "type(c_ptr)"
    if c_type not in TYPES:
        raise line.refusal(f"{c_type} is not among the Fortran types in tools/api/fortran.py")
    return TYPES[c_type]


def attributes(argument: Argument) -> str:
    if argument.on_device:
        return "type(c_ptr), value"
    kind = fortran_type(argument.type, argument.line)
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
        result = fortran_type(symbol.c_result, symbol.line)
    return interface_block(symbol.name, symbol.name, arguments, attributes, result)


def interfaces(family: Family) -> str:
    return f"! {NOTICE}\n" + "".join(map(interface, family.symbols()))


def constants_of(header: Header) -> str:
    enumerators = [each for declared in header.types for each in declared.enumerators]
    return "".join(
        f"    integer(c_int), parameter :: {constant.name} = {constant.value}\n"
        for constant in [*enumerators, *header.status_codes]
    )


def lattice_module(types_header: Header) -> str:
    return (
        "! libgemmlib_lattice.so for Fortran, with the gemmlib module. Fields are type(c_ptr).\n"
        f"! {NOTICE}\nmodule gemmlib_lattice\n    use gemmlib\n    implicit none\n\n"
        f"{constants_of(types_header)}{LATTICE_STRUCTURES}\n"
        "    interface\n        include 'lattice.inc'\n    end interface\nend module\n"
    )


def module(families: list[Family], types_header: Header) -> str:
    includes = "".join(f"        include '{family.name}.inc'\n" for family in families)
    return (
        "! gemmlib for Fortran. Queues, events and device arrays are type(c_ptr). A routine with\n"
        f"! an info argument is a subroutine, and so is a batched one.\n! {NOTICE}\n"
        "module gemmlib\n    use, intrinsic :: iso_c_binding\n    implicit none\n\n"
        f"{INTEGER_KIND}{constants_of(types_header)}{STRUCTURES}\n"
        f"    interface\n{includes}    end interface\nend module\n"
    )
