"""Writes the format that shared/model/weights.cpp reads."""

import math
import struct
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from torch import nn

from training.paths import WEIGHTS

VERSION = 1
TYPE_CODES = {"float32": 0, "int8": 1, "uint32": 2, "uint8": 3}
ALIGNMENT = 16
Tensors = Mapping[str, np.ndarray | float | list[str]]


def _as_matrix(value: np.ndarray | float | list[str]) -> np.ndarray:
    array = (
        np.frombuffer("\n".join(value).encode(), dtype=np.uint8) if isinstance(value, list) else np.atleast_1d(value)
    )
    array = array.astype(np.float32) if array.dtype.kind == "f" else array
    return array.reshape(len(array), math.prod(array.shape[1:]))


def write(name: str, tensors: Tensors, folder: Path = WEIGHTS) -> None:
    index = b"UNBW" + struct.pack("<II", VERSION, len(tensors))
    start = len(index) + 64 * len(tensors)
    body = b""
    for key, value in tensors.items():
        matrix = _as_matrix(value)
        body += bytes(-(start + len(body)) % ALIGNMENT)
        index += struct.pack("<48sIIII", key.encode(), TYPE_CODES[matrix.dtype.name], *matrix.shape, start + len(body))
        body += matrix.tobytes()
    (folder / f"{name}.weights").write_bytes(index + body)


def quantise(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """int8 rows, and the scale of each column."""
    scales = np.maximum(np.abs(rows).max(axis=0), 1e-6) / 127
    return np.round(rows / scales).astype(np.int8), scales


def dense(name: str, layer: nn.Linear, input_scales: np.ndarray | float = 1.0) -> dict[str, np.ndarray]:
    """A layer whose inputs arrive divided by `input_scales`."""
    weights = layer.weight.detach().numpy() * input_scales
    return {f"{name}.weights": weights.T.copy(), f"{name}.bias": layer.bias.detach().numpy()}


def table(name: str, keys: list[int], rows: np.ndarray, bias: np.ndarray) -> Tensors:
    """A linear model as int8 rows, with a last row of zeros for unknown keys."""
    quantised, scales = quantise(np.vstack([rows, np.zeros_like(rows[:1])]))
    return {
        f"{name}.keys": np.array(keys, dtype=np.uint32),
        f"{name}.rows": quantised,
        f"{name}.scales": scales,
        f"{name}.bias": bias,
    }
