"""UD English-EWT, folded as the core folds text."""

import gzip
import json
from dataclasses import dataclass
from pathlib import Path

from training import core


@dataclass
class Sentence:
    words: list[str]
    tags: list[str]
    heads: list[int]  # The number of words stands for the root.
    relations: list[str]

    def as_json(self, **more: list[str]) -> str:
        return json.dumps({"words": self.words, **more})


def load(data: Path, split: str) -> list[Sentence]:
    path = next((data / "language" / "treebank").glob(f"en_ewt-ud-{split}*.conllu.gz"))
    blocks = gzip.decompress(path.read_bytes()).decode().strip().split("\n\n")
    tables = [[line.split("\t") for line in block.split("\n") if line.split("\t")[0].isdigit()] for block in blocks]
    folded = iter(core.features("words", (row[1] for table in tables for row in table)))
    return [
        Sentence(
            words=[next(folded)["folded"] for _ in table],
            tags=[row[4] for row in table],
            heads=[(int(row[6]) - 1) % (len(table) + 1) for row in table],
            relations=[row[7].split(":")[0] for row in table],
        )
        for table in tables
    ]


def oracle(sentence: Sentence) -> list[str] | None:
    """The arc-hybrid moves that build the sentence's tree; None if its arcs cross."""
    heads, size = sentence.heads, len(sentence.words)
    stack: list[int] = []
    moves = []
    following = 0
    while stack or following < size:
        if stack and heads[stack[-1]] == following and (following < size or len(stack) == 1):
            moves.append("<" + sentence.relations[stack.pop()])
        elif len(stack) > 1 and heads[stack[-1]] == stack[-2] and stack[-1] not in heads[following:]:
            moves.append(">" + sentence.relations[stack.pop()])
        elif following < size:
            moves.append("shift")
            stack.append(following)
            following += 1
        else:
            return None
    return moves
