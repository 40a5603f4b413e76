"""What the API's generator refuses and what it writes, on a small copy of the tree."""

import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
API = "src/api/description/sample.api"
DROPIN = "src/api/description/dropin.txt"
LAPACK = "src/api/description/magma_lapack.txt"
TYPES = "src/api/description/types.txt"
HEADER = "include/gemmlib/types.h"

SAMPLES = {
    LAPACK: """\
R lapackf77_{s,d,c,z}lange: char norm, int m n, T a,
  int lda, R* work
int lapackf77_lsame: char ca cb
""",
    API: """\
These routines keep |r| small. They are samples.

status magma_{s,d,c,z}factor = factor<T>
  Factors A; see docs/streams.md.
  in     magma_int_t  n     the order of A
  inout  T[]          A     the n x n matrix A, with |A| < 1
  in     magma_int_t  lda   at least max(1, n)
  out    magma_int_t  info  i if pivot i is zero

T magma_{s,d,c,z}trace = trace<T>
  Returns the trace.

magma_int_t magma_count = count
  Returns the count.

void gemmlib_mark = mark
status gemmlib_mark_checked = mark
  Marks each member.
  in   magma_uplo_t          uplo        a triangle
  out  device magma_int_t[]  info_array  never positive
""",
    DROPIN: """\
# A comment.

{s,d,c,z}getrf_ = getrf<T>; m n; 1
  m n a lda ipiv info
cblas_{s,d,c,z}trsm = trsm<T>; m n; 0.5
  layout side m n alpha:T a lda
""",
}

# The text to replace, its replacement, the line that is blamed, and part of the cause.
LAPACK_FAULTS = {
    "no colon": ("lsame:", "lsame", 3, "expected `result name: arguments`"),
    "type": ("R* work", "real* work", 1, "unknown type 'real'"),
    "no name": ("char ca cb", "char", 3, "expected a type and its names"),
    "twice": ("lsame", "zlange", 3, "duplicate name"),
}
API_FAULTS = {
    "heading without a space": ("factor = ", "factor= ", 3, "expected `result name = handler`"),
    "misspelt suffix": ("= count", "= count +internl", 13, "expected `result name = handler`"),
    "narrow column": ("magma_int_t  lda", "magma_int_t lda", 7, "expected an argument"),
    "first argument like prose": ("in     magma_int_t  n    ", "in magma_int_t n", 5, "full stop"),
    "tab": ("  in     magma_int_t  lda", "\tin     magma_int_t  lda", 7, "invisible"),
    "NUL": ("a triangle", "a triangle\0", 19, "invisible"),
    "direction": ("inout ", "both  ", 6, "expected an argument"),
    "no blank line": ("zero\n\n", "zero\n", 9, "expected an argument"),
    "stray blank line": ("A\n  inout", "A\n\n  inout", 7, "expected a heading"),
    "no prose": ("  Returns the count.\n", "", 13, "prose must follow"),
    "no opening": ("These routines keep |r| small. They are samples.\n\n", "", 1, "must open"),
    "end of a comment": ("a triangle", "a */ triangle", 19, "header's comment"),
    "argument type": ("magma_uplo_t ", "magma_upol_t ", 19, "unknown type 'magma_upol_t'"),
    "pointer type": ("T[]  ", "Q*[]  ", 6, "unknown type 'Q*'"),
    "device type": ("device magma_int_t", "device magma_long_t", 20, "unknown type"),
    "result type": ("magma_int_t magma_count", "long magma_count", 13, "unknown type 'long'"),
    "status argument": ("magma_uplo_t ", "status ", 19, "unknown type 'status'"),
    "void argument": ("magma_uplo_t ", "void ", 19, "only be pointed at"),
    "lattice type": ("magma_uplo_t ", "gemmlib_dirac_t ", 19, "unknown type"),
    "device scalar": ("magma_uplo_t ", "device magma_uplo_t ", 19, "only an array"),
    "Fortran argument": ("magma_uplo_t ", "real_Double_t ", 19, "tools/api/fortran.py"),
    "Fortran result": ("magma_int_t magma_count", "real_Double_t gemmlib_count", 13, "fortran.py"),
    "magmaf argument": ("magma_int_t  n ", "gemmlib_vector_t  n ", 5, "tools/api/magmaf.py"),
    "magmaf result": ("magma_int_t magma_count", "gemmlib_math_t magma_count", 13, "magmaf.py"),
    "few precisions": ("{s,d,c,z}factor", "{s,d,z}factor", 3, "have 3 entries"),
    "many precisions": ("{s,d,c,z}factor", "{s,d,c,z,i,j,k,l}factor", 3, "have 8 entries"),
    "empty precision": ("{s,d,c,z}factor", "{s,d,c,}factor", 3, "is not a name"),
    "no precision": ("{s,d,c,z}factor", "{-,-,-,-}factor", 3, "is not a name"),
    "open braces": ("{s,d,c,z}factor", "{s,d,c,zfactor", 3, "is not a name"),
    "T without braces": ("{s,d,c,z}factor", "factor", 3, "need braces"),
    "R of an integer": ("T magma_{s,d,c,z}", "R magma_{s,d,c,z,i}", 10, "no R or S"),
    "routine twice": ("magma_count", "magma_dtrace", 13, f"magma_dtrace; the first is at {API}:10"),
    "precision twice": ("{s,d,c,z}factor", "{s,d,c,c}factor", 3, "duplicate name magma_cfactor"),
    "argument twice": ("uplo        a", "INFO_array  a", 20, "duplicate name info_array"),
    "no minimum": ("at least max(1, n)", "its leading dimension", 7, "lda needs its minimum"),
    "leading dimension alone": ("inout  T[]", "inout  T  ", 7, "must follow its array"),
    "vague info": ("i if pivot i is zero", "as getrf's", 8, "positive values"),
    "info with its zero": ("never positive", "0, or 1 if it fails", 20, "positive values"),
    "status as a value": ("status magma_", "magma_int_t magma_", 3, "the result is `status`"),
}
DROPIN_FAULTS = {
    "missing space": ("getrf_ = ", "getrf_= ", 3, "expected `names = handler; sizes; cost`"),
    "cost": ("0.5", "0.5.1", 5, "expected `names = handler; sizes; cost`"),
    "indent": ("  m n a", " m n a", 4, "expected the arguments"),
    "no arguments": ("  m n a lda ipiv info\n", "", 4, "expected the arguments"),
    "no last arguments": ("  layout side m n alpha:T a lda\n", "", 5, "expected the arguments"),
    "second line of arguments": ("ipiv info", "ipiv\n  info", 5, "expected `names"),
    "size": ("m n; 1", "m k; 1", 3, "the size k is not an argument"),
    "four sizes": ("m n; 1", "m n a lda; 1", 3, "more than three sizes"),
    "braces": ("{s,d,c,z}getrf_", "{s,d,c,z,i}getrf_", 3, "have 5 entries"),
    "no braces": ("{s,d,c,z}getrf_", "dgetrf_", 3, "needs braces"),
    "name twice": ("{s,d,c,z}getrf_", "{s,d,c,s}getrf_", 3, "duplicate name sgetrf_"),
    "argument twice": ("ipiv info", "ipiv ipiv", 4, "duplicate name ipiv"),
    "unknown option": ("ipiv info", "norm info", 4, "norm has no type"),
    "length without an array": ("ipiv info", "lwork info", 4, "work, which is no argument"),
    "scalar's type": ("alpha:T", "alpha:Q", 6, "alpha:Q has no type"),
    "scalar without a type": ("alpha:T", "alpha", 6, "alpha has no type"),
}


