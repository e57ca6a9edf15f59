"""The headline sets as one table, split so that no test text or channel reaches training."""

import csv
import hashlib
import re
import unicodedata
from pathlib import Path

import pandas as pd

OUTLET_SETS = ["chakraborty", "peterldowns", "salerno2020", "webis22_spoiled"]
VIDEO_SETS = ["vierti", "dearrow_casual", "trending2017", "cs121", "filip", "youblock"]
SOBER_SETS = ["stackoverflow", "product_names", "wikipedia_titles", "doc_headings"]
SET_NAMES = {"modern_model_labelled": "modern", "youtube_titles_model_labelled": "youtube"}

VALIDATION_SHARE = 0.12
# Thresholds rest on the uniform rows, of which only one in forty is bait.
UNIFORM_VALIDATION_SHARE = 0.4


def read_tsv(path: Path) -> pd.DataFrame:
    return pd.read_csv(
        path, sep="\t", quoting=csv.QUOTE_NONE, keep_default_na=False, na_values=[""], dtype={"text": str, "key": str}
    )


def text_key(text: str) -> str:
    """Equal for texts that differ only in case, spacing or punctuation."""
    letters = re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())
    return hashlib.sha256(letters.encode()).hexdigest()[:16]


def _tables(data: Path) -> list[pd.DataFrame]:
    folder = data / "headlines"
    tables = []
    for path in sorted(folder.rglob("*.tsv")):
        if path.stem != "tastes_model_labelled":
            group = "labelled" if path.parent == folder else path.parent.name
            tables.append(read_tsv(path).assign(set=SET_NAMES.get(path.stem, path.stem), group=group))
    for name in VIDEO_SETS:
        videos = pd.read_json(data / "videos" / f"{name}.jsonl.gz", lines=True, convert_dates=False)
        videos = videos.reindex(columns=["title", "channel", "channel_id"])
        videos = videos.rename(columns={"title": "text", "channel": "channel_name", "channel_id": "channel"})
        tables.append(videos.assign(set=name, group="unlabelled_videos", split="train"))
    return tables


def _overlaps(rows: pd.DataFrame, split: str) -> pd.Series:
    held = rows[rows.split == split]
    channels = set(held.channel.dropna())
    # One set knows a channel by its id and another by its name.
    channels |= set(rows.channel_name[rows.channel.isin(channels)].dropna())
    return rows.key.isin(held.key) | rows.channel.isin(channels) | rows.channel_name.isin(channels)


def load(data: Path) -> pd.DataFrame:
    """Every row, with `split` one of train, validation and test."""
    rows = pd.concat(_tables(data), ignore_index=True).dropna(subset="text")
    rows["text"] = rows.text.map(lambda text: " ".join(str(text).split()))
    rows = rows[rows.text != ""]
    rows["key"] = rows.text.map(text_key)
    rows["video"] = (rows.set == "youtube") | (rows.group == "unlabelled_videos")
    rows["bait"] = (rows.label == 1) | (rows.rating >= 2)
    rows = rows[(rows.split == "test") | ~_overlaps(rows, "test")]

    draw = rows.channel.fillna(rows.key).map(lambda name: int(text_key(f"validation {name}"), 16) / 2**64)
    share = (rows["sample"] == "uniform").map({True: UNIFORM_VALIDATION_SHARE, False: VALIDATION_SHARE})
    judged = rows.group.isin(["labelled", "other_languages"]) | rows.set.isin(SOBER_SETS)
    rows.loc[(rows.split == "train") & judged & (draw < share), "split"] = "validation"
    rows = rows[(rows.split != "train") | ~_overlaps(rows, "validation")]
    return rows.reset_index(drop=True)
