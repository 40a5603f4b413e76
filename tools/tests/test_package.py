"""The installed tree and the packages, used from outside the checkout."""

import shutil
import tempfile
import unittest
from pathlib import Path

from commands import BUILD, ROOT, output_of

EXAMPLES = [
    f"example_{name}" for name in ("c", "fortran", "magmaf", "magma2", "pion", "free_field")
]
IS_CPU_BUILD = "GPU_TARGET:STRING=none" in (BUILD / "CMakeCache.txt").read_text()


@unittest.skipUnless(IS_CPU_BUILD, "the packages are tested with GPU_TARGET=none")
class Package(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", cls.folder / "packages")
        (tarball,) = cls.folder.glob("packages/gemmlib-*-cpu-*.tar.xz")
        cls.prefix = cls.folder / "unpacked"
        cls.prefix.mkdir()
        output_of("tar", "-xf", tarball, "--strip-components=1", "-C", cls.prefix)
        cls.examples = shutil.copytree(
            cls.prefix / "share/doc/gemmlib/examples", cls.folder / "src"
        )

    def assert_runs(self, program, **settings):
        self.assertRegex(output_of(program, cwd=self.folder, **settings), r": ok\n$")

    def build_and_run_examples(self, name, *options):
        build = self.folder / name
        output_of("cmake", "-S", self.examples, "-B", build, "-G", "Ninja", *options)
        output_of("cmake", "--build", build, "--target", *EXAMPLES)
        for example in EXAMPLES:
            self.assert_runs(build / example)

    def compile_and_run(self, compiler, source, prefix, module, *libraries):
        path = {"PKG_CONFIG_PATH": str(prefix / "lib/pkgconfig")}
        flags = output_of("pkg-config", "--cflags", "--libs", module, **path).split()
        program = self.folder / f"{source}.{module}"
        output_of(compiler, self.examples / source, *flags, *libraries, "-o", program, cwd=prefix)
        self.assert_runs(program, LD_LIBRARY_PATH=str(prefix / "lib"))

    def test_find_package(self):
        self.build_and_run_examples("found", f"-DCMAKE_PREFIX_PATH={self.prefix}")

    def test_fetch_content_with_64_bit_integers(self):
        """One build serves both, since it is slow. It takes the working tree, committed or not."""
        repository = self.folder / "repository"
        shutil.copytree(ROOT, repository, ignore=shutil.ignore_patterns("build", ".*"))
        git = "git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@invalid"
        output_of(*git, "init", "--initial-branch=main")
        output_of(*git, "add", ".")
        output_of(*git, "commit", "--message=test")
        options = (
            "-DGPU_TARGET=none",
            "-DMAGMA_ILP64=ON",
            "-DGEMMLIB_TESTING=ON",
            "-DGEMMLIB_WERROR=ON",
        )
        self.build_and_run_examples("fetched", f"-DGEMMLIB_GIT={repository.as_uri()}", *options)

        output_of("cmake", "--build", self.folder / "fetched", "--target", "sweep")
        testing = self.folder / "fetched/_deps/gemmlib-build/testing"
        self.assertIn("libgemmlib64.so", output_of("ldd", testing / "sweep"))
        output_of(testing / "run_tests", "--only", "quick sweep")

    def test_pkg_config(self):
        self.compile_and_run("gcc", "solve.c", self.prefix, "gemmlib", "-lm")
        self.compile_and_run("gcc", "pion.c", self.prefix, "gemmlib_lattice", "-lm")
        self.compile_and_run("gfortran", "free_field.f90", self.prefix, "gemmlib_lattice")
        for source in "solve.f90", "use_magma.F90", "use_magma2.F90":
            self.compile_and_run("gfortran", source, self.prefix, "gemmlib")

    def test_the_tarballs_programs_run_on_its_own_library(self):
        testing = self.prefix / "lib/gemmlib/testing"
        for program in "sweep", "unit_tests", "example_c", "gemmlib-tune":
            self.assertRegex(
                output_of("ldd", testing / program), rf"gemmlib.so.0 => {self.prefix}/"
            )
        self.assertRegex(output_of(testing / "testing_zgesv_gpu", "-c", "-n", "50"), r" ok\n$")
        self.assertIn("Usage", output_of(self.prefix / "bin/gemmlib-tune", "--help"))
        self.assertEqual(output_of(self.prefix / "bin/gemmlib-check", testing / "example_c"), "")
        tests = "python3", "-B", "-m", "unittest", "test_library.Examples", "test_drop_in.Calls"
        output_of(*tests, cwd=testing / "programs", TESTING_FOLDER=str(testing))

    def test_the_deb_has_the_tarballs_files(self):
        (deb,) = self.folder.glob("packages/*.deb")
        output_of("dpkg-deb", "--extract", deb, self.folder / "deb")
        self.assertEqual(output_of("diff", "-r", self.folder / "deb/usr", self.prefix), "")
        self.assertEqual(output_of("dpkg-deb", "--field", deb, "Package"), "gemmlib\n")

    def test_magmas_names_are_installed_only_on_request(self):
        stage = self.folder / "stage"
        prefix = stage / "opt/x"
        # -o: the build is done, and must not be configured anew while other tests use it.
        make = "make", "-o", "all", "GPU_TARGET=none", f"BUILD={BUILD}", "PREFIX=/opt/x"
        output_of(*make, f"DESTDIR={stage}", "install")
        self.assertTrue((prefix / "lib/libgemmlib_lapack.so").exists())
        self.assertEqual([*prefix.glob("lib/**/*magma.*"), *prefix.glob("include/magma*.*")], [])

        output_of(*make, f"DESTDIR={stage}", "install-magma")
        self.compile_and_run("gcc", "solve.c", prefix, "magma", "-lm")
        self.assertEqual(
            output_of("pkg-config", "--modversion", prefix / "lib/pkgconfig/magma.pc"), "2.9.0\n"
        )
        by_hand = f"-I{prefix}/include", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib", "-lmagma"
        for compiler, source in ("gcc", "solve.c"), ("gfortran", "use_magma.F90"):
            output_of(compiler, self.examples / source, *by_hand, "-lm", "-o", stage / "program")
            self.assert_runs(stage / "program")
