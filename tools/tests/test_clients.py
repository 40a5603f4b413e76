"""Small programs that build and call as MAGMA's clients do, against `make install-magma`."""

import shutil
import tempfile
import unittest
from pathlib import Path

from commands import BUILD, CUDA_HEADERS, ROOT, output_of

CLIENTS = ROOT / "tools/tests/clients"


class Clients(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.prefix = cls.folder / "prefix"
        for component in (), ("--component", "magma"):
            output_of("cmake", "--install", BUILD, "--prefix", cls.prefix, *component)

    def test_cmake_projects(self):
        build = self.folder / "build"
        output_of("cmake", "-GNinja", CLIENTS, "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        output_of("cmake", "--build", build)
        for program in "dense", "forms", "fronts":
            self.assertRegex(output_of(build / program), r": ok\n$")

    @unittest.skipUnless(CUDA_HEADERS.is_dir(), "needs CUDA's headers")
    def test_pkg_config_with_cudas_headers(self):
        path = {"PKG_CONFIG_PATH": str(self.prefix / "lib/pkgconfig")}
        flags = output_of("pkg-config", "--cflags", "--libs", "magma", **path).split()
        program = self.folder / "dense"
        output_of("gcc", CLIENTS / "dense.c", f"-I{CUDA_HEADERS}", *flags, "-lm", "-o", program)
        self.assertIn("cublas_trans_const", output_of("nm", program))
        self.assertRegex(output_of(program, LD_LIBRARY_PATH=str(self.prefix / "lib")), r": ok\n$")

    def test_the_installed_checker_finds_its_headers(self):
        self.assertEqual(output_of(self.prefix / "bin/gemmlib-check", CLIENTS), "")
