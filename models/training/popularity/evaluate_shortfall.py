"""Whether a video's shortfall of likes and comments would improve the verdict."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

from training import report
from training.popularity import tables, trees
from training.videos import evaluate_cues
from training.videos.packaging import Cues
from training.videos.train import VideoData

JUDGED = ["vavd", "bollybait"]
OTHERS = ["vavd_unlabelled", "vierti", "cs121", "trending2017"]
INPUTS = ["views", "age_days", "duration_s", "channel_subscribers"]
REACTIONS = ["likes", "comment_count"]
SETTINGS = {"max_depth": 4, "learning_rate": 0.1, "min_child_weight": 20}
ROUNDS = 80


def _videos(data: Path) -> pd.DataFrame:
    parts = [
        pd.read_json(data / "videos" / f"{name}.jsonl.gz", lines=True, dtype={"id": str}).assign(set=name)
        for name in [*JUDGED, *OTHERS]
    ]
    youtube = [tables.read(data, name) for name in tables.TABLES if name.startswith("youtube")]
    parts += [table.rename(columns={"comments": "comment_count"}).assign(set="table") for table in youtube]
    videos = pd.concat([part.reindex(columns=["id", "set", "channel", "fold", *INPUTS, *REACTIONS]) for part in parts])
    numbers = videos[INPUTS + REACTIONS].apply(pd.to_numeric)
    videos[INPUTS + REACTIONS] = np.log(numbers.where(numbers > 0))
    # There its absence gives the label away.
    videos.loc[videos.set == "bollybait", "channel_subscribers"] = np.nan
    return videos.dropna(subset=["views", *REACTIONS]).reset_index(drop=True)


def _shortfalls(videos: pd.DataFrame) -> pd.DataFrame:
    """In logs, against a model that saw none of the video's channel."""
    parts = []
    for _, held in videos[videos.set.isin(JUDGED)].groupby("fold"):
        known = videos[~videos.channel.isin(held.channel.dropna()) & ~videos.id.isin(held.id)]
        weights = known.set.map(known.set.value_counts()).to_numpy() ** -0.5
        for name in REACTIONS:
            examples = trees.Examples(known[INPUTS].to_numpy(), (known[name] - known.views).to_numpy(), weights)
            expected = trees.fit(examples, SETTINGS, ROUNDS).predict(held[INPUTS].to_numpy()) + held.views
            held[name] = expected - held[name]
        parts.append(held[["id", "set", *REACTIONS]])
    return pd.concat(parts)


def _gain(truth: np.ndarray, without: np.ndarray, with_cue: np.ndarray) -> float:
    return float(roc_auc_score(truth, with_cue) - roc_auc_score(truth, without))


def evaluate(data: Path) -> None:
    verdicts = evaluate_cues.verdicts(Cues(data), VideoData(data))[["id", "set", "label", "fold", "score"]].dropna(
        subset="score"
    )
    lines = []
    for name, rows in verdicts.merge(_shortfalls(_videos(data)), on=["id", "set"]).groupby("set"):
        rows["logit"] = logit(rows.score.clip(1e-4, 1 - 1e-4))
        truth, model = rows.label.to_numpy(), LogisticRegression(class_weight="balanced")
        without, with_cue = (
            cross_val_predict(
                model, rows[cues], truth, groups=rows.fold, cv=LeaveOneGroupOut(), method="decision_function"
            )
            for cues in (["logit"], ["logit", *REACTIONS])
        )
        figures = [roc_auc_score(truth, scores) for scores in (rows.likes, rows.comment_count, without, with_cue)]
        lines.append([name, len(rows), *figures, report.interval(_gain, truth, without, with_cue, style="+.3f")])
    header = ["Set", "Videos", "Likes short", "Comments short", "The verdict", "With both", "Gain"]
    report.table("AUC of the shortfall", header, lines)
