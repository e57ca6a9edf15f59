"""The classifier of single comments, in shared/video/complaints.cpp."""

from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from training import core, weights_file
from training.headlines import corpus
from training.paths import LABELS
from training.sparse_counts import count_matrix
from training.videos import sets, written_comments

# Most labelled comments were picked by keyword; these few stand for all the rest.
UNIFORM_WEIGHT = 4


def _doubtful_comments(videos: list[sets.Video]) -> pd.DataFrame:
    """Those that an earlier classifier was unsure of. Their labels are kept by hash, without the text."""
    labels = corpus.read_tsv(LABELS / "comments_model_labelled.tsv")
    wanted = set(labels.video_id)
    found = [
        (video["id"], " ".join(comment["text"].split()))
        for video in videos
        if video["id"] in wanted
        for comment in video["comments"]
    ]
    texts = pd.DataFrame(found, columns=["video_id", "text"]).drop_duplicates()
    return (
        labels.merge(texts.assign(key=texts.text.map(corpus.text_key))).drop_duplicates("key").assign(pool="doubtful")
    )


class StanceData:
    def __init__(self, data: Path, videos: list[sets.Video]) -> None:
        # A comment stays in its video's fold.
        folds = {video["id"]: video["fold"] for video in videos}
        labelled = corpus.read_tsv(data / "videos" / "comments_model_labelled.tsv").dropna(subset="text")
        written = pd.DataFrame(written_comments.examples(), columns=["text", "label"]).assign(pool="written")
        self.rows = pd.concat([labelled, _doubtful_comments(videos), written], ignore_index=True)
        self.folds = self.rows.video_id.map(folds).fillna(-1).to_numpy()
        self.features = core.features("comment", self.rows.text)

    def _matrix(self, used: np.ndarray, keys: list[int]) -> sparse.csr_matrix:
        rows = [self.features[index] for index in np.flatnonzero(used)]
        return sparse.diags([(len(row) + 5) ** -0.5 for row in rows]) @ count_matrix(rows, keys)

    def _fit(self, held_out: int | None) -> tuple[list[int], LogisticRegression]:
        used = self.folds != held_out
        keys = [
            key
            for key, count in Counter(key for index in np.flatnonzero(used) for key in self.features[index]).items()
            if count > 1
        ]
        weights = np.where(
            self.rows.pool.str.endswith("uniform"), UNIFORM_WEIGHT, np.where(self.rows.pool == "doubtful", 2, 1)
        )
        return keys, LogisticRegression(C=20, max_iter=400).fit(
            self._matrix(used, keys), self.rows.label[used], weights[used]
        )

    def tensors(self, held_out: int | None) -> weights_file.Tensors:
        keys, model = self._fit(held_out)
        return weights_file.table("stance", keys, model.coef_.T, model.intercept_)

    def predict_held_out(self, fold: int) -> np.ndarray:
        keys, model = self._fit(fold)
        return np.asarray(model.predict(self._matrix(self.folds == fold, keys)))
