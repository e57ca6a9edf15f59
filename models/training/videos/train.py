"""Fits all that needs video labels: OVCP's classifier, the viewers' verdict and its fusion with the title."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from training import core, weights_file
from training.paths import WEIGHTS
from training.videos import ovcp, ovcp_encoders, sets, stance

SETS = ["vavd", "bollybait", "mvd"]
# Of the negatives in the training folds of each set, in each view. Unseen folds run a little higher.
FALSE_ALARMS = 0.022
COMPLAINT_WEIGHTS = (1.0, 1.5, 2.0, 3.0)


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
        wording = pd.Series(logit(core.headlines(titles, "--kind", "video")[0].clip(1e-4, 1 - 1e-4)))
        self.rows["wording"] = wording.fillna(wording.median())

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
        unfitted: dict[str, np.ndarray | float] = {
            "viewers": np.zeros(4),
            "usual_logit": 0.0,
            "complaint_weight": 0.0,
            "threshold": 0.0,
        }
        weights_file.write("comments", tensors | unfitted, folder)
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
            tensors
            | _fusion(rows.assign(complained=(said.misled + said.fake > 0).to_numpy()), logits)
            | {"viewers": viewers, "threshold": float(threshold)},
            folder,
        )


def _fusion(rows: pd.DataFrame, viewers: np.ndarray) -> dict[str, float]:
    """How far complaints beyond the usual raise the title's logit: the weight that ranks vavd and bollybait best."""
    table = rows.assign(viewers=viewers)[rows.set != "mvd"]
    usual = float(table.viewers[table.label == 0].median())

    def quality(weight: float) -> float:
        logits = table.wording + weight * table.complained * (table.viewers - usual).clip(lower=0)
        parts = table.label.groupby([table.set, table.view])
        return float(np.mean([roc_auc_score(labels, logits[labels.index]) for _, labels in parts]))

    return {"usual_logit": usual, "complaint_weight": max(COMPLAINT_WEIGHTS, key=quality)}


def train(data: Path) -> None:
    ovcp_encoders.train(data)
    VideoData(data).fit(WEIGHTS)
