"""A server that is killed under load. `make kills` does it a hundred times on each database."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random
from threading import Event, Semaphore
from uuid import uuid4

import httpx

from tests.cli.running import public_house, tidehall
from tests.postgres import options_for
from tests.serving import PATIENCE, Client, Clock, serve

KILLS = int(os.environ.get("TIDEHALL_TEST_KILLS", "2"))
PAIRS = 6
MOVES_BEFORE_A_KILL = (30, 150)


@dataclass
class Pair:
    """Two people who play short games, so that kills often come while a game is being scored."""

    tokens: list
    chance: Random
    game: dict | None = None
    pending: tuple | None = None
    acknowledged: dict = field(default_factory=dict)
    repeated: int = 0

    def play_until_killed(self, url, one_ended, moved):
        with Client(url, self.tokens[0]) as host, Client(url, self.tokens[1]) as guest:
            try:
                self.resend_pending(host, guest)
                while True:
                    if not self.game or self.game["over"]:
                        self.game = host.open("flut", guest, width=3, height=3)
                        self.acknowledged[self.game["id"]] = []
                    (seat,) = self.game["due"]
                    legal = (host, guest)[seat].show(self.game)["legal"]
                    self.pending = seat, self.chance.choice(legal), str(uuid4())
                    self.send(host, guest)
                    moved.release()
                    if self.game["over"]:
                        one_ended.set()
            except httpx.TransportError:
                return

    def resend_pending(self, *players):
        """Send again the move whose reply never came."""
        if self.pending:
            self.repeated += players[0].show(self.game)["seq"] > self.game["seq"]
            self.send(*players)

    def send(self, *players):
        seat, bucket, key = self.pending
        move, path = {"action": "fill", "bucket": bucket}, f"/games/{self.game['id']}/moves"
        view = players[seat].ok("POST", path, move, headers={"Idempotency-Key": key})
        assert view["seq"] == self.game["seq"] + 1
        self.acknowledged[view["id"]].append(move | {"seat": seat})
        self.game, self.pending = view, None


def test_every_acknowledged_move_survives_and_counts_once(database, tmp_path):
    chance, pairs, one_ended = Random(1), [], Event()
    for _ in range(KILLS):
        with public_house(tmp_path) as (server, client), ThreadPoolExecutor(PAIRS) as pool:
            for n in range(len(pairs), PAIRS):
                guests = [client.ok("POST", "/guests", {"name": f"{n}{side}"}) for side in "ab"]
                pairs.append(Pair([guest["token"] for guest in guests], Random(n)))
            moved = Semaphore(0)
            playing = [
                pool.submit(pair.play_until_killed, client.url, one_ended, moved) for pair in pairs
            ]
            try:
                # One pair's reply sets off the kill, which finds the others at any point of a move.
                for _ in range(chance.randint(*MOVES_BEFORE_A_KILL)):
                    assert moved.acquire(timeout=PATIENCE)
                # Without a finished game, the test would not show that scores survive.
                assert one_ended.wait(PATIENCE)
            finally:
                server.kill()
            for each in playing:
                each.result()

    with serve(tmp_path, Clock(datetime.now(UTC)), public={}, rate_limits=False) as club:
        client = club.client()
        ranked = client.ok("GET", "/flut/rankings?ledger=live")["rankings"]
        for pair in pairs:
            with (
                Client(client.url, pair.tokens[0]) as host,
                Client(client.url, pair.tokens[1]) as guest,
            ):
                pair.resend_pending(host, guest)
            for game_id, moves in pair.acknowledged.items():
                assert client.ok("GET", f"/games/{game_id}/record")["moves"] == moves
    assert ranked
    verified = tidehall("admin", "verify", *options_for(tmp_path))
    assert verified.returncode == 0, verified.stdout
    repeated = sum(pair.repeated for pair in pairs)
    print(
        f"\n{database}, {KILLS} kills. {verified.stdout.strip()} Stored unacknowledged: {repeated}."
    )
