"""BaitRadar, the thumbnail model and the default verdict, out of fold."""

import shutil
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from training import core, report
from training.paths import WEIGHTS
from training.videos import bait_radar, sets
from training.videos.labelled import CUES
from training.videos.packaging import FITTING_SETS, Cues
from training.videos.train import VideoData

PAPER = ["Paper's accuracy", "0.873", "0.987", "0.968", "0.938", "0.778", "0.814", *[""] * 5, "0.98"]
FEWEST = 100


def _auc(rows: pd.DataFrame, column: str, interval: bool = False) -> float | str:
    """On the videos that have the cue."""
    rows = rows.dropna(subset=column)
    if len(rows) < FEWEST:
        return ""
    truth, scores = rows.label.to_numpy(), rows[column].to_numpy(dtype=float)
    return report.interval(roc_auc_score, truth, scores) if interval else float(roc_auc_score(truth, scores))


def verdicts(cues: Cues, viewers: VideoData) -> pd.DataFrame:
    """Through the command line, with all that learns from video labels fitted again for each fold."""
    parts = []
    for fold, rows in cues.rows[cues.rows.set.isin(FITTING_SETS)].groupby("fold"):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(shutil.copytree(WEIGHTS, name, dirs_exist_ok=True))
            viewers.fit(folder, fold)
            cues.fit(folder, fold)
            results = pd.json_normalize(core.run(["videos"], cues.videos.lines[rows.index], folder))
        parts.append(rows.join(results.drop(columns="id").set_index(rows.index)))
    return pd.concat(parts)


def _bait_radar(cues: Cues) -> None:
    choices = [*CUES, *(f"title and {cue}" for cue in CUES[1:]), "all"]
    lines = [[name, *(_auc(rows, f"radar {choice}") for choice in choices)] for name, rows in cues.rows.groupby("set")]
    header = ["Set", *(choice.replace("title and", "+").capitalize() for choice in choices)]
    report.table("BaitRadar's AUC", header, [*lines, PAPER])

    rows = cues.rows[cues.rows.set == "vierti"]
    held = rows.sample(frac=1 / sets.FOLDS, random_state=0)
    model = bait_radar.fit(cues.videos, ~cues.rows.id.isin(held.id).to_numpy())
    splits = {
        "By channel": (rows["radar all"] > 0) == rows.label,
        "At random": (bait_radar.judge(model, cues.videos, held.index.to_numpy())["all"] > 0) == held.label,
    }
    report.table(
        "BaitRadar on vierti", ["Split", "Accuracy"], [[split, report.share(splits[split])] for split in splits]
    )


def evaluate(data: Path) -> None:
    cues = Cues(data)
    _bait_radar(cues)
    lines = [
        [name, len(rows), _auc(rows, "picture", True)]
        for name, rows in cues.rows.dropna(subset="picture").groupby("set")
    ]
    report.table("Thumbnails", ["Set", "Pictures", "AUC"], lines)

    results = verdicts(cues, VideoData(data)).dropna(subset="score")
    # In these sets a video that has lost its comments is mostly clickbait.
    results = results[~results.set.isin(["vavd", "bollybait"]) | results["cues.comments"].notna()]
    singles = {"Title": "cues.title", "Comments": "cues.comments", "Thumbnail": "cues.thumbnail"}
    singles |= {"BaitRadar": "cues.baitradar", "Unkept promise": "unkept"}
    lines = [
        [name, len(rows), _auc(rows, "score", True), *(_auc(rows, column) for column in singles.values())]
        + [
            f"{np.mean(rows[flag][rows.label == label].eq(True)):.1%}"
            for label in (1, 0)
            for flag in ("flagged", "clickbait")
        ]
        for name, rows in results.groupby("set")
    ]
    rates = [f"{what} by {cue}" for what in ("Caught", "False alarms") for cue in ("the title", "all")]
    report.table("The default verdict", ["Set", "Videos", "AUC", *singles, *rates], lines)
