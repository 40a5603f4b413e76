"""The direction of includes, what a header recompiles, and that every routine has a test."""

import re
import sys
import unittest
from functools import cache

from commands import ROOT

sys.path.append(str(ROOT))
from tools.api.outputs import read_families

FAMILIES = ("gemm", "vectors", "factor", "batched", "spectral", "schur", "band", "rank")
# A folder includes only from itself and from those before it.
LAYERS = [
    *("src/core", "src/host"),
    *(f"src/ops/{name}" for name in ("entries", *FAMILIES)),
    *("src/ops/lattice", "src/ops", "src/runtime", "kernels/common"),
    *(f"kernels/generic/{name}" for name in ("blas", *FAMILIES)),
    *(f"kernels/{name}" for name in ("cpu", "vendor", "sm75", "sm80", "sm90", "lattice")),
    *("src/dispatch", "src/blas", "src/lapack", "src/batched"),
    *(f"src/lapack/{name}" for name in ("spectral", "schur", "band", "rank")),
    *("src/lattice", "src/api", "src/api/handlers", "src/api/generated", "src/dropin"),
]
# These only declare the functions that install a set.
DECLARATIONS = {"kernels/sets.hpp", "kernels/generic/parts.hpp", "kernels/generic/install.cu"}
FILES = sorted(
    str(path.relative_to(ROOT))
    for folder in ("src", "kernels")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".hpp", ".cuh", ".cpp", ".cu")
)


def layer_of(file):
    folders = [folder for folder in LAYERS if file.startswith(f"{folder}/")]
    return LAYERS.index(max(folders, key=len, default=f"the folder of {file}"))


@cache
def includes_of(file):
    return re.findall(r'#include "((?:src|kernels|testing)/.+)"', (ROOT / file).read_text())


@cache
def reach_of(file):
    return {file}.union(*map(reach_of, includes_of(file)))


class Layout(unittest.TestCase):
    def test_includes_go_one_way(self):
        backward = [
            f"{file} includes {header}"
            for file in FILES
            for header in includes_of(file)
            if not {file, header} & DECLARATIONS and layer_of(header) > layer_of(file)
        ]
        self.assertEqual(backward, [])

    def test_a_familys_header_recompiles_only_its_users(self):
        sources = [file for file in FILES if file.endswith((".cpp", ".cu"))]
        for header, most in (
            ("vectors/fused_ops.hpp", 20),
            ("gemm/ozaki_scheme.hpp", 15),
            ("spectral/chase.hpp", 20),
            ("batched/batch_ops.hpp", 20),
            ("lattice/wilson.hpp", 15),
        ):
            users = [file for file in sources if f"src/ops/{header}" in reach_of(file)]
            self.assertIn(len(users), range(1, most + 1), f"{header}: {users}")

    def test_every_public_routine_is_named_by_a_test(self):
        words = {
            word
            for folder in ("testing", "examples", "tools/tests")
            for path in (ROOT / folder).rglob("*.*")
            if "generated" not in path.parts and path.suffix != ".pyc"
            for word in re.findall(r"\w+", path.read_text())
        }
        untested = [
            heading.pattern
            for family in read_families(ROOT)
            for routine in family.routines
            for heading in routine.headings
            if not words & {*heading.names(), re.sub(r"\{.*\}", "X", heading.pattern)}
        ]
        self.assertEqual(untested, [])
