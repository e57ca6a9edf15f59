"""The paper's fusion network, with an output for each count."""

import copy

import numpy as np
import pandas as pd
import torch
from torch import nn

from training.popularity.trees import Examples

WIDTH = 48
CHECKS = 12
PATIENCE = 3


class Fusion(nn.Module):
    """Each input is projected to one width; they are joined, and narrowed through dropout layers."""

    def __init__(self, rows: np.ndarray, widths: list[int]) -> None:
        super().__init__()
        self.widths = widths
        table = pd.DataFrame(rows)
        self.mean = nn.Buffer(torch.tensor(table.mean().fillna(0).to_numpy(dtype=np.float32)))
        # A column that never varied in training says nothing.
        self.scale = nn.Buffer(torch.tensor((1 / table.std()).where(table.std() > 0, 0).to_numpy(dtype=np.float32)))
        # The inputs after the first are wide and say little, so they would otherwise be learned by heart.
        self.projections = nn.ModuleList(
            nn.Sequential(
                nn.Dropout(0.5 if index else 0),
                nn.Linear(width, WIDTH),
                nn.GELU(),
                nn.LayerNorm(WIDTH),
                nn.Dropout(0.6 if index else 0),
            )
            for index, width in enumerate(widths)
        )
        for projection in self.projections[1:]:
            nn.init.constant_(projection[3].weight, 0.1)
        self.narrowing = nn.Sequential(
            *(nn.Linear(WIDTH * len(widths), 64), nn.ReLU(), nn.Dropout(0.1)),
            *(nn.Linear(64, 32), nn.ReLU(), nn.Dropout(0.05)),
            nn.Linear(32, 4),
        )

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        standard = torch.where(rows.isnan(), 0, (rows - self.mean) * self.scale).clamp(-4, 4)
        parts = zip(self.projections, standard.split(self.widths, dim=1), strict=True)
        return self.narrowing(torch.cat([projection(part) for projection, part in parts], dim=1))

    @torch.no_grad()
    def predict(self, rows: np.ndarray) -> np.ndarray:
        return np.asarray(self.eval()(torch.from_numpy(rows)).numpy())


def fit(examples: Examples, widths: list[int], steps: int) -> Fusion:
    """On the weighted absolute error, stopping early by a tenth of the rows."""
    torch.manual_seed(0)
    rows, targets = torch.from_numpy(examples.rows), torch.tensor(np.nan_to_num(examples.targets), dtype=torch.float32)
    weights = torch.tensor(np.where(np.isnan(examples.targets), 0, examples.weights), dtype=torch.float32)
    held, known = torch.randperm(len(rows)).tensor_split([len(rows) // 10])
    model = Fusion(examples.rows, widths)
    optimizer = torch.optim.AdamW(model.parameters(), lr=4e-3, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.02, steps)

    def loss(batch: torch.Tensor) -> torch.Tensor:
        return ((model(rows[batch]) - targets[batch]).abs() * weights[batch]).mean()

    history: list[tuple[float, Fusion]] = []
    for _ in range(CHECKS):
        model.train()
        for batch in known[torch.randint(len(known), (steps // CHECKS, 192))]:
            optimizer.zero_grad()
            loss(batch).backward()
            optimizer.step()
            schedule.step()
        with torch.no_grad():
            model.eval()
            history.append((loss(held).item(), copy.deepcopy(model)))
        if np.argmin([error for error, _ in history]) < len(history) - PATIENCE:
            break
    return min(history, key=lambda check: check[0])[1]
