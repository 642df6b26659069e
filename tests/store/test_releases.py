"""What each release stored opens whole in this one. `scripts/release_fixture.py` adds a release."""

import json
from contextlib import closing
from pathlib import Path

import pytest

import tidehall
from tests.direct import DirectHouse
from tests.lived_in import PASSWORD, seen_by
from tests.postgres import place_of
from tests.serving import serve
from tidehall.house.flut.news import stories
from tidehall.house.players import pages, ratings
from tidehall.records import Record
from tidehall.store import backups
from tidehall.store.sqlite import Sqlite

RELEASES = Path(__file__).parents[1] / "releases"
releases = pytest.mark.parametrize(
    "release", sorted(RELEASES.iterdir()), ids=lambda path: path.name
)


def kept_of(now, then):
    """A later release may add keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: kept_of(now[key], then[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(kept_of, now, then))
    return now


def test_this_release_is_kept_too():
    assert (RELEASES / tidehall.__version__ / "house.sqlite3").is_file()


@releases
def test_its_house_shows_all_that_it_did_and_plays_on(database, tmp_path, clock, release):
    backups.restore(Sqlite(release / "house.sqlite3"), place_of(tmp_path), replace=True)
    with serve(tmp_path, clock, public={}, timezone="Europe/Berlin") as club:
        assert club.faults() == []
        for token, seen in json.loads((release / "seen.json").read_text()).items():
            assert kept_of(seen_by(club.client(token), seen), seen) == seen
        ada = club.client(
            club.client().ok("POST", "/session", {"name": "Ada", "password": PASSWORD})["token"]
        )
        clock.advance(days=1)
        for game in ada.ok("GET", "/games")["games"]:
            play = ada.fill if game["game"] == "flut" else ada.pick
            assert play(game, game["legal"][0])["seq"] == game["seq"] + 1


def test_the_games_of_the_first_release_are_rated_and_reported(tmp_path, clock):
    backups.restore(Sqlite(RELEASES / "0.1.0" / "house.sqlite3"), place_of(tmp_path), replace=True)
    with closing(DirectHouse(tmp_path, clock)) as house:
        # Ada beat Bö, and then Bö and 李明 together, who were level.
        listed = house.read(ratings.best_first, "flut", 0, 10)
        assert [(each.name, each.rating, each.games) for each in listed] == [
            ("Ada", 1556, 2),
            ("李明", 1485, 1),
            ("Bö", 1459, 2),
        ]
        # Both games of CONFLUX were resigned before the loser had picked twice.
        page = house.read(pages.page, "Bö", None)
        assert (page.ratings["conflux"].games, page.records["conflux"].wins) == (0, 2)
        told = house.read(stories.read, "live", 0, 10)
        assert [(each.number, each.news_number) for each in told] == [(2, 2), (1, 1)]
        assert all(each.facts for each in told)


@releases
def test_its_records_give_the_same_results(release):
    cases = [json.loads(line) for line in (release / "records.jsonl").read_text().splitlines()]
    assert {case["record"]["game"] for case in cases} == {"flut", "conflux"}
    for case in cases:
        assert (
            kept_of(Record.from_json(case["record"]).replay().result(), case["result"])
            == case["result"]
        )
