def test_three_losses_offer_the_level_below_which_is_then_the_usual_one(member, caller):
    players = [{"kind": "person"}, {"kind": "bot", "level": "hard"}]
    for _ in range(2):
        member.move(member.ok("POST", "/games", {"game": "conflux", "players": players}), "resign")
    caller.press("c\r", "You: 0 wins, 2 losses")
    assert "Y:" not in caller.text
    # The bot may begin, and a key that comes while its turn is shown is no command.
    caller.press("m", "X: Resign").sees("Pick a square, Ada.").type("x")
    caller.answer("Resign for Ada?", "y").sees("Y: Play Otter (Medium)").press("y", "X: Resign")
    assert member.ok("GET", "/conflux/saved-game")["game"]["players"][1]["name"] == "Otter"
    caller.sees("Pick a square, Ada.").type("n")
    caller.answer("Against", "b").sees("Level (1-5, Enter: 3)").sees("0 wins, 3 losses")
