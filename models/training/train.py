"""./dev train: writes models/weights. The long steps resume from build/training."""

import argparse
from collections.abc import Callable
from pathlib import Path

from training import arguments
from training.blocking import traits, wordnet
from training.headlines import train as headlines
from training.papers import semantic, stop_clickbait
from training.popularity import train as popularity
from training.syntax import train as syntax
from training.videos import packaging
from training.videos import train as videos


def main() -> None:
    steps: dict[str, Callable[[Path], None]] = {
        "headlines": lambda data: headlines.train(data, options.feedback),
        "syntax": syntax.train,
        "stop-clickbait": stop_clickbait.train,
        "semantic": semantic.train,
        "traits": traits.train,
        "videos": videos.train,
        "packaging": packaging.train,
        "popularity": lambda data: popularity.train(data, options.embeddings),
        "wordnet": lambda _: wordnet.build(),
    }
    parser = argparse.ArgumentParser("./dev train", description=__doc__)
    parser.add_argument(
        "--feedback",
        nargs="+",
        type=Path,
        default=[],
        metavar="FILE",
        help="retrain the headline model with exported reports",
    )
    parser.add_argument("--embeddings", type=Path, metavar="FILE", help="further embeddings for the popularity network")
    options = arguments.parse(parser, steps)
    for step in ["headlines"] if options.feedback else options.parts:
        steps[step](options.data)


if __name__ == "__main__":
    main()
