"""MAGMA's older Fortran API: the module `magma`, and the magmaf_ wrappers that it declares.

Every argument is passed by address, options are letters, and pointers are 8-byte integers.
"""

import re
from dataclasses import dataclass, replace

from .description import Argument, Family, Symbol, is_value
from .fortran import BASIC_TYPES, INTEGER_KIND, interface_block
from .source import Line
from .text import NOTICE, wrap_list

OPTION = re.compile(r"magma_(trans|uplo|type|diag|side|norm|vec|vect|range|direct|storev)_t")
# The other routines that return a status are subroutines.
STATUS_FUNCTION = re.compile(r"malloc|free|larfb_gpu$|trsm_m$|inertia$|^magmablas_.(sy|he)mv$")
# These put their result in a first argument.
RESULT_FIRST = re.compile(r"magma_(wtime|.offset_.d)")
# MAGMA declares these results as arrays. They take a scalar too.
DECLARED_AS_ARRAYS = {"mout", "lwmin", "lrwmin", "liwmin"}
# MAGMA declares these as arrays though they are on the device, or as 8-byte integers though they
# are on the host. Such a routine is generic, and has a second wrapper for MAGMA's form.
DECLARED_OTHERWISE = {
    r"magma_.(sy|he)tr[fs]_gpu": "dA dB",
    r"magmablas_.trm[mv]": "dA dB dx",
    r"magmablas_.(di|si|he)inertia": "ipiv dneig",
    r"magma_.gb(sv|trf)_native": "dA dAB dipiv dB",
    r"magma_.geqp3_gpu": "tau",
    r"magma_.gels": "A B",
    r"magma_.rot(g|m|mg)": "a b c s d1 d2 x1 y1 param",
}
# How gfortran, Intel's compilers and the rest are told to accept an argument of any rank.
ANY_RANK = (
    "!GCC$ ATTRIBUTES NO_ARG_CHECK ::",
    "!DEC$ ATTRIBUTES NO_ARG_CHECK ::",
    "!DIR$ IGNORE_TKR",
)

LETTERS = """
    False=n True=y RowMajor=r ColMajor=c NoTrans=n Trans=t ConjTrans=c Upper=u Lower=l Full=f
    NonUnit=n Unit=u Left=l Right=r BothSides=b OneNorm=1 TwoNorm=2 FrobeniusNorm=f InfNorm=i
    MaxNorm=m NoVec=n Vec=v IVec=i AllVec=a SomeVec=s OverwriteVec=o BacktransVec=b RangeAll=a
    RangeV=v RangeI=i Q=q P=p Forward=f Backward=b Columnwise=c Rowwise=r DistUniform=u
    DistSymmetric=s DistNormal=n HermGeev=h HermPoev=p NonsymPosv=n SymPosv=s NoPacking=n
    PackSubdiag=u PackSupdiag=l PackColumn=c PackRow=r PackLowerBand=b PackUpeprBand=q PackAll=z
"""


@dataclass(frozen=True)
class Wrapper:
    name: str
    symbol: Symbol
    first: tuple[Argument, ...]
    is_function: bool

    @property
    def arguments(self) -> tuple[Argument, ...]:
        return self.first + self.symbol.arguments


def is_pointer(c_type: str) -> bool:
    return c_type.endswith("*") or c_type in ("magma_queue_t", "magma_event_t")


def is_wrapped(symbol: Symbol) -> bool:
    types = [a.type for a in symbol.arguments] + [symbol.result]
    return (
        symbol.name.startswith("magma")
        and not symbol.takes_site
        and not any(re.match("string|char|struct |magma_mode_t", each) for each in types)
    )


def wrappers(families: list[Family]) -> list[Wrapper]:
    def wrapper(symbol: Symbol) -> Wrapper:
        name = symbol.name.replace("_", "f_", 1).replace("offset_", "off")
        if RESULT_FIRST.fullmatch(symbol.name):
            found = Argument(symbol.line, "out", symbol.result, "found")
            return Wrapper(name, symbol, (found,), False)
        keeps_status = symbol.result == "status" and bool(STATUS_FUNCTION.search(symbol.name))
        return Wrapper(name, symbol, (), is_value(symbol.result) or keeps_status)

    return [wrapper(s) for family in families for s in family.symbols() if is_wrapped(s)]


def second_form(wrapper: Wrapper) -> Wrapper | None:
    symbol = wrapper.symbol
    for pattern, names in DECLARED_OTHERWISE.items():
        if re.fullmatch(pattern, symbol.name):
            arguments = tuple(
                replace(a, on_device=not a.on_device) if a.name in names.split() else a
                for a in symbol.arguments
            )
            name = f"{wrapper.name}_as_magma"
            return replace(wrapper, name=name, symbol=replace(symbol, arguments=arguments))
    return None


def is_passed_as_it_is(argument: Argument) -> bool:
    return not argument.on_device and (argument.is_array or argument.direction != "in")


def c_parameter(argument: Argument) -> str:
    if is_passed_as_it_is(argument):
        return f"{argument.c_type} {argument.name}"
    if OPTION.fullmatch(argument.type):
        return f"const char* {argument.name}"
    pointee = "magma_int_t" if argument.c_type == "size_t" else argument.c_type
    return f"{pointee} const* {argument.name}"


