"""Fits the blends, the doubtful band and the thresholds of shared/headline/scorer.cpp, on validation rows."""

import numpy as np
import onnxruntime
import pandas as pd
from sklearn.linear_model import LogisticRegression

from training import core
from training.headlines.corpus import SOBER_SETS
from training.paths import WEIGHTS

# How much each set has to say in the blend for headlines.
SET_WEIGHTS = {"modern": 1.0, "webis17": 0.6, "chakraborty": 1.0}
# The share of the news, and of video titles, that goes on to the second stage.
DOUBTFUL_SHARES = (0.07, 0.35)
CERTAIN = 3.0
# The share of rating 0 that low, normal and high sensitivity may flag, for headlines and for video titles.
FALSE_ALARMS = ((0.001, 0.004, 0.015), (0.004, 0.015, 0.05))
SOBER_FALSE_ALARMS = (0.0005, 0.001, 0.004)


def blank() -> dict[str, np.ndarray]:
    """Enough to load the first stage before it is calibrated."""
    shapes = {"first_blend": 6, "pair_blend": 10, "doubtful_band": 2, "thresholds": 3}
    return {name: np.zeros((2, width)) for name, width in shapes.items()}


def _first_stage(texts: pd.Series) -> np.ndarray:
    """Columns: one, the shouted share, and the logits."""
    return np.array([[1, row["shouted"], *row["logits"]] for row in core.features("first-stage", texts)])


def _second_stage(texts: pd.Series) -> np.ndarray:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(WEIGHTS / "second-stage.onnx", options)
    return np.concatenate([session.run(None, {"input": np.array([row])})[0] for row in core.features("pieces", texts)])


def _blend(inputs: np.ndarray, rows: pd.DataFrame, video: bool) -> np.ndarray:
    """One direction that ranks every set well, scaled to be the log-odds of a rating of 2 or 3."""
    used = (rows.set == "youtube" if video else rows.set.isin(SET_WEIGHTS)).to_numpy()
    # Letter case must not move a headline.
    columns = slice(1 if video else 2, None)
    sets = pd.get_dummies(rows.set[used]).to_numpy() * 10.0
    weights = rows.set[used].map(SET_WEIGHTS).fillna(1)
    ranking = LogisticRegression(C=0.02, max_iter=1000).fit(
        np.hstack([inputs[used, columns] * _units(inputs)[columns], sets]), rows.bait[used], weights
    )
    blend = np.zeros(inputs.shape[1])
    blend[columns] = ranking.coef_[0, : -sets.shape[1]] * _units(inputs)[columns]

    rated = (rows.set == ("youtube" if video else "modern")).to_numpy()
    # The enriched rows help to fix the slope; the offset is that of the uniform ones.
    enriched = (rows["sample"][rated] == "enriched").to_numpy()
    scale = LogisticRegression(C=100).fit(np.column_stack([inputs[rated] @ blend, enriched]), rows.bait[rated])
    blend *= scale.coef_[0, 0]
    blend[0] = scale.intercept_[0]
    return blend


def _units(inputs: np.ndarray) -> np.ndarray:
    """Puts the shouted share on the logits' scale, for the penalty's sake."""
    return np.r_[1, 5, np.ones(inputs.shape[1] - 2)]


def fit(corpus: pd.DataFrame) -> dict[str, np.ndarray]:
    rows = corpus[(corpus.split == "validation") & corpus.set.isin([*SET_WEIGHTS, *SOBER_SETS, "youtube"])]
    rows = rows.assign(bait=(rows.label == 1) | (rows.rating >= 2))
    first = _first_stage(rows.text)
    both = np.hstack([first, _second_stage(rows.text)])
    tensors = blank()
    for kind, group in enumerate(["unlabelled_news", "unlabelled_videos"]):
        video = kind == 1
        first_blend, pair_blend = _blend(first, rows, video), _blend(both, rows, video)
        typical = (
            _first_stage(
                corpus.text[(corpus.group == group) & (corpus.split == "train")].sample(20_000, random_state=0)
            )
            @ first_blend
        )
        floor = np.quantile(typical[typical < CERTAIN], 1 - DOUBTFUL_SHARES[kind])
        early = first @ first_blend
        logits = np.where((early > floor) & (early < CERTAIN), both @ pair_blend, early)

        plain = (rows.rating == 0) & (rows.set == "youtube" if video else rows["sample"] == "uniform")
        thresholds = np.quantile(logits[plain], 1 - np.array(FALSE_ALARMS[kind]))
        if not video:
            thresholds = np.maximum(
                thresholds, np.quantile(logits[rows.set.isin(SOBER_SETS)], 1 - np.array(SOBER_FALSE_ALARMS))
            )
        for name, values in zip(tensors, [first_blend, pair_blend, [floor, CERTAIN], thresholds], strict=True):
            tensors[name][kind] = values
    return tensors
