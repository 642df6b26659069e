import pytest

from tidehall.term.screens import game_screen

OFFERED = "The rematch waits for an answer."


@pytest.fixture
def finished(monkeypatch, member, bo, caller):
    """A game of Flut! that Ada has won, and still has on her screen."""
    monkeypatch.setattr(game_screen, "_LOOK_AHEAD_SECONDS", 0.02)
    game = member.open("flut", bo)
    caller.press("g1", "Your turn")
    bo.move(game, "resign")
    caller.sees("M: rematch.")
    return game


def open_games(client):
    return [(game["id"], game["status"]) for game in client.ok("GET", "/games")["games"]]


def test_an_offer_is_shown_on_the_finished_game_and_accepted_there(member, bo, caller, finished):
    offer = bo.act(finished, "rematch")
    caller.sees("You are offered a rematch: M accepts.").press("m", "Bo's turn")
    assert open_games(member) == [(offer["id"], "running")]


def test_an_offer_that_is_withdrawn_leaves_the_screen(bo, caller, finished):
    offer = bo.act(finished, "rematch")
    caller.sees("M accepts.")
    bo.act(offer, "leave")
    caller.sees("The seat in the next game has gone.").press("m", OFFERED)


def test_after_a_declined_rematch_another_can_be_offered(member, bo, caller, finished):
    caller.press("m", OFFERED)
    ((declined, _status),) = open_games(member)
    bo.act({"id": declined}, "leave")
    caller.sees("The rematch was called off. M offers it again.").press("m", OFFERED)
    ((offer, status),) = open_games(member)
    assert (offer != declined, status) == (True, "waiting")


def test_after_a_finished_rematch_the_old_game_leads_to_a_new_one(member, bo, caller, finished):
    played = bo.act(finished, "rematch")
    member.act(finished, "rematch")
    bo.move(played, "resign")
    caller.press("m", OFFERED)
    assert open_games(member) == [(member.show(played)["successor"], "waiting")]


def test_after_a_discarded_rematch_at_one_screen_there_is_a_new_one(member, caller):
    game = member.start("flut", "Cy", "Di")
    caller.press("g1", "Your turn, Cy")
    member.move(game, "resign", seat=0)
    caller.sees("M: rematch.").press("m", "Your turn, Di")
    ((discarded, _status),) = open_games(member)
    member.ok("DELETE", f"/games/{discarded}")
    caller.sees("called off").press("m", "Your turn, Di")
    ((again, status),) = open_games(member)
    assert (again != discarded, status) == (True, "running")


def test_the_loser_may_challenge_again_only_until_the_seat_has_gone(
    monkeypatch, club, member, bo, cy, caller
):
    monkeypatch.setattr(game_screen, "_LOOK_AHEAD_SECONDS", 0.02)
    game = member.open("conflux", bo)
    caller.press("g1", "X: Resign")
    member.move(game, "resign")
    defence = bo.act(game, "continue", {"kind": "open"})
    caller.sees("The champion waits: M challenges again.").sees("Join the next game")
    cy.act(defence, "join")
    caller.sees("The seat in the next game has gone.")
    assert "Join the next game" not in caller.text
