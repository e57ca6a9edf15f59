"""The shipped headline model, from the teacher to the calibrated students."""

import json
import logging
from pathlib import Path

import numpy as np
import pandas as pd

from training import weights_file
from training.headlines import calibration, first_stage, heads, interface_text, second_stage, splicing, teacher
from training.headlines import corpus as headline_corpus
from training.paths import CHECKPOINTS, LABELS

UNCALIBRATED = CHECKPOINTS / "first-stage.npz"
log = logging.getLogger(__name__)


def read_feedback(paths: list[Path], corpus: pd.DataFrame) -> pd.DataFrame:
    """The extension's exported reports, as rated rows. Those that reporters dispute, or that we judge on, are left out."""
    rows = []
    for path in paths:
        for number, line in enumerate(path.read_text(encoding="utf-8-sig").split("\n"), 1):
            try:
                if line.strip():
                    report = json.loads(line)
                    rating = {True: 2.0, False: 0.0}[report["clickbait"]]
                    rows.append(
                        {
                            "text": " ".join(report["text"].split()),
                            "video": report.get("kind") == "video",
                            "rating": rating,
                        }
                    )
            except (ValueError, KeyError, TypeError, AttributeError):
                raise SystemExit(
                    f'{path}, line {number}: expected {{"text": ..., "clickbait": true or false}}'
                ) from None
    reports = pd.DataFrame(rows, columns=["text", "video", "rating"]).assign(
        set="feedback", group="labelled", split="train"
    )
    reports["key"] = reports.text.map(headline_corpus.text_key)
    agreed = reports.groupby("key").rating.transform("nunique") == 1
    usable = agreed & (reports.text != "") & ~reports.key.isin(corpus.key[corpus.split != "train"])
    return reports[usable].drop_duplicates("key")


def student_rows(rated: pd.DataFrame, feedback: pd.DataFrame) -> pd.DataFrame:
    rows = rated[rated.split == "train"].copy()
    extra = rows.key.map(headline_corpus.read_tsv(LABELS / "ratings_model_labelled.tsv").set_index("key").rating)
    fresh = extra.notna() & (rows.group != "labelled")
    rows.loc[fresh, "rating"] = extra[fresh]
    rows.loc[fresh, "set"] = "extra"
    if feedback.empty:
        return rows.reset_index(drop=True)
    # The teacher has not seen these, so the report stands in for it.
    taught = feedback.assign(**{f"teacher_{head}": 2.5 * feedback.rating - 3.5 for head in heads.HEADS})
    return pd.concat([rows[~rows.key.isin(feedback.key)], taught], ignore_index=True)


def train_first_stage(rows: pd.DataFrame, corpus: pd.DataFrame) -> None:
    tensors = first_stage.train(
        pd.concat([rows, interface_text.rows(), splicing.rows(rows)], ignore_index=True), corpus
    )
    np.savez(UNCALIBRATED, allow_pickle=False, **tensors)


def calibrate(corpus: pd.DataFrame) -> None:
    tensors = dict(np.load(UNCALIBRATED))
    weights_file.write("headlines", tensors | calibration.blank())
    tensors |= calibration.blends(corpus)
    weights_file.write("headlines", tensors)
    weights_file.write("headlines", tensors | {"thresholds": calibration.thresholds(corpus)})


def train(data: Path, feedback_files: list[Path]) -> None:
    corpus = headline_corpus.load(data)
    feedback = read_feedback(feedback_files, corpus)
    rows = student_rows(teacher.rated(corpus), feedback)
    log.info("students: %d rows, %d of them reports", len(rows), len(feedback))
    reports = headline_corpus.text_key(" ".join(feedback.key + feedback.rating.astype(str)))
    second_stage.train(rows, "second-stage.pt" if feedback.empty else f"second-stage-{reports}.pt")
    train_first_stage(rows, corpus)
    calibrate(corpus)
