"""Trains the network of shared/headline/first_stage.cpp."""

import logging
from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import torch
from scipy import sparse
from torch import nn
from torch.nn import functional

from training import core, pretrained, transformer, weights_file
from training.headlines import heads, language

WIDTH = 31  # The file's last lane is the language's.
HIDDEN = 32
CHARACTER_BUCKETS = 4096
MAX_TOKENS = 48
WORD_ROWS = 24_000
ALL_ROWS = 51_400  # What fits in 2 MB.
EPOCHS = 6
WORD_DROPOUT = 0.06
PAIR_DROPOUT = 0.25
log = logging.getLogger(__name__)


@dataclass
class Vocabulary:
    keys: list[int]
    spellings: list[str]  # Of the words, which come first.

    @staticmethod
    def of(rows: pd.DataFrame, ngrams: list[Any]) -> "Vocabulary":
        words: Counter[int] = Counter()
        pairs: dict[int, float] = {}
        spelling: dict[int, str] = {}
        # Pairs earn a row mostly by turning up in bait.
        worth = 0.25 + 2 * heads.teacher_logits(rows)[:, :2].amax(dim=1).add(1.5).sigmoid()
        for line, value in zip(ngrams, worth.tolist(), strict=True):
            words.update(line["words"])
            spelling.update(zip(line["words"], line["tokens"], strict=True))
            for pair in line["pairs"]:
                pairs[pair] = pairs.get(pair, 0) + value
        for line in core.features("ngrams", language.common_foreign_words()):
            words.update(dict.fromkeys(line["words"], 1000))
            spelling.update(zip(line["words"], line["tokens"], strict=True))
        keys = [key for key, _ in words.most_common(WORD_ROWS)]
        spellings = [spelling[key] for key in keys]
        keys += sorted(pairs.keys() - set(keys), key=lambda pair: (-pairs[pair], pair))[: ALL_ROWS - WORD_ROWS]
        return Vocabulary(keys, spellings)


class Encoded:
    """Lines as padded arrays of row numbers. `unknown` is the fallback row, and the one after it is padding."""

    def __init__(self, vocabulary: Vocabulary, ngrams: list[Any]) -> None:
        row_of = {key: row for row, key in enumerate(vocabulary.keys)}
        self.unknown = len(row_of)
        words, pairs = np.full((2, len(ngrams), MAX_TOKENS + 1), self.unknown + 1, dtype=np.int32)
        spellings = np.zeros_like(words)
        grams: dict[tuple[int, ...], int] = {(): 0}
        for index, line in enumerate(ngrams):
            size = min(len(line["words"]), MAX_TOKENS)
            words[index, :size] = [row_of.get(key, self.unknown) for key in line["words"][:size]]
            pairs[index, : size + 1] = [row_of.get(key, self.unknown) for key in line["pairs"][: size + 1]]
            spellings[index, :size] = [grams.setdefault(tuple(row), len(grams)) for row in line["characters"][:size]]
        self.words, self.pairs, self.spellings = words, pairs, spellings
        ends = np.cumsum([0, *map(len, grams)])
        buckets = [bucket for row in grams for bucket in row]
        self.grams = sparse.csr_matrix((np.ones(len(buckets)), buckets, ends), (len(grams), CHARACTER_BUCKETS))

    def word_counts(self) -> sparse.csr_matrix:
        """How often each line uses each word's row, and then each character row."""

        def count(columns: np.ndarray, used: np.ndarray, width: int) -> sparse.csr_matrix:
            return sparse.csr_matrix((np.ones(used.sum()), (np.nonzero(used)[0], columns[used])), (len(used), width))

        known = count(self.words, self.words < self.unknown, self.unknown + 1)
        return sparse.hstack(
            [known, count(self.spellings, self.words == self.unknown, self.grams.shape[0]) @ self.grams]
        ).tocsr()


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.seeds = pretrained.word_embeddings(vocabulary.spellings) * 0.1
        self.projection = nn.Linear(self.seeds.shape[1], WIDTH, bias=False)
        self.table = nn.Parameter(torch.zeros(len(vocabulary.keys) + 2, WIDTH))
        self.characters = nn.Parameter(torch.zeros(CHARACTER_BUCKETS, WIDTH))
        self.hidden = nn.Linear(2 * WIDTH, HIDDEN)
        self.output = nn.Linear(HIDDEN, len(heads.HEADS))

    def rows(self, numbers: torch.Tensor) -> torch.Tensor:
        used, places = numbers.unique(return_inverse=True)
        seeded = self.projection(self.seeds[used[used < len(self.seeds)]])
        rows = self.table.index_select(0, used) + functional.pad(seeded, (0, 0, 0, len(used) - len(seeded)))
        return functional.embedding(places, rows)

    def forward(self, lines: Encoded, batch: np.ndarray) -> torch.Tensor:
        unknown = lines.unknown
        size = int((lines.pairs[batch] <= unknown).sum(axis=1).max())
        words, pairs = torch.from_numpy(lines.words[batch, :size]), torch.from_numpy(lines.pairs[batch, :size])
        if self.training:
            words = words.where((words > unknown) | (torch.rand(words.shape) > WORD_DROPOUT), unknown)
            pairs = pairs.where((pairs > unknown) | (torch.rand(pairs.shape) > PAIR_DROPOUT), unknown)
        vectors = (self.rows(torch.stack([words, pairs])) * torch.stack([words, pairs]).lt(unknown)[..., None]).sum(
            dim=0
        )
        grams = lines.grams[lines.spellings[batch, :size][(words == unknown).numpy()]]
        spelled = functional.embedding_bag(
            torch.from_numpy(grams.indices), self.characters, torch.from_numpy(grams.indptr[:-1]), mode="sum"
        )
        vectors = vectors.index_put(torch.nonzero(words == unknown, as_tuple=True), spelled, accumulate=True)
        pooled = torch.cat([vectors.sum(dim=1) / 4, vectors.amax(dim=1).relu()], dim=1)
        logits: torch.Tensor = self.output(self.hidden(pooled).relu())
        return logits


