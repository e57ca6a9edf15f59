"""The viewers' verdict through the command line, with all that learns from labels fitted again for each fold."""

import shutil
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn import metrics

from training import core, report
from training.paths import WEIGHTS
from training.videos import sets
from training.videos.train import VideoData

VIEWS = {"all": "All", "first": f"First {sets.FETCHED_THREADS} threads"}
STANCES = ["No complaint", "Calls it fake", "Misled", "Vouches"]


def out_of_fold(videos: VideoData) -> pd.DataFrame:
    parts = []
    for fold in range(sets.FOLDS):
        held = (videos.rows.fold == fold).to_numpy()
        with tempfile.TemporaryDirectory() as name:
            folder = Path(shutil.copytree(WEIGHTS, name, dirs_exist_ok=True))
            videos.fit(folder, fold)
            results = pd.json_normalize(core.run(["videos"], videos.lines[held], folder))
            alone = pd.DataFrame(core.run(["features", "--set", "complaints"], videos.lines[held], folder))
        parts.append(
            pd.concat(
                [videos.rows[held].reset_index(drop=True), results.drop(columns="id"), alone.add_prefix("alone.")],
                axis=1,
            )
        )
    return pd.concat(parts, ignore_index=True)


def _ranking(results: pd.DataFrame) -> None:
    lines = []
    for (name, view), rows in results[results.set != "mvd"].groupby(["set", "view"], sort=False):
        methods = {
            "Complaints, without the host": ("alone.score", rows["alone.finding"] == "misleading"),
            "OVCP, without dislikes": ("cues.ovcp", rows["cues.ovcp"] > 0.5),
            "Complaints and OVCP": ("cues.comments", rows.finding == "misleading"),
        }
        for method, (column, flags) in methods.items():
            truth, scores = rows.label.to_numpy(), rows[column].fillna(rows[column].median()).to_numpy()
            figures = [
                report.interval(metrics.roc_auc_score, truth, scores),
                report.interval(metrics.f1_score, truth, flags.to_numpy()),
            ]
            by_fold = np.mean(
                [
                    metrics.roc_auc_score(truth[rows.fold == fold], scores[rows.fold == fold])
                    for fold in range(sets.FOLDS)
                ]
            )
            lines.append([name, VIEWS[view], method, len(rows), *figures, by_fold])
    report.table(
        "Videos, out of fold",
        ["Set", "Comments", "Method", "Videos", "AUC, folds pooled", "F1 as shipped", "AUC, mean of folds"],
        lines,
    )


def _convictions(results: pd.DataFrame) -> None:
    lines = [
        [name, "Clickbait" if label else "Not", VIEWS[view], len(rows)]
        + [
            report.share(flags)
            for flags in (
                rows.finding == "misleading",
                rows["alone.finding"] == "misleading",
                rows.finding == "not enough evidence",
            )
        ]
        for (name, label, view), rows in results.groupby(["set", "label", "view"])
    ]
    report.table(
        "Convicted by comments alone",
        ["Set", "Label", "Comments", "Videos", "With the host", "Without", "Abstains"],
        lines,
    )


def _stances(videos: VideoData) -> None:
    data = videos.stances
    truth = np.concatenate([data.rows.label[data.folds == fold] for fold in range(sets.FOLDS)])
    guesses = np.concatenate([data.predict_held_out(fold) for fold in range(sets.FOLDS)])
    figures = zip(STANCES, *metrics.precision_recall_fscore_support(truth, guesses, zero_division=0), strict=True)
    report.table(
        "Single comments, out of fold",
        ["Stance", "Precision", "Recall", "F1", "Comments"],
        [[*row[:4], int(row[4])] for row in figures],
    )


def evaluate(data: Path) -> None:
    videos = VideoData(data)
    results = out_of_fold(videos)
    _ranking(results)
    _convictions(results)
    _stances(videos)
