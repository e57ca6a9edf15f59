"""`unbait popularity`, on short and long rows."""

from pathlib import Path

import pandas as pd

from training import report
from training.bench.timing import FOLDER, measure
from training.paths import UNBAIT
from training.popularity import tables


def run(data: Path) -> None:
    path, lines = FOLDER / "posts.csv", []
    for name, copies in [("tiktok_2025_vietnam", 2), ("tiktok_2025_vietnam", 20), (tables.INFORMS, 10)]:
        table = pd.concat([tables.read(data, name)] * copies)
        table.to_csv(path, index=False)
        for method in ("table", "default"):
            cpu, wall, megabytes = measure(UNBAIT, "popularity", "--method", method, path, runs=1)
            rates = [f"{len(table) / seconds:,.0f}" for seconds in (cpu, wall)]
            lines.append([f"`{name}`", method, f"{len(table):,}", *rates, f"{megabytes:.0f}"])
    report.table("Popularity", ["Table", "Method", "Rows", "A CPU second", "A second", "Peak MB"], lines)
