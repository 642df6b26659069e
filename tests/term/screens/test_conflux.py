from dataclasses import replace

from tests.term.emulator import DOWN, RIGHT, by_telnet
from tests.term.playing import picks, won_at_one_screen
from tests.term.sample import PASSWORD
from tests.timers import manual_timers


def test_two_at_one_keyboard_solve_and_the_winner_continues(club, member, caller, clock):
    caller.type("c")
    caller.answer("Against", "k").answer("Player 1", "").answer("Player 2", "").sees(
        "Pick a square"
    )
    game = member.ok("GET", "/conflux/saved-game")["game"]
    winner, phrase = f"Player {game['due'][0] + 1}", club.deal(game).phrase
    caller.press(picks(*club.squares(game, "900")), f"A match! {winner} wins")
    clock.advance(seconds=4)
    caller.sees("SOLVE PUZZLE       6").type("s")
    caller.answer("Your guess", phrase).sees(f"{winner} wins.").sees("nter your name")
    assert phrase in caller.text
    caller.type("e")
    caller.answer(f"{winner}'s name", "Cy").sees("Cy wins.")
    caller.press("t", "$1,900").press("qc", "challenger")
    caller.answer("challenger", "").answer("Level", "").sees("Guppy").sees("champion $1,900")


def type_and_wait_until_received(caller, keys):
    """The server refuses an unknown telnet option at once, even while it ignores keys."""
    caller.type(keys.encode() + b"\xff\xfd\x63")
    caller.until(lambda: b"\xff\xfc\x63" in caller.received)


def test_a_missed_pair_shows_and_keys_typed_meanwhile_pick_nothing(club, member, caller):
    game = member.start("conflux", "Cy", "Di")
    one, two, third = (club.squares(game, card)[0] for card in ("100", "200", "300"))
    caller.press("dmmm", "shows: 1").press("qc\r", "Pick a square")
    with manual_timers(club) as timers:
        caller.press(picks(one, two), "Remember them!")
        assert ("$100" in caller.text, "$200" in caller.text) == (True, True)
        type_and_wait_until_received(caller, picks(third))
        timers.advance(1)
        caller.sees("typed ahead make no move")
        assert ("$100" in caller.text, member.show(game)["seq"]) == (False, 2)
        caller.press(picks(one, two), "Remember them!")
        type_and_wait_until_received(caller, "1")
        timers.advance(1)
        caller.sees("Pick a square").type("2\r")
    picked = member.wait_until(game, lambda view: view["seq"] == 5)
    assert picked["last"]["faces"][0]["square"] == 12


def test_against_a_bot_a_key_moves_on_and_picks_nothing(club, member, caller):
    # The house's clock stands still, so the bot moves only when it is hurried.
    club.house.settings = replace(club.house.settings, bot_pace=1)
    while (game := member.start("conflux", "Ada", None))["due"] != [0]:
        pass
    one, two = (club.squares(game, card)[0] for card in ("100", "200"))
    caller.press("c\r", "Pick a square")
    with manual_timers(club) as timers:
        caller.press(picks(one, two), "A key moves on.")
        type_and_wait_until_received(caller, " ")
        assert member.show(game)["seq"] == 2
        timers.advance(0.5)
        member.wait_until(game, lambda view: view["seq"] == 3)
    caller.sees("Guppy's turn.").type(" ")
    assert member.wait_until(game, lambda view: view["seq"] == 4)["last"]["seat"] == 1


def test_a_caller_joins_a_game_from_the_lobby_and_picks_by_arrows(club, member, bo, caller):
    game = bo.open("conflux")
    caller.press("o", "a seat is free").press("1", "J joins").press("j", "2:00")
    if bo.show(game)["due"] == [0]:
        bo.pick(game, club.squares(game, "100")[0], club.squares(game, "200")[0])
    caller.sees("Pick a square, Ada").press(RIGHT + DOWN, ">19<").type("\r")
    picked = bo.wait_until(game, lambda view: view["last"] and view["last"]["seat"] == 1)
    assert picked["last"]["faces"][0]["square"] == 19
    caller.sees("X: Resign").type("x")
    caller.answer("Resign for Ada?", "y").sees("Bo wins.")


def test_line_by_line_tells_faces_letters_and_warnings(club, member):
    game = member.start("conflux", "Cy", "Di")
    squares = {card: club.squares(game, card) for card in ("100", "200", "800", "900")}
    member.pick(game, *squares["900"], *squares["800"], squares["100"][0], squares["200"][0])
    with by_telnet(club.ports["telnet"], "dumb", rows=60) as caller:
        caller.answer("Your name", "Ada").answer("Password", PASSWORD).sees("Q Quit")
        caller.press("c\r\r", "Pick a square").press(picks(*squares["100"]), "would still lose.")
        assert f"{squares['100'][1]}: $100." in caller.text
        assert "Letters:" in caller.text
        caller.press("s\rno idea\r", '"no idea" is not it.')


def test_after_losing_to_a_bot_the_caller_is_the_default_challenger(member, caller):
    member.move(member.start("conflux", "Ada", None), "resign")
    caller.press("c\r", "Guppy wins.").type("c")
    caller.answer("(Enter: Ada)", "").sees("X: Resign")
    players = member.ok("GET", "/conflux/saved-game")["game"]["players"]
    assert [(player["name"], player["yours"]) for player in players] == [
        ("Ada", True),
        ("Guppy", False),
    ]


def test_the_winner_continues_in_a_category_that_has_been_renamed(club, member, caller):
    rows = "phrase;category\nOur first saying;{0}\nOur second saying;{0}\nSomething else;Other\n"
    pack = member.ok("POST", "/packs?name=Ours", content=rows.format("Grandpa"))
    won_at_one_screen(club, member, pack=pack["id"], categories=["Grandpa"])
    caller.press("c\r", "Cy wins.")
    member.ok("PUT", f"/packs/{pack['id']}?name=Ours", content=rows.format("Granddad"))
    caller.press("cEd\r", "X: Resign").sees("champion $900")
    assert member.ok("GET", "/conflux/saved-game")["game"]["categories"] == ["Granddad"]


def test_names_that_are_swapped_in_the_browser_are_swapped_on_the_screen(member, caller):
    def names():
        return [caller.rows[y][54:].strip() for y in (2, 5)]

    game = member.start("conflux", "Cy", "Di")
    caller.press("c\r", "Pick a square")
    assert names() == ["Cy", "Di"]
    member.ok("PUT", f"/games/{game['id']}/players", {"names": ["Di", "Cy"]})
    caller.until(lambda: names() == ["Di", "Cy"])
