"""The routes for the Rankings, News, Hall and top ten."""

from tests.house.bbs.members import plays_for
from tests.lived_in import play_out

NOW = "2027-01-05T20:00:00Z"


def test_flut_has_rankings_news_and_a_hall_for_each_ledger(club, ada, bo):
    game = play_out(ada.open("flut", bo, width=3, height=3), ada, bo)
    anyone, (winner,) = club.client(), game["winners"]
    best = {"name": ("Ada", "Bo")[winner], "points": game["points"][winner], "games": 1}
    rankings = anyone.ok("GET", "/flut/rankings?ledger=live&limit=1")
    assert rankings == {"rankings": [best], "hall_points": 1000}
    (story,) = anyone.ok("GET", "/flut/news?ledger=live")["news"]
    shared = "number", "table", "width", "height", "points", "winners", "losers"
    own = {"at": NOW, "game_id": game["id"], "players": ["Ada", "Bo"], "news_number": 1}
    own |= {"headline": "shutout", "facts": [{"kind": "shutout", "seat": 0, "count": 7}]}
    assert story == own | {key: game[key] for key in shared}
    for ledger in ("", "?ledger=own", "?ledger=daily"):
        assert ada.ok("GET", f"/flut/news{ledger}") == {"news": []}
    assert anyone.refused("GET", "/flut/rankings") == (401, "unauthorized")

    club.sql("UPDATE rankings SET points = 1000 - points")
    play_out(ada.open("flut", bo, width=3, height=3), ada, bo)
    hall = anyone.ok("GET", "/flut/hall?ledger=live")["hall"]
    assert best | {"points": 1000, "games": 2, "at": NOW} in hall


def test_the_top_ten_and_the_saved_game_are_read_and_reset(served, home):
    game = home.start("conflux", "Ada", "Bo")
    (seat,) = game["due"]
    won = home.move(home.pick(game, *served.squares(game, "900")), "resign", seat=1 - seat)
    reign = {"name": ("Ada", "Bo")[seat], "total": 900, "wins": 1, "at": NOW, "reigning": True}
    assert home.ok("GET", "/conflux/top-ten") == {"reigns": [reign]}
    assert home.ok("GET", "/conflux/top-ten?ledger=live") == {"reigns": []}
    home.ok("DELETE", "/conflux/top-ten")
    assert home.ok("GET", "/conflux/top-ten") == {"reigns": []}
    assert home.ok("GET", "/conflux/saved-game") == {"game": won}
    home.ok("DELETE", "/conflux/saved-game")
    assert home.ok("GET", "/conflux/saved-game") == {"game": None}


def test_a_house_with_boards_names_them_and_has_their_standings(club, ada, bo):
    assert ada.ok("GET", "/house")["boards"] is False
    assert ada.ok("GET", "/board-standings") == {"boards": [], "since": None, "last_winners": []}
    plays_for(club, "Ada", "Wharf")
    assert play_out(ada.open("flut", bo, width=3, height=3), ada, bo)["winners"] == [0]
    assert ada.ok("GET", "/house")["boards"] is True
    first, second = ada.ok("GET", "/flut/rankings?ledger=live")["rankings"]
    assert (first["board"], "board" in second) == ("Wharf", False)
    wharf = {
        "place": 1,
        "name": "Wharf",
        "points": 1,
        "games": 1,
        "wins": 1,
        "points_by_game": {"flut": 1, "conflux": 0},
        "best_player": {"name": "Ada", "points": 1},
        "yours": True,
    }
    assert ada.ok("GET", "/board-standings") == {
        "boards": [wharf],
        "since": NOW,
        "last_winners": [],
    }
    assert club.client().ok("GET", "/board-standings")["boards"] == [wharf | {"yours": False}]
    assert ada.ok("GET", "/board-standings?offset=1")["boards"] == []
