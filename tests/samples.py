"""The cases in `cases/`, and small records to vary."""

import json
from pathlib import Path

FOLDER = Path(__file__).with_name("cases")
SAMPLE_SCREEN = json.loads((FOLDER / "flut-sample-screen.json").read_text(encoding="utf-8"))
CASES = [
    *(
        json.loads(line)
        for name in ("records.jsonl", "edges.jsonl")
        for line in (FOLDER / name).read_text(encoding="utf-8").splitlines()
    ),
    SAMPLE_SCREEN,
]

FLUT = {
    "format": 1,
    "game": "flut",
    "players": ["Ada", "Bo"],
    "width": 3,
    "height": 3,
    "direction": "normal",
    "borders": True,
    "pace": "live",
    "moves": [{"seat": 0, "action": "fill", "bucket": "b2"}],
}

# Squares n and n + 9 pay n hundred; 19 and 21 are TAKE, 20 and 22 TAKE HALF, 23 to 25 wild.
CARDS = [*map(str, range(100, 1000, 100))] * 2 + ["take", "half"] * 2 + ["wild"] * 3
CONFLUX = {
    "format": 1,
    "game": "conflux",
    "players": ["Ada", "Bo"],
    "phrase": "A penny for your thoughts",
    "cards": CARDS,
    "take": 500,
    "first": 0,
    "moves": [],
}

SHORTEST_FLUT = ("a2", "b2", "a2", "c2", "a2", "c2", "b2")
"""On a board of 3 by 3, the first of two players wins with these moves."""
