"""The popularity tables, and the core's features for their rows."""

import json
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd

from training import core, weights_file

INFORMS = "informs2024_tiktok"
TABLES = [INFORMS, "tiktok_2020_creators", "tiktok_2025_vietnam", "youtube_2024_tech", "youtube_2025_top_jp"]
COUNTS = ["views", "likes", "comments", "shares"]
TIKTOK_COUNTS = ["video_play_count", "video_heart_count", "video_comment_count", "video_share_count"]
LONG_TEXTS = {"asr_transcript", "vlm_description_1", "vlm_description_2"}
EMBEDDINGS = {"Caption": 56, "Transcript": 56, "Descriptions": 112, "Thumbnail": 4}
# Columns of the core's "post" row, which the embeddings follow.
TIME, FOLLOWERS, MEDIA, NUMBERS = 0, 1, slice(7, 12), 17
LOW_SHARE = 0.15
INNER_FOLDS = 5


def read(data: Path, name: str) -> pd.DataFrame:
    table = pd.read_csv(data / "popularity" / f"{name}.csv.gz", dtype=str, keep_default_na=False)
    return table.drop_duplicates("video_id").rename(columns=dict(zip(TIKTOK_COUNTS, COUNTS, strict=True)))


def feature_names() -> list[str]:
    return list(core.features("popularity-names", ["all"])[0])


def _lines(table: pd.DataFrame) -> list[str]:
    return [json.dumps(row) for row in table.to_dict("records")]


class Posts:
    """Rows of several tables. The methods take and give row numbers."""

    def __init__(self, tables: dict[str, pd.DataFrame]) -> None:
        self.tables = tables
        rows = pd.concat(tables, names=["table", None]).reset_index()
        self.table, self.ids = rows.table.to_numpy(), rows.video_id.to_numpy()
        counts = rows.reindex(columns=COUNTS).apply(pd.to_numeric).to_numpy(dtype=float, copy=True)
        # On YouTube a zero may mean that the count is hidden.
        counts[(counts == 0) & rows.table.str.startswith("youtube").to_numpy()[:, None]] = np.nan
        self.logs = np.log1p(counts)

        short = [table.drop(columns=[*LONG_TEXTS, *COUNTS], errors="ignore") for table in tables.values()]
        self._lines = np.array([line for table in short for line in _lines(table)], dtype=object)
        posts = core.features("post", [line for table in tables.values() for line in _lines(table)])
        self.authors = np.array([post["author"] for post in posts], dtype=np.uint32)
        # A row without an author is a group of its own.
        self.groups = np.where(self.authors > 0, self.authors.astype(int), -np.arange(len(rows)) - 1)
        self._marks = [post["marks"] for post in posts]
        self._numbers, self.embeddings = np.hsplit(core.unpacked(post["row"] for post in posts), [NUMBERS])
        self.widths = dict(EMBEDDINGS)

    @staticmethod
    def load(data: Path, names: list[str] = TABLES) -> "Posts":
        return Posts({name: read(data, name) for name in names})

    def add_embeddings(self, path: Path) -> None:
        lines = pd.read_json(path, lines=True, dtype={"video_id": str}).drop_duplicates("video_id", keep="last")
        further = pd.DataFrame(list(lines.embedding), lines.video_id).reindex(self.ids).to_numpy(dtype=np.float32)
        if np.isnan(further).all():
            raise SystemExit(f"{path} has no video_id that is in the tables")
        self.embeddings = np.hstack([self.embeddings, further])
        self.widths["Further"] = further.shape[1]

    def tensors(self, known: np.ndarray) -> weights_file.Tensors:
        """What shared/popularity/table_features.cpp reads."""
        named = known[self.authors[known] > 0]
        numbers = pd.DataFrame(np.log1p(self._numbers[named])).groupby(self.authors[named]).median()
        logs = pd.DataFrame(self.logs[named]).groupby(self.authors[named])
        parts = [
            numbers[FOLLOWERS],
            np.log1p(logs.size()),
            logs.median(),
            logs.quantile(LOW_SHARE),
            numbers.iloc[:, MEDIA],
        ]
        marks = {key: n for key, n in Counter(key for row in known for key in self._marks[row]).items() if n > 1}
        times = np.nan_to_num(pd.Series(self._numbers[known, TIME]).agg(["min", "max"]).to_numpy())
        return {
            "authors.keys": numbers.index.to_numpy(dtype=np.uint32),
            "authors.rows": np.nan_to_num(np.column_stack(parts), nan=-1),
            "marks.keys": np.array(list(marks), dtype=np.uint32),
            "marks.counts": np.array(list(marks.values()), dtype=float),
            "period": times,
            "further_width": float(self.widths.get("Further", 0)),
        }

    def features(self, wanted: np.ndarray, known: np.ndarray) -> np.ndarray:
        with tempfile.TemporaryDirectory() as folder:
            weights_file.write("popularity", self.tensors(known), Path(folder))
            return core.unpacked(core.run(["features", "--set", "popularity"], self._lines[wanted], Path(folder)))

    def training_features(self, known: np.ndarray, by_author: bool = False) -> np.ndarray:
        """No row's features come from its own counts, nor with `by_author` from its author's."""
        folds = (self.groups[known] if by_author else np.random.default_rng(0).permutation(len(known))) % INNER_FOLDS
        parts = [self.features(known[folds == fold], known[folds != fold]) for fold in np.unique(folds)]
        return np.vstack(parts)[np.argsort(np.argsort(folds, kind="stable"))]

    def without_outliers(self, known: np.ndarray) -> np.ndarray:
        """The log counts, with NaN for those over 1.5 interquartile ranges above their table's middle half."""
        logs = pd.DataFrame(self.logs[known])
        low, high = (logs.groupby(self.table[known]).transform("quantile", share) for share in (0.25, 0.75))
        return np.asarray(logs.where(logs <= high + 1.5 * (high - low)))

    def author_quantile(self, wanted: np.ndarray, known: np.ndarray, share: float) -> np.ndarray:
        """The baseline: of the author's log counts, or of the table's where the author is unknown."""
        logs = pd.DataFrame(self.logs[known])
        own = logs.groupby(self.groups[known]).quantile(share).reindex(self.groups[wanted]).to_numpy()
        table = logs.groupby(self.table[known]).quantile(share).reindex(self.table[wanted]).to_numpy()
        return np.where(np.isnan(own), table, own)
