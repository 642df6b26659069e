"""What thinking bots cost people, and how well they keep time: `python -m benchmarks.thinking`."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event

from benchmarks.servers import started
from tests.serving import Client

SECONDS = 15
AGAINST_THE_MASTER = {
    "game": "flut",
    "width": 9,
    "height": 9,
    "players": [{"kind": "person"}, {"kind": "bot", "level": "master"}],
}


def peoples_moves(client):
    """How long each takes, at twenty a second."""
    times, until, game = [], time.monotonic() + SECONDS, None
    while time.monotonic() < until:
        if game is None or game["over"]:
            game = client.start("flut", "Ada", "Bo", width=9, height=9)
        began = time.perf_counter()
        game = client.fill(game, game["legal"][0])
        times.append(time.perf_counter() - began)
        time.sleep(0.05)
    return times


def masters_replies(url, stop):
    """How long each takes to arrive after the person's move."""
    times = []
    with Client(url) as client:
        game = client.ok("POST", "/games", AGAINST_THE_MASTER)
        with client.events(game) as views:
            while game["legal"] and not stop.is_set():
                seq = client.fill(game, game["legal"][0])["seq"]
                began = time.perf_counter()
                game = next(view for view in views if view["seq"] > seq)
                times.append(time.perf_counter() - began)
    return times


def main():
    with TemporaryDirectory() as folder:
        arguments = ("--data", folder, "--port", 0, "--no-browser", "--bot-pace", 0)
        with started(*arguments) as (_, client):
            for bots in (0, 4, 16):
                stop = Event()
                with ThreadPoolExecutor(16) as pool:
                    playing = [pool.submit(masters_replies, client.url, stop) for _ in range(bots)]
                    moves = peoples_moves(client)
                    stop.set()
                replies = [each for game in playing for each in game.result()]
                typical, slow = 1000 * median(moves), 1000 * quantiles(moves, n=20)[-1]
                print(f"{bots} masters: a person's move {typical:.1f} ms, 95% under {slow:.1f} ms")
                if replies:
                    print(f"  the slowest of their {len(replies)} replies: {max(replies):.2f} s")


if __name__ == "__main__":
    main()
