"""Turns a template into example sentences."""

import itertools
import random


def expand(template: str, count: int) -> list[str]:
    """Slashes part the slots and bars their alternatives. Draws `count` ways of filling them, repeating if need be."""
    choices = itertools.product(*(slot.split("|") for slot in template.split("/")))
    texts = [" ".join(filter(None, choice)) for choice in choices]
    return random.Random(0).sample(texts, count, counts=[-(-count // len(texts))] * len(texts))
