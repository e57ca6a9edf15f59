"""Fits all that needs video labels: OVCP's classifier, the viewers' verdict and its fusion with the title."""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from training import core, weights_file
from training.paths import WEIGHTS
from training.videos import ovcp, ovcp_encoders, sets, stance

SETS = ["vavd", "bollybait", "mvd"]
# Of the negatives in the training folds of each set, in each view. Unseen folds run a little higher.
FALSE_ALARMS = 0.022


class VideoData:
    """Every labelled video twice: with all its comments, and with its first threads."""

    def __init__(self, data: Path) -> None:
        self.videos: list[sets.Video] = []
        parts = []
        for name in SETS:
            whole = sets.load(data, name)
            for view, videos in {"all": whole, "first": list(map(sets.first_threads, whole))}.items():
                self.videos += videos
                parts.append(
                    pd.DataFrame(videos)
                    .reindex(columns=["id", "title", "channel", "channel_id", "label", "fold"])
                    .assign(set=name, view=view)
                )
        self.rows = pd.concat(parts, ignore_index=True)
        self.lines = np.array(sets.as_lines(self.videos), dtype=object)
        self.encoded = ovcp.encode(self.videos)[:, ovcp.WITHOUT_DISLIKES]
        self.stances = stance.StanceData(data, self.videos)
        titles = self.rows.title.fillna("").map(lambda title: " ".join(title.split()) or "?")
        self.rows["title_score"] = np.nan_to_num(core.headlines(titles, "--kind", "video")[0])

    def fit(self, folder: Path, held_out: int | None = None) -> None:
        known = (self.rows.fold != held_out).to_numpy()
        rows = self.rows[known]
        threaded = (rows.set == "vavd").to_numpy()
        fitted = ovcp.Fitted.on(
            ovcp.adaboost(),
            self.encoded[known][threaded],
            rows.label[threaded].to_numpy(),
            rows.fold[threaded].to_numpy(),
        )
        ovcp.export(fitted, self.videos[0], folder)
        margins = fitted.margins(self.encoded[known])
        margins[threaded] = fitted.inner_margins

        tensors = dict(self.stances.tensors(held_out))
        weights_file.write("comments", tensors | {"viewers": np.zeros(4), "title_odds": 0.0, "threshold": 0.0}, folder)
        said = pd.DataFrame(core.run(["features", "--set", "complaints"], self.lines[known], folder))
        cues = np.column_stack([said.log_share, margins])
        model = LogisticRegression().fit(cues[threaded], rows.label[threaded])
        weights = np.maximum(model.coef_[0], 0)
        typical = margins[threaded].mean()
        logits = cues @ weights + model.intercept_[0]

        # With the host and without it.
        alone = logits + weights[1] * (typical - margins)
        negatives = rows.assign(
            host=np.where(said.can_convict, logits, -9), alone=np.where(said.can_convict, alone, -9)
        )[~threaded & (rows.label == 0)]
        threshold = negatives.groupby(["set", "view"])[["host", "alone"]].quantile(1 - FALSE_ALARMS).max(axis=None)
        viewers = np.r_[model.intercept_, weights, typical]
        weights_file.write(
            "comments",
            tensors | {"viewers": viewers, "title_odds": _title_odds(rows, logits), "threshold": float(threshold)},
            folder,
        )


def _title_odds(rows: pd.DataFrame, viewers: np.ndarray) -> float:
    """The odds that a sure title adds to the viewers': those that rank vavd and bollybait best."""
    table = rows.assign(odds=np.exp(viewers))[rows.set != "mvd"]

    def quality(odds: float) -> float:
        return float(
            np.mean(
                [
                    roc_auc_score(part.label, part.odds + odds * part.title_score)
                    for _, part in table.groupby(["set", "view"])
                ]
            )
        )

    return max((0.1, 0.2, 0.3, 0.45, 0.7, 1.0), key=quality)


def train(data: Path) -> None:
    ovcp_encoders.train(data)
    VideoData(data).fit(WEIGHTS)
