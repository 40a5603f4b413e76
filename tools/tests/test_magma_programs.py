"""Programs that were compiled for MAGMA itself. HEADERS_OF_MAGMA names its 2.9 headers' folder."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import magmas_fortran
from commands import BUILD, CUDA_HEADERS, LIBRARY, ROOT, output_of

HEADERS = Path(os.environ.get("HEADERS_OF_MAGMA", ROOT / "build/magma/include"))
LINKING = [LIBRARY, f"-Wl,-rpath,{LIBRARY.parent}", "-lm"]


TREE = {
    "magma_own.h": "#define magma_own_macro(x) x\nint magma_own(int n) { return n; }",
    "deep/solver.cpp": """
        #include <magma_v2.h>
        #include "magmablas_v1.h"
        #include "magma_own.h"
        /* magma_in_comment(1); */
        #define CALL(p) magma_##p##gemm
        void f(Handle magma_handle) {
            auto several = &magma_zpotrf_mgpu;  // magma_in_line_comment()
            if (magma_dgetrf_mgpu(magma_own(magma_own_macro(1)))) { puts("magma_in_text()"); }
            magma_d_spmv (lapackf77_dlange(), magma_roundup(1, 2), magma_handle.magma_member());
        }""",
    "main.F90": """
        USE magma
        use magma_dfortran
        interface
            subroutine reorder() bind(c, name='magma_ztgsen')
            end subroutine
        end interface
        call MAGMAF_DGESV(n)  ! call magmaf_in_comment(n)
        call magmaf_dgesv_rbt(n)""",
}


class InAFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)


@unittest.skipUnless(HEADERS.is_dir() and shutil.which("nvcc"), "needs MAGMA's and CUDA's headers")
class MagmasHeaders(InAFolder):
    def compare(self, headers):
        return output_of(sys.executable, "-m", "tools.interface", "--magma", headers, LIBRARY)

    def test_every_prototype_and_constant_agrees(self):
        self.assertRegex(self.compare(HEADERS), r"^\d{3,} names compared, 0 differ\n$")

    def test_the_comparison_finds_a_changed_constant_and_prototype(self):
        changed = shutil.copytree(HEADERS, self.folder / "changed")
        for file, old, new in (
            ("magma_types.h", "= 112", "= 114"),
            ("magma_auxiliary.h", "magma_num_gpus( void )", "magma_num_gpus( int )"),
        ):
            (changed / file).write_text((changed / file).read_text().replace(old, new))
        with self.assertRaisesRegex(
            AssertionError, r"(?s)MagmaTrans\n.*magma_num_gpus\n.* 2 differ"
        ):
            self.compare(changed)

    def compile(self, *command, source):
        flags = f"-I{CUDA_HEADERS}", "-fsyntax-only", "-", "-w"
        return output_of(*command, *flags, stdin=source, cwd=self.folder)

    def test_we_have_each_header_but_those_of_the_v1_api(self):
        theirs = {path.name for path in HEADERS.glob("*.h") if "_v1" not in path.name}
        self.assertEqual(theirs - {path.name for path in ROOT.glob("include/magma/*.h")}, set())

    def test_lapacks_prototypes_agree(self):
        """C++ refuses a second declaration that differs. MAGMA's of these two are not LAPACK's."""
        ours = (ROOT / "include/magma/magma_lapack.h").read_text()
        prototypes = re.findall(r"^\w+ \w+f77_(?!lsame|[cz]trevc3)\w+\([^;]*;", ours, re.M)
        self.assertGreater(len(prototypes), 500)
        source = f'#include <magma_lapack.h>\nextern "C" {{{"".join(prototypes)}}}'
        self.compile("g++", "-xc++", f"-I{HEADERS}", "-DADD_", source=source)

    def test_calls_typed_as_in_magmas_fortran_module_compile(self):
        command = "g++", "-E", "-xc++", f"-I{CUDA_HEADERS}", HEADERS / "magma_v2.h"
        ours = (ROOT / "include/fortran/magma.F90").read_text()
        calls = [
            call
            for name, call in magmas_fortran.calls(output_of(*command)).items()
            if f"'{name}_'" in ours
        ]
        self.assertGreater(len(calls), 600)
        source = magmas_fortran.PROGRAM.format("\n".join(calls))
        form = "-xf95", "-ffree-form", "-ffree-line-length-none"
        self.compile("gfortran", *form, f"-I{BUILD}/modules", source=source)

    def test_a_c_program_gets_the_right_answer(self):
        program, source = self.folder / "solve", ROOT / "examples/solve.c"
        # MAGMA's headers use bool, and in C leave its declaration to the program.
        flags = [f"-I{HEADERS}", "-include", "stdbool.h"]
        output_of("nvcc", *flags, "-c", source, "-o", f"{program}.o")
        output_of("gcc", f"{program}.o", *LINKING, "-o", program)
        self.assertIn("magma_setmatrix_internal", output_of("nm", program))
        self.assertRegex(output_of(program), r"solved 1000 equations.*: ok\n$")


class Check(InAFolder):
    def check(self, *files):
        command = [ROOT / "tools/gemmlib-check", "--library", LIBRARY, *files]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        return done.returncode, done.stdout.split(), done.stderr

    def library_that_calls(self, names):
        declarations = "".join(f"void {name}(void);" for name in names)
        calls = "".join(f"{name}();" for name in names)
        file = self.folder / "lib with space.so"
        source = f"{declarations} void magma_its_own(void) {{{calls}}}"
        output_of("gcc", "-xc", "-", "-shared", "-fPIC", "-s", "-o", file, stdin=source)
        return file

    def test_it_lists_only_what_is_missing(self):
        file = self.library_that_calls(["magma_dgesv", "magma_dgetrf_mgpu", "magmaf_dtgsen_", "f"])
        self.assertEqual(
            self.check(file),
            (1, ["magma_dgetrf_mgpu", "magmaf_dtgsen_"], "MAGMA symbols needed: 3, missing: 2\n"),
        )

    def test_a_program_that_lacks_nothing_passes(self):
        status, missing, summary = self.check(LIBRARY.parents[1] / "testing/example_c")
        self.assertEqual((status, missing), (0, []))
        self.assertRegex(summary, r"needed: 1\d, missing: 0")

    def test_in_a_source_tree_it_lists_headers_modules_and_routines(self):
        (self.folder / "deep").mkdir()
        for name, text in TREE.items():
            (self.folder / name).write_text(text)
        status, missing, messages = self.check(self.folder)
        self.assertEqual(
            (status, " ".join(missing)),
            (
                1,
                "magma_d_spmv magma_dgetrf_mgpu magma_zpotrf_mgpu magma_ztgsen magmablas_v1.h "
                "magmaf_dgesv_rbt module magma_dfortran",
            ),
        )
        self.assertIn("solver.cpp: names that are pasted with ## are not checked", messages)

    def test_the_examples_lack_nothing(self):
        self.assertEqual(self.check(ROOT / "examples", ROOT / "tools/tests/clients")[:2], (0, []))

    def test_a_folder_without_sources_is_an_error(self):
        status, _, message = self.check(self.folder)
        self.assertEqual(status, 2)
        self.assertIn("has no C, C++, CUDA or Fortran source", message)

    def test_any_other_file_is_an_error(self):
        (self.folder / "empty").touch()
        for file in ROOT / "README.md", self.folder / "absent", self.folder / "empty":
            status, _, message = self.check(file)
            self.assertEqual(status, 2)
            self.assertIn(f"{file} is not a program", message)
