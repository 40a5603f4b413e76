"""Runs cases through the testers, and sums up their ratios."""

import csv
import os
import statistics
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .cases import Case

SETTINGS = {
    # Threads that spin after making the data would disturb the timings.
    "OMP_WAIT_POLICY": "passive",
    # Otherwise every large matrix is mapped anew, and its page faults take longer than its case.
    "MALLOC_MMAP_MAX_": "0",
    "MALLOC_TRIM_THRESHOLD_": str(1 << 40),
}


@dataclass(frozen=True)
class Result:
    case: Case
    row: dict[str, str]  # of the tester's table; empty if it could not run

    @property
    def is_right(self) -> bool:
        return self.row.get("status") == "ok"

    @property
    def ratio(self) -> float | None:
        """The peer's time over ours. A wrong result has none, and nor has a run without a GPU."""
        return float(self.row["ratio"]) if self.is_right and self.row["ratio"] else None


def measure(sweep: Path, cases: list[Case]) -> tuple[list[str], list[Result]]:
    """The lines that name the device and the peers, and each case's result."""
    with tempfile.TemporaryDirectory() as folder:
        script = "".join(f"{case.command} --csv {i}.csv\n" for i, case in enumerate(cases))
        output = subprocess.run(
            [sweep, "-"],
            input=script,
            cwd=folder,
            env=SETTINGS | dict(os.environ),
            stdout=subprocess.PIPE,
            text=True,
            check=False,
        ).stdout
        tables = [Path(folder, f"{i}.csv") for i in range(len(cases))]
        lines = [path.read_text().splitlines() if path.exists() else [] for path in tables]
    setting = [
        line.removeprefix("% ")
        for line in output.splitlines()
        if line.startswith(("% device", "% peers"))
    ]
    rows = [next(csv.DictReader(table), {}) for table in lines]
    return setting, list(map(Result, cases, rows))


def ratios_of(results: list[Result]) -> list[float]:
    return [result.ratio for result in results if result.ratio is not None]


def headline(results: list[Result]) -> str:
    ratios = ratios_of(results)
    if not ratios:
        return f"{len(results)} cases, with no peer"
    slower = sum(ratio < 1 for ratio in ratios) / len(ratios)
    mean = statistics.geometric_mean(ratios)
    figures = f"geometric mean {mean:.2f}, {slower:.0%} under 1, worst {min(ratios):.2f}"
    return f"{len(ratios)} cases: {figures}"


def summary(results: list[Result], worst: int) -> list[str]:
    families = dict.fromkeys(result.case.routine.family for result in results)
    lines = [
        f"{family}: {headline([r for r in results if r.case.routine.family == family])}"
        for family in families
    ]
    timed = sorted((r for r in results if r.ratio is not None), key=lambda r: r.ratio or 0)
    lines += [
        f"{r.ratio:6.2f}  {r.row['ms']} ms against {r.row['peer_ms']}  {r.case.command}"
        for r in timed[:worst]
    ]
    lines += [f"failed  {r.case.command}" for r in results if not r.is_right]
    return [*lines, headline(results)]


def write_table(path: Path, results: list[Result]) -> None:
    columns = ["peer", "m", "n", "k", "ms", "peer_ms", "ratio", "error", "status"]
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["family", "routine", "precision", *columns, "command"])
        for result in results:
            case = result.case
            cells = [result.row.get(column, "") for column in columns]
            table.writerow(
                [case.routine.family, case.routine.label, case.precision, *cells, case.command]
            )
