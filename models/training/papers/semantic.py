"""The paper of 30 semantic features: its tables 5 and 6, its ensemble, and the boosted trees that ship."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy import stats
from sklearn.base import BaseEstimator
from sklearn.decomposition import FactorAnalysis
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import BernoulliNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from training import core, onnx_export, report
from training.papers.stop_clickbait import training_rows

CONTINUOUS = 8  # The first features; the paper makes them binary.
SIZES = [30, 25, 20, 15, 10, 5, 2]
PAPER_ACCURACY = [0.973, 0.975, 0.960, 0.975, 0.973, 0.976]
FACTORS = 5
LOADING_CUTOFF = 0.3
ENSEMBLE_RUNS = 10


def _classifiers() -> dict[str, BaseEstimator]:
    """With the settings of the paper's table 4."""
    return {
        "Decision tree": DecisionTreeClassifier(max_depth=10, random_state=0),
        "Logistic regression": LogisticRegression(C=1 / 0.01, max_iter=500),
        "Naive Bayes": BernoulliNB(),
        "SVM": SVC(C=0.1, kernel="poly", cache_size=1000),
        "k nearest neighbours": KNeighborsClassifier(5),
        "Boosted trees": GradientBoostingClassifier(learning_rate=0.1, max_depth=5, random_state=0),
    }


def _features(texts: pd.Series) -> pd.DataFrame:
    return pd.DataFrame(core.features("semantic", texts))


def train(data: Path) -> None:
    rows = training_rows(data)
    model = _classifiers()["Boosted trees"].fit(_features(rows.text).to_numpy(dtype=np.float32), rows.label)
    onnx_export.write_classifier("semantic", model, 30)


class Split:
    """A random 80:20 split, made binary and ranked by what the training part shows."""

    def __init__(self, table: pd.DataFrame, labels: np.ndarray, seed: int) -> None:
        known, unseen, self.known_labels, self.unseen_labels = train_test_split(
            table, labels, test_size=0.2, random_state=seed
        )
        cuts = pd.Series(0.5, table.columns)
        for name in table.columns[:CONTINUOUS]:
            cuts[name] = DecisionTreeClassifier(max_depth=1).fit(known[[name]], self.known_labels).tree_.threshold[0]
        self.known, self.unseen = (known > cuts).astype(float), (unseen > cuts).astype(float)
        varied = self.known.loc[:, self.known.std() > 0]
        self.ranked = list(
            varied.corrwith(pd.Series(self.known_labels, varied.index)).abs().sort_values(ascending=False).index
        )

    def right(self, columns: list[str]) -> dict[str, np.ndarray]:
        """Whether each classifier, and the majority of all but Naive Bayes, gets each unseen row right."""
        known, unseen = self.known[columns].to_numpy(), self.unseen[columns].to_numpy()
        right = {
            name: model.fit(known, self.known_labels).predict(unseen) == self.unseen_labels
            for name, model in _classifiers().items()
        }
        return right | {
            "Majority": np.mean([hits for name, hits in right.items() if name != "Naive Bayes"], axis=0) > 0.5
        }


def _factor_analysis(split: Split) -> None:
    table = split.known[split.ranked]
    correlations = table.corr().to_numpy()
    rows, width = table.shape
    chi_square = -np.linalg.slogdet(correlations)[1] * (rows - 1 - (2 * width + 5) / 6)
    inverse = np.linalg.inv(correlations)
    partial = inverse / np.sqrt(np.outer(np.diag(inverse), np.diag(inverse)))
    shared, unique = (correlations**2).sum() - width, (partial**2).sum() - width

    varimax = FactorAnalysis(FACTORS, rotation="varimax", random_state=0).fit(stats.zscore(table)).components_.T
    # Promax: the paper's rotation is oblique.
    rotation = np.linalg.lstsq(varimax, varimax * np.abs(varimax) ** 3)[0]
    loadings = varimax @ rotation * np.sqrt(np.diag(np.linalg.inv(rotation.T @ rotation)))
    factors = [f"factor {number + 1}" for number in range(FACTORS)]
    members = pd.DataFrame(loadings * (np.abs(loadings) >= LOADING_CUTOFF), split.ranked, factors)
    for part in (split.known, split.unseen):
        part[factors] = part[split.ranked] @ members

    lines: list[list[object]] = [[name, ", ".join(members.index[members[name] != 0]), ""] for name in factors]
    lines += [
        [
            "Bartlett's test",
            f"chi-square {chi_square:,.0f}, p {stats.chi2.sf(chi_square, width * (width - 1) / 2):.3f}",
            "260,470, p 0",
        ],
        ["Kaiser-Meyer-Olkin", shared / (shared + unique), "0.73"],
        ["Accuracy of the majority on the factors", report.share(split.right(factors)["Majority"], ".3f"), ""],
    ]
    report.table("Five factors of the semantic features", ["", "Ours", "Paper"], lines)


def evaluate(data: Path) -> None:
    rows = training_rows(data)
    table, labels = _features(rows.text), rows.label.to_numpy()
    split, folded = Split(table, labels, 0), Split(_features(rows.text.str.lower()), labels, 0)
    by_size = [split.right(split.ranked[:size]) for size in SIZES]
    without_case = folded.right(folded.ranked)
    lines = [
        [
            name,
            report.share(hits, ".3f"),
            *(right[name].mean() for right in by_size[1:]),
            without_case[name].mean(),
            paper,
        ]
        for (name, hits), paper in zip(by_size[0].items(), [*PAPER_ACCURACY, ""], strict=True)
    ]
    header = ["Classifier", *(f"Top {size}" for size in SIZES), "30, lower-cased", "Paper, 30"]
    report.table("Semantic features, accuracy on an 80:20 split of train", header, lines)

    runs = [
        run.right(run.ranked[:15])["Majority"].mean()
        for run in (Split(table, labels, seed) for seed in range(ENSEMBLE_RUNS))
    ]
    print(
        f"\nThe majority on the top 15, over {ENSEMBLE_RUNS} splits: {np.mean(runs):.3f} ± {np.std(runs):.3f} (paper: 0.976 ± 0.001)."
    )
    _factor_analysis(split)