class Generator(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        shutil.copytree(ROOT / "tools/api", self.root / "tools/api")
        for name in (TYPES, HEADER, "include/gemmlib/lattice_types.h", "include/gemmlib/scalars.h"):
            self.write(name, (ROOT / name).read_text(encoding="utf-8"))
        for name, text in SAMPLES.items():
            self.write(name, text)

    def write(self, name, text, encoding="utf-8"):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(text.encode(encoding))

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def files(self):
        paths = (path for path in self.root.rglob("*") if path.is_file() and path.suffix != ".pyc")
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in paths}

    def run_generator(self, *options):
        command = [sys.executable, "-m", "tools.api", *options]
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True, check=False)

    def generate(self, *options):
        done = self.run_generator(*options)
        self.assertEqual((done.returncode, done.stdout + done.stderr), (0, ""))

    def assert_refused(self, place, cause):
        before = self.files()
        done = self.run_generator()
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, rf"\A{place}: .*{re.escape(cause)}.*\n\Z")
        self.assertEqual(self.files(), before)

    def assert_faults_refused(self, name, faults):
        for fault, (old, new, line, cause) in faults.items():
            with self.subTest(fault):
                self.assertEqual(SAMPLES[name].count(old), 1)
                self.write(name, SAMPLES[name].replace(old, new))
                self.assert_refused(f"{name}:{line}", cause)

    def test_faults_in_a_family_are_refused(self):
        self.assert_faults_refused(API, API_FAULTS)

    def test_faults_in_the_drop_in_list_are_refused(self):
        self.assert_faults_refused(DROPIN, DROPIN_FAULTS)

    def test_faults_in_magmas_lapack_are_refused(self):
        self.assert_faults_refused(LAPACK, LAPACK_FAULTS)

    def test_a_name_in_two_families_is_refused(self):
        self.write("src/api/description/second.api", "More.\n\nvoid magma_count = count\n  Counts.")
        self.assert_refused("src/api/description/second.api:3", f"the first is at {API}:13")

    def test_a_family_may_not_overwrite_another_file(self):
        self.write("src/api/description/scalars.api", "More.\n\nvoid magma_add = add\n  Adds.")
        self.assert_refused("src/api/description/scalars.api", "include/gemmlib/scalars.h")

    def test_empty_undecodable_and_missing_files_are_refused(self):
        self.write(API, "")
        self.assert_refused(f"{API}:1", "describes no routine")
        self.write(API, SAMPLES[API].replace("a triangle", "é"), "latin-1")
        self.assert_refused(f"{API}:19", "not UTF-8")
        (self.root / API).unlink()
        self.write(DROPIN, "")
        self.assert_refused(f"{DROPIN}:1", "describes no routine")
        (self.root / DROPIN).unlink()
        self.assert_refused(DROPIN, "No such file")

    def test_files_that_nothing_describes_are_refused(self):
        causes = {
            "docs/reference/old.md": "nothing describes it",
            "src/api/generated/old/old.cpp": "nothing describes it",
            "include/gemmlib/old.h": "nothing describes it",
            "include/fortran/old.inc": "nothing describes it",
            "src/api/description/new.apy": "not a description",
        }
        for name, cause in causes.items():
            with self.subTest(name):
                self.write(name, "")
                self.assert_refused(name, cause)
            (self.root / name).unlink()
        self.write("include/fortran/magma2.F90", "")
        self.write("src/api/description/.sample.api.swp", "")
        self.generate()

    def test_the_types_page_follows_the_headers(self):
        header, meanings = self.read(HEADER), self.read(TYPES)
        self.write(HEADER, "typedef enum { GemmlibNew = 7 } gemmlib_new_t;\n" + header)
        self.assert_refused(f"{HEADER}:1", f"gemmlib_new_t needs a line in {TYPES}")
        self.write(TYPES, "gemmlib_new_t  a novelty\n" + meanings)
        self.generate()
        page = self.read("docs/reference/types.md")
        self.assertIn("| `gemmlib_new_t` | a novelty | `GemmlibNew` = 7 |", page)
        self.assertIn("| `MAGMA_ERR_DEVICE_ALLOC` | -113 |", page)
        self.write(HEADER, header)
        self.assert_refused(f"{TYPES}:1", "no header declares gemmlib_new_t")

    def test_line_ends_a_bom_and_trailing_blanks_change_nothing(self):
        self.generate()
        clean = {name: self.read(name) for name in (API, DROPIN, TYPES, HEADER)}
        variants = {
            "CRLF": lambda text: text.replace("\n", "\r\n"),
            "BOM": lambda text: "\ufeff" + text,
            "trailing blanks": lambda text: text.replace("\n", " \t\n"),
            "more blank lines": lambda text: "\n" + text.replace("\n\n", "\n\n\n") + "\n",
            "no last line end": str.rstrip,
        }
        for variant, change in variants.items():
            with self.subTest(variant):
                for name, text in clean.items():
                    self.write(name, change(text))
                self.generate("--check")

    def test_check_names_a_stale_file_and_leaves_it(self):
        self.generate()
        self.write("docs/reference/sample.md", "stale")
        done = self.run_generator("--check")
        self.assertEqual(done.returncode, 1)
        self.assertIn("docs/reference/sample.md is out of date", done.stderr)
        self.assertEqual(self.read("docs/reference/sample.md"), "stale")

    def test_a_shim_names_the_result_that_its_handler_must_have(self):
        self.generate()
        shims = self.read("src/api/generated/sample.cpp")
        self.assertRegex(shims, r"magma_int_t magma_dfactor\(.*\n    return call<void>\(")
        self.assertRegex(shims, r"void gemmlib_mark\(.*\n    call<void>\(")
        self.assertIn("return call<magma_int_t>(api::count,", shims)
        self.assertIn("call<ComplexDouble>(api::trace<ComplexDouble>,", shims)

    def test_the_reference_has_the_shared_wording_and_escapes_bars(self):
        self.generate()
        self.assertIn(
            r"| These routines keep \|r\| small. |", self.read("docs/reference/README.md")
        )
        page = self.read("docs/reference/sample.md")
        for text in (
            r"with \|A\| < 1 |",
            "[docs/streams.md](../streams.md)",
            "the leading dimension of A: at least max(1, n)",
            "0 on success; i if pivot i is zero; -i if argument i is bad; or an [error code](",
            "one for each member: always 0.",
            "Returns info.",
            "On failure the result is NaN",
            "On failure the result is 0",
            "For gemmlib_mark: returns nothing",
            "For gemmlib_mark_checked: returns 0 on success",
        ):
            self.assertIn(text, page)
