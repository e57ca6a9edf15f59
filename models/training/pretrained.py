"""What MiniLM knows of words and sentences, for the small models to start from."""

import numpy as np
import torch
import wordfreq
from transformers import AutoModel, AutoTokenizer

from training import transformer

MINILM = "sentence-transformers/all-MiniLM-L6-v2"


def common_english(count: int) -> list[str]:
    return [word for word in wordfreq.top_n_list("en", count) if word.isascii() and word.isalpha()]


def word_embeddings(words: list[str]) -> torch.Tensor:
    """The mean input embedding of each word's pieces, standardised."""
    table = AutoModel.from_pretrained(MINILM).embeddings.word_embeddings.weight.detach()
    pieces = AutoTokenizer.from_pretrained(MINILM)(words, add_special_tokens=False).input_ids
    vectors = torch.stack([table[row or [0]].mean(dim=0) for row in pieces])
    return (vectors - vectors.mean(dim=0)) / vectors.std()


def sentence_embeddings(texts: list[str]) -> np.ndarray:
    width = 384
    model = transformer.Encoder(MINILM, width).eval()
    torch.nn.init.eye_(model.head.weight)
    torch.nn.init.zeros_(model.head.bias)
    pieces = AutoTokenizer.from_pretrained(MINILM)(texts, truncation=True, max_length=48).input_ids
    vectors = transformer.predict(model, pieces)
    normalised: np.ndarray = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return normalised
