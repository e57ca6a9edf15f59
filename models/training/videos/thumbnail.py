"""The thumbnail model: a pretrained MobileNet, frozen, under a logistic regression."""

from pathlib import Path

import numpy as np
import pandas as pd
import timm
import torch
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from torch import nn

from training import core, onnx_export
from training.headlines.corpus import text_key
from training.paths import CHECKPOINTS

BACKBONE = "mobilenetv3_small_100.lamb_in1k"
WIDTH, HEIGHT = 224, 128
# The only set in which people judged the thumbnail itself.
TRAINING_SET = "thumbnailtruth"
BATCH = 100


class Backbone(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = timm.create_model(BACKBONE, pretrained=True, num_classes=0, exportable=True).eval()

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        pictures = rows.reshape(-1, HEIGHT, WIDTH, 3).permute(0, 3, 1, 2)
        return self.body.forward_features((pictures - 115) * (1 / 57)).mean(dim=(2, 3))


@torch.no_grad()
def embeddings(paths: pd.Series) -> np.ndarray:
    saved = CHECKPOINTS / f"thumbnails-{text_key(' '.join(paths))}.npy"
    if not saved.exists():
        backbone = Backbone()
        batches = (core.features("thumbnail", paths[start : start + BATCH]) for start in range(0, len(paths), BATCH))
        np.save(saved, torch.cat([backbone(torch.from_numpy(core.unpacked(batch))) for batch in batches]).numpy())
    return np.asarray(np.load(saved))


class Thumbnails:
    def __init__(self, rows: pd.DataFrame) -> None:
        self.rows = rows.dropna(subset="thumbnail")
        self.embeddings = embeddings(self.rows.thumbnail)

    def fit(self, known: np.ndarray) -> Pipeline:
        """`known` is a flag for each of all the rows, with a thumbnail or not."""
        used = known[self.rows.index] & (self.rows.set == TRAINING_SET).to_numpy()
        model = make_pipeline(StandardScaler(), LogisticRegression(C=0.004, class_weight="balanced"))
        return model.fit(self.embeddings[used], self.rows.label[used])


def export(model: Pipeline, folder: Path) -> None:
    scaler, regression = model[0], model[1]
    weights = regression.coef_ / scaler.scale_
    head = nn.Linear(weights.shape[1], 1)
    head.load_state_dict(
        {"weight": torch.tensor(weights), "bias": torch.tensor(regression.intercept_ - weights @ scaler.mean_)}
    )
    onnx_export.write_network(nn.Sequential(Backbone(), head), 3 * WIDTH * HEIGHT, folder / "thumbnail.onnx")
