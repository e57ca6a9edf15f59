"""Times whole commands."""

import subprocess
import sys
import time
from pathlib import Path

from training.paths import ROOT

FOLDER = ROOT / "build" / "bench"
PROGRAMS = Path(sys.executable).parent


def measure(*command: str | Path, runs: int = 5) -> tuple[float, float, float]:
    """The best of several runs: CPU seconds, wall seconds and peak megabytes."""
    results = []
    for _ in range(runs):
        start = time.perf_counter()
        # Through GNU time, since a child's peak memory starts from that of its parent.
        done = subprocess.run(
            [PROGRAMS / "time", "-f", "%U %S %M", *command],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            check=True,
        )
        user, system, kilobytes = map(float, done.stderr.split()[-3:])
        results.append((user + system, time.perf_counter() - start, kilobytes / 1024))
    return min(results)
