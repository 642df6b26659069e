"""What a large house and a long game cost: `python -m benchmarks.growth`."""

import http.client
import json
import time
from collections import Counter
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from functools import partial
from importlib import import_module
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from uuid import uuid4

from sqlalchemy import insert

from benchmarks.servers import public_house
from tidehall import flut
from tidehall.flut import notation
from tidehall.house.accounts.accounts import digest_of
from tidehall.store import tables
from tidehall.store.database import Store
from tidehall.store.place import Place

HOUSES = [(10_000, 1_000), (100_000, 10_000)]
LISTS = {
    "the lobby": "/lobby",
    "Rankings": "/flut/rankings?ledger=live",
    "News": "/flut/news?ledger=live",
    "CONFLUX's tournament winners": "/conflux/tournament-winners",
    "the rating list": "/ratings?game=flut",
    "the busiest player's page": "/players/P1",
    "their games": "/games?status=over&player=P1&limit=20",
    "their games of CONFLUX": "/games?status=over&player=P1&game=conflux",
    "their games against one opponent": "/games?status=over&player=P1&opponent=P2&limit=20",
    "one's own games of Flut!": "/games?status=over&game=flut&limit=20",
}
# The lists are read as P2, so that P1's page has the record of the two against each other.
RIVALS_TOKEN = "rival"
GAMES_FOR_A_TOURNAMENT = 50
LONG_GAMES, MOVES_COMPARED = 12, 15
# A server closes a connection that rests for long, as one does while the other server is asked.
LONGEST_IDLE_SECONDS = 2


def random_game(chance):
    game, moves = flut.Game(), []
    while not game.over:
        bucket = chance.choice(game.buckets())
        moves.append(json.dumps({"seat": game.turn, "action": "fill", "bucket": bucket}))
        game = game.fill(bucket)
    return game, moves


def players_of(number, chance, accounts):
    """P1 sits in every fifth game, and in a quarter of those against P2."""
    others = chance.sample(range(3, accounts + 1), 2)
    return others if number % 5 else chance.sample([1, others[0] if number % 20 else 2], 2)