def _fit(network: Network, lines: Encoded, rows: pd.DataFrame) -> None:
    loss = heads.StudentLoss(rows)
    lengths = (lines.pairs <= lines.unknown).sum(axis=1)
    layers = [*network.projection.parameters(), *network.hidden.parameters(), *network.output.parameters()]
    groups = [{"params": [network.table, network.characters], "lr": 3e-3, "weight_decay": 0.15}, {"params": layers}]
    optimizer = torch.optim.AdamW(groups, lr=5e-3, fused=True)
    random = np.random.default_rng(0)
    order = np.concatenate([random.permutation(len(rows)) for _ in range(EPOCHS)])
    batches = transformer.batches_of_like_length(lengths, order, 256)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, len(batches))
    for batch in batches:
        optimizer.zero_grad()
        loss(network(lines, batch), batch).backward()
        optimizer.step()
        schedule.step()
    network.eval()


def _language_lane(vocabulary: Vocabulary, corpus: pd.DataFrame) -> tuple[np.ndarray, float]:
    rows = corpus[corpus.split == "train"]
    headlines = rows.text[~rows.video & (rows.group != "other_languages")].sample(110_000, random_state=0)
    english, foreign = language.stand_ins(headlines)
    # The other video sets mix languages.
    english += [*headlines, *rows.text[rows.set.isin(["trending2017", "cs121", "filip"])]]
    foreign += list(rows.text[rows.group == "other_languages"].sample(20_000, random_state=0))
    lines = Encoded(vocabulary, core.features("ngrams", [*english, *foreign]))
    # Numbers and punctuation would tell the sets apart, not the languages.
    telling = np.ones(lines.unknown + 1 + CHARACTER_BUCKETS)
    telling[: len(vocabulary.spellings)] = [word[-1].isalpha() for word in vocabulary.spellings]
    return language.fit(
        lines.word_counts() @ sparse.diags(telling), np.arange(len(english) + len(foreign)) < len(english)
    )


def train(rows: pd.DataFrame, corpus: pd.DataFrame) -> dict[str, np.ndarray | float]:
    """Learns from `rows`, which the teacher has rated. Returns the tensors of the weights file, less calibration."""
    torch.manual_seed(0)
    ngrams = core.features("ngrams", rows.text)
    vocabulary = Vocabulary.of(rows, ngrams)
    network = Network(vocabulary)
    _fit(network, Encoded(vocabulary, ngrams), rows)
    log.info("first stage: trained")
    lane, threshold = _language_lane(vocabulary, corpus)

    with torch.no_grad():
        known = network.rows(torch.arange(len(vocabulary.keys)))
        table = torch.cat([known, torch.zeros(1, WIDTH), network.characters]).numpy()
    quantised, scales = weights_file.quantise(np.column_stack([table, lane]))
    hidden = weights_file.dense("hidden", network.hidden, np.concatenate([scales[:WIDTH] / 4, scales[:WIDTH]]))
    hidden["hidden.weights"] = np.insert(hidden["hidden.weights"], [WIDTH, 2 * WIDTH], 0, axis=0)
    return {
        "ngrams.keys": np.array(vocabulary.keys, dtype=np.uint32),
        "ngrams.rows": quantised[:-CHARACTER_BUCKETS],
        "characters": quantised[-CHARACTER_BUCKETS:],
        "english_threshold": threshold / scales[WIDTH],
        **hidden,
        **weights_file.dense("output", network.output),
    }
