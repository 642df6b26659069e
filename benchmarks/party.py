"""How long a pick takes to reach a party's phones: `python -m benchmarks.party`.

A party of 60 and a party of two take turns to pick, in one house with the default limits. Every
phone of the first has the stream that a browser opens, and one phone of the second. The clock runs
from sending the pick until the last phone has read it.
"""

import json
import socket
import sqlite3
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.servers import started
from tidehall.house.parties.joining import MAX_IN_ROOM
from tidehall.store.sqlite import FILE_NAME

GAMES = 8
MATCHED = ("100", "200", "300", "400", "500", "600", "700", "800")
# People take longer, but this lets all that a pick has set off come to an end.
REST_SECONDS = 0.15


class Room:
    def __init__(self, host, folder, format, guests, listening):
        self.host, self.folder, self.listening = host, folder, listening
        wanted = {"format": format, "options": {"game": "conflux"}}
        self.code = host.ok("POST", "/parties", wanted)["code"]
        self.address = f"/parties/{self.code}"
        self.tokens = {
            name: host.ok("POST", f"{self.address}/guests", {"name": name})["token"]
            for name in (f"Guest {number}" for number in range(guests))
        }

    def start_game(self, stack):
        if running := self.host.ok("GET", self.address)["game_id"]:
            self.host.ok("POST", f"{self.address}/call-off", {"game_id": running})
        self.game = {"id": self.host.ok("POST", f"{self.address}/next")["game_id"]}
        with closing(sqlite3.connect(Path(self.folder) / FILE_NAME)) as db:
            stored = db.execute("SELECT setup FROM games WHERE id = :id", self.game).fetchone()
        self.cards = json.loads(stored[0])["cards"]
        stream = f"/events?topic=party:{self.code}&topic=game:{self.game['id']}"
        self.sender, self.phones = self._connect(stack), []
        for token in list(self.tokens.values())[: self.listening]:
            self.phones.append(self._connect(stack))
            self.phones[-1].sendall(_request("GET", stream, token))
            _read_until(self.phones[-1], 0)

    def pick(self, card, which):
        """The seconds until every phone has it."""
        view, seats = self.host.show(self.game), self.host.ok("GET", self.address)["on_stage"]
        token = self.tokens[seats["seats"][view["due"][0]]["name"]]
        square = [number for number, each in enumerate(self.cards, 1) if each == card][which]
        move = json.dumps({"action": "pick", "square": square})
        request = _request("POST", f"/games/{self.game['id']}/moves", token, move)
        time.sleep(REST_SECONDS)
        began = time.perf_counter()
        self.sender.sendall(request)
        # What comes for the others meanwhile waits in their sockets, so the order does not matter.
        for phone in self.phones:
            _read_until(phone, view["seq"] + 1)
        took = time.perf_counter() - began
        _read_until(self.sender, view["seq"] + 1)
        return took

    def _connect(self, stack):
        return stack.enter_context(socket.create_connection(("127.0.0.1", self.host.base_url.port)))


def _request(method, address, token, body=""):
    head = f"{method} /api/v1{address} HTTP/1.1\r\nHost: localhost\r\n"
    head += f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
    return f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode()


def _read_until(line, seq):
    heard = b""
    while b'"seq":%d,' % seq not in heard:
        heard += line.recv(65536)


def picks():
    """What each pick turns out to be, with its card and which of the pair it is."""
    for card in MATCHED:
        yield from (("a first pick", "take", 0), ("a miss", "half", 0))
        yield from (("a first pick", card, 0), ("a match", card, 1))


def measure(host, folder, format):
    rooms = Room(host, folder, format, 2, 1), Room(host, folder, format, MAX_IN_ROOM, MAX_IN_ROOM)
    times = defaultdict(list)
    for _ in range(GAMES):
        with ExitStack() as stack:
            for room in rooms:
                room.start_game(stack)
            for kind, card, which in picks():
                pair = [room.pick(card, which) for room in rooms]
                times[kind].append(pair)
                times["any pick"].append(pair)
    for kind, pairs in sorted(times.items()):
        one, sixty = (1000 * median(each) for each in zip(*pairs, strict=True))
        print(
            f"{format}, {kind}: {one:.1f} ms to one, {sixty:.1f} ms to all 60 ({sixty / one:.1f}×)"
        )


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        started("serve", "--data", folder, "--port", 0) as (_, host),
    ):
        token = host.ok("POST", "/guests", {"name": "Host"})["token"]
        host.headers["Authorization"] = f"Bearer {token}"
        for format in ("queue", "teams"):
            measure(host, folder, format)
