"""The shipped headline model on the test splits, through the command line."""

from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn import metrics

from training import core, report
from training.headlines import corpus
from training.paths import FIGURES

SENSITIVITIES = ["low", "normal", "high"]
# For each set: the TF-IDF baseline's AUC, average precision and best F1.
BASELINES = {
    "Webis-17": "0.812, 0.626, 0.599",
    "Modern, uniform": "0.891, 0.286, 0.360",
    "YouTube titles": "0.879, 0.767, 0.707",
    "Chakraborty, lower-cased": "0.992, 0.994, 0.964",
}
MEASURES = [metrics.roc_auc_score, metrics.average_precision_score, report.best_f1]


def judge(rows: pd.DataFrame, *options: str) -> tuple[np.ndarray, np.ndarray]:
    """A headline without a verdict ranks last."""
    scores, flags = core.headlines(rows.text, "--kind", "video" if rows.video.all() else "headline", *options)
    return np.nan_to_num(scores), flags


def _ranked_sets(rows: pd.DataFrame) -> dict[str, pd.DataFrame]:
    chakraborty = rows[rows.set == "chakraborty"]
    sets = [rows[rows.set == "webis17"], rows[rows["sample"] == "uniform"], rows[rows.set == "youtube"]]
    return dict(zip(BASELINES, [*sets, chakraborty.assign(text=chakraborty.text.str.lower())], strict=True))


def _ranking(sets: dict[str, pd.DataFrame]) -> None:
    figure, (curves, calibration) = plt.subplots(1, 2, figsize=(10, 4.2), layout="constrained")
    lines = []
    for name, rows in sets.items():
        truth = rows.bait.to_numpy()
        scores = judge(rows)[0]
        for stages, values in {"Both": scores, "First": judge(rows, "--fast")[0]}.items():
            lines.append(
                [name, stages, *(report.interval(measure, truth, values) for measure in MEASURES), BASELINES[name]]
            )
        precision, recall, _ = metrics.precision_recall_curve(truth, scores)
        colour = curves.plot(recall, precision, label=name, drawstyle="steps-post")[0].get_color()
        if rows.rating.notna().all():
            bins = (
                pd.DataFrame({"score": scores, "truth": truth})
                .groupby(np.digitize(scores, [0.03, 0.1, 0.25, 0.5, 0.75]))
                .mean()
            )
            calibration.plot(bins.score, bins.truth, "o-", label=name, color=colour)
    titles = sets["YouTube titles"]
    scores = core.headlines(titles.text, "--kind", "video")[0]
    judged = ~np.isnan(scores)
    english = [report.interval(measure, titles.bait.to_numpy()[judged], scores[judged]) for measure in MEASURES]
    lines.append([f"YouTube titles, the {judged.mean():.0%} with a verdict", "Both", *english, ""])
    report.table("Ranking", ["Set", "Stages", "AUC", "Average precision", "Best F1", "Baseline"], lines)

    curves.set(title="Precision and recall", xlabel="Recall", ylabel="Precision", ylim=(0, 1.02))
    calibration.plot([0, 1], [0, 1], ":", color="grey")
    calibration.set(title="Calibration", xlabel="Mean score", ylabel="Share rated 2 or 3")
    curves.legend(loc="lower left")
    calibration.legend()
    figure.savefig(FIGURES / "headlines.png", dpi=90)


def _sensitivities(sets: dict[str, pd.DataFrame]) -> None:
    lines = []
    for name in ["Modern, uniform", "YouTube titles"]:
        rows = sets[name]
        for level in SENSITIVITIES:
            flags = judge(rows, "--sensitivity", level)[1]
            shares = [flags[rows.bait], flags[rows.rating == 0], rows.bait[flags], rows.rating[flags] > 0]
            lines.append([name, level, *map(report.share, shares)])
    header = [
        "Set",
        "Sensitivity",
        "Ratings 2 and 3 flagged",
        "Rating 0 flagged",
        "Flags rated 2 or 3",
        "Flags rated 1 to 3",
    ]
    report.table("Sensitivities", header, lines)


def _without_reasons(result: dict[str, str]) -> str:
    text = result["text"]
    for reason in result["reasons"]:
        text = text.replace(reason[1 : reason.rindex("”")], " ", 1)
    return text if text.strip() else "the"


def _robustness(rows: pd.DataFrame) -> None:
    modern = rows[rows.set == "modern"]
    flags = [
        core.headlines(recased)[1]
        for recased in (modern.text.str.title(), modern.text.str.capitalize(), modern.text.str.upper())
    ]
    results = core.run(["headlines"], modern.text)
    flagged = [result for result in results if result["clickbait"]]
    lowered = np.nan_to_num(core.headlines(map(_without_reasons, flagged))[0]) < [result["score"] for result in flagged]
    foreign_scores, foreign_flags = core.headlines(rows.text[rows.group == "other_languages"])
    lines = [
        [
            "Stack Overflow, products, Wikipedia and documentation flagged",
            report.share(judge(rows[rows.set.isin(corpus.SOBER_SETS)])[1], ".2%"),
        ],
        ["Other languages flagged", report.share(foreign_flags, ".2%")],
        ["Other languages without a verdict", report.share(np.isnan(foreign_scores), ".2%")],
        [
            "Modern English headlines without a verdict",
            report.share(np.array([result["score"] is None for result in results]), ".2%"),
        ],
        [
            "The same verdict in Title Case, sentence case and capitals",
            report.share(np.ptp(np.array(flags, dtype=int), axis=0) == 0, ".2%"),
        ],
        ["Flagged headlines that score lower without the words named", report.share(lowered)],
    ]
    report.table("False alarms, letter case and reasons", ["Measure", "Share"], lines)


def test_rows(data: Path) -> pd.DataFrame:
    return corpus.load(data).query("split == 'test'")


def evaluate(data: Path) -> None:
    rows = test_rows(data)
    sets = _ranked_sets(rows)
    _ranking(sets)
    _sensitivities(sets)
    _robustness(rows)
