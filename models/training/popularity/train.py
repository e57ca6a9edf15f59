"""The popularity models that ship. They predict the median of each log count's distance from its anchor."""

from pathlib import Path

import numpy as np
import pandas as pd
import xgboost

from training import onnx_export, weights_file
from training.paths import WEIGHTS
from training.popularity import fusion, trees
from training.popularity.tables import COUNTS, Posts, feature_names
from training.popularity.trees import Examples

ROUNDS = 120
NETWORK_STEPS = 3000
RANGE_ROUNDS = 45
RANGE_SETTINGS = {"max_depth": 4, "learning_rate": 0.15, "min_child_weight": 150}
# So that the largest table neither drowns the others nor takes all the time.
MOST_ROWS = 16_000
# Each table has its own columns and its own kind of video. Hiding columns at random keeps one from implying the other.
OPTIONAL = [
    ["following", "author's likes", "author's views", "author's videos", "likes a video", "views a video"],
    ["following"],
    ["description length"],
    ["duration"],
    ["age"],
    ["time online", "year", "month", "day", "hour", "US holiday", "part of day"],
]
HIDDEN_SHARE = 0.2


def _with_columns_hidden(rows: np.ndarray) -> np.ndarray:
    random, names = np.random.default_rng(0), feature_names()
    for group in OPTIONAL:
        rows[np.ix_(random.random(len(rows)) < HIDDEN_SHARE, np.isin(names, group))] = np.nan
    return rows


def _with_recent_dates(rows: np.ndarray) -> np.ndarray:
    """Only the viral tables are recent, so some ordinary rows borrow their dates, lest a recent date mean viral."""
    random, names = np.random.default_rng(2), feature_names()
    viral, platform = (rows[:, names.index(name)] for name in ("found by popularity", "on YouTube"))
    columns = np.isin(names, ["time online", "year", "month", "age"])
    for each in (0, 1):
        lenders = np.flatnonzero((viral == 1) & (platform == each))
        borrowers = np.flatnonzero((viral == 0) & (platform == each) & (random.random(len(rows)) < HIDDEN_SHARE))
        if len(lenders) > 0:
            rows[np.ix_(borrowers, columns)] = rows[np.ix_(random.choice(lenders, len(borrowers)), columns)]
    return rows


def examples_of(posts: Posts, known: np.ndarray) -> tuple[Examples, np.ndarray, np.ndarray]:
    """Rows as if their authors were known, and again as if not. Also each one's row number and true targets."""
    rows = np.vstack([posts.training_features(known), posts.training_features(known, by_author=True)])
    numbers, anchors = np.tile(known, 2), rows[:, : len(COUNTS)]
    shuffled = pd.Series(posts.table[numbers]).sample(frac=1, random_state=0)
    kept = shuffled.groupby(shuffled).head(MOST_ROWS)
    weights = np.tile((kept.map(kept.value_counts()).to_numpy(dtype=float) ** -0.4)[:, None], len(COUNTS))
    targets = np.tile(posts.without_outliers(known), (2, 1)) - anchors
    chosen = kept.index.to_numpy()
    return (
        Examples(_with_columns_hidden(_with_recent_dates(rows[chosen])), targets[chosen], weights),
        numbers[chosen],
        (posts.logs[numbers] - anchors)[chosen],
    )


def fit(posts: Posts, known: np.ndarray, folder: Path) -> list[xgboost.XGBRegressor]:
    """Writes the three files, and gives the trees."""
    examples, numbers, truth = examples_of(posts, known)
    counts = range(len(COUNTS))
    settings = [trees.search(examples.of_count(count), ROUNDS) for count in counts]
    embeddings = posts.embeddings[numbers]
    embeddings[np.random.default_rng(1).random(len(numbers)) < HIDDEN_SHARE] = np.nan
    joined = np.hstack([examples.rows, embeddings])

    def both(chosen: np.ndarray) -> tuple[list[xgboost.XGBRegressor], fusion.Fusion]:
        part, widths = examples[chosen], [examples.rows.shape[1], *posts.widths.values()]
        boosted = [trees.fit(part.of_count(count), settings[count], ROUNDS) for count in counts]
        return boosted, fusion.fit(Examples(joined[chosen], part.targets, part.weights), widths, NETWORK_STEPS)

    # The ranges are fitted to the errors on unseen authors, outliers and all.
    errors = np.zeros_like(truth)
    for half in (0, 1):
        held = posts.groups[numbers] % 2 == half
        boosted, network = both(~held)
        by_trees = np.column_stack([model.predict(examples.rows[held]) for model in boosted])
        errors[held] = truth[held] - (by_trees + network.predict(joined[held])) / 2
    misses = Examples(examples.rows, errors, examples.weights)
    ends = [
        trees.fit(misses.of_count(count), RANGE_SETTINGS, RANGE_ROUNDS, share)
        for share in (0.1, 0.9)
        for count in counts
    ]

    boosted, network = both(np.arange(len(numbers)))
    weights_file.write("popularity", posts.tensors(known), folder)
    trees.export(boosted + ends, folder / "popularity-trees.onnx")
    onnx_export.write_network(network, joined.shape[1], folder / "popularity-fusion.onnx")
    return boosted


def train(data: Path, embeddings: Path | None = None) -> None:
    posts = Posts.load(data)
    if embeddings:
        posts.add_embeddings(embeddings)
    fit(posts, np.arange(len(posts.ids)), WEIGHTS)
