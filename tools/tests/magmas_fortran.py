"""Calls with the types that MAGMA's module `magma` declares, which follow from its C headers."""

import re

PROGRAM = """use magma
implicit none
character :: letter
integer :: i, is(9)
integer(8) :: address, addresses(9)
real :: s, ss(9)
double precision :: d, ds(9)
complex :: c, cs(9)
complex(8) :: z, zs(9)
{}
end
"""
VARIABLES = {
    **{"magma_int_t": "i", "int": "i", "size_t": "i", "float": "s", "double": "d"},
    **{"magmaFloatComplex": "c", "magmaDoubleComplex": "z", "magma_queue_t": "address"},
}
PROTOTYPE = re.compile(r"\b(magma_int_t|float|double|int|void)\s+(magma\w+)\s*\(([^)]*)\)")


def argument(parameter):
    base, name = re.findall(r"[A-Za-z]\w*", re.sub(r"\bconst\b", "", parameter))[:2]
    if base.endswith("_ptr"):
        return "address"
    variable = VARIABLES.get(base, "letter")
    if re.search(r"[*[]", parameter) and name not in ("info", "iter", "m"):
        return f"{variable}es" if variable == "address" else f"{variable}s"
    return variable


def calls(preprocessed):
    """By name. Only the headers of one precision have interfaces, and not for every routine."""
    parts = re.split(r'^# \d+ "(?:.*/)?(.*)".*$', preprocessed, flags=re.M)
    text = "".join(
        code
        for file, code in zip(parts[1::2], parts[2::2], strict=True)
        if re.fullmatch(r"magma(blas)?_[sdcz]\.h", file)
    )
    found = {}
    for result, c_name, given in PROTOTYPE.findall(text):
        if re.search("_mgpu|_v?batch|_expert", c_name):
            continue
        parameters = [each for each in given.split(",") if each.strip() not in ("", "void")]
        if c_name.endswith("_internal"):
            del parameters[-3:]
        name = c_name.replace("_", "f_", 1).removesuffix("_internal")
        is_function = result != "void" and not re.search(r"\binfo\b", given)
        start = f"{VARIABLES[result]} =" if is_function else "call"
        found.setdefault(name, f"{start} {name}({', '.join(map(argument, parameters))})")
    return found
