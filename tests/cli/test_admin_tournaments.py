"""`tidehall admin tournaments`, with no server running."""

from contextlib import closing
from typing import get_args

from tests.cli.running import error_line, tidehall
from tests.direct import DirectHouse
from tests.tournaments import Tournament
from tidehall.cli.admin.tournaments import DEEDS
from tidehall.house.tournaments import directing, directors


def test_the_operator_lists_tournaments_and_calls_one_off(tmp_path, clock, monkeypatch):
    def admin(*arguments):
        return tidehall("admin", *arguments, "--data", tmp_path)

    monkeypatch.setattr(directing, "GAMES_STOPPED_IN_A_STEP", 1)
    with closing(DirectHouse(tmp_path, clock)) as house:
        cup = Tournament.started(house, 4, rounds=2, listed=False)
        damaged = Tournament(cup.director, name="Damaged")
        house.sql(f"UPDATE tournaments SET setup = '[]' WHERE id = '{damaged.id}'")
        assert admin("tournaments").stdout.splitlines() == [
            f"{cup.id}\trunning\tlive flut swiss\tround 1 of 2\tplayers: 4\tOlga\tThe Cup",
            f"{damaged.id}\tdamaged",
        ]
        said = admin("tournaments", "cancel", cup.id.upper()).stdout
        assert said == f"Tournament {cup.id} (The Cup) is called off.\n"
        assert cup.view().called_off
        assert [game.state for game in cup.games()] == ["unplayed", "unplayed"]
    assert "no such tournament" in error_line(admin("tournaments", "cancel", "nope"))
    logged = admin("log", "--public-url", "https://club.example").stdout
    assert logged.endswith(f"\tThe Cup\tcalled it off: https://club.example/tournaments/{cup.id}\n")


def test_the_log_has_words_for_every_deed():
    assert tuple(DEEDS) == get_args(directors.Deed)
