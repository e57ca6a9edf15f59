"""./dev evaluate: prints the tables of docs/figures.md, and draws its plots."""

import argparse
from collections.abc import Callable
from pathlib import Path

from training import arguments
from training.blocking import evaluate as blocking
from training.headlines import evaluate as headlines
from training.headlines import evaluate_feedback
from training.papers import semantic, stop_clickbait
from training.syntax import evaluate as syntax
from training.videos import evaluate as videos
from training.videos import evaluate_ovcp

PARTS: dict[str, Callable[[Path], None]] = {
    "headlines": headlines.evaluate,
    "feedback": evaluate_feedback.evaluate,
    "blocking": blocking.evaluate,
    "videos": videos.evaluate,
    "ovcp": evaluate_ovcp.evaluate,
    "syntax": syntax.evaluate,
    "stop-clickbait": stop_clickbait.evaluate,
    "semantic": semantic.evaluate,
}

if __name__ == "__main__":
    options = arguments.parse(argparse.ArgumentParser("./dev evaluate", description=__doc__), PARTS)
    for part in options.parts:
        PARTS[part](options.data)
