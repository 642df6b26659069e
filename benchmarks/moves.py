"""Moves a second and their time to the opponent, beside boardgame.io: `python -m benchmarks.moves`.

Each figure is the median of three runs on fresh servers, which take turns.
"""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.servers import public_house

LOAD = Path(__file__).with_name("load")
RUNS, SECONDS, STEADY_RATE = 3, 8, 100


@contextmanager
def tidehall(folder):
    with public_house(folder) as (_, client):
        yield "tidehall", client.url


@contextmanager
def rival(folder=None):
    command = ["node", LOAD / "rival.js", *([folder] if folder else [])]
    production = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=production) as server:
        try:
            yield "rival", server.stdout.readline().strip()
        finally:
            server.kill()


SERVERS = {
    "Tidehall": tidehall,
    "boardgame.io, file store": rival,
    "boardgame.io, in memory": lambda _: rival(),
}


def run(server, *rate):
    # Beside the checkout, since a temporary folder may be in memory, where a sync costs nothing.
    with TemporaryDirectory(dir=LOAD) as folder, server(folder) as (kind, url):
        arguments = map(str, (LOAD / "load.js", kind, url, SECONDS, *rate))
        return json.loads(subprocess.check_output(["node", *arguments]))


def measure(key, unit, *rate):
    rounds = [[run(server, *rate)[key] for server in SERVERS.values()] for _ in range(RUNS)]
    figures = dict(zip(SERVERS, zip(*rounds, strict=True), strict=True))
    for name, each in figures.items():
        ratio = median(figures["Tidehall"]) / median(each)
        spread = f"{min(each):.1f} to {max(each):.1f}"
        print(
            f"  {name}: {median(each):.1f} {unit} ({spread}); Tidehall is {ratio:.2f}×", flush=True
        )


if __name__ == "__main__":
    print("As fast as they go:")
    measure("rate", "moves/s")
    print(f"The median time to the opponent at {STEADY_RATE} moves a second:")
    measure("median", "ms", STEADY_RATE)
