"""Chakraborty et al., "Stop Clickbait": table II, and the SVM that ships."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn import metrics
from sklearn.base import BaseEstimator
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import StratifiedKFold
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from training import core, onnx_export, report, weights_file
from training.headlines import corpus

GRAM_SETS = ["subjects", "words", "tags", "relations"]
MIN_SUPPORT = 3
# The columns of each group, with the paper's accuracy for the SVM, the tree and the forest.
GROUPS = {
    "Sentence structure": (slice(0, 4), (0.77, 0.74, 0.75)),
    "Word patterns": (slice(4, 7), (0.84, 0.84, 0.84)),
    "Clickbait language": (slice(7, 11), (0.86, 0.86, 0.86)),
    "N-grams": (slice(11, 14), (0.89, 0.89, 0.89)),
    "All": (slice(0, 14), (0.93, 0.90, 0.92)),
}
# On one group's features most rows become support vectors, and the time grows with their square.
SVM_ROWS_A_GROUP = 4000


class Grams:
    """How often each headline has each gram of one set."""

    def __init__(self, analyses: list[Any], number: int) -> None:
        rows = [analysis["grams"][number] for analysis in analyses]
        self.keys, first, columns = np.unique(
            [key for row in rows for key in row], return_index=True, return_inverse=True
        )
        self.counts = sparse.csr_matrix((np.ones(len(columns)), columns, np.cumsum([0, *map(len, rows)])))
        parts = np.array([pair for analysis in analyses for pair in analysis["parts"][number]])[first]
        self.single = parts[:, 0] == 0
        self.parts = np.searchsorted(self.keys, parts)

    def log_ratios(self, rows: np.ndarray, labels: np.ndarray) -> np.ndarray:
        """Naive Bayes on the grams that APRIORI keeps: frequent ones whose shorter parts were kept. Zero elsewhere."""
        counts = self.counts[rows]
        frequent = np.asarray((counts > 0).sum(axis=0))[0] >= MIN_SUPPORT
        kept = frequent & self.single
        for _ in range(3):
            kept |= frequent & ~self.single & kept[self.parts].all(axis=1)
        chances = MultinomialNB().fit(counts[:, kept], labels[rows]).feature_log_prob_
        ratios = np.zeros(len(self.keys))
        ratios[kept] = chances[1] - chances[0]
        return ratios


class Features:
    def __init__(self, data: Path) -> None:
        rows = training_rows(data)
        analyses = core.features("stop-clickbait", rows.text)
        self.labels = rows.label.to_numpy()
        self.counts = np.array([analysis["counts"] for analysis in analyses])
        self.has_phrase = np.array([analysis["phrase"] for analysis in analyses])
        self.grams = [Grams(analyses, number) for number in range(len(GRAM_SETS))]

    def scored(self, rows: np.ndarray, fitted_on: np.ndarray) -> np.ndarray:
        scores = [grams.counts[rows] @ grams.log_ratios(fitted_on, self.labels) for grams in self.grams]
        return np.column_stack([self.counts[rows], *scores])

    def for_training(self, rows: np.ndarray) -> np.ndarray:
        """No row is scored by a Naive Bayes that saw it, or the classifier would trust those scores too far."""
        table = np.zeros((len(rows), 14))
        for fitted, held in StratifiedKFold(5, shuffle=True, random_state=0).split(rows, self.labels[rows]):
            table[held] = self.scored(rows[held], rows[fitted])
        return table


def training_rows(data: Path) -> pd.DataFrame:
    rows = corpus.read_tsv(data / "headlines" / "chakraborty.tsv")
    return rows[rows.split == "train"].sample(frac=1, random_state=0)


def _classifiers() -> dict[str, BaseEstimator]:
    return {
        "SVM": make_pipeline(StandardScaler(), SVC(cache_size=1000)),
        "Decision tree": DecisionTreeClassifier(min_samples_leaf=20, random_state=0),
        "Random forest": RandomForestClassifier(40, min_samples_leaf=5, max_samples=0.5, random_state=0),
    }


def train(data: Path) -> None:
    features = Features(data)
    rows = np.arange(len(features.labels))
    model = make_pipeline(StandardScaler(), CalibratedClassifierCV(SVC(), ensemble=False))
    onnx_export.write_classifier("stop-clickbait", model.fit(features.for_training(rows), features.labels), 14)
    tensors: dict[str, np.ndarray] = {}
    for name, grams in zip(GRAM_SETS, features.grams, strict=True):
        ratios = grams.log_ratios(rows, features.labels)
        tensors |= {
            f"{name}.keys": grams.keys[ratios != 0].astype(np.uint32),
            f"{name}.log_ratios": ratios[ratios != 0],
        }
    weights_file.write("stop-clickbait", tensors)


def _figures(labels: np.ndarray, margins: np.ndarray) -> list[object]:
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(labels, margins > 0, average="binary")
    return [report.share(labels == (margins > 0), ".3f"), precision, recall, f1, metrics.roc_auc_score(labels, margins)]


def evaluate(data: Path) -> None:
    features = Features(data)
    labels = features.labels
    margins = {(group, name): np.zeros(len(labels)) for group in GROUPS for name in _classifiers()}
    for fitted, held in StratifiedKFold(10, shuffle=True, random_state=0).split(labels, labels):
        known, unseen = features.for_training(fitted), features.scored(held, fitted)
        for (group, name), out in margins.items():
            columns = GROUPS[group][0]
            size = SVM_ROWS_A_GROUP if name == "SVM" and group != "All" else None
            model = _classifiers()[name].fit(known[:size, columns], labels[fitted][:size])
            out[held] = (
                model.decision_function(unseen[:, columns])
                if name == "SVM"
                else model.predict_proba(unseen[:, columns])[:, 1] - 0.5
            )
    papers = [figure for _, figures in GROUPS.values() for figure in figures]
    rows = [
        [*key, *_figures(labels, out), f"{paper:.2f}"]
        for (key, out), paper in zip(margins.items(), papers, strict=True)
    ]
    rows.append(["Fixed phrases", "None", *_figures(labels, features.has_phrase), "0.76"])
    header = ["Features", "Classifier", "Accuracy", "Precision", "Recall", "F1", "AUC", "Paper's accuracy"]
    report.table("Stop Clickbait, 10-fold within train", header, rows)