def fill_with_history(db, games, accounts):
    """Finished games between people, with their logs, results, News, Rankings and ratings."""
    chance, at = Random(1), datetime(2026, 1, 1, tzinfo=UTC)
    played, points, counts = [random_game(chance) for _ in range(200)], Counter(), Counter()
    people = [{"name": f"P{n}", "name_key": f"p{n}"} for n in range(1, accounts + 1)]
    db.execute(insert(tables.accounts).values(home=False, created_at=at), people)
    alike = {"kind": "flut", "status": "over", "setup": notation.write_setup(flut.Game())}
    alike |= {"state": {}, "rated": True, "created_at": at, "changed_at": at}
    for first in range(1, games, 1000):
        rows, seats, results, log = [], [], [], []
        for number in range(first, first + 1000):
            game, moves = chance.choice(played)
            game_id = "".join(chance.choices("abcdefghjkmnpqrstuvwxyz", k=12))
            position = notation.write_position(game)
            rows.append(alike | {"id": game_id, "position": position, "revision": game.seq + 2})
            log += [(number, seq, move, f"1:{seq}") for seq, move in enumerate(moves, 1)]
            for seat, who in enumerate(players_of(number, chance, accounts)):
                place = {"game_number": number, "seat": seat, "account_id": who}
                won, lost = seat in game.winners, seat in game.losers
                seats.append(place | {"name": f"P{who}"})
                result = {"place": 2 - won, "score": game.points[seat], "won": won, "lost": lost}
                results.append(place | result | {"ended_at": at + timedelta(seconds=number)})
                points[who] += game.points[seat]
                counts[who] += 1
        db.execute(insert(tables.games), rows)
        db.execute(insert(tables.seats).values(active=False), seats)
        counted = {"kind": "flut", "ledger": "live", "rated": True}
        db.execute(insert(tables.results).values(counted), results)
        db.exec_driver_sql("INSERT INTO moves VALUES (?, ?, ?, 0, ?)", log)
        stories = [{"game_number": seat["game_number"]} for seat in seats[::2]]
        db.execute(insert(tables.news).values(ledger="live", at=at), stories)
    ranked = [
        {"player_key": f"account:{n}", "name": f"P{n}", "points": points[n], "games": counts[n]}
        for n in counts
    ]
    db.execute(insert(tables.rankings).values(ledger="live"), ranked)
    add_tournaments(db, games // GAMES_FOR_A_TOURNAMENT, accounts, chance, at)
    import_module("tidehall.store.migrations.versions.0015_ratings").fill(db)
    import_module("tidehall.store.migrations.versions.0024_news_numbers").fill(db)
    rival = {"digest": digest_of(RIVALS_TOKEN), "account_id": 2, "created_at": at}
    db.execute(insert(tables.tokens), rival)


def add_tournaments(db, count, accounts, chance, at):
    """Finished ones of both games, with their final places and no rounds. P1 has won ten."""
    alike = {"name": "Cup", "director_id": 3, "status": "over", "listed": True, "called_off": False}
    alike |= {"setup": {}, "pace": "live", "seed": 1, "created_at": at, "secrets_dealt": []}
    rows, places = [], []
    for number in range(1, count + 1):
        kind, ended_at = ("flut", "conflux")[number % 2], at + timedelta(seconds=number)
        rows.append({"id": f"t{number}", "kind": kind, "ended_at": ended_at})
        players = [1] * (number <= 10) + chance.sample(range(3, accounts + 1), 8)
        places += [
            {"tournament_number": number, "account_id": who, "position": place, "place": place}
            for place, who in enumerate(players, 1)
        ]
    db.execute(insert(tables.tournaments).values(alike), rows)
    db.execute(insert(tables.entrants).values(state="playing", first_round=1), places)


class Caller:
    """A client that costs little beside what it measures."""

    def __init__(self, port):
        self._line = http.client.HTTPConnection("127.0.0.1", port)
        self._last_used = time.monotonic()
        self.players = [self.ask("/guests", {"name": name})[1]["token"] for name in ("Ada", "Bo")]
        for _ in range(20):
            self.ask("/games", {"game": "flut"}, self.players[0])

    def ask(self, path, body=None, token=None):
        headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid4())}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        if time.monotonic() - self._last_used > LONGEST_IDLE_SECONDS:
            self._line.close()
            self._line.connect()
        began = time.perf_counter()
        self._line.request(method, f"/api/v1{path}", data, headers)
        reply = self._line.getresponse()
        text, took = reply.read(), 1000 * (time.perf_counter() - began)
        self._last_used = time.monotonic()
        assert reply.status < 300, text
        return took, json.loads(text)

    def times_of_a_long_game(self, chance):
        _, view = self.ask("/games", {"game": "flut", "width": 11, "height": 11}, self.players[0])
        path, game, times = f"/games/{view['id']}", flut.Game(11, 11), []
        self.ask(f"{path}/join", {}, self.players[1])
        while not game.over:
            move = {"action": "fill", "bucket": chance.choice(game.buckets())}
            times.append(self.ask(f"{path}/moves", move, self.players[game.turn])[0])
            game = game.fill(move["bucket"])
        return times


def report(what, *times):
    one, other = map(median, times)
    print(f"  {what}: {one:.2f} ms, then {other:.2f} ms: {other / one:.2f}×")


def main():
    with ExitStack() as stack:
        ports = []
        for games, accounts in HOUSES:
            folder = Path(stack.enter_context(TemporaryDirectory(dir=Path(__file__).parent)))
            with closing(Store.open(Place(folder))) as store:
                store.write(partial(fill_with_history, games=games, accounts=accounts)).result()
            size, began = sum(each.stat().st_size for each in folder.iterdir()), time.monotonic()
            ports.append(stack.enter_context(public_house(folder))[1].base_url.port)
            print(
                f"{games:,} games: {size / 1e6:.0f} MB, open after {time.monotonic() - began:.1f} s"
            )
        callers = list(map(Caller, ports))

        print("From the small house to the large one, asked in turn:")
        rounds = [
            [each.times_of_a_long_game(Random(n)) for each in callers] for n in range(LONG_GAMES)
        ]
        small, large = zip(*rounds, strict=True)
        report("a move", list(chain(*small)), list(chain(*large)))
        last_moves = ([times[-1] for times in games] for games in (small, large))
        report("a move that ends a rated game", *last_moves)
        for name, path in LISTS.items():
            times = [
                [each.ask(path, token=RIVALS_TOKEN)[0] for each in callers] for _ in range(200)
            ]
            report(name, *zip(*times, strict=True))
        print(f"From the first {MOVES_COMPARED} moves on 11×11 to the last:")
        early = [took for times in large for took in times[:MOVES_COMPARED]]
        report("a move", early, [took for times in large for took in times[-MOVES_COMPARED:]])


if __name__ == "__main__":
    main()
