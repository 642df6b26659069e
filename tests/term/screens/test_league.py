"""The boards' league on the text screen, and the boards beside names."""

import pytest

from tests.house.bbs.members import plays_for
from tests.lived_in import play_out
from tests.term.emulator import line_by_line
from tidehall.house.bbs.standings import Gain
from tidehall.term.display import cells
from tidehall.term.screens import bbs_league


def test_a_game_says_what_it_brought_and_the_league_marks_ones_own_board(club, member, bo, caller):
    caller.press("t", "P:layer ratings")
    assert "BBS" not in caller.text
    plays_for(club, "Bo", "Reef")
    plays_for(club, "Ada", "The Wharf")
    game = member.open("flut", bo, width=3, height=3)
    caller.press("qg1", "Your turn")
    assert play_out(game, member, bo)["winners"] == [0]
    caller.sees("1 point for The Wharf (place 1)").press("r", "Ada   The Wharf")
    caller.press("i", "You play for The Wharf.")
    assert [row.split() for row in caller.rows[2:5]] == [
        ["BBS", "Points", "Flut!", "CONFLUX", "Games", "Wins", "Best", "player"],
        ["1.", ">The", "Wharf", "1", "1", "0", "1", "1", "Ada"],
        ["2.", "Reef", "0", "0", "0", "1", "0"],
    ]
    caller.press("qp", "[2] Bo   Reef").press("2", "Plays for Reef.")
    with line_by_line(club) as listener:
        listener.press("t\ri\r", "1. The Wharf: 1 point; 1 game; 1 win; Best player: Ada.")


@pytest.mark.parametrize("charset", ["utf-8", "ascii"])
def test_the_longest_names_stay_within_their_room(charset):
    board, rows = "Ö" * 40, [" " * 22 + name for name in ("Al", "Ü" * 24, "龍" * 24)]
    table = bbs_league.with_boards("", rows, [board] * 3, charset)
    assert max(len(cells.row(line, charset)) for line in table) == 75
    assert table[1][-1][0].endswith("...")
    said = bbs_league.gain_in_words(Gain(board, 2 / 3, 12), charset, 45)
    assert said.endswith("... (place 12)")
    assert len(cells.row(said, charset)) <= 45
