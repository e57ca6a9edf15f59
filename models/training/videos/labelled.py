"""All the labelled video sets as one table, with the cues that each video has."""

import gzip
import json
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.sparse.csgraph import connected_components

from training import core
from training.videos import sets

BY_VIDEO = ["vavd", "bollybait", "thumbnailtruth", "berkeley_titles", "youblock"]
BY_CHANNEL = ["vierti", "cs121", "filip"]
CUES = ["title", "tags", "comments", "transcript", "statistics", "thumbnail"]
# Of the core's row for BaitRadar, after one flag for each cue.
SIZES = [24, 32, 128, 96, 5, 3 * 56 * 32]
SAME_PICTURE = 0.92


def _read(data: Path, name: str) -> list[sets.Video]:
    with gzip.open(data / "videos" / f"{name}.jsonl.gz") as lines:
        videos = [video | {"set": name} for video in map(json.loads, lines) if video.get("label") is not None]
    for video in videos:
        if video.get("thumbnail"):
            video["thumbnail"] = str((data / "videos" / video["thumbnail"]).resolve())
    return [sets.first_threads(video) if video.get("comments") else video for video in videos]


class Labelled:
    def __init__(self, data: Path) -> None:
        videos = [video for name in [*BY_VIDEO, *BY_CHANNEL] for video in _read(data, name)]
        self.lines = np.array([json.dumps(video) for video in videos], dtype=object)
        self.rows = pd.DataFrame(videos, columns=["id", "set", "title", "channel", "thumbnail", "label", "fold"])
        features = core.features("baitradar", self.lines)
        self.rows["unkept"] = np.array([row["unkept"] for row in features], dtype=float)
        # The core leaves off trailing zeros.
        self._inputs = [core.unpacked([row["row"]])[0] for row in features]
        self.present = self.inputs(np.arange(len(videos)), len(CUES)) > 0
        self._keep_like_pictures_together()

    def inputs(self, chosen: np.ndarray, width: int = len(CUES) + sum(SIZES)) -> np.ndarray:
        rows = np.zeros((len(chosen), width), dtype=np.float32)
        for row, index in zip(rows, chosen, strict=True):
            row[: len(self._inputs[index])] = self._inputs[index][:width]
        return rows

    def _keep_like_pictures_together(self) -> None:
        """Only this set's folds move, since it alone has no channels or titles to keep together."""
        chosen = np.flatnonzero(self.present[:, -1] & (self.rows.set == "thumbnailtruth"))
        pictures = self.inputs(chosen)[:, -SIZES[-1] :]
        _, groups = connected_components(np.corrcoef(pictures) > SAME_PICTURE, directed=False)
        self.rows.loc[chosen, "fold"] = self.rows.fold[chosen].groupby(groups).transform("first")

    def apart_from(self, held: np.ndarray) -> np.ndarray:
        """The rows that share no video, title or channel with those held out."""
        shared = [self.rows[name].isin(self.rows[name][held].dropna()) for name in ("id", "title", "channel")]
        return np.asarray(~np.any(shared, axis=0))
