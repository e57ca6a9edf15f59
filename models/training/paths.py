"""Where training reads and writes."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEIGHTS = ROOT / "models" / "weights"
LABELS = ROOT / "models" / "labels"
CHECKPOINTS = ROOT / "build" / "training"
FIGURES = ROOT / "docs" / "images"
UNBAIT = ROOT / "dist" / "host" / "bin" / "unbait"
