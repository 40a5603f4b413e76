"""gemmlib-tune, and the library's reading of what it writes."""

import json
import shutil
import tempfile
import unittest
from pathlib import Path

from running import FOLDER, run

LU = "testing_dgetrf_gpu -n 40 --runs 1 --peer none"


def tuning(values, version=1):
    return json.dumps({"version": version, "gpus": {"CPU": {"cpu": values}}})


class Tuning(unittest.TestCase):
    def setUp(self):
        self.file = Path(tempfile.mkdtemp()) / "tuning.json"
        self.addCleanup(shutil.rmtree, self.file.parent)

    def run_lu(self, text):
        self.file.write_text(text)
        result = run(LU, GEMMLIB_TUNING=str(self.file), GEMMLIB_LOG="1")
        self.assertEqual(result.returncode, 0)
        return result.stderr

    def test_a_version_1_file_changes_the_target(self):
        log = self.run_lu((FOLDER / "programs/tuning_v1.json").read_text())
        self.assertIn("hybrid_getrf", log)
        self.assertNotIn("warning", log)

    def test_a_damaged_file_gets_its_cause_and_changes_nothing(self):
        good = {"dgetrf_crossover": 0}
        for text, cause in (
            (tuning(good)[:-9], "parse error at line 1"),
            ("[]", "it has no version"),
            (tuning(good, version=2), "its version is 2"),
            ('{"version": 1, "gpus": {"T4": {}}}', "no entry for CPU on the cpu target"),
            (tuning(good | {"zgetrf_block": 0}), "zgetrf_block is 0; it must be an integer from 1"),
            (tuning(good | {"sgemm_speed_512x512": 1}), "target has no sgemm_speed_512x512"),
            (tuning(good | {"zgetrf_block": "big"}), "must be number"),
        ):
            log = self.run_lu(text)
            self.assertIn(cause, log)
            self.assertNotIn("hybrid_getrf", log)

    def test_the_tuner_adds_its_entry_and_keeps_the_others(self):
        other = {"T4": {"sm75": {"matvec_width": 64}}}
        self.file.write_text(json.dumps({"version": 1, "gpus": other}))
        result = run(f"gemmlib-tune {self.file} --only sgetrf -n 100")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("] 2/2", result.stderr)
        gpus = json.loads(self.file.read_text())["gpus"]
        self.assertEqual(gpus["T4"], other["T4"])
        self.assertEqual(sorted(gpus["CPU"]["cpu"]), ["sgetrf_block", "sgetrf_crossover"])
        self.assertEqual(list(self.file.parent.iterdir()), [self.file])
        self.assertNotIn("warning", self.run_lu(self.file.read_text()))

    def test_the_tuner_never_replaces_a_file_that_it_cannot_read(self):
        self.file.write_text("my notes")
        result = run(f"gemmlib-tune {self.file} -n 64")
        self.assertEqual((result.returncode, self.file.read_text()), (1, "my notes"))
        self.assertIn("is left as it is", result.stderr)
