"""The headers that MAGMA 2.10 installs. Most are just other names for one of two."""

import re

from .description import PRECISIONS, check_pattern, names_of, with_c_types
from .source import Line, refuse_duplicates, without_comments
from .text import NOTICE, wrap_list

FOR_THE_API = """
    magma magma_auxiliary magma_batched magma_bulge magma_config magma_copy magma_ds magma_hbatched
    magma_htc magma_vbatched magma_zc magmablas magmablas_ds magmablas_h magmablas_zc
    magma_{s,d,c,z}batched magma_{s,d,c,z}bulge magma_{s,d,c,z}bulgeinc magma_{s,d,c,z}gehrd_m
    magma_{s,d,c,z}vbatched magma_{s,d,c,z} magmablas_{s,d,c,z}
"""
FOR_SPARSE = """
    magmasparse magmasparse_ds magmasparse_mmio magmasparse_types magmasparse_zc
    magmasparse_{s,d,c,z}
"""
ALIASES = (
    (FOR_THE_API, "magma_v2", "One of MAGMA's names for the v2 API."),
    (FOR_SPARSE, "magma_v2", "For build systems that look for it. There is no sparse routine."),
    ("magma_{s,d,c,z}lapack", "magma_lapack", "One of MAGMA's names for BLAS and LAPACK."),
    ("magma_mangling_cmake", "magma_mangling", "MAGMA's name for CMake's part of the mangling."),
)

ENTRY = re.compile(r"(\w+) ((?:blas|lapack)f77_\S+): (.+)")
GROUP = re.compile(r"(\w+)(\*?)((?: [a-z]\w*)+)")
TYPES = {
    **{name: name for name in ("T", "R", "void", "char", "float", "double")},
    "int": "magma_int_t",
    "complex": "magmaFloatComplex",
    "zcomplex": "magmaDoubleComplex",
}


def entries(lines: list[Line]) -> list[Line]:
    joined: list[Line] = []
    for line in without_comments(lines):
        if line.text.startswith(" ") and joined:
            first = joined.pop()
            joined.append(Line(first.file, first.number, f"{first.text} {line.text.strip()}"))
        else:
            joined.append(line)
    return joined


def c_type(name: str, line: Line) -> str:
    if name not in TYPES:
        raise line.refusal(f"unknown type {name!r}")
    return TYPES[name]


def parameters(groups: str, line: Line) -> list[str]:
    declared = []
    for group in groups.split(", "):
        found = GROUP.fullmatch(group)
        if found is None:
            raise line.refusal(f"expected a type and its names, not {group!r}")
        pointer = f"{'' if found[2] else 'const '}{c_type(found[1], line)}*"
        declared += [f"{pointer} {name}" for name in found[3].split()]
    return declared


def declarations(line: Line) -> list[tuple[str, str]]:
    """Each precision's name, and the text that declares it."""
    found = ENTRY.fullmatch(line.text)
    if found is None:
        raise line.refusal(f"expected `result name: arguments`, not {line.text!r}")
    check_pattern(found[2], (4,), line)
    result, declared = c_type(found[1], line), parameters(found[3], line)
    return [
        (
            name,
            f"#define {name} {name.split('f77_')[1]}_\n"
            + wrap_list(
                f"{with_c_types(result, precision)} {name}(",
                [with_c_types(each, precision) for each in declared],
                ");\n",
            ),
        )
        for name, precision in zip(names_of(found[2]), PRECISIONS, strict=False)
        if name is not None
    ]


def lapack_header(lines: list[Line]) -> str:
    found = [(name, line, text) for line in entries(lines) for name, text in declarations(line)]
    refuse_duplicates((name, line) for name, line, _ in found)
    return (
        "/* The system's BLAS and LAPACK under MAGMA's names. magma.pc links them."
        f"\n * {NOTICE} */\n#ifndef MAGMA_LAPACK_H\n#define MAGMA_LAPACK_H\n\n"
        '#include "magma_mangling.h"\n#include "magma_types.h"\n\n'
        '#ifdef __cplusplus\nextern "C" {\n#endif\n\n'
        + "".join(text for _, _, text in found)
        + "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n"
    )


def headers(lapack: list[Line]) -> dict[str, str]:
    files = {
        f"include/magma/{name}.h": f'/* {remark}\n * {NOTICE} */\n#include "{target}.h"\n'
        for patterns, target, remark in ALIASES
        for pattern in patterns.split()
        for name in names_of(pattern)
    }
    return files | {"include/magma/magma_lapack.h": lapack_header(lapack)}
