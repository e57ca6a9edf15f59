"""Trains the tagger, and then the parser on the tagger's tags."""

import json
from pathlib import Path

import numpy as np

from training import core, pretrained, sparse_classifier, weights_file
from training.sparse_classifier import Recipe
from training.syntax import treebank


def _train_tagger(sentences: list[treebank.Sentence]) -> None:
    features = core.features("tagging", (sentence.as_json(tags=sentence.tags) for sentence in sentences))
    # Lower-cased, a name shows itself only to a model that knows the word. The first feature is the word alone.
    vocabulary = pretrained.common_english(24_000)
    alone = core.features("tagging", (json.dumps({"words": [word], "tags": []}) for word in vocabulary))
    recipe = Recipe("tagger", hidden=48, classes=52, min_count=4, epochs=6)
    recipe.seeded_keys = np.array([rows[0][0] for rows in alone], dtype=np.uint32)
    recipe.seeds = pretrained.word_embeddings(vocabulary)
    tags = [tag for sentence in sentences for tag in sentence.tags]
    weights_file.write("tagger", sparse_classifier.fit(recipe, np.concatenate(features), tags))


def _train_parser(sentences: list[treebank.Sentence]) -> None:
    solved = [(sentence, moves) for sentence in sentences if (moves := treebank.oracle(sentence))]
    features = core.features("parsing", (sentence.as_json(moves=moves) for sentence, moves in solved))
    recipe = Recipe("parser", hidden=96, classes=80, min_count=15, epochs=4)
    answers = [move for _, moves in solved for move in moves]
    weights_file.write("parser", sparse_classifier.fit(recipe, np.concatenate(features), answers))


def train(data: Path) -> None:
    sentences = treebank.load(data, "train")
    _train_tagger(sentences)
    _train_parser(sentences)
