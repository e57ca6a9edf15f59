"""OVCP's classifier, over the encoded features."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from sklearn.base import BaseEstimator, clone
from sklearn.ensemble import AdaBoostClassifier
from sklearn.metrics import precision_recall_curve
from sklearn.model_selection import LeaveOneGroupOut
from torch import nn

from training import onnx_export
from training.videos import ovcp_encoders, sets

NETWORK, LINGUISTIC, METADATA = np.arange(32), np.arange(32, 48), np.arange(48, 61)
# YouTube has not published dislikes since 2021.
WITHOUT_DISLIKES = np.setdiff1d(np.r_[NETWORK, LINGUISTIC, METADATA], METADATA[[1, 4]])


def adaboost() -> AdaBoostClassifier:
    return AdaBoostClassifier(n_estimators=60, learning_rate=0.4, random_state=0)


@torch.no_grad()
def encode(videos: list[sets.Video]) -> np.ndarray:
    return np.asarray(ovcp_encoders.Encoders.load()(ovcp_encoders.inputs(videos)).numpy())


def _decisions(model: BaseEstimator, rows: np.ndarray) -> np.ndarray:
    return np.asarray(
        model.decision_function(rows) if hasattr(model, "decision_function") else model.predict_proba(rows)[:, 1]
    )


@dataclass
class Fitted:
    """A classifier whose margin is zero at the threshold of best F1, found by cross-validation within its own rows."""

    model: BaseEstimator
    threshold: float
    scale: float
    inner_margins: np.ndarray

    @staticmethod
    def on(model: BaseEstimator, rows: np.ndarray, labels: np.ndarray, folds: np.ndarray) -> "Fitted":
        inner = np.zeros(len(rows))
        for known, unseen in LeaveOneGroupOut().split(rows, groups=folds):
            inner[unseen] = _decisions(clone(model).fit(rows[known], labels[known]), rows[unseen])
        precision, recall, thresholds = precision_recall_curve(labels, inner)
        threshold = thresholds[np.argmax((precision * recall / np.maximum(precision + recall, 1e-9))[:-1])]
        scale = 1 / max(inner.std(), 1e-9)
        return Fitted(clone(model).fit(rows, labels), threshold, scale, (inner - threshold) * scale)

    def margins(self, rows: np.ndarray) -> np.ndarray:
        return np.asarray((_decisions(self.model, rows) - self.threshold) * self.scale)


class Network(nn.Module):
    """The encoders and AdaBoost's stumps as one graph."""

    def __init__(self, fitted: Fitted) -> None:
        super().__init__()
        self.encoders = ovcp_encoders.Encoders.load()
        trees = [stump.tree_ for stump in fitted.model.estimators_]
        weights = fitted.model.estimator_weights_[: len(trees)]
        votes = (
            np.array([tree.value[1:, 0].argmax(axis=1) * 2 - 1 for tree in trees])
            * (2 * weights / weights.sum())[:, None]
        )
        self.columns = nn.Buffer(torch.tensor(WITHOUT_DISLIKES[[tree.feature[0] for tree in trees]]))
        self.cuts = nn.Buffer(torch.tensor([tree.threshold[0] for tree in trees], dtype=torch.float32))
        self.votes = nn.Buffer(torch.tensor(votes * fitted.scale, dtype=torch.float32))
        self.offset = float(fitted.threshold * fitted.scale)

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        below = self.encoders(rows)[:, self.columns] <= self.cuts
        return torch.where(below, self.votes[:, 0], self.votes[:, 1]).sum(dim=1, keepdim=True) - self.offset


def export(fitted: Fitted, example: sets.Video, folder: Path) -> None:
    network, row = Network(fitted).eval(), ovcp_encoders.inputs([example])
    if not np.isclose(network(row).item(), fitted.margins(encode([example])[:, WITHOUT_DISLIKES])[0], atol=1e-3):
        raise RuntimeError("the exported stumps disagree with scikit-learn")
    onnx_export.write_network(network, row.shape[1], folder / "ovcp.onnx")
