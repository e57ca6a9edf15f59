"""`unbait headlines` and `unbait block`, beside fastText and MiniLM."""

import subprocess
import time
from pathlib import Path

import numpy as np
import onnxruntime
import pandas as pd
from huggingface_hub import hf_hub_download
from sklearn.metrics import average_precision_score
from transformers import AutoTokenizer

from training import core, report
from training.bench.timing import FOLDER, PROGRAMS, measure
from training.paths import ROOT, UNBAIT

FASTTEXT = PROGRAMS / "fasttext"
NEWS = FOLDER / "news.txt"
PEER = FOLDER / "fasttext.bin"
MINILM_ONNX = "Xenova/all-MiniLM-L6-v2"
MINILM_SAMPLE = 6000
COPIES = 5


def prepare(rows: pd.DataFrame) -> None:
    """Writes the inputs, and trains fastText on our labelled training rows, which are given it in lower case."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    NEWS.write_text("".join(rows.text[rows.group == "unlabelled_news"] + "\n"))
    known = rows[(rows.split == "train") & (rows.group == "labelled")].sample(frac=1, random_state=0)
    labels = np.where(known.bait, "__label__bait ", "__label__fine ")
    (FOLDER / "train.txt").write_text("".join(labels + known.text.str.lower() + "\n"))
    settings = ["-wordNgrams", "2", "-dim", "16", "-bucket", "200000", "-thread", "1", "-verbose", "0"]
    subprocess.run(
        [FASTTEXT, "supervised", "-input", FOLDER / "train.txt", "-output", PEER.with_suffix(""), *settings], check=True
    )


def _accuracy(rows: pd.DataFrame) -> None:
    lines = []
    for name, part in rows[rows.split == "test"].groupby("set"):
        if name in ("modern", "webis17", "youtube", "chakraborty"):
            truth = part.bait
            text = "".join(part.text.str.lower() + "\n")
            output = subprocess.run(
                [FASTTEXT, "predict-prob", PEER, "-"], input=text, capture_output=True, text=True, check=True
            ).stdout
            theirs = [
                float(chance) if label.endswith("bait") else 1 - float(chance)
                for label, chance in map(str.split, output.splitlines())
            ]
            ours = np.nan_to_num(
                core.headlines(part.text, "--fast", "--kind", "video" if name == "youtube" else "headline")[0]
            )
            lines.append([name, average_precision_score(truth, ours), average_precision_score(truth, theirs)])
    report.table("Average precision on the test splits", ["Set", "unbait --fast", "fastText"], lines)


def _minilm_seconds_a_line(texts: list[str]) -> float:
    """At its best: one thread, batches of equal length, and tokenising left out."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(MINILM_ONNX, "onnx/model_quantized.onnx"), options)
    pieces = pd.Series(AutoTokenizer.from_pretrained(MINILM_ONNX)(texts).input_ids)
    batches = [
        np.array(list(group[start : start + 16]))
        for _, group in pieces.groupby(pieces.map(len))
        for start in range(0, len(group), 16)
    ]
    start = time.process_time()
    for ids in batches:
        session.run(None, {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)})
    return (time.process_time() - start) / len(texts)


def run(rows: pd.DataFrame) -> None:
    news = rows.text[rows.group == "unlabelled_news"]
    large, table, one = FOLDER / "large.txt", FOLDER / "large.csv", FOLDER / "one.txt"
    large.write_text(NEWS.read_text() * COPIES)
    pd.concat([news] * COPIES).rename("title").to_csv(table, index_label="id")
    one.write_text(news.iloc[0])
    history = ROOT / "tests" / "fixtures" / "profile-v1.json"
    jobs: list[tuple[str, int, list[str | Path], int]] = [
        ("fasttext predict-prob", len(news) * COPIES, [FASTTEXT, "predict-prob", PEER, large], 5),
        (
            "headlines --fast --format tsv",
            len(news) * COPIES,
            [UNBAIT, "headlines", "--fast", "--format", "tsv", large],
            5,
        ),
        ("headlines --fast --format tsv", len(news), [UNBAIT, "headlines", "--fast", "--format", "tsv", NEWS], 5),
        ("headlines --fast", len(news) * COPIES, [UNBAIT, "headlines", "--fast", large], 3),
        (
            "headlines --fast --column --format csv",
            len(news) * COPIES,
            [UNBAIT, "headlines", "--fast", "--column", "title", "--format", "csv", table],
            3,
        ),
        ("headlines", len(news), [UNBAIT, "headlines", NEWS], 1),
        ("headlines", 1, [UNBAIT, "headlines", one], 5),
        ("headlines --method stop-clickbait", len(news), [UNBAIT, "headlines", "--method", "stop-clickbait", NEWS], 1),
        ("headlines --method semantic", len(news), [UNBAIT, "headlines", "--method", "semantic", NEWS], 1),
        ("block", len(news), [UNBAIT, "block", "--history", history, NEWS], 3),
    ]
    lines = []
    for name, count, command, runs in jobs:
        cpu, wall, megabytes = measure(*command, runs=runs)
        lines.append(
            [
                f"`{name}`",
                f"{count:,}",
                f"{cpu:.2f}",
                f"{wall:.2f}",
                f"{count / cpu:,.0f}" if count > 1 else "",
                f"{megabytes:.0f}",
            ]
        )
    seconds = _minilm_seconds_a_line(list(news.sample(MINILM_SAMPLE, random_state=0)))
    lines.append(
        [
            "int8 MiniLM-L6 on every line",
            f"{MINILM_SAMPLE:,}",
            f"{seconds * MINILM_SAMPLE:.2f}",
            "",
            f"{1 / seconds:,.0f}",
            "",
        ]
    )
    report.table("Command line", ["Command", "Lines", "CPU s", "Wall s", "Lines a CPU second", "Peak MB"], lines)
    _accuracy(rows)
