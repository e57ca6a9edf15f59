"""What ./dev train, evaluate and bench have in common."""

import argparse
import logging
from collections.abc import Collection
from pathlib import Path

from training.paths import CHECKPOINTS, ROOT


def parse(parser: argparse.ArgumentParser, parts: Collection[str]) -> argparse.Namespace:
    """Adds the parts to run, all of them by default, and --data."""
    parser.add_argument("parts", nargs="*", choices=list(parts), help="by default, all")
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared" / "data", metavar="DIR")
    arguments = parser.parse_args()
    if not (arguments.data / "headlines").is_dir():
        parser.error(f"{arguments.data} has no headlines/ folder; name the data with --data")
    arguments.parts = [part for part in parts if part in arguments.parts or not arguments.parts]
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    CHECKPOINTS.mkdir(parents=True, exist_ok=True)
    return arguments
