"""Whether a thumbnail's embedding helps the fusion network to predict views."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from training import report
from training.popularity import fusion
from training.popularity.tables import Posts
from training.popularity.trees import Examples
from training.videos import thumbnail

SETS = ["berkeley_titles", "filip"]
INPUTS = {"Title": ["Caption"], "Thumbnail": ["Further"], "Both": ["Caption", "Further"]}
NETWORK_STEPS = 240


def evaluate(data: Path) -> None:
    folder = data / "videos"
    videos = pd.concat([pd.read_json(folder / f"{name}.jsonl.gz", lines=True) for name in SETS])
    videos = videos.dropna(subset=["thumbnail", "views"]).query("views > 0").drop_duplicates("id")
    table = videos[["id", "title", "views"]].astype(str).rename(columns={"id": "video_id"})
    posts = Posts({"youtube": table.assign(channel_subscribers="0")})
    pictures = thumbnail.embeddings(videos.thumbnail.map(lambda path: str(folder / path)))
    with tempfile.NamedTemporaryFile() as file:
        table[["video_id"]].assign(embedding=pictures.tolist()).to_json(file.name, orient="records", lines=True)
        posts.add_embeddings(Path(file.name))

    inputs = np.repeat(list(posts.widths), list(posts.widths.values()))
    errors = {name: np.zeros(len(videos)) for name in ["None: the median", *INPUTS]}
    for fold in videos.fold.unique():
        held = (videos.fold == fold).to_numpy()
        targets = posts.logs - np.median(posts.logs[~held, 0])
        errors["None: the median"][held] = targets[held, 0]
        for name, used in INPUTS.items():
            rows = posts.embeddings[:, np.isin(inputs, used)]
            examples = Examples(rows, targets, np.ones_like(targets))[~held]
            network = fusion.fit(examples, [posts.widths[each] for each in used], NETWORK_STEPS)
            errors[name][held] = targets[held, 0] - network.predict(rows[held])[:, 0]
    lines = [[name, report.interval(np.mean, np.abs(error))] for name, error in errors.items()]
    report.table("Views from a thumbnail", ["Input", "Log error"], lines)
