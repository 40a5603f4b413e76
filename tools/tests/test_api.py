"""The generated files, the headers and the library's exports."""

import re
import sys
import unittest

from commands import LIBRARY, ROOT, output_of

sys.path.append(str(ROOT))
from tools import interface

LATTICE = LIBRARY.with_name("libgemmlib_lattice.so")


def names_in(pattern, files):
    return {
        name for path in ROOT.glob(files) for name in re.findall(pattern, path.read_text(), re.M)
    }


class Api(unittest.TestCase):
    def test_generated_files_are_current(self):
        self.assertEqual(output_of(sys.executable, "-m", "tools.api", "--check"), "")

    def test_codes_that_the_reference_calls_never_returned_are_not_thrown(self):
        unused = names_in(r"^(MAGMA_\w+) .*never returned$", "src/api/description/types.txt")
        thrown = r"(?:Error\(\s*|[?:] |code = )(MAGMA_ERR\w*)"
        used = names_in(thrown, "src/**/*.[ch]pp") | names_in(thrown, "kernels/**/*.[ch]*")
        self.assertIn("MAGMA_ERR_DEVICE_ALLOC", used)
        self.assertEqual(unused & used, set())

    def test_exports_are_the_declared_routines_and_fortran_has_them_all(self):
        exported = interface.exports(LIBRARY) | interface.exports(LATTICE)
        declared = interface.functions()
        self.assertIn("magmablas_zgemm", declared)
        self.assertEqual(declared, names_in(r"name='(\w+)'", "include/fortran/*.inc"))
        for_fortran = names_in(r"name='(\w+)'", "include/fortran/magma.F90")
        by_hand = names_in(r"\b(MAGMA_._[A-Z]+|cublas_\w+)[,;(]", "include/magma/magma_types.h")
        self.assertEqual(exported, declared | for_fortran | by_hand)

    def test_only_the_companion_has_the_lattice_routines(self):
        self.assertIn("gemmlib_dslash", interface.exports(LATTICE))
        self.assertEqual(interface.exports(LATTICE) & interface.exports(LIBRARY), set())
        self.assertNotIn("lattice", output_of("readelf", "-d", LIBRARY))

    def test_the_interface_is_the_recorded_one(self):
        current, recorded = interface.current(LIBRARY), interface.recorded()
        self.assertEqual(sorted(recorded - current), [], "programs may depend on these")
        self.assertEqual(sorted(current - recorded), [], "record these with tools/interface.py")

    def test_the_library_has_a_soname_and_needs_no_driver_or_peer(self):
        dynamic = output_of("readelf", "-d", LIBRARY)
        self.assertIn("soname: [libgemmlib.so.0]", dynamic)
        self.assertNotRegex(dynamic, r"libcuda\.so|cusolver")

    def test_each_header_compiles_alone_as_c99_and_cpp_without_cuda(self):
        strict = [
            "-fsyntax-only",
            "-Wall",
            "-Wextra",
            "-pedantic",
            "-Werror",
            "-DGEMMLIB_NO_CUDA_HEADERS",
        ]
        # Many of MAGMA's names have the same text.
        headers = {path.read_text(): path for path in ROOT.glob("include/**/*.h")}.values()
        self.assertEqual(output_of("gcc", "-std=c99", "-xc", *strict, *headers), "")
        self.assertEqual(output_of("g++", "-std=c++11", "-xc++", *strict, *headers), "")

    def test_complex_helpers_give_the_right_values(self):
        program = """
            #include <magma_v2.h>
            #include <magma_operators.h>
            #include <cstdio>
            int main() {
                magmaDoubleComplex z = MAGMA_Z_MAKE(3, 4), w = MAGMA_Z_MAKE(0, 2);
                magmaFloatComplex c = MAGMA_C_MAKE(1, 2);
                z = (z * w + 1) / w - conj(z);
                c *= MAGMA_C_CONJ(c);
                std::printf("%g %g %g %g %d", real(z), imag(z), MAGMA_C_ABS(c),
                            MAGMA_Z_REAL(MAGMA_Z_DIV(MAGMA_Z_MAKE(1e300, 1e300), 1e300 * w)),
                            magma_roundup(33, 32));
            }"""
        binary = LIBRARY.parent.parent / "complex_helpers"
        output_of("g++", "-xc++", "-", "-Iinclude/magma", "-o", binary, stdin=program)
        self.assertEqual(output_of(binary), "0 7.5 5 0.5 64")