def c_value(argument: Argument) -> str:
    if OPTION.fullmatch(argument.type):
        return f"from_letter<{argument.type}>({argument.name})"
    return argument.name if is_passed_as_it_is(argument) else f"*{argument.name}"


def definition(wrapper: Wrapper) -> str:
    symbol = wrapper.symbol
    result = symbol.c_result if wrapper.is_function else "void"
    use = "return " if wrapper.is_function else "*found = " if wrapper.first else ""
    parameters = list(map(c_parameter, wrapper.arguments))
    values = list(map(c_value, symbol.arguments))
    heading = wrap_list(f"{result} {wrapper.name}_(", parameters, ") {")
    return f"{heading}\n{wrap_list(f'    {use}{symbol.name}(', values, ');', indent=8)}\n}}\n"


def definitions(families: list[Family]) -> str:
    forms = [form for each in wrappers(families) for form in (each, second_form(each)) if form]
    return (
        f'// {NOTICE}\n#include "src/api/magmaf.hpp"\n\nusing gemmlib::api::from_letter;\n\n'
        'extern "C" {\n\n' + "\n".join(map(definition, forms)) + "\n}\n"
    )


def fortran_type(c_type: str, line: Line) -> str:
    if is_pointer(c_type):
        return "integer(c_intptr_t)"
    if c_type not in BASIC_TYPES:
        raise line.refusal(f"{c_type} has no form in the magmaf_ wrappers of tools/api/magmaf.py")
    return BASIC_TYPES[c_type]


def attributes(argument: Argument) -> str:
    if argument.on_device:
        return "integer(c_intptr_t)"
    if OPTION.fullmatch(argument.type):
        return "character(kind=c_char)"
    if argument.c_type == "size_t":
        return "integer(magma_int_t)"
    kind = fortran_type(argument.type, argument.line)
    is_array = argument.is_array or argument.name in DECLARED_AS_ARRAYS
    return f"{kind}, dimension(*)" if is_array else kind


def specific(wrapper: Wrapper, name: str, of_any_rank: list[str], **declared: str) -> str:
    """`declared` has the arguments whose attributes are not the usual ones."""
    symbol = wrapper.symbol
    result = fortran_type(symbol.c_result, symbol.line) if wrapper.is_function else None
    *lines, end = interface_block(
        name,
        f"{wrapper.name}_",
        wrapper.arguments,
        lambda argument: declared.get(argument.name) or attributes(argument),
        result,
    ).splitlines(keepends=True)
    lines += [
        f"    {directive} {', '.join(of_any_rank)}\n" for directive in ANY_RANK if of_any_rank
    ]
    return "".join([*lines, end])


def generic(forms: tuple[Wrapper, Wrapper]) -> str:
    """The first argument in which the forms differ chooses one. A generic call must match ranks, so
    where that is an array each rank has an interface, and the other arrays take any."""
    pairs = zip(forms[0].arguments, forms[1].arguments, strict=True)
    place = next(i for i, (first, second) in enumerate(pairs) if first != second)
    blocks = []
    for form in forms:
        chooser = form.arguments[place]
        arrays = [a.name for a in form.arguments if a.is_array and not a.on_device and a != chooser]
        kind, _, is_array = attributes(chooser).partition(", ")
        # A scalar integer could be an address.
        shapes = [] if is_array and kind.startswith("integer") else [""]
        shapes += [f", dimension({'1, ' * rank}*)" for rank in range(3) if is_array]
        blocks += [
            specific(form, f"{form.name}_{i}", arrays, **{chooser.name: kind + shape})
            for i, shape in enumerate(shapes)
        ]
    return f"    interface {forms[0].name}\n{''.join(blocks)}    end interface\n"


def interfaces(families: list[Family]) -> str:
    plain, generics = [], []
    for wrapper in wrappers(families):
        if second := second_form(wrapper):
            generics.append(generic((wrapper, second)))
        else:
            results = [a.name for a in wrapper.arguments if a.name in DECLARED_AS_ARRAYS]
            plain.append(specific(wrapper, wrapper.name, results))
    return f"    interface\n{''.join(plain)}    end interface\n{''.join(generics)}"


def module(families: list[Family]) -> str:
    letters = "".join(
        f"    character, parameter :: Magma{name} = '{letter}'\n"
        for name, letter in re.findall(r"(\w+)=(\w)", LETTERS)
    )
    kinds = ["c_char", "c_short", "c_int", "c_long_long", "c_size_t", "c_intptr_t", "c_float"]
    kinds += ["c_double", "c_float_complex", "c_double_complex"]
    return (
        "! MAGMA's magmaf_ routines. Options are letters. Queues and device arrays are 8-byte\n"
        f"! integers.\n! {NOTICE}\nmodule magma\n"
        + wrap_list("    use, intrinsic :: iso_c_binding, only: ", kinds, "\n", 8, " &")
        + "    implicit none\n"
        + wrap_list("    private :: ", [*kinds, "magma_int_t"], "\n", 8, " &")
        + f"\n{INTEGER_KIND}"
        "    integer, parameter :: sizeof_real = 4, sizeof_double = 8, sizeof_complex = 8\n"
        "    integer, parameter :: sizeof_complex_16 = 16\n"
        "    integer, parameter :: sizeof_integer = storage_size(0_magma_int_t)/8\n"
        f"{letters}\n{interfaces(families)}end module\n"
    )
