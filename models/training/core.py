"""Calls the C++ core, through the command line."""

import json
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from training.paths import UNBAIT, WEIGHTS


def output(arguments: Sequence[str | Path], text: str, models: Path) -> list[Any]:
    done = subprocess.run(
        [UNBAIT, *arguments],
        input=text.encode(),
        stdout=subprocess.PIPE,
        env={"UNBAIT_MODELS": str(models)},
        check=False,
    )
    results = [json.loads(line) for line in done.stdout.splitlines()]
    if done.returncode != 0:
        errors = [result for result in results if isinstance(result, dict) and "error" in result]
        raise RuntimeError(f"unbait {arguments} failed: {errors[:3]}")
    return results


def run(arguments: list[str], lines: Iterable[str], models: Path = WEIGHTS) -> list[Any]:
    """One JSON result for each line. It reads the models that training writes, not the installed copies."""
    lines = list(lines)
    results = output(arguments, "\n".join(lines), models)
    if len(results) != len(lines):
        raise RuntimeError(f"unbait {arguments} gave {len(results)} results for {len(lines)} lines")
    return results


def unpacked(rows: Iterable[str]) -> np.ndarray:
    """Long rows of floats come as their bytes in hexadecimal."""
    return np.stack([np.frombuffer(bytes.fromhex(row), dtype=np.float32) for row in rows])


def features(name: str, lines: Iterable[str]) -> list[Any]:
    return run(["features", "--set", name], lines)


def headlines(texts: Iterable[str], *options: str) -> tuple[np.ndarray, np.ndarray]:
    """Scores (NaN where there is no verdict) and verdicts."""
    results = run(["headlines", *options], texts)
    return np.array([row["score"] for row in results], dtype=float), np.array(
        [row["clickbait"] is True for row in results]
    )
