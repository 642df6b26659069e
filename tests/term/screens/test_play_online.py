import pytest

WAITING = "B plays a bot meanwhile"
RUNNING = "Your online game is running!"


def games_of(client):
    return [
        (game["status"], [player["name"] for player in game["players"]])
        for game in client.ok("GET", "/games")["games"]
    ]


@pytest.mark.parametrize("key", ["f", "c"], ids=["flut", "conflux"])
def test_two_who_seek_together_meet(member, bo, caller, second_caller, key):
    for each in (caller, second_caller):
        each.press("o", "Play Flut! online")
    caller.type(key), second_caller.type(key)
    caller.sees("2:00"), second_caller.sees("2:00")
    ((status, names),) = games_of(member)
    assert (status, sorted(names)) == ("running", ["Ada", "Bo"])
    assert games_of(bo) == games_of(member)
    assert "See Your games" not in caller.text + second_caller.text


def test_nobody_is_seated_with_someone_who_has_left(member, bo, caller, clock):
    bo.ok("POST", "/seek", {"game": "flut"})
    clock.advance(seconds=31)
    caller.press("o", "Play CONFLUX online").sees("Q: back")
    assert "Bo" not in caller.text
    caller.press("f", WAITING)
    assert games_of(member) == [("waiting", ["Ada", None])]
    assert games_of(bo) == [("waiting", ["Bo", None])]


def test_a_caller_who_waits_without_a_key_is_still_found(bo, caller, clock):
    caller.press("of", WAITING)
    clock.advance(minutes=20)
    assert bo.ok("POST", "/seek", {"game": "flut"})["status"] == "running"
    caller.sees("Your turn, Ada")


def test_a_caller_who_has_hung_up_is_not(bo, caller, clock):
    caller.press("of", WAITING).type("qq")
    caller.to_the_end()
    clock.advance(seconds=31)
    assert bo.ok("POST", "/seek", {"game": "flut"})["status"] == "waiting"


@pytest.mark.parametrize("key", ["f", "c"], ids=["flut", "conflux"])
def test_a_caller_plays_a_bot_and_goes_on_waiting(member, caller, key):
    caller.press(f"o{key}", WAITING).type("b")
    caller.answer("Level", "").sees("You are still waiting").sees("Guppy")
    assert sorted(games_of(member)) == [("running", ["Ada", "Guppy"]), ("waiting", ["Ada", None])]


def test_a_reminder_of_the_game_that_has_begun_stays_until_it_is_opened(bo, caller):
    caller.press("ofb\r", "You are still waiting")
    bo.ok("POST", "/seek", {"game": "flut"})
    caller.sees("Your game with Bo is on. See Your games.").press("i", "Q: back")
    assert RUNNING in caller.rows[0]
    caller.press("qqg", "1  Flut! 5x5   online     your turn       Ada, Bo").press("1", "2:00")
    assert RUNNING not in caller.text


def test_a_caller_who_reads_the_instructions_while_waiting_is_told_of_the_start(bo, caller):
    caller.press("of", WAITING).press("i", "Add a third")
    bo.ok("POST", "/seek", {"game": "flut"})
    caller.sees("Your game with Bo is on.").press("q", "Your turn, Ada")
    assert RUNNING not in caller.text


def test_leaving_calls_the_game_off_and_leaves_nothing_to_resign(member, caller):
    caller.press("oc", WAITING).press("x", "This game was called off.")
    assert ("X:" in caller.text, games_of(member)) == (False, [])
    caller.press("m", "A game that was called off has no rematch.")
