from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest

from tests.serving import serve
from tidehall.house.admin import moderation
from tidehall.records import Record

BERLIN = ZoneInfo("Europe/Berlin")
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Fay")
TABLES = 16


def play_a_day(club, clock, players, chance, day):
    """Free tables fill up, and each player calls once, at their own hour."""
    for table in players[0].ok("GET", f"/tables?limit={TABLES}")["tables"]:
        if table["state"] == "empty":
            host, *others = chance.sample(players, len(players))
            host.open("flut", *others, pace="daily", width=6, height=5, borders=False)
    for hour, player in enumerate(players, 10):
        clock.now = day.replace(hour=hour).astimezone(UTC)
        for turn in player.ok("GET", "/me/turns")["turns"]:
            view = player.show({"id": turn["game_id"]}) if turn["due"] else {"legal": []}
            if view["legal"]:
                chance.shuffle(view["legal"])
                # Only Ada looks for floods, so the season has a favourite and stays short.
                choose = max if player is players[0] else min
                reach = {name: len(view["floods"].get(name, ())) for name in view["legal"]}
                player.fill(view, choose(reach, key=reach.get))
    club.catch_up()


def by_the_rules(records):
    """The Hall and the Rankings that follow from the games, worked out from their records."""
    hall, points, games = [], Counter(), Counter()
    for record in records:
        points.update(dict(zip(record.players, record.replay().points, strict=True)))
        games.update(record.players)
        if entered := [(name, games[name]) for name in record.players if points[name] >= 1000]:
            hall += entered
            points, games = Counter(), Counter()
    return hall, {name: (points[name], games[name]) for name in games}


def in_the_house(client):
    hall, rankings = (
        client.ok("GET", f"/flut/{part}?ledger=daily")[part] for part in ("hall", "rankings")
    )
    entries = [(row["name"], row["games"]) for row in reversed(hall)]
    return entries, {row["name"]: (row["points"], row["games"]) for row in rankings}


@pytest.mark.slow
def test_a_season_runs_through_a_clock_change_to_the_hall_and_the_restart(tmp_path, clock):
    day = datetime(2027, 3, 20, tzinfo=BERLIN)
    clock.now = day.astimezone(UTC)
    with serve(tmp_path, clock, public={}, timezone="Europe/Berlin", rate_limits=False) as club:
        players, chance = [club.guest(name) for name in NAMES], Random(2)
        ada = players[0]
        while not all(in_the_house(ada)):
            play_a_day(club, clock, players, chance, day)
            day += timedelta(days=1)
            assert day.month < 7, "nobody reached the Hall"

        pages = (ada.ok("GET", f"/flut/news?ledger=daily&offset={n}") for n in range(0, 400, 50))
        ids = [story["game_id"] for page in pages for story in page["news"]][::-1]
        records = [Record.from_json(ada.ok("GET", f"/games/{each}/record")) for each in ids]
        assert len(set(ids)) == len(ids) > TABLES
        assert in_the_house(ada) == by_the_rules(records)
        assert club.faults() == []

        offsets = set()
        for record in records:
            for seat in range(len(NAMES)):
                times = [move.at.astimezone(BERLIN) for move in record.moves if move.seat == seat]
                assert all(one.date() < other.date() for one, other in pairwise(times))
                offsets.update(at.tzname() for at in times)
        assert offsets == {"CET", "CEST"}

        # Voiding the game that crowned the season moves the restart to where it now belongs.
        crowning = next(each for each in ids if ada.show({"id": each})["entered_hall"])
        club.run(club.house.write(moderation.void, crowning))
        del records[ids.index(crowning)]
        assert in_the_house(ada) == by_the_rules(records)
        assert club.faults() == []
