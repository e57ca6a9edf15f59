"""Trains the network of shared/model/sparse_classifier.h."""

import logging
from dataclasses import dataclass, field

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from training import weights_file

BATCH = 512
FEATURE_KEEP = 0.8
SEED_SCALE = 0.2
log = logging.getLogger(__name__)


@dataclass
class Recipe:
    name: str
    hidden: int
    classes: int
    min_count: int
    epochs: int
    # Features that get a row however rare they are, each starting from a learned projection of its vector.
    seeded_keys: np.ndarray = field(default_factory=lambda: np.zeros(0, dtype=np.uint32))
    seeds: torch.Tensor = field(default_factory=lambda: torch.zeros(0, 1))


def fit(recipe: Recipe, features: np.ndarray, answers: list[str]) -> weights_file.Tensors:
    torch.manual_seed(0)
    names, classes = np.unique(answers, return_inverse=True)
    seen, counts = np.unique(features, return_counts=True)
    keys = np.union1d(seen[counts >= recipe.min_count], recipe.seeded_keys).astype(np.uint32)
    absent = len(keys)
    rows = torch.from_numpy(np.where(np.isin(features, keys), np.searchsorted(keys, features), absent))
    truth = torch.from_numpy(classes)
    seed_of = torch.full((absent + 1,), -1)
    seed_of[np.searchsorted(keys, recipe.seeded_keys)] = torch.arange(len(recipe.seeded_keys))

    table = nn.EmbeddingBag(absent + 1, recipe.hidden, mode="sum", padding_idx=absent)
    nn.init.normal_(table.weight, std=0.02)
    table.weight.data[absent] = 0
    projection = nn.Linear(recipe.seeds.shape[1], recipe.hidden, bias=False)
    output = nn.Linear(recipe.hidden, recipe.classes)
    groups = [
        {"params": table.parameters(), "lr": 8e-3},
        {"params": [*projection.parameters(), *output.parameters()], "lr": 3e-3},
    ]
    optimizer = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    steps = recipe.epochs * (len(rows) // BATCH + 1)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, steps)

    for epoch in range(recipe.epochs):
        for batch in torch.randperm(len(rows)).split(BATCH):
            kept = rows[batch].where(torch.rand(rows[batch].shape) < FEATURE_KEEP, absent)
            example, slot = torch.nonzero(seed_of[kept] >= 0, as_tuple=True)
            hidden = table(kept).index_add(
                0, example, projection(recipe.seeds[seed_of[kept[example, slot]]] * SEED_SCALE)
            )
            loss = functional.cross_entropy(output(functional.dropout(hidden.relu(), 0.1)), truth[batch])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
        log.info("%s: epoch %d, loss %.3f", recipe.name, epoch + 1, loss.item())

    final = table.weight.detach().clone()
    final[seed_of >= 0] += projection(recipe.seeds[seed_of[seed_of >= 0]] * SEED_SCALE).detach()
    quantised, scales = weights_file.quantise(final.numpy() * FEATURE_KEEP)
    return {
        f"{recipe.name}.keys": keys,
        f"{recipe.name}.rows": quantised,
        f"{recipe.name}.names": names.tolist(),
        **weights_file.dense(f"{recipe.name}.output", output, scales),
    }
