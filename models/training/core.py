"""Calls the C++ core, through the command line."""

import json
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from training.paths import UNBAIT, WEIGHTS


def run(arguments: list[str], lines: Iterable[str], models: Path = WEIGHTS) -> list[Any]:
    """One JSON result for each line. It reads the models that training writes, not the installed copies."""
    lines = list(lines)
    done = subprocess.run(
        [UNBAIT, *arguments],
        input="\n".join(lines).encode(),
        stdout=subprocess.PIPE,
        env={"UNBAIT_MODELS": str(models)},
        check=False,
    )
    results = [json.loads(line) for line in done.stdout.splitlines()]
    if done.returncode != 0 or len(results) != len(lines):
        errors = [result for result in results if isinstance(result, dict) and "error" in result]
        raise RuntimeError(
            f"unbait {' '.join(arguments)} gave {len(results)} results for {len(lines)} lines: {errors[:3]}"
        )
    return results


def features(name: str, lines: Iterable[str]) -> list[Any]:
    return run(["features", "--set", name], lines)


def headlines(texts: Iterable[str], *options: str) -> tuple[np.ndarray, np.ndarray]:
    """Scores (NaN where there is no verdict) and verdicts."""
    results = run(["headlines", *options], texts)
    return np.array([row["score"] for row in results], dtype=float), np.array(
        [row["clickbait"] is True for row in results]
    )
