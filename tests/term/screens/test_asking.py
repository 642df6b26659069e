"""Nothing ends or binds without a question, and no key typed before a question answers it."""

import pytest

from tests.term.emulator import line_by_line
from tests.term.playing import won_at_one_screen

LOSS = "The unfinished game (Cy, Ed) will be discarded. Cy's reign ends at $900."


def saved_game(member):
    return member.ok("GET", "/conflux/saved-game")["game"]


def reigning(member):
    rows = member.ok("GET", "/conflux/top-ten?ledger=own")["reigns"]
    return [(row["name"], row["total"]) for row in rows if row["reigning"]]


@pytest.fixture
def defence(club, member):
    """Cy defends $900 against Ed."""
    return member.act(won_at_one_screen(club, member), "continue", {"kind": "person", "name": "Ed"})


@pytest.mark.parametrize("no", ["n\r", "\x1b\x1b[A"], ids=["no", "escape"])
def test_two_new_players_asks_naming_the_reign_and_no_changes_nothing(member, defence, caller, no):
    caller.press("c\r", "Pick a square").press("nk\rFay\rGus\r", "Go on? (y/n)")
    assert LOSS in caller.text
    caller.press(no, "Pick a square")
    assert (saved_game(member), reigning(member)) == (defence, [("Cy", 900)])


def test_yes_ends_the_game_and_the_reign(member, defence, caller):
    caller.type("cn\rk\rFay\rGus\r")
    caller.answer("Go on?", "y").sees("Pick a square")
    assert [player["name"] for player in saved_game(member)["players"]] == ["Fay", "Gus"]
    assert (member.show(defence)["status"], reigning(member)) == ("discarded", [])


def test_a_rematch_of_an_old_game_asks_before_it_ends_the_running_one(club, member, caller):
    won = won_at_one_screen(club, member)
    caller.press("c\r", "Cy wins.")
    running = member.start("conflux", "Fay", "Gus")
    running = member.pick(running, 1)
    caller.press("m", "Go on?")
    assert "The unfinished game (Fay, Gus) will be discarded." in caller.text
    caller.press("n\r", "Cy wins.")
    assert (saved_game(member), member.show(won)["successor"]) == (running, None)


def test_resigning_names_the_reign(club, member, defence, caller):
    if defence["due"] == [1]:
        defence = member.pick(defence, *(club.squares(defence, card)[0] for card in ("100", "200")))
    caller.press("c\r", "Pick a square").press("x", "Resign for Cy?")
    assert "Cy's reign ends at $900." in caller.text
    caller.press("n\r", "Pick a square")
    assert (saved_game(member)["seq"], reigning(member)) == (defence["seq"], [("Cy", 900)])


def test_keys_typed_ahead_do_not_answer_and_the_reason_stays_until_an_answer(
    member, defence, caller
):
    caller.press("cn\rk\rFay\rGus\ry\r", "Go on?").press("\r", "Type one of y n")
    assert LOSS in caller.text
    assert saved_game(member) == defence


def test_line_by_line_the_question_names_the_reign_too(club, member, defence):
    with line_by_line(club) as caller:
        caller.press("c\rn\rk\rFay\rGus\ry\r", LOSS).answer("Go on?", "n").is_asked(">")
    assert saved_game(member) == defence


def test_a_daily_table_asks_first_and_a_doubled_enter_does_not_agree(member, bo, caller):
    game = bo.open("flut", pace="daily")
    caller.press("f", "J joins").press("\r\r", "That takes about 18 days. Sit down? (y/n)")
    caller.press("\r", "Type one of y n").press("n\r", "J joins")
    assert member.show(game)["status"] == "waiting"
    caller.type("j")
    caller.answer("Sit down?", "y").sees("Your turn, Ada")


def test_an_enter_after_solve_does_not_throw_the_guess_away(club, member, caller):
    game = member.start("conflux", "Cy", "Di")
    member.pick(game, *club.squares(game, "900"))
    caller.press("c\r", "SOLVE PUZZLE").press("s\r", "Your guess")
    caller.press("\r", "Pass without a guess?").type("n\r")
    caller.is_asked("Your guess")
    assert member.show(game)["guessing"]
    caller.type("\r")
    caller.answer("Pass without a guess?", "y").sees("passes.")


def test_one_enter_too_many_at_the_set_up_is_not_the_first_move(member, caller):
    caller.press("lk\r\r\r\r\r\rCy\rDi\r\r", "Your turn").press("c", "It is 2027")
    assert [game["seq"] for game in member.ok("GET", "/games")["games"]] == [0]
