"""Fine-tunes RoBERTa on the labelled sets and has it rate all the training text."""

import logging

import numpy as np
import pandas as pd
import torch
from transformers import AutoTokenizer

from training import transformer
from training.headlines import heads
from training.headlines.corpus import OUTLET_SETS
from training.paths import CHECKPOINTS

MODEL = "FacebookAI/roberta-base"
FROZEN_LAYERS = 3
EPOCHS = 3
# Rows drawn in each epoch from the sets that are too large, or too weakly labelled, to use whole.
DRAWS = {"webis17": 7000, "chakraborty": 1800, "peterldowns": 300, "salerno2020": 300, "webis22_spoiled": 100}
# Sets so uniform that more of them teaches the students nothing.
CAPS = {"stackoverflow": 5000, "vierti": 20000}
CHUNK = 10_000
log = logging.getLogger(__name__)


def _pieces(rows: pd.DataFrame) -> transformer.Pieces:
    # Letter case gives the outlet away, so both classes of those sets get the same.
    recased = rows.text.str.lower().where(rows.key < "8", rows.text.str.title())
    texts = rows.text.where(~rows.set.isin(OUTLET_SETS), recased)
    pieces: transformer.Pieces = AutoTokenizer.from_pretrained(MODEL)(
        list(texts), truncation=True, max_length=48
    ).input_ids
    return pieces


def _train(corpus: pd.DataFrame) -> transformer.Encoder:
    torch.manual_seed(0)
    rows = corpus[(corpus.split == "train") & (corpus.group == "labelled")].reset_index(drop=True)
    pieces, truth = _pieces(rows), heads.labels(rows)
    random = np.random.default_rng(0)
    epochs = [
        random.permutation(
            np.concatenate(
                [random.permutation(part.index)[: DRAWS.get(str(name))] for name, part in rows.groupby("set")]
            )
        )
        for _ in range(EPOCHS)
    ]
    model = transformer.Encoder(MODEL, len(heads.HEADS))
    model.body.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)

    def loss(batch: np.ndarray) -> torch.Tensor:
        return heads.label_loss(model([pieces[index] for index in batch]), truth[batch]).mean()

    batches = transformer.batches_of_like_length(transformer.lengths_of(pieces), np.concatenate(epochs), 32)
    transformer.fine_tune(model, batches, loss, 4e-5, CHECKPOINTS / "teacher.pt")
    return model


def rated(corpus: pd.DataFrame) -> pd.DataFrame:
    """The English training and validation rows, with a column of the teacher's logits for each head."""
    rows = corpus[(corpus.split != "test") & (corpus.group != "other_languages")]
    rows = rows[(rows.group == "labelled") | ~rows.sort_values("group").key.duplicated().reindex(rows.index)]
    rows = rows.sample(frac=1, random_state=0)
    rows = rows[rows.groupby(["set", "split"]).cumcount() < rows.set.map(CAPS).fillna(np.inf)]
    rows = rows.sort_values("split", ascending=False, kind="stable").reset_index(drop=True)

    model = None
    parts = []
    for start in range(0, len(rows), CHUNK):
        path = CHECKPOINTS / f"teacher-logits-{start}.npy"
        if not path.exists():
            model = model or _train(corpus)
            np.save(path, transformer.predict(model, _pieces(rows[start : start + CHUNK])))
            log.info("teacher: rated %d of %d", min(start + CHUNK, len(rows)), len(rows))
        parts.append(np.load(path))
    return rows.join(pd.DataFrame(np.concatenate(parts), columns=[f"teacher_{head}" for head in heads.HEADS]))
