"""benchmark_landscape: its cases, its summary and its files."""

import csv
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from running import FOLDER, run

sys.path.append(str(FOLDER))
from landscape.cases import ROUTINES, draw_cases
from landscape.heat_map import heat_map
from landscape.results import Result, summary


class Landscape(unittest.TestCase):
    def test_every_routines_smallest_cases_are_right(self):
        with tempfile.TemporaryDirectory() as folder:
            result = run(
                "benchmark_landscape --below 16 --seed 3 --only ^(?!batched)|batch.\\d{1,3}\\b",
                cwd=folder,
            )
            self.assertEqual((result.returncode, result.stderr), (0, ""), result.stdout)
            table = list(csv.DictReader(Path(folder, "landscape.csv").read_text().splitlines()))
            ElementTree.parse(Path(folder, "landscape.svg"))
        self.assertEqual({row["status"] for row in table}, {"ok"})
        self.assertEqual({row["family"] for row in table}, {routine.family for routine in ROUTINES})

    def test_a_seed_fixes_the_cases(self):
        self.assertEqual(list(draw_cases(5)), list(draw_cases(5)))
        self.assertNotEqual(list(draw_cases(5)), list(draw_cases(6)))

    def test_a_wrong_or_missing_result_has_no_ratio(self):
        times = {"ms": "1", "peer_ms": "2"}
        rows = [times | {"ratio": ratio, "status": "ok"} for ratio in ("8", "0.5")]
        rows += [times | {"ratio": "100", "status": "failed"}, {}]
        results = list(map(Result, draw_cases(1), rows))
        lines = summary(results, 1)
        self.assertEqual(lines[-1], "2 cases: geometric mean 2.00, 50% under 1, worst 0.50")
        self.assertEqual(sum(line.startswith("failed") for line in lines), 2)
        picture = ElementTree.fromstring(heat_map(results, ["a <card> & its peers"]))
        words = [node.text for node in picture.iter()]
        self.assertEqual((words.count("fail"), words.count("a <card> & its peers")), (2, 1))

    def test_bad_options_name_the_cause(self):
        for options, cause in (
            ("--only (", "not a regular expression"),
            ("--only nothing", "leave no case"),
            ("--output missing/folder", "is not a folder"),
        ):
            result = run(f"benchmark_landscape {options}")
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)
