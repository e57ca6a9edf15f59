"""The shipped popularity models, fitted again without a fifth of the rows and judged through the command line."""

import shutil
import tempfile
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import xgboost

from training import core, report
from training.paths import FIGURES, WEIGHTS
from training.popularity import train
from training.popularity.tables import COUNTS, Posts, feature_names


def predict(posts: Posts, folder: Path, *options: str | Path) -> np.ndarray:
    """For every row, count and each of median, low and high: the logarithm."""
    results = []
    for table in posts.tables.values():
        output = core.output(["popularity", *options], table.to_csv(index=False), folder)
        results += [[[row[name], *(row["ranges"][name] or [None, None])] for name in COUNTS] for row in output]
    return np.log1p(np.array(results, dtype=float))


def _lines(posts: Posts, held: np.ndarray, folder: Path) -> list[list[object]]:
    known = np.flatnonzero(~held)
    both, table = predict(posts, folder), predict(posts, folder, "--method", "table")
    lines: list[list[object]] = []
    for name in posts.tables:
        rows = np.flatnonzero(held & (posts.table == name))
        truth, baseline = posts.logs[rows], posts.author_quantile(rows, known, 0.5)
        given = ~np.isnan(truth)
        errors = [np.abs(guess - truth)[given].mean() for guess in (both[rows, :, 0], table[rows, :, 0], baseline)]
        ranks = [
            pd.DataFrame(guess).corrwith(pd.DataFrame(truth), method="spearman").mean()
            if np.nanstd(guess[:, 0]) > 1e-9
            else ""
            for guess in (both[rows, :, 0], baseline)
        ]
        inside = ((both[rows, :, 1] <= truth) & (truth <= both[rows, :, 2]))[given].mean()
        lines.append([f"`{name}`", len(rows), *errors, *ranks, f"{inside:.0%}"])
    return lines


def _plot_importance(models: list[xgboost.XGBRegressor]) -> None:
    names = feature_names()
    gains = pd.DataFrame([model.get_booster().get_score(importance_type="total_gain") for model in models], COUNTS)
    shares = gains.div(gains.sum(axis=1), axis=0).rename(columns=lambda column: names[int(column[1:])]).T.fillna(0)
    figure, axes = plt.subplots(figsize=(8, 7), layout="constrained")
    shares.loc[shares.sum(axis=1).sort_values().index[-18:]].plot.barh(ax=axes, width=0.8, xlabel="Share of the gain")
    figure.savefig(FIGURES / "popularity.png", dpi=90)


def evaluate(data: Path) -> None:
    posts = Posts.load(data)
    random = np.random.default_rng(0)
    groups = random.permutation(np.unique(posts.groups))
    splits = {"at random": random.random(len(posts.ids)) < 0.2, "by author": np.isin(posts.groups, groups[::5])}
    for split, held in splits.items():
        with tempfile.TemporaryDirectory() as name:
            shutil.copy(WEIGHTS / "traits.weights", name)
            models = train.fit(posts, np.flatnonzero(~held), Path(name))
            header = [
                "Table",
                "Videos",
                "Log error",
                "Trees alone",
                "Baseline",
                "Rank correlation",
                "Baseline",
                "In range",
            ]
            report.table(f"Popularity, split {split}", header, _lines(posts, held, Path(name)))
    _plot_importance(models)
