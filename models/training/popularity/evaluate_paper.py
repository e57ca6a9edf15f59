"""The paper's MAPE table on the INFORMS rows. These models guess low on purpose, and none ships."""

from collections import defaultdict
from pathlib import Path

import numpy as np
from lightgbm import LGBMRegressor
from sklearn.base import BaseEstimator, clone
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold
from sklearn.preprocessing import StandardScaler

from training import report
from training.popularity import fusion, trees
from training.popularity.tables import COUNTS, INFORMS, LOW_SHARE, Posts
from training.popularity.trees import Examples

ROUNDS = 100
NETWORK_STEPS = 240
PAPER = [63.38, 65.28, 62.56, 80.23]
ALTERNATIVES = {
    "Linear": Ridge(alpha=30),
    "Random forest": RandomForestRegressor(30, min_samples_leaf=8, max_features=0.3, random_state=0),
    "LightGBM": LGBMRegressor(objective="l1", n_estimators=ROUNDS, num_leaves=8, verbose=-1),
}
TEXTS = ["Caption", "Transcript", "Descriptions"]
INPUTS = {
    "Network": ["Table", *TEXTS],
    "Network, texts only": TEXTS,
    "Network, table only": ["Table"],
    **{f"Network without {text.lower()}": ["Table", *(other for other in TEXTS if other != text)] for text in TEXTS},
}


def _alternative(model: BaseEstimator, examples: Examples, unseen: np.ndarray) -> np.ndarray:
    scaler = StandardScaler().fit(np.nan_to_num(examples.rows))
    known, wanted = (scaler.transform(np.nan_to_num(rows)) for rows in (examples.rows, unseen))
    return np.asarray(clone(model).fit(known, examples.targets, sample_weight=examples.weights).predict(wanted))


def _fold(posts: Posts, known: np.ndarray, held: np.ndarray) -> dict[str, np.ndarray]:
    """Each method's log predictions."""
    rows, unseen = posts.training_features(known), posts.features(held, known)
    targets = posts.without_outliers(known) - rows[:, : len(COUNTS)]
    # The median with each row weighed by one over its count is the guess of least MAPE.
    counts, usual = np.expm1(posts.logs[known]), np.exp(rows[:, : len(COUNTS)])
    examples = Examples(rows, targets, np.where(counts > 0, np.minimum(usual / counts.clip(1), 30), 0))
    by_count = [examples.of_count(count) for count in range(len(COUNTS))]

    guesses = {
        name: np.column_stack([_alternative(model, part, unseen) for part in by_count])
        for name, model in ALTERNATIVES.items()
    }
    guesses["XGBoost"] = np.column_stack(
        [trees.fit(part, trees.search(part, ROUNDS), ROUNDS).predict(unseen) for part in by_count]
    )
    widths = {"Table": rows.shape[1], **posts.widths}
    inputs = np.repeat(list(widths), list(widths.values()))
    joined, wanted = np.hstack([rows, posts.embeddings[known]]), np.hstack([unseen, posts.embeddings[held]])
    for name, used in INPUTS.items():
        columns = np.isin(inputs, used)
        part = Examples(joined[:, columns], targets, examples.weights)
        guesses[name] = fusion.fit(part, [widths[each] for each in used], NETWORK_STEPS).predict(wanted[:, columns])
    guesses["Mean of XGBoost and the network"] = (guesses["XGBoost"] + guesses["Network"]) / 2
    return {
        "Author's median": posts.author_quantile(held, known, 0.5),
        "Author's 15th percentile": posts.author_quantile(held, known, LOW_SHARE),
        **{name: guess + unseen[:, : len(COUNTS)] for name, guess in guesses.items()},
    }


def evaluate(data: Path) -> None:
    posts = Posts.load(data, [INFORMS])
    guesses: dict[str, np.ndarray] = defaultdict(lambda: np.zeros_like(posts.logs))
    for known, held in KFold(10, shuffle=True, random_state=0).split(posts.logs):
        for name, guess in _fold(posts, known, held).items():
            guesses[name][held] = guess

    lines = []
    for name, guess in guesses.items():
        pairs = zip(np.expm1(guess.clip(0)).T, np.expm1(posts.logs).T, strict=True)
        misses = [100 * np.abs(mine[true > 0] / true[true > 0] - 1) for mine, true in pairs]
        lines.append([name, *(report.interval(np.mean, miss, style=".1f") for miss in misses)])
    header = ["Method", *map(str.title, COUNTS)]
    report.table("MAPE on the INFORMS table", header, [*lines, ["The paper", *map(str, PAPER)]])
