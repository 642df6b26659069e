"""A Flut! bot that waits in a house's lobby and plays whoever joins.

    python bot.py http://localhost:8433 NAME

It needs only the standard library. Put your own ideas into `choose`.
"""

import json
import random
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL, NAME = sys.argv[1].rstrip("/"), sys.argv[2]
TOKEN_FILE = Path(f"{NAME}.token")
headers = {"Content-Type": "application/json"}


def choose(view):
    """The bucket whose flood reaches the most others, or else any."""
    buckets = random.sample(view["legal"], len(view["legal"]))
    return max(buckets, key=lambda bucket: len(view["floods"].get(bucket, ())))


def call(path, body=None):
    data = None if body is None else json.dumps(body).encode()
    return urlopen(Request(f"{URL}/api/v1{path}", data, headers), timeout=60)


def keep_a_seat_open():
    games = json.load(call("/games"))["games"]
    if not any(game["status"] == "waiting" for game in games):
        game = json.load(call("/games", {"game": "flut", "width": 5, "height": 5}))
        print(f"Waiting at {URL}/join/{game['id']}", flush=True)


if not TOKEN_FILE.exists():
    TOKEN_FILE.write_text(json.load(call("/bots", {"name": NAME}))["token"])
headers["Authorization"] = f"Bearer {TOKEN_FILE.read_text()}"
keep_a_seat_open()

# One stream brings the view of every game in which it is this bot's turn.
for line in call("/me/events"):
    if line.startswith(b"data:"):
        view = json.loads(line[5:])
        try:
            move = {"action": "fill", "bucket": choose(view), "seq": view["seq"]}
            call(f"/games/{view['id']}/moves", move)
            keep_a_seat_open()
        except HTTPError as refusal:
            print(json.load(refusal)["message"], file=sys.stderr)
