"""The video sets, and views of a video with only some of its comments."""

import gzip
import json
from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np

Video = dict[str, Any]
FOLDS = 5
# What the extension fetches: two pages of twenty.
FETCHED_THREADS = 40


def load(data: Path, name: str) -> list[Video]:
    """Only videos with comments: in some sets their absence gives the label away."""
    with gzip.open(data / "videos" / f"{name}.jsonl.gz") as lines:
        return [video for video in map(json.loads, lines) if video.get("comments")]


def column(videos: list[Video], name: str) -> np.ndarray:
    return np.array([video[name] for video in videos])


def as_lines(videos: Iterable[Video]) -> list[str]:
    return [json.dumps(video | {"transcript": None}) for video in videos]


def first_threads(video: Video) -> Video:
    threads = accumulate(comment.get("parent") is None for comment in video["comments"])
    return video | {
        "comments": [
            comment for comment, thread in zip(video["comments"], threads, strict=True) if thread <= FETCHED_THREADS
        ]
    }


def within(video: Video, window: timedelta) -> Video:
    end = datetime.fromisoformat(video["published"]) + window
    return video | {
        "comments": [comment for comment in video["comments"] if datetime.fromisoformat(comment["published"]) <= end]
    }
