"""Writes models as native-host/runtime/onnx_model.h expects them: one "input", one float "output"."""

from pathlib import Path

import numpy as np
import onnx
import torch
from skl2onnx import to_onnx
from sklearn.base import BaseEstimator

from training.paths import WEIGHTS

OPSET = 17


def write_classifier(name: str, model: BaseEstimator, width: int) -> None:
    """The output is the chance of each class."""
    graph = to_onnx(
        model,
        np.zeros((1, width), dtype=np.float32),
        options={"zipmap": False},
        target_opset={"": OPSET, "ai.onnx.ml": 3},
    )
    names = {"X": "input", "probabilities": "output"}
    for node in graph.graph.node:
        node.input[:] = [names.get(value, value) for value in node.input]
        node.output[:] = [names.get(value, value) for value in node.output]
    for value in [*graph.graph.input, *graph.graph.output]:
        value.name = names.get(value.name, value.name)
    graph.graph.name = name
    onnx.save(graph, WEIGHTS / f"{name}.onnx")


def write_network(network: torch.nn.Module, width: int, path: Path) -> None:
    """For one row of floats at a time."""
    names = {"input_names": ["input"], "output_names": ["output"]}
    torch.onnx.export(network.eval(), (torch.zeros(1, width),), path, opset_version=OPSET, dynamo=False, **names)
