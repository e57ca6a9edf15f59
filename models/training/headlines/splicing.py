"""More text for the first stage: pieces of two headlines joined, and rated by the second stage."""

import numpy as np
import pandas as pd
from scipy.special import expit

from training.headlines import heads, second_stage

ROWS = 250_000


def _splice(first: str, second: str, random: np.random.Generator) -> str:
    """The start or the end of the first with a part of the second, or the first with a few words swapped."""
    ours, theirs = first.split(), second.split()
    way, cut, start = random.random(), random.integers(1, max(len(ours), 2)), random.integers(0, len(theirs))
    if way < 0.35:
        return " ".join(ours[:cut] + theirs[start : start + 9])
    if way < 0.7:
        return " ".join(theirs[: start + 1][:9] + ours[cut:])
    size = random.integers(1, 4)
    return " ".join(ours[:cut] + theirs[start : start + size] + ours[cut + size :])


def rows(rated: pd.DataFrame) -> pd.DataFrame:
    random = np.random.default_rng(0)
    pool = rated[rated.set != "stackoverflow"]
    # Mostly today's news, and mostly what is near to being bait.
    chances = (0.1 + expit(pool.teacher_headline.to_numpy() + 3)) * np.where(pool.group == "unlabelled_news", 3, 1)
    firsts = pool.iloc[random.choice(len(pool), ROWS, p=chances / chances.sum())]
    seconds = pool.iloc[random.choice(len(pool), ROWS)]
    texts = pd.Series([_splice(first, second, random) for first, second in zip(firsts.text, seconds.text, strict=True)])
    logits = pd.DataFrame(second_stage.logits(texts), columns=[f"teacher_{head}" for head in heads.HEADS])
    return logits.assign(text=texts, set="spliced", video=firsts.video.to_numpy())
