"""A call that opens straight on one game, and the board's name."""

from tests.term.screens.test_tournaments import Cup
from tests.term.through_a_board import LINE_BY_LINE, calling
from tidehall.errors import Refusal
from tidehall.house.flut import daily_tables

LONGEST = "The Harbour Lights Bulletin Board System"


def test_flut_opens_where_the_caller_is_due_and_the_house_is_one_key_away(club, ada, bo):
    ada.open("flut", bo, pace="daily", table=7)
    with calling(club, game="flut", board=LONGEST) as caller:
        assert "table 07" in caller.sees("Your turn").text
        assert all(each in caller.text for each in (LONGEST, "Q:uit to BBS", "Z: Main menu"))
        assert f"{LONGEST} presents" in caller.press("z", "Q: Back to Flut!").text
        caller.press("q", "table 07").press("\x1b+", "table 08").type("q")
        assert f"Goodbye! Back to {LONGEST}..." in caller.to_the_end().replace("\n", " ")


def test_conflux_invites_to_a_game_which_the_next_call_opens_on(club, ada):
    with calling(club, game="conflux", board=LONGEST) as caller:
        assert LONGEST in caller.sees("Q:uit to BBS").text
        caller.press("d", "Pick a square").press("q", "Play now").press("p", "X: Resign").type("q")
        assert "Goodbye" in caller.to_the_end()
    with calling(club, game="conflux", display=LINE_BY_LINE) as caller:
        assert "Covered: 1 2" in caller.sees("Z Main menu, Q Quit to BBS").text
        caller.press("z\r", "Q Back to CONFLUX").type("q\rq\r")
        assert "Back to the BBS..." in caller.to_the_end()


def test_two_callers_meet_online_and_leaving_that_game_is_asked_about(club, ada, bo):
    with calling(club, game="conflux") as first:
        first.sees("Play now").press("o", "Waiting for players")
        with calling(club, "Bo", game="conflux") as second:
            second.sees("someone is waiting").press("o", "X: Resign")
        first.sees("X: Resign").press("zg", "Your games").press("q", "online game is running")
        first.press("q", "X: Resign").press("q", "you can lose on time").type("y\r")
        assert "Goodbye" in first.to_the_end()


def test_tab_leads_to_a_tournaments_game_and_q_leads_back(club, ada, bo):
    with calling(club, game="conflux") as caller:
        caller.sees("Play now")
        Cup({"Ada": ada, "Bo": bo, "Cy": club.guest("Cy"), "Di": club.guest("Di")}).do("start")
        caller.sees("Tab goes there.").press("\t", "H:all of Flut")
        caller.press("qq", "Play now")


def test_a_game_that_is_refused_leaves_the_caller_on_the_first_screen(club, ada, monkeypatch):
    def refuse(*_arguments):
        raise Refusal("unavailable", "the database is busy")

    monkeypatch.setattr(daily_tables, "overview", refuse)
    with calling(club, game="flut") as caller:
        assert "Daily Flut!" in caller.sees("The database is busy.").text
        caller.type("q")
        assert "Goodbye" in caller.to_the_end()
