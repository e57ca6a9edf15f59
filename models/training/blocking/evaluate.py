"""The blocking methods on the simulated readers."""

import json
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from training import core, report
from training.headlines import corpus

METHODS = ["default", "pattern", "topic", "hybrid"]
PAPER_ACCURACY = {"pattern": "0.81", "topic": "0.75", "hybrid": "0.72"}
TUNING_READERS = 30
Events = list[dict[str, str]]


def _stages(history: Events) -> dict[str, Events]:
    first_block = next(index for index, event in enumerate(history) if event["action"] == "block")
    return {
        "The first block": history[: first_block + 1],
        "5 events": history[:5],
        "20 events": history[:20],
        "100 events": history,
        "100, less the clicks": [event for event in history if event["action"] == "block"],
    }


def _judge(tastes: pd.DataFrame, reader: Any, events: Events, method: str) -> dict[str, Any]:
    rows = tastes[~tastes.text.isin([event["text"] for event in reader["history"]])]
    with tempfile.NamedTemporaryFile("w") as history:
        history.write("\n".join(map(json.dumps, events)))
        history.flush()
        results = pd.DataFrame(core.run(["block", "--history", history.name, "--method", method], rows.text))
    unwanted = (rows.topic.isin(reader["topics"]) | rows.form.isin(reader["forms"])).to_numpy()
    guessed = results.score > 0.5
    return {
        "kind": reader["kind"],
        "balanced": (guessed[unwanted].mean() + 1 - guessed[~unwanted].mean()) / 2,
        "hidden": results.hide.sum(),
        "rightly": results.hide[unwanted].sum(),
        "unwanted": unwanted.sum(),
        "share": results.hide.mean(),
    }


def evaluate(data: Path) -> None:
    tastes = corpus.read_tsv(data / "headlines" / "tastes_model_labelled.tsv")
    readers = [json.loads(line) for line in (data / "headlines" / "readers_simulated.jsonl").read_text().splitlines()]
    readers = readers[TUNING_READERS:]
    rows = []
    for method in METHODS:
        for stage in _stages(readers[0]["history"]):
            results = pd.DataFrame(
                [_judge(tastes, reader, _stages(reader["history"])[stage], method) for reader in readers]
            )
            by_kind = results.groupby("kind").balanced.mean()
            rows.append(
                [
                    method,
                    stage,
                    report.interval(np.mean, results.balanced.to_numpy()),
                    by_kind["topic"],
                    by_kind["form"],
                    f"{results.rightly.sum() / max(results.hidden.sum(), 1):.1%}",
                    f"{results.rightly.sum() / results.unwanted.sum():.1%}",
                    f"{results.share.max():.1%}",
                    PAPER_ACCURACY.get(method, "") if stage == "100 events" else "",
                ]
            )
    header = [
        "Method",
        "After",
        "Balanced accuracy",
        "Topic readers",
        "Form readers",
        "Hidden rightly",
        "Unwanted hidden",
    ]
    report.table("Blocking, simulated readers", [*header, "Most hidden for one reader", "Paper's accuracy"], rows)
