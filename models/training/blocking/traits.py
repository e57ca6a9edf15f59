"""Distils a sentence encoder into the static vectors of shared/blocking/traits.cpp."""

from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from torch.nn import functional

from training import core, pretrained, weights_file
from training.blocking import seeds
from training.headlines import corpus as headline_corpus
from training.paths import CHECKPOINTS, LABELS
from training.sparse_counts import count_matrix

WORDS = 26_000
MEANING = 32
COMMON_WORDS = 200
OTHER_TEXTS = 60_000
BACKGROUND = 300
TRAIT_ROW = 97


def _embed(name: str, texts: list[str]) -> np.ndarray:
    path = CHECKPOINTS / f"embeddings-{name}-{headline_corpus.text_key(' '.join(texts))}.npy"
    if not path.exists():
        np.save(path, pretrained.sentence_embeddings(texts))
    return np.asarray(np.load(path))


def _vocabulary(ngrams: list[Any]) -> dict[str, int]:
    counts = Counter(token for line in ngrams for token in line["tokens"] if token.isalpha())
    counts.update(pretrained.common_english(WORDS))
    words = [word for word, _ in counts.most_common(WORDS)]
    return {
        word: row["hash"] for word, row in zip(words, core.features("words", words), strict=True) if not row["stop"]
    }


def _word_vectors(ngrams: list[Any], embeddings: np.ndarray, bait: int) -> weights_file.Tensors:
    topics = np.array([seeds.topic_of(line["tokens"]) for line in ngrams])
    seeded = topics >= 0
    # Halfway to equal classes, or politics would claim every doubtful headline.
    balance = np.bincount(topics[seeded])[topics[seeded]] ** -0.7
    teacher = LogisticRegression(C=1.5, max_iter=200).fit(embeddings[seeded], topics[seeded], balance / balance.mean())
    chances = torch.tensor(teacher.predict_proba(embeddings), dtype=torch.float32)
    centred = embeddings - embeddings[:bait].mean(axis=0)
    axes = np.linalg.svd(centred[: 2 * bait : 2], full_matrices=False).Vh[:MEANING]
    meanings = torch.tensor(centred @ axes.T)

    vocabulary = _vocabulary(ngrams)
    counts = count_matrix([line["words"] for line in ngrams], list(vocabulary.values()))
    alone = _embed("words", list(vocabulary))
    # Each word starts from what the encoder makes of it alone, which is all there is to go on for a rare one.
    start = torch.tensor((alone - alone.mean(axis=0)) @ np.vstack([teacher.coef_, axes * 5]).T, dtype=torch.float32)
    change = torch.zeros_like(start, requires_grad=True)
    gain = torch.full((len(start), 1), 0.7, requires_grad=True)
    bias = torch.zeros(start.shape[1], requires_grad=True)
    optimizer = torch.optim.AdamW(
        [{"params": [change], "weight_decay": 0.05}, {"params": [gain, bias]}], lr=0.02, weight_decay=0, fused=True
    )
    random = np.random.default_rng(0)
    batches = np.array_split(np.concatenate([random.permutation(np.r_[: len(ngrams), :bait]) for _ in range(5)]), 500)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, len(batches))
    for batch in batches:
        rows = counts[batch]
        sums = functional.embedding_bag(
            torch.from_numpy(rows.indices), start * gain + change, torch.from_numpy(rows.indptr[:-1]), mode="sum"
        )
        lanes = sums / torch.from_numpy(np.diff(rows.indptr)).clamp(min=1).sqrt()[:, None] + bias
        loss = functional.cross_entropy(lanes[:, :-MEANING], chances[batch]) + 5 * functional.mse_loss(
            lanes[:, -MEANING:], meanings[batch] * 5
        )
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    # The teacher's chances are too flat, since it is regularised.
    sharpen = np.r_[np.full(len(seeds.TOPICS), 1.4), np.ones(MEANING)]
    return weights_file.table(
        "words",
        list(vocabulary.values()),
        (start * gain + change).detach().numpy() * sharpen,
        bias.detach().numpy() * sharpen,
    )


def _form_vectors(bait: pd.DataFrame, ngrams: list[Any], embeddings: np.ndarray) -> weights_file.Tensors:
    names = list(seeds.FORMS)
    grams = [line["words"] + line["pairs"] for line in ngrams]
    keys = [key for key, count in Counter(key for row in grams for key in row).items() if count >= 6]
    counts = count_matrix(grams, keys)
    by_rule = np.array([seeds.form_of(line["tokens"]) for line in ngrams])
    chances = np.eye(len(names))[by_rule]

    # The rules are good for quizzes and lists. For the rest, they and the encoder learn from a model-labelled sample.
    sample = headline_corpus.read_tsv(LABELS / "forms_model_labelled.tsv").set_index("key").form.map(names.index)
    labelled = bait.key.isin(sample.index).to_numpy()
    evidence = sparse.hstack([counts * 0.3, chances, embeddings * 2]).tocsr()
    forms = sample[bait.key[labelled]].to_numpy()
    vague = by_rule > names.index("list")
    chances[vague] = LogisticRegression(C=2, max_iter=300).fit(evidence[labelled], forms).predict_proba(evidence[vague])
    chances[labelled] = np.eye(len(names))[forms]

    rows, classes = np.nonzero(chances > 0.03)
    model = LogisticRegression(max_iter=200).fit(counts[rows], classes, chances[rows, classes])
    return weights_file.table("forms", keys, model.coef_.T, model.intercept_)


def train(data: Path) -> None:
    torch.manual_seed(0)
    rows = headline_corpus.load(data)
    judged = headline_corpus.read_tsv(data / "headlines" / "tastes_model_labelled.tsv").text.map(
        headline_corpus.text_key
    )
    rows = rows[(rows.split == "train") & (rows.group != "other_languages") & ~rows.key.isin(judged)].drop_duplicates(
        "key"
    )
    is_bait = (rows.group == "labelled") & rows.bait
    bait = rows[is_bait]
    texts = [*bait.text, *rows.text[~is_bait & (rows.set != "stackoverflow")].sample(OTHER_TEXTS, random_state=0)]
    ngrams, embeddings = core.features("ngrams", texts), _embed("headlines", texts)
    words = Counter(
        key
        for line in ngrams[: len(bait)]
        for key, token in zip(line["words"], line["tokens"], strict=True)
        if token.isalpha()
    )
    tensors: weights_file.Tensors = {
        **_word_vectors(ngrams, embeddings, len(bait)),
        **_form_vectors(bait, ngrams[: len(bait)], embeddings[: len(bait)]),
        "common": np.array([key for key, _ in words.most_common(COMMON_WORDS)], dtype=np.uint32),
        "topics": list(seeds.TOPICS),
    }
    # The core works out the background's traits, so it first needs a file to do that with.
    weights_file.write("traits", {**tensors, "background": np.zeros((1, TRAIT_ROW))})
    background = core.features("traits", bait.text[~bait.video].sample(BACKGROUND, random_state=0))
    weights_file.write("traits", {**tensors, "background": np.array(background)})
