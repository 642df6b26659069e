"""The routes of players' pages, ratings and records."""

from urllib.parse import quote

from tests.lived_in import play_out


def test_a_rated_game_shows_on_every_route(club):
    ada, bo, stranger = club.guest("Ada"), club.guest("A/C? 100%"), club.client()
    game = play_out(ada.open("flut", bo, width=3, height=3), ada, bo)
    assert game["winners"] == [0]
    path = f"/players/{quote('a/c? 100%', safe='')}"

    page = ada.ok("GET", path)
    assert page["name"] == "A/C? 100%"
    assert page["ratings"]["flut"] == {
        "rating": 1470,
        "games": 1,
        "provisional": True,
        "rank": 2,
        "best": 1470,
        "curve": [{"at": game["changed_at"], "rating": 1470}],
    }
    assert page["records"]["flut"] == {"wins": 0, "draws": 0, "losses": 1}
    assert page["versus"] == page["versus_by_game"]["flut"] == {"wins": 1, "draws": 0, "losses": 0}
    unknown_to_them = page | {"versus": None, "versus_by_game": None}
    assert stranger.ok("GET", path) == unknown_to_them
    assert stranger.ok("GET", f"/player?name={quote(page['name'])}") == unknown_to_them

    assert stranger.ok("GET", "/ratings?game=flut&limit=1")["players"] == [
        {"rank": 1, "name": "Ada", "rating": 1530, "games": 1, "provisional": True}
    ]
    assert stranger.ok("GET", "/ratings?game=conflux") == {"players": []}
    assert stranger.ok("GET", "/players?search=AD") == {"players": [{"name": "Ada", "bot": False}]}
    assert bo.ok("GET", "/me/opponents") == {
        "opponents": [{"name": "Ada", "wins": 0, "draws": 0, "losses": 1}]
    }
    assert stranger.ok("GET", "/players?offset=1") == {"players": [{"name": "Ada", "bot": False}]}
    bo.ok("PUT", "/me/blocks/Ada")
    assert bo.ok("GET", "/me/opponents?to_challenge=true") == {"opponents": []}
    changes = stranger.ok("GET", f"/games/{game['id']}/ratings")
    assert (changes["rated"], [each["change"] for each in changes["players"]]) == (True, [30, -30])
    for client, query, count in (
        (stranger, "player=ada", 1),
        (ada, "player=ada&game=flut", 1),
        (bo, "opponent=Ada&game=flut", 1),
        (bo, "game=conflux", 0),
    ):
        assert len(client.ok("GET", f"/games?status=over&{query}")["games"]) == count

    assert stranger.refused("GET", "/games?status=over&opponent=Ada") == (401, "unauthorized")
    for path in ("/players/Nobody", "/players/", "/games?status=over&player=Nobody"):
        assert ada.refused("GET", path) == (404, "not_found")
    for path in ("/ratings?game=chess", "/games?player=Ada", "/players?limit=0"):
        assert ada.refused("GET", path)[1] == "bad_request"
