"""What 50 reports do to other headlines, when they are right and when they are wrong."""

import json
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from training import report
from training.headlines.evaluate import judge, test_rows

REPORTS = 50
ROUNDS = 5
# A user who draws the line elsewhere: the wording that they disagree about, and whether they call it clickbait.
DISAGREEMENTS = {
    "Numbered lists are fine": (r"^\d{1,2} ", False),
    "“Here's …” is fine": (r"here.?s\b", False),
    "Questions are clickbait": (r"\?$", True),
    "“Why …” is clickbait": (r"^why ", True),
}


def _after(rows: pd.DataFrame, reports: pd.DataFrame, clickbait: pd.Series) -> tuple[np.ndarray, np.ndarray]:
    with tempfile.NamedTemporaryFile("w") as history:
        for text, verdict in zip(reports.text, clickbait, strict=True):
            print(json.dumps({"action": "report" if verdict else "dismiss", "text": text}), file=history, flush=True)
        return judge(rows, "--history", history.name)


def _disagreement(rows: pd.DataFrame, pattern: str, clickbait: bool) -> list[object]:
    related = rows.text.str.contains(pattern, case=False)
    errors = rows[related & (rows.flag != clickbait)]
    reports = errors.sample(min(REPORTS, len(errors) // 2), random_state=0)
    rest = rows.drop(reports.index)
    changed = _after(rest, reports, pd.Series(clickbait, reports.index))[1] != rest.flag
    return [
        len(reports),
        report.share(changed[rest.index.isin(errors.index)]),
        report.share(changed[~related[rest.index]]),
    ]


def _scattered(rows: pd.DataFrame, seed: int) -> list[float]:
    """Half of the rows supply the reports, and the other half are judged."""
    reporting = rows.sample(frac=0.5, random_state=seed)
    rest = rows.drop(reporting.index)
    mistakes = reporting[reporting.flag != reporting.bait].head(REPORTS)
    changed = _after(rest, mistakes, mistakes.bait)[1] != rest.flag
    lies = reporting.groupby("bait").head(REPORTS // 2)
    cost = roc_auc_score(rest.bait, rest.score) - roc_auc_score(rest.bait, _after(rest, lies, ~lies.bait)[0])
    return [changed[rest.flag != rest.bait].mean(), changed[rest.flag == rest.bait].mean(), cost]


def evaluate(data: Path) -> None:
    rows = test_rows(data)
    rows = rows[rows.set.isin(["modern", "webis17", "salerno2020"])].drop_duplicates("key")
    scores, flags = judge(rows)
    rows = rows.assign(score=scores, flag=flags)
    lines = [[name, *_disagreement(rows, *view)] for name, view in DISAGREEMENTS.items()]
    report.table(
        "Reports about one kind of headline",
        ["The user's view", "Reports", "Related errors mended", "Other verdicts changed"],
        lines,
    )

    labelled = rows[(rows.set != "salerno2020") & (rows.rating != 1)]
    mended, spoiled, cost = np.mean([_scattered(labelled, seed) for seed in range(ROUNDS)], axis=0)
    print(
        f"\n{REPORTS} reports of unrelated errors mend {mended:.1%} of the other errors and spoil {spoiled:.1%} of the right verdicts."
    )
    print(f"{REPORTS} wrong reports cost {cost:.3f} AUC.")
