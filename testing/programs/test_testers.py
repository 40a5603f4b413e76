"""The testers' command line and output."""

import csv
import shutil
import tempfile
import unittest
from pathlib import Path

from running import FOLDER, rows, run


class Flags(unittest.TestCase):
    def sizes(self, flags):
        result = run(f"testing_sgemm --runs 1 --nowarmup {flags}")
        self.assertEqual(result.returncode, 0, result.stderr)
        return [tuple(map(int, row[1:4])) for row in rows(result)]

    def test_sizes_as_magma_users_type_them(self):
        self.assertEqual(self.sizes("-n 3 -N 4,5 -n 1,2,0"), [(3, 3, 3), (4, 5, 5), (1, 2, 0)])
        self.assertEqual(self.sizes("-n 2:7:2,9"), [(2, 9, 9), (4, 9, 9), (6, 9, 9)])
        self.assertEqual(self.sizes("-n 4:2:-2,1:9:x3,5:5:0"), [(4, 1, 5), (2, 3, 5)])
        self.assertEqual(self.sizes("-n 2 --niter 2 -c -L -U --dev 0 --tol 10"), [(2, 2, 2)] * 2)

    def test_transposes(self):
        result = run("testing_zgemm -n 5 -NT -CC -N 6 -TN")
        self.assertEqual([row[0] for row in rows(result)], ["NT", "CC", "TN"] * 2)

    def test_a_row_has_both_rates_their_ratio_and_a_status(self):
        (row,) = rows(run("testing_dgesv -n 300 --nrhs 4 -l"))
        self.assertEqual(row[1:4] + row[-1:], ["300", "300", "4", "ok"])
        self.assertAlmostEqual(
            float(row[8]), float(row[7]) / float(row[5]), delta=0.01 * float(row[8]) + 0.001
        )

    def test_bad_flags_name_the_cause(self):
        for flags, cause in {
            "-n 5:1:1": "does not lead",
            "-n 1,2,3,4": "at most M,N,K",
            "-n 1e3": "expected a size",
            "-n 3,": "expected a size",
            "-n 9999999999": "is over",
            "-n 2 --trans XY": "two of N, T and C",
            "-n 2 --matrix nonsense": "rank_deficient",
            "-n 2 --dev 99": "device) is 99",
            "-n 2 --csv /no/such/folder/x": "cannot write",
            "-n 2000000000": "do not fit",
            "--bogus": "--bogus",
        }.items():
            result = run(f"testing_dgemm {flags}")
            self.assertEqual(result.returncode, 2, flags)
            self.assertIn(cause, result.stderr)


class Results(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.scratch)

    def test_an_error_over_the_threshold_fails(self):
        for tester in "gemm", "getrf", "getrf_gpu", "gesv", "gesv_gpu":
            result = run(f"testing_d{tester} -n 50 --tol 1e-9")
            self.assertEqual((result.returncode, rows(result)[0][-1]), (1, "failed"), tester)

    def test_a_nan_error_fails(self):
        (self.scratch / "a.mtx").write_text("%%MatrixMarket matrix array real general\n1 1\nnan\n")
        result = run("testing_dgetrf --matrix a.mtx", cwd=self.scratch)
        self.assertEqual((result.returncode, rows(result)[0][-1]), (1, "failed"))

    def test_csv_repeats_the_table_and_keeps_a_file_name_as_text(self):
        name = '=1+2,"x".mtx'
        shutil.copy(FOLDER / "matrices/laplacian.mtx", self.scratch / name)
        (row,) = rows(run(f"testing_cgesv --matrix {name} --csv out.csv", cwd=self.scratch))
        (record,) = csv.DictReader((self.scratch / "out.csv").read_text().splitlines())
        self.assertEqual(record["matrix"], f"./{name}")
        self.assertEqual(
            [record[key] for key in ("n", "ms", "error", "status")], ["5", row[5], row[-2], "ok"]
        )

    def test_a_bad_matrix_file_loses_nothing(self):
        (self.scratch / "a.mtx").write_text("%%MatrixMarket matrix array real general\n1 1\nx\n")
        (self.scratch / "old.csv").write_text("kept")
        result = run("testing_dgetrf --matrix a.mtx --csv old.csv", cwd=self.scratch)
        self.assertIn("a.mtx:3: 'x' is not a number", result.stderr)
        self.assertEqual((self.scratch / "old.csv").read_text(), "kept")
        result = run("testing_dgetrf --matrix a.mtx --csv ./a.mtx", cwd=self.scratch)
        self.assertIn("would overwrite", result.stderr)

    def test_a_script_runs_every_precision_and_reports_any_failure(self):
        result = run("sweep -", stdin="# note\ntesting_dgemm -n 9 --tol 0\ntesting_Xgetrf -n 4\n")
        self.assertEqual([row[-1] for row in rows(result)], ["failed"] + ["ok"] * 4)
        self.assertEqual(result.returncode, 1)
