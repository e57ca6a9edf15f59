"""The four logits that the teacher and both students learn, one for each kind of label."""

import numpy as np
import pandas as pd
import torch
from torch.nn import functional

from training.headlines.corpus import OUTLET_SETS

HEADS = ["headline", "video", "crowd", "outlet"]
OUTLET_WEIGHT = 0.3
LABEL_WEIGHTS = {
    "modern": 0.5,
    "youtube": 0.5,
    "webis17": 0.5,
    "chakraborty": 4,
    "peterldowns": 1,
    "extra": 1.5,
    "feedback": 3,
}
# A rating is ordinal: the logit says "2 or more", and "1 or more" and "3" lie at fixed offsets from it.
RATING_OFFSETS = torch.tensor([3.0, 0.0, -3.5])


def labels(rows: pd.DataFrame) -> torch.Tensor:
    """One column a head; NaN where a row has no label of that kind."""
    columns = [
        rows.rating.where(~rows.video),
        rows.rating.where(rows.video),
        rows.score.where(rows.set == "webis17"),
        rows.label.where(rows.set.isin(OUTLET_SETS)),
    ]
    return torch.from_numpy(np.stack(columns, axis=1).astype(np.float32))


def _cross_entropies(logits: torch.Tensor, reached: torch.Tensor, shares: torch.Tensor) -> torch.Tensor:
    """One column a head. `reached` is the chance of each step of the two ratings; `shares` is for the other heads."""
    ratings = functional.binary_cross_entropy_with_logits(
        logits[:, :2, None] + RATING_OFFSETS, reached, reduction="none"
    )
    others = functional.binary_cross_entropy_with_logits(logits[:, 2:], shares, reduction="none")
    return torch.cat([ratings.sum(dim=2), others], dim=1)


def label_loss(logits: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
    """The loss of each row on whichever labels it has."""
    known = ~truth.isnan()
    truth = truth.nan_to_num()
    losses = _cross_entropies(logits, (truth[:, :2, None] > torch.arange(3)).float(), truth[:, 2:])
    # A mean of five votes is less noisy than one label, and its loss is flatter.
    return (losses * known * torch.tensor([1, 1, 4, OUTLET_WEIGHT])).sum(dim=1)


def teacher_logits(rows: pd.DataFrame) -> torch.Tensor:
    return torch.tensor(rows[[f"teacher_{head}" for head in HEADS]].to_numpy(dtype=np.float32))


class StudentLoss:
    """Follows the teacher on every row, and the labels where a row has them."""

    def __init__(self, rows: pd.DataFrame) -> None:
        self.teacher = teacher_logits(rows)
        self.truth = labels(rows)
        # The teacher saw few of the outlet labels, so the students take those at first hand.
        self.label_weights = torch.tensor(rows.set.map(LABEL_WEIGHTS).fillna(0).to_numpy(dtype=np.float32))
        video = torch.tensor(rows.video.to_numpy(dtype=bool))
        self.head_weights = torch.where(
            video[:, None], torch.tensor([0.3, 1, 0.3, 0.1]), torch.tensor([1, 0.2, 2, 0.2])
        )

    def __call__(self, logits: torch.Tensor, batch: torch.Tensor | np.ndarray) -> torch.Tensor:
        teacher = self.teacher[batch]
        losses = _cross_entropies(logits, (teacher[:, :2, None] + RATING_OFFSETS).sigmoid(), teacher[:, 2:].sigmoid())
        taught = (losses * self.head_weights[batch]).sum(dim=1)
        return (taught + self.label_weights[batch] * label_loss(logits, self.truth[batch])).mean()
