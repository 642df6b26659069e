"""A caller hears of rematches and of ended daily games, wherever they are."""

from datetime import datetime, timedelta

from tests.term.emulator import line_by_line, signed_in


def alerts_of(client):
    return [alert["kind"] for alert in client.ok("GET", "/me/alerts")["alerts"]]


def test_a_rematch_offer_reaches_another_screen_and_can_be_declined(member, bo, caller):
    game = bo.move(member.open("flut", bo), "resign")
    caller.press("t", "Top ten: Online")
    offer = bo.act(game, "rematch")
    caller.sees("A rematch is offered by Bo. See Your games.").press("q", "news of 1 game")
    caller.press("g", "a rematch").press("1", "J accepts, X declines.").press("x", "called off")
    assert (bo.show(offer)["status"], alerts_of(member)) == ("discarded", [])


def test_line_by_line_an_offer_is_said_too(club, member, bo):
    game = bo.move(member.open("flut", bo), "resign")
    with line_by_line(club) as caller:
        bo.act(game, "rematch")
        caller.sees("A rematch is offered by Bo.").press("g\r1\rj\r", "Bo's turn.")


def test_the_end_of_a_daily_game_is_told_until_its_result_has_been_seen(member, bo, caller):
    bo.move(member.open("flut", bo, pace="daily", table=7), "resign")
    caller.sees("You have won the game at table 07.").press("g", "has ended")
    assert alerts_of(member) == ["won"]
    caller.press("1", "Bo has resigned. Ada wins.").press("q", "go on with one")
    assert alerts_of(member) == []


def test_a_caller_who_lost_by_absence_is_told_on_signing_in(club, member, bo, clock):
    game = member.open("flut", bo, pace="daily", table=7)
    clock.advance(days=2)
    bo.fill(game, "a1")
    clock.now = datetime.fromisoformat(member.show(game)["deadlines"][0]) + timedelta(seconds=1)
    club.catch_up()
    with signed_in(club) as caller:
        caller.sees("You ran out of time at table 07.").press("g1", "Ada ran out of time.")
