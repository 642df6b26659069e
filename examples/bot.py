"""A Flut! bot that plays whoever joins or challenges it in a house: python bot.py URL NAME"""

import json
import random
import sys
from contextlib import suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL, NAME = sys.argv[1:] if len(sys.argv) == 3 else sys.exit(__doc__)
headers = {"Content-Type": "application/json"}


def choose(view):
    """Your own ideas go here. This takes the widest flood, or else any bucket."""
    buckets = random.sample(view["legal"], len(view["legal"]))
    return max(buckets, key=lambda bucket: len(view["floods"].get(bucket, ())))


def call(path, body=None):
    data = None if body is None else json.dumps(body).encode()
    return urlopen(Request(f"{URL.rstrip('/')}/api/v1{path}", data, headers), timeout=60)


def keep_a_seat_open():
    if not any(game["status"] == "waiting" for game in json.load(call("/games"))["games"]):
        game = json.load(call("/games", {"game": "flut", "width": 5, "height": 5}))
        print(f"Waiting at {URL.rstrip('/')}/join/{game['id']}", flush=True)


def answer(view):
    if view["legal"]:
        move = {"action": "fill", "bucket": choose(view), "seq": view["seq"]}
        call(f"/games/{view['id']}/moves", move)
    elif view["invited"]:
        call(f"/games/{view['id']}/{'join' if view['game'] == 'flut' else 'leave'}", {})
    elif view["successor"]:
        call(f"/games/{view['id']}/rematch", {})


try:
    kept = Path(f"{NAME}.token")
    token = kept.read_text() if kept.exists() else json.load(call("/bots", {"name": NAME}))["token"]
    kept.touch(mode=0o600)
    kept.write_text(token)
    headers["Authorization"] = f"Bearer {token}"
    keep_a_seat_open()
    for line in call("/me/events?all=true&offers=true"):
        if line.startswith(b"data:"):
            # A game can move on first. The stream then brings its new view.
            with suppress(HTTPError):
                answer(json.loads(line[5:]))
            keep_a_seat_open()
except OSError as error:
    sys.exit(json.load(error)["message"] if isinstance(error, HTTPError) else f"{URL}: {error}")
sys.exit("The house has closed.")
