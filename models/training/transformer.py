"""Fine-tuning and running a pretrained encoder on the CPU."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn
from transformers import AutoModel

Pieces = Sequence[Sequence[int]]
CHECKPOINT_STEPS = 300
# A processor without it emulates it, some 25 times slower than float32.
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()
log = logging.getLogger(__name__)


class Encoder(nn.Module):
    """A pretrained transformer, mean-pooled into a few logits."""

    def __init__(self, name: str, outputs: int) -> None:
        super().__init__()
        self.body = AutoModel.from_pretrained(name, add_pooling_layer=False, attention_probs_dropout_prob=0.0)
        self.body.embeddings.requires_grad_(False)
        self.head = nn.Linear(self.body.config.hidden_size, outputs)

    def forward(self, pieces: Pieces) -> torch.Tensor:
        rows = [torch.tensor(row) for row in pieces]
        ids = nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=self.body.config.pad_token_id)
        mask = torch.arange(ids.shape[1]) < torch.tensor([len(row) for row in rows])[:, None]
        with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            states = self.body(ids, attention_mask=mask).last_hidden_state
        logits: torch.Tensor = self.head((states.float() * mask[..., None]).sum(dim=1) / mask.sum(dim=1, keepdim=True))
        return logits


def lengths_of(pieces: Pieces) -> np.ndarray:
    return np.array([len(row) for row in pieces])


def batches_of_like_length(lengths: np.ndarray, order: np.ndarray, size: int) -> list[np.ndarray]:
    """Cuts `order` into batches that need little padding, keeping its order at large."""
    random = np.random.default_rng(0)
    batches: list[np.ndarray] = []
    for pool in np.array_split(order, max(1, len(order) // (size * 40))):
        cut = np.array_split(pool[np.argsort(lengths[pool], kind="stable")], max(1, len(pool) // size))
        batches += [cut[index] for index in random.permutation(len(cut))]
    return batches


def fine_tune(
    model: Encoder, batches: list[np.ndarray], loss: Callable[[np.ndarray], torch.Tensor], rate: float, checkpoint: Path
) -> None:
    """Runs the batches once, resuming from the checkpoint if there is one."""
    body = [weight for weight in model.body.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW([{"params": body}, {"params": model.head.parameters()}], fused=True)
    done = 0
    if checkpoint.exists():
        state = torch.load(checkpoint)
        model.load_state_dict(state["model"])
        optimizer.load_state_dict(state["optimizer"])
        done = state["done"]
    model.train()
    losses = []
    for step in range(done, len(batches)):
        pace = min((step + 1) / (0.05 * len(batches)), 1 - step / len(batches))
        optimizer.param_groups[0]["lr"] = rate * pace
        optimizer.param_groups[1]["lr"] = 1e-3 * pace
        value = loss(batches[step])
        value.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(value.item())
        if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == len(batches):
            partial = checkpoint.with_suffix(".partial")
            torch.save({"model": model.state_dict(), "optimizer": optimizer.state_dict(), "done": step + 1}, partial)
            partial.replace(checkpoint)
            log.info("%s: step %d of %d, loss %.3f", checkpoint.stem, step + 1, len(batches), np.mean(losses))
            losses.clear()
    model.eval()


@torch.no_grad()
def predict(model: Encoder, pieces: Pieces) -> np.ndarray:
    logits = np.zeros((len(pieces), model.head.out_features), dtype=np.float32)
    for batch in batches_of_like_length(lengths_of(pieces), np.arange(len(pieces)), 96):
        logits[batch] = model([pieces[index] for index in batch]).numpy()
    return logits
