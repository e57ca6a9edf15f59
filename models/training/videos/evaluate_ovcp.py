"""The paper's tables 3 to 5 and its plots, on vavd. That is not the paper's data, so its figures are only for scale."""

from datetime import timedelta
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from sklearn import metrics
from sklearn.base import BaseEstimator
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler
from sklearn.svm import LinearSVC
from textblob import TextBlob

from training import core, report
from training.paths import FIGURES
from training.videos import ovcp, sets
from training.videos.ovcp import LINGUISTIC, METADATA, NETWORK

# Each with the paper's F1.
GROUPS = {
    "Metadata": ([METADATA], 0.171),
    "Network": ([NETWORK], 0.154),
    "Linguistic": ([LINGUISTIC], 0.174),
    "Network and metadata": ([NETWORK, METADATA], 0.200),
    "Linguistic and metadata": ([LINGUISTIC, METADATA], 0.333),
    "Network and linguistic": ([NETWORK, LINGUISTIC], 0.250),
    "All, less dislikes": ([ovcp.WITHOUT_DISLIKES], ""),
}
WINDOWS = {
    "10 minutes": (10, 0.370),
    "30 minutes": (30, 0.438),
    "1 hour": (60, 0.452),
    "6 hours": (360, 0.467),
    "12 hours": (720, 0.462),
    "24 hours": (1440, 0.480),
}
HEADER = ["Accuracy", "Precision", "Recall", "F1", "Kappa", "MCC", "AUC", "Paper's F1"]


def _scaled(model: BaseEstimator) -> BaseEstimator:
    return make_pipeline(FunctionTransformer(np.arcsinh), StandardScaler(), model)


class Judge:
    def __init__(self, videos: list[sets.Video]) -> None:
        self.labels, self.folds = sets.column(videos, "label"), sets.column(videos, "fold")

    def margins(self, rows: np.ndarray, model: BaseEstimator | None = None, share: float = 1) -> np.ndarray:
        """Out of fold, with each threshold chosen inside the training folds."""
        result = np.zeros(len(rows))
        drawn = np.random.default_rng(0).random(len(rows)) < share
        for fold in range(sets.FOLDS):
            known = (self.folds != fold) & drawn
            fitted = ovcp.Fitted.on(
                ovcp.adaboost() if model is None else model, rows[known], self.labels[known], self.folds[known]
            )
            result[self.folds == fold] = fitted.margins(rows[self.folds == fold])
        return result

    def figures(self, margins: np.ndarray) -> list[object]:
        truth, guess = self.labels, margins > 0
        plain = [
            measure(truth, guess) for measure in (metrics.accuracy_score, metrics.precision_score, metrics.recall_score)
        ]
        agreement = [metrics.cohen_kappa_score(truth, guess), metrics.matthews_corrcoef(truth, guess)]
        return [
            *plain,
            report.interval(metrics.f1_score, truth, guess),
            *agreement,
            report.interval(metrics.roc_auc_score, truth, margins),
        ]


def _sentiment(videos: list[sets.Video]) -> None:
    texts = [
        text for video in videos for comment in video["comments"][:20] if (text := " ".join(comment["text"].split()))
    ]
    ours, theirs = np.array(core.features("sentiment", texts)), np.array([TextBlob(text).polarity for text in texts])
    print(
        f"\nOn {len(texts):,} comments our polarity is within 0.001 of TextBlob's for {np.mean(np.abs(ours - theirs) < 1e-3):.1%}."
    )


def evaluate(data: Path) -> None:
    videos = sets.load(data, "vavd")
    judge, rows, titles = Judge(videos), ovcp.encode(videos), sets.column(videos, "title")

    def title_score(*options: str) -> np.ndarray:
        return np.nan_to_num(core.headlines(titles, *options)[0])[:, None]

    methods = {
        "AdaBoost (OVCP)": (judge.margins(rows), 0.480),
        "Logistic regression": (judge.margins(rows, _scaled(LogisticRegression(C=0.05))), 0.444),
        "Linear SVM": (judge.margins(rows, _scaled(LinearSVC(C=0.01))), 0.417),
        "Random forest": (judge.margins(rows, RandomForestClassifier(min_samples_leaf=3, random_state=0)), 0.452),
        "MLP": (judge.margins(rows, _scaled(MLPClassifier((32,), alpha=3, max_iter=1000, random_state=0))), 0.296),
        "Title: Stop Clickbait": (
            judge.margins(title_score("--method", "stop-clickbait"), LogisticRegression()),
            0.258,
        ),
        "Title: TF-IDF": (judge.margins(titles, make_pipeline(TfidfVectorizer(), LogisticRegression())), ""),
    }
    report.table(
        "OVCP's classifiers",
        ["Method", *HEADER],
        [[name, *judge.figures(margins), paper] for name, (margins, paper) in methods.items()],
    )
    lines = [
        [name, *judge.figures(judge.margins(rows[:, np.concatenate(columns)])), paper]
        for name, (columns, paper) in GROUPS.items()
    ]
    report.table("OVCP's feature groups", ["Features", *HEADER], lines)
    lines = []
    for name, (minutes, paper) in WINDOWS.items():
        early = [sets.within(video, timedelta(minutes=minutes)) for video in videos]
        lines.append(
            [
                name,
                f"{np.mean([bool(video['comments']) for video in early]):.0%}",
                *judge.figures(judge.margins(ovcp.encode(early))),
                paper,
            ]
        )
    report.table("OVCP by time since upload", ["Comments within", "Videos with any", *HEADER], lines)
    _sentiment(videos)

    figure, (roc, size) = plt.subplots(1, 2, figsize=(10, 4.2), layout="constrained")
    for name, (margins, _) in methods.items():
        roc.plot(*metrics.roc_curve(judge.labels, margins)[:2], label=name)
    roc.set(title="ROC, out of fold", xlabel="False positive rate", ylabel="True positive rate")
    roc.legend(fontsize=8)
    shares = np.linspace(0.3, 1, 8)
    by_share = [judge.margins(rows, share=share) for share in shares]
    size.plot(shares, [metrics.roc_auc_score(judge.labels, margins) for margins in by_share], "o-", label="AUC")
    size.plot(shares, [metrics.f1_score(judge.labels, margins > 0) for margins in by_share], "o-", label="F1")
    size.set(title="OVCP by training size", xlabel="Share of the training videos", ylim=(0, 1))
    size.legend()
    figure.savefig(FIGURES / "ovcp.png", dpi=90)
