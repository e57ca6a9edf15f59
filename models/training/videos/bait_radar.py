"""BaitRadar: a small model for each cue, joined by their mean over the cues present and trained together."""

import numpy as np
import pandas as pd
import torch
from torch import nn
from torch.nn import functional

from training.videos.labelled import CUES, SIZES, Labelled

BUCKETS = 16384
WIDTH = 24
STEPS = 900
BATCH = 96
KEEP_CUE = 0.6
# Views, likes, comments, length and age, in logs.
FOR_EACH_VIEW = torch.tensor([0, 1, 1, 0, 0])
USUAL_STATISTICS = torch.tensor([12.0, -4.5, -7, 5.7, 6])


class Words(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.embedding = nn.Embedding(BUCKETS, 12)
        nn.init.normal_(self.embedding.weight, std=0.02)
        self.lstm = nn.LSTM(12, WIDTH, batch_first=True)

    def forward(self, words: torch.Tensor) -> torch.Tensor:
        states, _ = self.lstm(functional.dropout(self.embedding(words.long()), 0.3, self.training))
        real = (words > 0).float()[:, :, None]
        # The mean state, since the last has forgotten most of a long text.
        return (states * real).sum(dim=1) / real.sum(dim=1).clamp(min=1) * 3


class Statistics(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(SIZES[4], 32), nn.ReLU(), nn.Linear(32, WIDTH), nn.Tanh())

    def forward(self, logs: torch.Tensor) -> torch.Tensor:
        # What is unknown takes a usual value, and so says nothing.
        relative = logs - logs[:, :1] * FOR_EACH_VIEW
        return self.layers(torch.where(logs < 0, 0, relative - USUAL_STATISTICS) / 2)


class Pictures(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(nn.Conv2d(3, 16, 3, stride=2), nn.ReLU()),
            *(nn.Conv2d(16, 32, 3, stride=2), nn.ReLU()),
            *(nn.Conv2d(32, 32, 3, stride=2), nn.ReLU()),
        )
        self.dense = nn.Linear(32, WIDTH)

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        pictures = pixels.reshape(-1, 32, 56, 3).permute(0, 3, 1, 2) / 64 - 2
        return self.dense(self.layers(pictures).mean(dim=(2, 3))).tanh()


class BaitRadar(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.cues = nn.ModuleList([Words(), Words(), Words(), Words(), Statistics(), Pictures()])
        self.head = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1))

    def encode(self, rows: torch.Tensor) -> torch.Tensor:
        present, *parts = rows.split([len(CUES), *SIZES], dim=1)
        if torch.onnx.is_in_onnx_export():
            return torch.stack([cue(part) for cue, part in zip(self.cues, parts, strict=True)], dim=1)
        # Most cues are absent, and skipping them saves most of the time.
        vectors = torch.zeros(len(rows), len(CUES), WIDTH)
        for index, has in enumerate(present.T > 0):
            if has.any():
                vectors[has, index] = self.cues[index](parts[index][has])
        return vectors

    def joined(self, vectors: torch.Tensor, used: torch.Tensor) -> torch.Tensor:
        return self.head((vectors * used[:, :, None]).sum(dim=1) / used.sum(dim=1, keepdim=True).clamp(min=1))

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        """The logit of each cue alone, then of all together."""
        vectors = self.encode(rows)
        return torch.cat([self.head(vectors)[:, :, 0], self.joined(vectors, rows[:, : len(CUES)])], dim=1)


def _chances(videos: Labelled, known: np.ndarray) -> np.ndarray:
    """Both labels are drawn equally often in each set with each choice of cues, so that neither tells the label."""
    rows = pd.DataFrame({"kind": videos.rows.set + [str(row) for row in videos.present], "label": videos.rows.label})
    rows = rows[known & videos.present.any(axis=1)]
    own = rows.groupby(["kind", "label"]).label.transform("size")
    scarcer = np.minimum(own, rows.groupby("kind").label.transform("size") - own)
    chances = (scarcer**0.6 / own).reindex(videos.rows.index, fill_value=0).to_numpy()
    return np.asarray(chances / chances.sum())


def fit(videos: Labelled, known: np.ndarray) -> BaitRadar:
    torch.manual_seed(0)
    model = BaitRadar()
    optimizer = torch.optim.AdamW(model.parameters(), lr=6e-3, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.05, STEPS)
    labels = torch.tensor(videos.rows.label.to_numpy(dtype=np.float32))
    for batch in np.random.default_rng(0).choice(len(labels), (STEPS, BATCH), p=_chances(videos, known)):
        rows = torch.from_numpy(videos.inputs(batch))
        draws = torch.rand(BATCH, len(CUES)) * rows[:, : len(CUES)]
        rows[:, : len(CUES)] = (draws > 1 - KEEP_CUE) | (draws == draws.amax(dim=1, keepdim=True))
        loss = functional.binary_cross_entropy_with_logits(model(rows)[:, -1], labels[batch])
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    model.eval()
    return model


@torch.no_grad()
def judge(model: BaitRadar, videos: Labelled, chosen: np.ndarray) -> pd.DataFrame:
    """Logits for each cue alone, each with the title, all, and those of the default verdict; NaN where a cue is absent."""
    vectors = torch.cat([model.encode(torch.from_numpy(videos.inputs(part))) for part in np.array_split(chosen, 20)])
    present = torch.tensor(videos.present[chosen], dtype=torch.float32)
    alone = dict(zip(CUES, torch.eye(len(CUES)), strict=True))
    choices = alone | {f"title and {cue}": alone["title"] + alone[cue] for cue in CUES[1:]}
    logits = {
        name: torch.where(present @ used == used.sum(), model.joined(vectors, present * used)[:, 0], np.nan)
        for name, used in choices.items()
    }
    helpful = present * present[:, :1] * (1 - alone["tags"] - alone["thumbnail"])
    for name, used in {"all": present, "helpful": helpful}.items():
        logits[name] = torch.where(used.any(dim=1), model.joined(vectors, used)[:, 0], np.nan)
    return pd.DataFrame({name: column.numpy() for name, column in logits.items()}, chosen)
