"""Trains BaitRadar and the thumbnail model, and fits their weights in shared/video/packaging.h."""

from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import logit
from sklearn.metrics import roc_auc_score

from training import core, onnx_export, weights_file
from training.paths import WEIGHTS
from training.videos import bait_radar, sets, thumbnail
from training.videos.labelled import BY_VIDEO, CUES, SIZES, Labelled

# No set that people labelled has both titles and whole thumbnails, so one that is labelled by channel stands in.
FITTING_SETS = [*BY_VIDEO, "filip"]
WEIGHT_CHOICES = (0.0, 0.15, 0.3, 0.5, 0.75, 1.0, 1.5, 2.0)
# The share of each set's honest videos that the other cues may tip into a badge.
TIPPED = 0.012


def bounded(logits: pd.Series) -> pd.Series:
    return (3 * np.tanh(logits / 3)).fillna(0)


class Cues:
    """The labelled videos, with each cue's logit from a model that did not see the video's fold."""

    def __init__(self, data: Path) -> None:
        self.videos = Labelled(data)
        self.thumbnails = thumbnail.Thumbnails(self.videos.rows)
        self.radars: dict[int, bait_radar.BaitRadar] = {}
        rows, pictured, parts = self.videos.rows.copy(), self.thumbnails.rows, []
        for fold in range(sets.FOLDS):
            self.radars[fold] = bait_radar.fit(self.videos, self.known(fold))
            parts.append(bait_radar.judge(self.radars[fold], self.videos, np.flatnonzero(rows.fold == fold)))
            held = (pictured.fold == fold).to_numpy()
            model = self.thumbnails.fit(self.known(fold))
            rows.loc[pictured.index[held], "picture"] = model.decision_function(self.thumbnails.embeddings[held])
        titles = rows.title[rows.set.isin(FITTING_SETS)].dropna().map(lambda title: " ".join(title.split()) or "?")
        scores, rows.loc[titles.index, "flagged"] = core.headlines(titles, "--kind", "video")
        rows.loc[titles.index, "wording"] = logit(scores.clip(1e-4, 1 - 1e-4))
        self.rows = rows.join(pd.concat(parts).add_prefix("radar "))

    def known(self, held_out: int | None) -> np.ndarray:
        return self.videos.apart_from((self.videos.rows.fold == held_out).to_numpy())

    def _weights(self, known: np.ndarray) -> weights_file.Tensors:
        rows = self.rows[known & self.rows.set.isin(FITTING_SETS)]
        usual = rows.wording[rows.label == 0].median()
        title, picture, radar = rows.wording.fillna(usual), bounded(rows.picture), bounded(rows["radar helpful"])

        def quality(weights: tuple[float, ...]) -> float:
            logits = title + weights[0] * picture + weights[1] * radar
            return float(np.mean([roc_auc_score(part, logits[part.index]) for _, part in rows.label.groupby(rows.set)]))

        of_picture, of_radar = max(product(WEIGHT_CHOICES, repeat=2), key=quality)
        threshold = rows.wording[rows.flagged.eq(True)].min()
        honest = (rows.label == 0) & (rows.wording < threshold)
        in_browser = title + of_picture * picture - threshold
        margins = [
            excess[honest].groupby(rows.set).quantile(1 - TIPPED).max()
            for excess in (in_browser, in_browser + of_radar * radar)
        ]
        return {
            "thumbnail": of_picture,
            "bait_radar": of_radar,
            "margins": np.maximum(margins, 0),
            "usual_title": usual,
        }

    def fit(self, folder: Path, held_out: int | None = None) -> None:
        known = self.known(held_out)
        radar = bait_radar.fit(self.videos, known) if held_out is None else self.radars[held_out]
        onnx_export.write_network(radar, len(CUES) + sum(SIZES), folder / "baitradar.onnx")
        thumbnail.export(self.thumbnails.fit(known), folder)
        weights_file.write("packaging", self._weights(known), folder)


def train(data: Path) -> None:
    Cues(data).fit(WEIGHTS)
