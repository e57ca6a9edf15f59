"""Fits the blends, the doubtful band and the thresholds of shared/headline/scorer.cpp, on validation rows."""

import numpy as np
import pandas as pd
from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from training import core
from training.headlines import second_stage
from training.headlines.corpus import SOBER_SETS

# The share of the news, and of video titles, that goes on to the second stage.
DOUBTFUL_SHARES = (0.075, 0.35)
CERTAIN = 3.0
RATED_SETS = ("modern", "youtube")
# Weights on the four heads, for headlines and for video titles.
HEAD_MIXES = ((1, 0, 0.4, 0), (0, 1, 0, 0))
# For low, normal and high sensitivity: the least score that is flagged, and the share of rating 0 that may be.
LEAST_CHANCES = ((0.5, 0.135, 0.02), (0.7, 0.4, 0.22))
FALSE_ALARMS = ((0.001, 0.004, 0.02), (0.004, 0.015, 0.05))
SOBER_FALSE_ALARMS = (0.0005, 0.001, 0.01)
# The heads that order the headlines below the doubtful band.
MILD_ORDER = np.array([0, 0, 2, 1])
SHAPES = {"first_blend": (2, 6), "pair_blend": (2, 10), "doubtful_band": (2, 2), "thresholds": (2, 3), "mild_order": 5}


def blank() -> dict[str, np.ndarray]:
    """Enough to load the first stage before it is calibrated."""
    return {name: np.zeros(shape) for name, shape in SHAPES.items()}


def _first_stage(texts: pd.Series) -> np.ndarray:
    """Columns: one, the shouted share, and the logits."""
    return np.array([[1, row["shouted"], *row["logits"]] for row in core.features("first-stage", texts)])


def _blend(inputs: np.ndarray, rows: pd.DataFrame, directions: np.ndarray) -> np.ndarray:
    """Mixes the directions into weights that give the log-odds of a rating of 2 or 3."""
    # The enriched rows help to fix the slopes; the offset is that of the uniform ones.
    table = np.column_stack([inputs @ directions.T, rows["sample"] == "enriched"])
    model = LogisticRegression(C=10).fit(table, rows.rating >= 2)
    blend = np.maximum(model.coef_[0, :-1], 0) @ directions
    blend[0] = model.intercept_[0]
    return np.asarray(blend)


def _validation_rows(corpus: pd.DataFrame) -> pd.DataFrame:
    return corpus[(corpus.split == "validation") & corpus.set.isin([*RATED_SETS, *SOBER_SETS])]


def blends(corpus: pd.DataFrame) -> dict[str, np.ndarray]:
    """All but the thresholds."""
    tensors = blank()
    for kind, group in enumerate(["unlabelled_news", "unlabelled_videos"]):
        rows = _validation_rows(corpus).query(f"set == '{RATED_SETS[kind]}'")
        first = _first_stage(rows.text)
        both = np.hstack([first, second_stage.logits(rows.text)])
        # Shouting counts in video titles only.
        shouting = np.eye(10)[1 : 1 + kind]
        early_heads, late_heads = np.r_[0, 0, HEAD_MIXES[kind], np.zeros(4)], np.r_[np.zeros(6), HEAD_MIXES[kind]]
        first_blend = tensors["first_blend"][kind] = _blend(first, rows, np.vstack([shouting, early_heads])[:, :6])
        tensors["pair_blend"][kind] = _blend(both, rows, np.vstack([shouting, late_heads]))

        texts = corpus.text[(corpus.group == group) & (corpus.split == "train")].sample(20_000, random_state=0)
        typical = _first_stage(texts) @ first_blend
        floor = np.quantile(typical[typical < CERTAIN], 1 - DOUBTFUL_SHARES[kind])
        tensors["doubtful_band"][kind] = floor, CERTAIN
        if kind == 0:
            mild = first @ first_blend < floor
            tensors["mild_order"] = np.delete(_blend(first[mild], rows[mild], np.r_[0, 0, MILD_ORDER][None]), 1)
    return tensors


def thresholds(corpus: pd.DataFrame) -> np.ndarray:
    """From the scores of the model as it stands in the weights folder."""
    rows = _validation_rows(corpus)

    def above(texts: pd.Series, kind: str, shares: tuple[float, ...]) -> np.ndarray:
        return np.quantile(np.nan_to_num(core.headlines(texts, "--kind", kind)[0]), 1 - np.array(shares))

    plain = rows[(rows.rating == 0) & (rows["sample"] != "enriched")]
    sober = above(rows.text[rows.set.isin(SOBER_SETS)], "headline", SOBER_FALSE_ALARMS)
    headlines = np.maximum(sober, above(plain.text[~plain.video], "headline", FALSE_ALARMS[0]))
    videos = above(plain.text[plain.video], "video", FALSE_ALARMS[1])
    return np.asarray(logit(np.maximum([headlines, videos], LEAST_CHANCES)))
