"""Draws speed and error against n from the CSV files of testing_Xgemm --peer-error."""

import argparse
import csv
import math
from pathlib import Path

import matplotlib.pyplot as plt


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path, help="an .svg or .png file to write")
    parser.add_argument("tables", type=Path, nargs="+", help="a CSV file for each column")
    parser.add_argument("--title", default="", help="the card that was measured")
    options = parser.parse_args()

    plt.rcParams.update(
        {"svg.fonttype": "none", "axes.spines.top": False, "axes.spines.right": False}
    )
    count = len(options.tables)
    figure, axes = plt.subplots(
        2,
        count,
        figsize=(2.9 * count, 4.8),
        sharex=True,
        sharey="row",
        squeeze=False,
        layout="constrained",
    )
    for table, (speed, error) in zip(options.tables, axes.T, strict=True):
        rows = list(csv.DictReader(table.read_text(encoding="utf-8").splitlines()))
        if not rows or not all(row.get("peer_error") for row in rows):
            parser.error(f"{table} has no peer errors; write it with --peer-error --csv")
        sizes = [int(row["n"]) for row in rows]
        for prefix, label, colour in (
            ("", "gemmlib", "tab:blue"),
            ("peer_", rows[0]["peer"], "tab:gray"),
        ):
            style = {"label": label, "color": colour, "marker": "."}
            speed.plot(sizes, [float(row[prefix + "gflops"]) / 1000 for row in rows], **style)
            # The testers divide by sqrt(k + 2).
            error.semilogy(
                sizes,
                [float(row[prefix + "error"]) * math.sqrt(int(row["k"]) + 2) for row in rows],
                **style,
            )
        speed.set_title(rows[0]["tester"].removeprefix("testing_"))
        error.set_xlabel("n")
    axes[0, 0].set(ylabel="TFLOP/s", ylim=(0, None))
    axes[1, 0].set_ylabel("largest error / (u |A||B|)")
    axes[0, 0].legend(frameon=False)
    figure.suptitle(options.title)
    figure.savefig(options.picture)


if __name__ == "__main__":
    main()
