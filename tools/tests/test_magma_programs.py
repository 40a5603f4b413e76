"""Programs that were compiled for MAGMA itself. HEADERS_OF_MAGMA names its 2.9 headers' folder."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from commands import LIBRARY, ROOT, output_of

HEADERS = Path(os.environ.get("HEADERS_OF_MAGMA", ROOT / "build/magma/include"))
LINKING = [LIBRARY, f"-Wl,-rpath,{LIBRARY.parent}", "-lm"]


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

    def test_anything_but_a_binary_is_an_error(self):
        (self.folder / "empty").touch()
        for file in ROOT / "README.md", self.folder, self.folder / "absent", self.folder / "empty":
            status, _, message = self.check(file)
            self.assertEqual(status, 2)
            self.assertIn(f"{file} is not a program", message)
