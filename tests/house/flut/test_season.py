"""Weeks of daily games at several tables, checked against what their records say."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest

from tidehall.house.admin import moderation
from tidehall.house.flut import daily_tables, rankings
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.flut.news import stories
from tidehall.house.games import lists, moves, records, storage

BERLIN = ZoneInfo("Europe/Berlin")
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Fay")
OPTIONS = FlutOptions(6, 5, borders=False, pace="daily")
TABLES = 16


def fill_wherever_due(tx, player, chance):
    for game in sorted(lists.open_games(tx, player.id), key=lambda game: game.number):
        seat, position = game.due_seat_of(player.id, tx.now), game.position
        if seat is not None:
            board, legal = position.board, position.buckets(seat)
            chance.shuffle(legal)
            reach = {name: len(board.floods.get(board.index(name), ())) for name in legal}
            # Only Ada looks for floods, so the season has a favourite and stays short.
            bucket = (max if player.name == "Ada" else min)(reach, key=reach.get)
            moves.play(tx, player, game.id, {"action": "fill", "bucket": bucket})


def play_a_day(house, players, chance, day):
    """Free tables fill up, and each player calls once, at their own hour."""
    for table in house.read(daily_tables.overview, None, 0, TABLES):
        if table.state == "empty":
            host, *others = chance.sample(players, len(players))
            host.open(OPTIONS, *others)
    for hour, player in enumerate(players, 10):
        house.clock.now = day.replace(hour=hour).astimezone(UTC)
        player.write(fill_wherever_due, chance)
    house.catch_up()


def by_the_rules(played):
    """The Hall and the Rankings that follow from the games, worked out from their records."""
    hall, points, games = [], Counter(), Counter()
    for record in played:
        points.update(dict(zip(record.players, record.replay().points, strict=True)))
        games.update(record.players)
        if entered := [(name, games[name]) for name in record.players if points[name] >= 1000]:
            hall += entered
            points, games = Counter(), Counter()
    return hall, {name: (points[name], games[name]) for name in games}


def in_the_house(house):
    hall = house.read(rankings.read_hall, "daily", 0, None)
    ranked = house.read(rankings.read_rankings, "daily", 0, None)
    entries = [(row.name, row.games) for row in reversed(hall)]
    return entries, {row.name: (row.points, row.games) for row in ranked}


@pytest.mark.slow
def test_a_season_runs_through_a_clock_change_to_the_hall_and_the_restart(house, clock):
    day = datetime(2027, 3, 20, tzinfo=BERLIN)
    clock.now = day.astimezone(UTC)
    players, chance = [house.guest(name) for name in NAMES], Random(2)
    while not all(in_the_house(house)):
        play_a_day(house, players, chance, day)
        day += timedelta(days=1)
        assert day.month < 7, "nobody reached the Hall"

    pages = (house.read(stories.read, "daily", offset, 10) for offset in range(0, 100, 10))
    ids = [story.game_id for page in pages for story in page][::-1]
    played = [house.read(records.public, each) for each in ids]
    assert len(set(ids)) == len(ids) > TABLES
    assert in_the_house(house) == by_the_rules(played)
    assert house.faults() == []

    offsets = set()
    for record in played:
        for seat in range(len(NAMES)):
            times = [move.at.astimezone(BERLIN) for move in record.moves if move.seat == seat]
            assert all(one.date() < other.date() for one, other in pairwise(times))
            offsets.update(at.tzname() for at in times)
    assert offsets == {"CET", "CEST"}

    # Voiding the game that crowned the season moves the restart to where it now belongs.
    crowning = next(each for each in ids if house.read(storage.load, each).state.entered_hall)
    house.write(moderation.void, crowning)
    del played[ids.index(crowning)]
    assert in_the_house(house) == by_the_rules(played)
    assert house.faults() == []
