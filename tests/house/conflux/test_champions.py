import pytest


@pytest.fixture
def win(served, home):
    """Let a seat match one pair and solve."""

    def play(game, seat, card):
        if game["due"] != [seat]:
            home.pick(game, served.squares(game, "take")[0], served.squares(game, "half")[0])
        home.pick(game, *served.squares(game, card))
        home.move(game, "solve")
        return home.move(game, "guess", text=served.deal(game).phrase)

    return play


def challenge(home, game, name):
    return home.ok("POST", f"/games/{game['id']}/continue", {"kind": "person", "name": name})


def refused_challenge(home, game):
    return home.refused("POST", f"/games/{game['id']}/continue", {"kind": "bot"})


def top_ten(home):
    reigns = home.ok("GET", "/conflux/top-ten")["reigns"]
    return [(reign["name"], reign["total"], reign["reigning"]) for reign in reigns]


def test_a_champion_adds_each_win_to_one_row(home, win):
    defence = challenge(home, win(home.start("conflux", "Ada", "Bo"), 1, "300"), "Cy")
    assert [player["name"] for player in defence["players"]] == ["Cy", "Bo"]
    assert (defence["money"], defence["champion"]) == (
        [0, 0],
        {"seat": 1, "total": 1300, "wins": 1},
    )
    assert win(defence, 1, "500")["champion"] == {"seat": 1, "total": 2800, "wins": 2}
    assert top_ten(home) == [("Bo", 2800, True)]


def test_a_loss_ends_the_reign_and_begins_the_challengers(home, win):
    win(challenge(home, win(home.start("conflux", "Ada", "Bo"), 0, "900"), "Cy"), 1, "100")
    assert top_ten(home) == [("Ada", 1900, False), ("Cy", 1100, True)]


def test_a_draw_ends_the_reign_and_crowns_nobody(served, home, win):
    game = challenge(home, win(home.start("conflux", "Ada", "Bo"), 0, "900"), "Cy")
    game = home.pick(game, *served.squares(game, "900"), *served.squares(game, "200"))
    drawn = win(game, 1 - game["due"][0], "100")
    assert (drawn["money"], drawn["champion"]) == ([1100, 1100], None)
    assert refused_challenge(home, drawn) == (409, "no_champion")
    assert top_ten(home) == [("Ada", 1900, False)]


def test_the_winner_continues_only_once_and_only_after_the_end(home, win):
    game = home.start("conflux", "Ada", "Bo")
    assert refused_challenge(home, game) == (409, "no_champion")
    challenge(home, win(game, 0, "100"), "Cy")
    assert refused_challenge(home, game) == (409, "no_champion")


def test_two_new_players_end_a_reign_between_games(home, win):
    won = win(home.start("conflux", "Ada", "Bo"), 0, "100")
    assert home.start("conflux", "Ada", "Bo")["champion"] is None
    assert refused_challenge(home, won) == (409, "no_champion")
    assert top_ten(home) == [("Ada", 1100, False)]


def test_two_new_players_replace_a_running_game(home, win):
    defence = challenge(home, win(home.start("conflux", "Ada", "Bo"), 0, "100"), "Cy")
    fresh = home.start("conflux", "Di", "Ed")
    assert home.show(defence)["status"] == "discarded"
    assert home.ok("GET", "/games")["games"] == [fresh]
    assert top_ten(home) == [("Ada", 1100, False)]


def test_resetting_the_top_ten_leaves_the_champion(home, win):
    defence = challenge(home, win(home.start("conflux", "Ada", "Bo"), 0, "100"), "Cy")
    home.ok("DELETE", "/conflux/top-ten")
    assert top_ten(home) == []
    win(defence, 0, "200")
    assert top_ten(home) == [("Ada", 2300, True)]


def test_resetting_the_saved_game_leaves_the_top_ten(home, win):
    won = win(home.start("conflux", "Ada", "Bo"), 0, "100")
    assert home.ok("GET", "/conflux/saved-game")["game"] == won
    home.ok("DELETE", "/conflux/saved-game")
    assert home.ok("GET", "/conflux/saved-game")["game"] is None
    assert top_ten(home) == [("Ada", 1100, False)]


def test_the_top_ten_drops_the_eleventh(home, win):
    for card in ("100", *["500"] * 10):
        win(home.start("conflux", "Ada", "Bo"), 0, card)
    assert [total for _, total, _ in top_ten(home)] == [1500] * 10
