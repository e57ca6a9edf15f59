"""./dev evaluate: prints the tables of the docs, and draws their plots."""

import argparse
from collections.abc import Callable
from pathlib import Path

from training import arguments
from training.blocking import evaluate as blocking
from training.headlines import evaluate as headlines
from training.headlines import evaluate_feedback
from training.papers import semantic, stop_clickbait
from training.popularity import evaluate as popularity
from training.popularity import evaluate_paper, evaluate_pictures, evaluate_shortfall
from training.syntax import evaluate as syntax
from training.videos import evaluate as videos
from training.videos import evaluate_cues, evaluate_ovcp

PARTS: dict[str, Callable[[Path], None]] = {
    "headlines": headlines.evaluate,
    "feedback": evaluate_feedback.evaluate,
    "blocking": blocking.evaluate,
    "videos": videos.evaluate,
    "cues": evaluate_cues.evaluate,
    "ovcp": evaluate_ovcp.evaluate,
    "syntax": syntax.evaluate,
    "stop-clickbait": stop_clickbait.evaluate,
    "semantic": semantic.evaluate,
    "popularity": popularity.evaluate,
    "popularity-paper": evaluate_paper.evaluate,
    "popularity-pictures": evaluate_pictures.evaluate,
    "shortfall": evaluate_shortfall.evaluate,
}

if __name__ == "__main__":
    options = arguments.parse(argparse.ArgumentParser("./dev evaluate", description=__doc__), PARTS)
    for part in options.parts:
        PARTS[part](options.data)
