"""The evidence in each word that a headline is English."""

import numpy as np
import pandas as pd
import wordfreq
from scipy import sparse
from sklearn.linear_model import LogisticRegression

# Those in Latin script; the core tells the others by their letters.
LANGUAGES = ["ca", "cs", "da", "de", "es", "fi", "fil", "fr", "hu", "id", "is", "it", "lt", "lv"]
LANGUAGES += ["nb", "nl", "pl", "pt", "ro", "sh", "sk", "sl", "sv", "tr", "vi"]
WORDS_KEPT = 200
LINES_A_LANGUAGE = 2500
WIDELY_READ = ["de", "es", "fr", "it", "nl", "pt"]
# Foreign headlines are full of English names and loan words.
BORROWED_SHARE = 0.12
# The share of the English training lines that may be taken for foreign.
ENGLISH_LOST = 0.003


def common_foreign_words() -> list[str]:
    return [word for language in LANGUAGES for word in wordfreq.top_n_list(language, WORDS_KEPT)]


def _drawn_lines(language: str, count: int, borrowed: np.ndarray, random: np.random.Generator) -> list[str]:
    words = np.array(wordfreq.top_n_list(language, 30_000), dtype=object)
    frequencies = wordfreq.get_frequency_dict(language)
    # Headlines drop some of their function words.
    chances = np.array([frequencies[word] for word in words]) ** 0.85
    shape = (count, 13)
    own = random.choice(words, shape, p=chances / chances.sum())
    mixed = np.where(random.random(shape) < BORROWED_SHARE, random.choice(borrowed, shape), own)
    return [" ".join(row[: random.integers(3, 14)]) for row in mixed]


def stand_ins(english: pd.Series) -> tuple[list[str], list[str]]:
    """English and foreign lines of words drawn by their frequency, for the words and languages that no set covers."""
    random = np.random.default_rng(0)
    borrowed = np.array([word for text in english for word in text.split() if len(word) > 4], dtype=object)
    foreign = [
        line
        for language in LANGUAGES + 2 * WIDELY_READ
        for line in _drawn_lines(language, LINES_A_LANGUAGE, borrowed, random)
    ]
    return _drawn_lines("en", len(foreign) // 2, borrowed, random), foreign


def fit(counts: sparse.csr_matrix, english: np.ndarray) -> tuple[np.ndarray, float]:
    """A weight for each column, and the sum from which a line counts as English."""
    model = LogisticRegression(C=0.3, max_iter=300).fit(counts, english)
    weights = model.coef_[0]
    return weights, min(-model.intercept_[0], float(np.quantile(counts[english] @ weights, ENGLISH_LOST)))
