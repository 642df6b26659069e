"""Sending and answering challenges, and seeing a game's terms before sitting down."""

from tests.term.emulator import line_by_line

USUAL_BOARD = "\r\r\r\r"


def challenge(client, *names, game="flut", **terms):
    players = [{"kind": "person"}, *({"kind": "invited", "name": name} for name in names)]
    return client.ok("POST", "/games", {"game": game, "players": players, **terms})


def only_game(client):
    (game,) = client.ok("GET", "/games")["games"]
    return client.show(game)


def test_set_up_mixes_names_with_open_seats_and_bots(member, bo, cy, caller):
    caller.type(f"lc\r{USUAL_BOARD}4\r")
    caller.answer("Seat 2", "b").sees("There is no player called b. Did you mean Bo?")
    caller.answer("Seat 2", "ada").sees("You cannot challenge yourself.")
    caller.answer("Seat 2", " BO").answer("Seat 3", "bo").sees("Bo has a seat already.")
    caller.answer("Seat 3", "").answer("Seat 4", "+").answer("Level", "").answer("Clock", "r")
    caller.sees("asked     Bo").sees("casual, 10 min a move").sees("K keeps the free seat")
    game = only_game(member)
    seats = [(each["kept_for"], each["bot"]) for each in game["players"][1:]]
    assert (seats, game["move_seconds"]) == ([("Bo", None), (None, None), (None, "easy")], 600)

    bo.act(game, "leave")
    caller.sees("declined  Bo").type("k")
    caller.answer("Keep the seat for", "cy").sees("asked     Cy")
    caller.press("x", "The challenge was withdrawn.")
    assert cy.ok("GET", "/me/alerts")["alerts"] == []


def test_a_challenge_leaves_a_prompt_alone_and_only_j_accepts_it(member, bo, caller):
    caller.press("w", "Global wall").press("wgood ", "Your message: good")
    game = challenge(bo, "Ada", move_seconds=20)
    caller.sees("Bo challenges you to Live Flut! (rated, 20 s a move).")
    caller.press("jay\r", "Ada: good jay").sees("You are challenged!").press("q", "1 challenge")
    caller.press("g", "a challenge").press("1", "J accepts, X declines.").sees("1500?     Bo")
    caller.press("\r i", "by Qwert").press("q", "J accepts")
    assert (bo.show(game)["status"], "You are challenged!" in caller.text) == ("waiting", False)

    caller.press("j", "Bo's turn")
    bo.fill(game, "a1")
    caller.sees("Your turn, Ada").sees("0:20")
    assert "lose on time" not in caller.text


def test_a_refusal_reaches_the_first_screen_until_it_has_been_seen(member, bo, caller):
    caller.type("cc\rBo\rq\rn\r")
    caller.sees("casual, 20 s a move").press("q", "go on with one")
    bo.act(only_game(member), "leave")
    caller.sees("Your game was declined by Bo.").sees("news of 1 game").press("g", "declined")
    caller.press("1", "The challenge was declined.").press("q", "go on with one")


def test_whoever_accepts_after_the_challenger_has_left_is_told_why_they_wait(bo, caller, clock):
    challenge(bo, "Ada")
    clock.advance(minutes=10)
    caller.press("g1", "J accepts").press("j", "The challenger has left").sees("asked     Bo")


def test_line_by_line_the_terms_come_before_the_question(club, member, bo):
    with line_by_line(club) as caller:
        game = challenge(bo, "Ada", game="conflux", move_seconds=600, rated=False)
        caller.sees("Bo challenges you to CONFLUX (casual, 10 min a move).")
        caller.press("g\r1\r", "J Accept, X Decline").press("x\r", "The challenge was declined.")
        assert caller.text.index("This game is casual, 10 min") < caller.text.index("J accepts")
    assert bo.show(game)["called_off"] == "declined"


def test_a_daily_table_by_invitation_and_its_rematch(member, bo, cy, caller):
    challenge(bo, "Cy", pace="daily", table=1)
    caller.press("f", "This table is by invitation.").press("j+", "K keeps its seats")
    caller.type(f"k{USUAL_BOARD}\r")
    caller.answer("Sit down?", "y").answer("Seat 2", "Bo").answer("Rated", "").sees("asked     Bo")
    game = only_game(member)
    assert (game["table"], game["by_invitation"]) == (2, True)

    bo.act(game, "join")
    bo.move(game, "resign")
    caller.sees("M: rematch.").type("m")
    caller.answer("Sit down?", "y").sees("The rematch waits for an answer.")
    assert only_game(member)["pace"] == "daily"
