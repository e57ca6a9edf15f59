"""Distils the teacher into MiniLM with a narrow vocabulary, and exports it as int8 ONNX."""

from collections import Counter

import numpy as np
import onnx
import onnxruntime
import pandas as pd
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import nn
from torch.nn import functional
from transformers import AutoTokenizer

from training import core, onnx_export, transformer, weights_file
from training.headlines import heads
from training.paths import CHECKPOINTS, WEIGHTS
from training.pretrained import MINILM

PIECES = 19_000
RANK = 192
SAMPLES = 280_000


class NarrowEmbedding(nn.Module):
    """The embedding table as int8 principal components. It is frozen, so training sees what ships."""

    def __init__(self, table: torch.Tensor) -> None:
        super().__init__()
        mean = table.mean(dim=0)
        basis = torch.linalg.svd(table - mean, full_matrices=False).Vh[:RANK]
        codes, scales = weights_file.quantise(((table - mean) @ basis.T).numpy())
        self.codes = nn.Buffer(torch.from_numpy(codes))
        self.basis = nn.Buffer(basis * torch.from_numpy(scales)[:, None])
        self.mean = nn.Buffer(mean)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        with torch.autocast("cpu", enabled=False):
            return self.codes[ids].float() @ self.basis + self.mean


class OneHeadline(nn.Module):
    """The encoder without masks or padding, which makes a far smaller graph."""

    def __init__(self, model: transformer.Encoder) -> None:
        super().__init__()
        self.model = model
        self.positions = nn.Buffer(
            (
                model.body.embeddings.position_embeddings.weight[:48]
                + model.body.embeddings.token_type_embeddings.weight[0]
            ).detach()
        )

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        body = self.model.body
        heads_shape = (-1, body.config.num_attention_heads, body.config.hidden_size // body.config.num_attention_heads)
        states = body.embeddings.LayerNorm(body.embeddings.word_embeddings(ids[0]) + self.positions[: ids.shape[1]])[
            None
        ]
        for layer in body.encoder.layer:
            attention = layer.attention.self
            query, key, value = (
                part(states).reshape(heads_shape).transpose(0, 1)
                for part in (attention.query, attention.key, attention.value)
            )
            mixed = functional.softmax(query @ key.transpose(1, 2) / heads_shape[2] ** 0.5, dim=-1) @ value
            states = layer.attention.output(mixed.transpose(0, 1).reshape(1, -1, body.config.hidden_size), states)
            states = layer.output(layer.intermediate(states), states)
        logits: torch.Tensor = self.model.head(states.mean(dim=1))
        return logits


def _write_vocabulary(texts: pd.Series) -> list[int]:
    """Keeps the pieces that headlines use most, and returns their numbers in MiniLM's table."""
    tokenizer = AutoTokenizer.from_pretrained(MINILM)
    counts = Counter(piece for row in tokenizer(list(texts)).input_ids for piece in row)
    for piece, number in tokenizer.get_vocab().items():
        if piece in tokenizer.all_special_tokens or (piece.isascii() and len(piece.removeprefix("##")) == 1):
            counts[number] = len(texts)
    kept = sorted(sorted(counts, key=lambda number: (-counts[number], number))[:PIECES])
    weights_file.write("second-stage", {"pieces": tokenizer.convert_ids_to_tokens(kept)})
    return kept


def _draw(rows: pd.DataFrame) -> np.ndarray:
    """The order of training: it sees only doubtful headlines, so plain ones are drawn less often."""
    teacher = heads.teacher_logits(rows).numpy()
    lure = 1 / (1 + np.exp(-np.where(rows.video, teacher[:, 1], teacher[:, 0]) - 3.5))
    weights = (0.12 + lure) * rows.set.map({"salerno2020": 0.5, "chakraborty": 0.5, "vierti": 0.7}).fillna(1).to_numpy()
    weights += (
        rows.set.map({"modern": 0.5, "youtube": 0.7, "webis17": 0.6, "extra": 1, "feedback": 1}).fillna(0).to_numpy()
    )
    random = np.random.default_rng(0)
    repeats = np.floor(weights * SAMPLES / weights.sum() + random.random(len(rows))).astype(int)
    return random.permutation(np.repeat(np.arange(len(rows)), repeats))


def _slimmed(model: onnx.ModelProto) -> onnx.ModelProto:
    """Without annotations, and with the embedding's basis in half precision, it fits in 15 MB."""
    del model.graph.value_info[:]
    basis = next(tensor for tensor in model.graph.initializer if tensor.name.endswith("basis"))
    model.graph.node.insert(0, onnx.helper.make_node("Cast", ["half"], [basis.name], to=onnx.TensorProto.FLOAT))
    basis.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(basis).astype(np.float16), "half"))
    for number, node in enumerate(model.graph.node):
        node.name = str(number)
    return model


def _export(model: transformer.Encoder) -> None:
    full, path = CHECKPOINTS / "second-stage-float.onnx", WEIGHTS / "second-stage.onnx"
    torch.onnx.export(
        OneHeadline(model).eval(),
        (torch.ones(1, 12, dtype=torch.long),),
        full,
        input_names=["input"],
        output_names=["output"],
        dynamic_axes={"input": {1: "pieces"}},
        opset_version=onnx_export.OPSET,
        dynamo=False,
    )
    exact = [node.name for node in onnx.load(full).graph.node if "word_embeddings" in node.name or "head" in node.name]
    # Seven-bit weights cannot overflow on processors without VNNI.
    quantize_dynamic(
        full, path, ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8, nodes_to_exclude=exact
    )
    onnx.save(_slimmed(onnx.load(path)), path)


def train(rows: pd.DataFrame, checkpoint: str) -> None:
    torch.manual_seed(0)
    kept = _write_vocabulary(rows.text)
    pieces = core.features("pieces", rows.text)
    model = transformer.Encoder(MINILM, len(heads.HEADS))
    model.body.embeddings.word_embeddings = NarrowEmbedding(model.body.embeddings.word_embeddings.weight[kept])
    student_loss = heads.StudentLoss(rows)

    def loss(batch: np.ndarray) -> torch.Tensor:
        return student_loss(model([pieces[index] for index in batch]), batch)

    batches = transformer.batches_of_like_length(transformer.lengths_of(pieces), _draw(rows), 64)
    transformer.fine_tune(model, batches, loss, 2e-4, CHECKPOINTS / checkpoint)
    _export(model)


def logits(texts: pd.Series) -> np.ndarray:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(WEIGHTS / "second-stage.onnx", options)
    return np.concatenate([session.run(None, {"input": np.array([row])})[0] for row in core.features("pieces", texts)])
