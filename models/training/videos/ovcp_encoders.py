"""The parts of OVCP that need no labels. They learn from videos that are never judged."""

from pathlib import Path

import numpy as np
import onnx
import torch
from gensim.models.doc2vec import Doc2Vec, TaggedDocument
from textblob import _text, en
from torch import nn

from training import core, onnx_export, weights_file
from training.paths import WEIGHTS
from training.videos import sets

WALKS, WALK_LENGTH, EMBEDDING, METADATA = 100, 5, 256, 13
PATHS = WALKS * WALK_LENGTH
VOCABULARY = 8000
SHIPPED = WEIGHTS / "ovcp.onnx"


def _hashes(words: list[str]) -> np.ndarray:
    return np.array([row["hash"] for row in core.features("words", words)], dtype=np.uint32)


def _sentiment_tensors() -> weights_file.Tensors:
    entries = {
        word: [tags[None][0], tags[None][2], "RB" in tags]
        for word, tags in en.sentiment.items()
        if word == word.lower() and word.isascii()
    }
    faces = {
        face.lower(): polarity
        for (_, polarity), group in _text.EMOTICONS.items()
        for face in sorted(group)
        if not face.isalpha()
    }
    return {
        "sentiment.words": _hashes(list(entries)),
        "sentiment.entries": np.array(list(entries.values()), dtype=float),
        "sentiment.faces": _hashes(list(faces)),
        "sentiment.face_polarities": np.array(list(faces.values())),
    }


def _doc2vec_tensors(videos: list[sets.Video]) -> weights_file.Tensors:
    texts = [
        text for video in videos for comment in video["comments"] if (text := " ".join(comment["text"].split()[:60]))
    ]
    documents = [TaggedDocument(tokens, [index]) for index, tokens in enumerate(core.features("tokens", texts))]
    model = Doc2Vec(
        documents, dm=0, vector_size=EMBEDDING, negative=3, max_final_vocab=VOCABULARY, epochs=10, alpha=0.05, workers=1
    )
    scale = np.abs(model.syn1neg).max() / 127
    return {
        "doc2vec.words": _hashes(model.wv.index_to_key),
        "doc2vec.outputs": np.round(model.syn1neg / scale).astype(np.int8),
        "doc2vec.scale": float(scale),
        "doc2vec.keep_chances": model.wv.expandos["sample_int"] / 2**32,
        "doc2vec.noise": np.searchsorted(model.cum_table, np.linspace(0, model.cum_table[-1], 2**14)).astype(np.uint32),
    }


def inputs(videos: list[sets.Video]) -> torch.Tensor:
    """The core's row for each video."""
    return torch.from_numpy(core.unpacked(core.features("ovcp", sets.as_lines(videos))))


def _stack(*widths: int) -> nn.Sequential:
    layers = [
        layer
        for before, after in zip(widths, widths[1:], strict=False)
        for layer in (nn.Linear(before, after), nn.ReLU())
    ]
    return nn.Sequential(*layers[:-1])


class Encoders(nn.Module):
    """The encoding halves of the three stacked autoencoders. Gives 16 + 16 network, 16 linguistic and 13 metadata features."""

    def __init__(self) -> None:
        super().__init__()
        self.sentiment = _stack(PATHS, 256, 64, 16)
        self.endorsement = _stack(PATHS, 256, 64, 16)
        self.linguistic = _stack(EMBEDDING, 128, 64, 32, 16)

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        sentiments, endorsements, paths, metadata = rows.split([PATHS, PATHS, WALKS * EMBEDDING, METADATA], dim=1)
        linguistic = self.linguistic(paths.reshape(-1, EMBEDDING)).unflatten(0, (-1, WALKS)).mean(dim=1)
        return torch.cat([self.sentiment(sentiments), self.endorsement(endorsements), linguistic, metadata], dim=1)

    @staticmethod
    def load() -> "Encoders":
        """From the shipped network, so that evaluating needs no training first."""
        encoders = Encoders()
        stored = {tensor.name.removeprefix("encoders."): tensor for tensor in onnx.load(SHIPPED).graph.initializer}
        encoders.load_state_dict(
            {name: torch.tensor(onnx.numpy_helper.to_array(stored[name])) for name in encoders.state_dict()}
        )
        return encoders


def _fit_autoencoder(encoder: nn.Module, decoder: nn.Module, rows: torch.Tensor) -> None:
    optimizer = torch.optim.Adam([*encoder.parameters(), *decoder.parameters()], lr=1e-3, fused=True)
    for _ in range(2500):
        batch = rows[torch.randint(len(rows), (128,))]
        optimizer.zero_grad()
        nn.functional.mse_loss(decoder(encoder(batch)), batch).backward()
        optimizer.step()


def train(data: Path) -> None:
    torch.manual_seed(0)
    judged = {video["id"] for video in sets.load(data, "vavd")}
    videos = [
        video
        for name in ("vavd_unlabelled", "heard_threads")
        for video in sets.load(data, name)
        if video["id"] not in judged
    ]
    weights_file.write("ovcp", {**_sentiment_tensors(), **_doc2vec_tensors(videos)})

    rows = inputs([*videos, *map(sets.first_threads, videos)])
    encoders = Encoders()
    _fit_autoencoder(encoders.sentiment, _stack(16, 64, 256, PATHS), rows[:, :PATHS])
    _fit_autoencoder(encoders.endorsement, _stack(16, 64, 256, PATHS), rows[:, PATHS : 2 * PATHS])
    _fit_autoencoder(
        encoders.linguistic, _stack(16, 32, 64, 128, EMBEDDING), rows[:, 2 * PATHS : -METADATA].reshape(-1, EMBEDDING)
    )
    # The classifier is added once it has been fitted to their output.
    onnx_export.write_network(encoders, rows.shape[1], SHIPPED)
