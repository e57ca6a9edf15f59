"""Markdown tables of figures with their intervals."""

from collections.abc import Callable, Sequence

import numpy as np
from sklearn import metrics

Metric = Callable[..., float]
RESAMPLES = 300


def table(title: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print(
            "| " + " | ".join(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row) + " |",
            flush=True,
        )


def interval(metric: Metric, *columns: np.ndarray, style: str = ".3f") -> str:
    """The metric with its 95% bootstrap interval over the rows."""
    random = np.random.default_rng(0)
    draws = (random.integers(len(columns[0]), size=len(columns[0])) for _ in range(RESAMPLES))
    low, high = np.nanpercentile([metric(*(column[draw] for column in columns)) for draw in draws], [2.5, 97.5])
    return f"{metric(*columns):{style}} ({low:{style}} to {high:{style}})"


def share(flags: np.ndarray, style: str = ".1%") -> str:
    return interval(np.mean, np.asarray(flags), style=style)


def best_f1(truth: np.ndarray, scores: np.ndarray) -> float:
    precision, recall, _ = metrics.precision_recall_curve(truth, scores)
    return float(np.max(2 * precision * recall / np.maximum(precision + recall, 1e-9)))
