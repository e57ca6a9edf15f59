"""The host and `unbait videos`, beside OVCP on its usual Python libraries."""

import json
import random
import struct
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from gensim.models.doc2vec import Doc2Vec, TaggedDocument
from gensim.utils import simple_preprocess
from textblob import TextBlob

from training import report
from training.bench.timing import FOLDER, measure
from training.paths import UNBAIT
from training.videos import ovcp, ovcp_encoders, sets

COMMENTS = 1000
VIDEOS = 15


def _median_ms(work: Callable[[str], object], lines: list[str]) -> float:
    times = []
    for line in lines:
        start = time.perf_counter()
        work(line)
        times.append(time.perf_counter() - start)
    return float(np.median(times)) * 1000


class Host:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [UNBAIT, "chrome-extension://bench/"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def ask(self, video: str) -> None:
        assert self.process.stdin and self.process.stdout
        message = f'{{"id":1,"protocol":1,"type":"video","video":{video}}}'.encode()
        self.process.stdin.write(struct.pack("I", len(message)) + message)
        self.process.stdin.flush()
        reply = json.loads(self.process.stdout.read(struct.unpack("I", self.process.stdout.read(4))[0]))
        if "error" in reply:
            raise RuntimeError(reply["error"])


class Recipe:
    """The paper's steps at our sizes. Only the time matters, so the networks are untrained."""

    def __init__(self, videos: list[sets.Video]) -> None:
        torch.set_num_threads(1)
        words = [simple_preprocess(comment["text"]) for video in videos for comment in video["comments"]]
        self.doc2vec = Doc2Vec(
            [TaggedDocument(row, [0]) for row in words], dm=0, vector_size=256, negative=3, epochs=3, workers=1
        )
        self.encoders = ovcp_encoders.Encoders()
        self.classifier = ovcp.adaboost().fit(np.random.default_rng(0).random((200, 61)), np.arange(200) % 2)

    @torch.no_grad()
    def judge(self, line: str, walked_only: bool) -> None:
        comments = {comment["id"]: comment for comment in json.loads(line)["comments"]}
        walks = [
            [start, *filter(comments.__contains__, [comments[start]["parent"]])]
            for start in random.choices(list(comments), k=100)
        ]
        nodes = {node for walk in walks for node in walk} if walked_only else comments
        polarities = {node: TextBlob(comments[node]["text"]).polarity for node in nodes}
        vectors = {node: self.doc2vec.infer_vector(simple_preprocess(comments[node]["text"])[:40]) for node in nodes}
        words = [comment["text"].lower().split() for comment in comments.values()]
        metadata = np.resize(
            [sum(map(len, words)), sum(word in ("fake", "clickbait", "title") for row in words for word in row)], 13
        )
        sentiments = [np.pad([polarities[node] for node in walk], (0, 5 - len(walk))) for walk in walks]
        likes = [np.pad([comments[node]["likes"] for node in walk], (0, 5 - len(walk))) for walk in walks]
        paths = [np.mean([vectors[node] for node in walk], axis=0) for walk in walks]
        row = torch.tensor(np.concatenate([*sentiments, *likes, *paths, metadata]), dtype=torch.float32)
        self.classifier.predict(self.encoders(row[None]).numpy())


def _grown(video: sets.Video, size: int) -> str:
    """Copies of its comments, each copy with ids and text of its own."""
    copies = range(-(-size // len(video["comments"])))
    comments = [
        comment
        | {
            "id": f"{copy}{comment['id']}",
            "parent": comment["parent"] and f"{copy}{comment['parent']}",
            "text": f"{comment['text'][:200]} {copy}",
        }
        for copy in copies
        for comment in video["comments"]
    ]
    return sets.as_lines([video | {"comments": comments[:size]}])[0]


def run(data: Path) -> None:
    everything = sets.load(data, "vavd")
    videos = [
        video | {"comments": video["comments"][:COMMENTS]} for video in everything if len(video["comments"]) >= COMMENTS
    ][:VIDEOS]
    lines, fetched = sets.as_lines(videos), sets.as_lines(map(sets.first_threads, videos))
    host, recipe = Host(), Recipe(videos)
    rows = [
        [
            "Host: from launch to the verdict on 40 threads",
            f"{_median_ms(lambda line: Host().ask(line), fetched):.1f} ms",
        ],
        ["Host: 40 threads", f"{_median_ms(host.ask, fetched):.1f} ms"],
        ["Host: 1,000 comments", f"{_median_ms(host.ask, lines):.1f} ms"],
        [
            "TextBlob, gensim and scikit-learn on the same",
            f"{_median_ms(lambda line: recipe.judge(line, False), lines):.1f} ms",
        ],
        [
            "The same, for the walked comments only",
            f"{_median_ms(lambda line: recipe.judge(line, True), lines):.1f} ms",
        ],
    ]
    path = FOLDER / "videos.jsonl"
    jobs = {f"one video of {size:,} comments": _grown(videos[0], size) for size in (1000, 10_000, 100_000)}
    for name, text in (jobs | {f"all {len(everything)} of vavd": "\n".join(sets.as_lines(everything))}).items():
        path.write_text(text)
        cpu, wall, megabytes = measure(UNBAIT, "videos", path, runs=3)
        rows.append([f"`unbait videos`: {name}", f"{wall:.2f} s, {cpu:.2f} CPU s, {megabytes:.0f} MB"])
    transcript = max((video.get("transcript", "") for video in sets.load(data, "bollybait")[:50]), key=len)
    whole = {"transcript": transcript, "thumbnail": str(next((data / "videos" / "thumbs").rglob("*.jpg")).resolve())}
    path.write_text("\n".join([json.dumps(sets.first_threads(video) | whole) for video in videos] * 20))
    for method in ("default", "baitradar"):
        cpu, _, megabytes = measure(UNBAIT, "videos", "--method", method, path, runs=3)
        cost = f"{cpu * 1000 / (20 * VIDEOS):.1f} CPU ms a video, {megabytes:.0f} MB"
        rows.append([f"`unbait videos --method {method}`: all six cues", cost])
    report.table("Videos", ["What", "Cost"], rows)
