"""Tagging and attachment accuracy on the lower-cased treebank."""

from pathlib import Path

import numpy as np

from training import core, report
from training.syntax import treebank


def evaluate(data: Path) -> None:
    sentences = treebank.load(data, "test")
    lines = [sentence.as_json() for sentence in sentences]
    sizes = np.array([len(sentence.words) for sentence in sentences])
    right = [
        [
            sum(a == b for a, b in zip(tags, gold.tags, strict=True)),
            sum(arc[0] == head for arc, head in zip(arcs, gold.heads, strict=True)),
            sum(arc == [head, relation] for arc, head, relation in zip(arcs, gold.heads, gold.relations, strict=True)),
        ]
        for gold, tags, arcs in zip(
            sentences, core.features("tagging", lines), core.features("parsing", lines), strict=True
        )
    ]
    figures = [
        report.interval(lambda a, b: a.sum() / b.sum(), column, sizes, style=".1%") for column in np.array(right).T
    ]
    report.table("Tagger and parser", ["Penn tags", "Unlabelled attachment", "Labelled attachment"], [figures])
