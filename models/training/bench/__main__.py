"""./dev bench: times the command line and the host beside their peers, then WASM and the browser."""

import argparse
import os
import subprocess

from training import arguments
from training.bench import headlines, popularity, videos
from training.headlines import corpus
from training.paths import ROOT

options = arguments.parse(
    argparse.ArgumentParser("./dev bench", description=__doc__),
    ["headlines", "videos", "popularity", "wasm", "browser", "history", "memory"],
)
rows = corpus.load(options.data)
headlines.prepare(rows)
for part in options.parts:
    if part == "headlines":
        headlines.run(rows)
    elif part == "videos":
        videos.run(options.data)
    elif part == "popularity":
        popularity.run(options.data)
    else:
        environment = os.environ | {"UNBAIT_DATA": str(options.data.resolve())}
        subprocess.run(["node", ROOT / "tests" / "bench" / f"{part}.ts"], env=environment, check=True)
