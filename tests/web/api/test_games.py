"""The routes for starting games, finding them and taking their seats."""

from tests.serving import serve


def names(view):
    return [player["name"] for player in view["players"]]


def test_a_new_game_has_the_options_in_the_body(ada):
    options = {"width": 3, "height": 4, "direction": "diagonal", "borders": False, "pace": "daily"}
    reply = ada.post("/games", json={"game": "flut", "seats": 3, "table": 7, **options})
    assert (reply.status_code, names(reply.json())) == (201, ["Ada", None, None])
    assert (options | {"table": 7, "status": "waiting"}).items() <= reply.json().items()


def test_players_are_people_bots_of_a_known_level_or_open_seats(ada):
    players = [{"kind": "person"}, {"kind": "bot", "level": "hard"}, {"kind": "open"}]
    not_kept = {"kept_for": None, "declined": False}
    assert ada.ok("POST", "/games", {"game": "flut", "players": players})["players"] == [
        {"name": "Ada", "bot": None, "yours": True, **not_kept},
        {"name": "Mako", "bot": "hard", "yours": False, **not_kept},
        {"name": None, "bot": None, "yours": False, **not_kept},
    ]
    for second, code in [
        ({"kind": "bot", "level": "program"}, "bad_request"),
        ({"kind": "person", "name": " "}, "bad_name"),
    ]:
        body = {"game": "flut", "players": [players[0], second]}
        assert ada.refused("POST", "/games", body) == (422, code)


def test_the_lobby_and_ones_own_games_are_listed_by_status(club, ada, bo):
    over = ada.move(ada.open("flut", bo), "resign")
    waiting, running, hidden = ada.open("flut"), ada.open("flut", bo), bo.open("flut", listed=False)
    anyone = club.client()
    assert anyone.ok("GET", "/lobby") == {"games": [anyone.show(waiting)]}
    assert anyone.ok("GET", "/lobby?status=running") == {"games": [anyone.show(running)]}
    assert ada.ok("GET", "/games?status=over") == {"games": [over], "awaiting": [], "rounds": {}}
    urgent = ada.ok("GET", "/games?order=urgent")
    assert urgent["awaiting"] == [urgent["games"][0]["id"]] == [running["id"]]
    assert ada.get("/games?status=over&order=urgent").json()["error"] == "bad_request"
    assert {game["id"] for game in bo.ok("GET", "/games")["games"]} == {running["id"], hidden["id"]}


def test_seats_are_taken_left_and_filled_with_bots(ada, bo):
    game = ada.open("flut", seats=3)
    assert names(bo.act(game, "join")) == ["Ada", "Bo", None]
    assert names(bo.act(game, "leave")) == ["Ada", None, None]
    assert ada.act(game, "bots", {"level": "hard"})["players"][1]["bot"] == "hard"
    assert ada.act(ada.open("flut"), "bots")["players"][1]["bot"] == "easy"
    assert bo.refused_act(game, "join") == (409, "table_full")


def test_a_local_game_can_have_a_player_renamed_and_be_discarded(home):
    path = f"/games/{home.start('flut', 'Player 1', 'Bo')['id']}"
    assert names(home.ok("PUT", f"{path}/players/0", {"name": "Ada"})) == ["Ada", "Bo"]
    assert home.ok("DELETE", path)["status"] == "discarded"


def test_a_rematch_and_winner_continues_reply_with_the_next_game(home):
    flut = home.move(home.start("flut", "Ada", "Bo"), "resign")
    assert names(home.act(flut, "rematch")) == ["Bo", "Ada"]
    conflux = home.move(home.start("conflux", "Ada", "Bo"), "resign", seat=0)
    defence = home.act(conflux, "continue", {"kind": "person", "name": "Cy"})
    assert names(defence) == ["Cy", "Bo"]
    assert defence["champion"] == {"seat": 1, "total": 0, "wins": 1}


def test_a_damaged_game_is_a_503(served, home):
    game = home.start("flut", "Ada", "Bo")
    served.sql("UPDATE games SET setup = '7'")
    assert home.refused("GET", f"/games/{game['id']}") == (503, "unreadable")
    assert home.refused_move(game, "fill", bucket="a1") == (503, "unreadable")


def test_a_server_that_starts_forgives_the_outage_and_wakes_its_bots(tmp_path, clock):
    with serve(tmp_path, clock, public={}, bot_pace=1) as club:
        ada = club.guest("Ada")
        timed, with_a_bot = ada.open("flut", club.guest("Bo")), ada.start("flut", None, "Ada")
    clock.advance(days=1)
    with serve(tmp_path, clock, public={}, bot_pace=1) as club:
        assert club.client().wait_until(with_a_bot, lambda view: view["seq"])["due"] == [1]
        assert club.client().show(timed)["deadlines"] == ["2027-01-06T20:02:00Z", None]


def test_only_a_caller_who_gives_may_end_is_asked_before_a_game_is_discarded(ada):
    begun = ada.pick(ada.start("conflux", "Ada", "Bo"), 1)
    new = {"game": "conflux", "players": [{"kind": "person"}, {"kind": "bot"}]}
    asked = ada.post("/games?may_end=", json=new)
    assert (asked.status_code, asked.json()["error"]) == (409, "would_end")
    assert asked.json()["ends"] == [
        {"game_id": begun["id"], "players": ["Ada", "Bo"], "discarded": True, "champion": None}
    ]
    assert ada.show(begun) == begun
    ada.ok("POST", f"/games?may_end=other,{begun['id']}", new)
    assert ada.show(begun)["status"] == "discarded"
    begun = ada.pick(ada.start("conflux", "Ada", "Bo"), 1)
    ada.ok("POST", "/games", new)
    assert ada.show(begun)["status"] == "discarded"


def test_two_names_are_swapped_in_one_request(ada):
    path = f"/games/{ada.start('flut', 'Ada', 'Bo', 'Cy')['id']}/players"
    assert names(ada.ok("PUT", path, {"names": ["Cy", None, "Ada"]})) == ["Cy", "Bo", "Ada"]
    assert ada.refused("PUT", path, {"names": ["Bo"]}) == (409, "name_taken")
    assert ada.refused("PUT", path, {"names": [None, None, None, "Di"]}) == (404, "not_found")


def test_seek_pairs_with_someone_who_has_a_stream_open_or_just_made_a_request(club, clock, ada, bo):
    def seek(client):
        return client.ok("POST", "/seek", {"game": "flut"})

    game = seek(ada)
    with ada.events(game) as views:
        next(views)
        clock.advance(minutes=40)
        assert (seek(bo)["id"], next(views)["status"]) == (game["id"], "running")
    di, ed, flo = map(club.guest, ("Di", "Ed", "Flo"))
    seek(di)
    clock.advance(minutes=25)
    assert names(seek(ed)) == ["Ed", None]
    clock.advance(minutes=25)
    ed.ok("GET", "/me")
    clock.advance(seconds=29)
    assert names(seek(flo)) == ["Ed", "Flo"]


def test_seek_needs_an_account_and_a_known_game(club, ada):
    assert club.client().refused("POST", "/seek", {"game": "flut"}) == (401, "unauthorized")
    for body in ({}, {"game": "chess"}, {"game": "conflux", "categories": ["Nowhere"]}):
        assert ada.refused("POST", "/seek", body) == (422, "bad_request")


def test_a_view_says_that_a_game_ended_too_early_to_be_scored(ada, bo):
    early = bo.move(ada.open("flut", bo), "resign")
    played = ada.fill_to_the_end(ada.start("flut", "Ada", "Al", width=3, height=3))
    assert (early["ended_early"], early["counted"]) == (True, False)
    assert (played["ended_early"], played["counted"]) == (False, True)


def test_a_challenge_has_the_terms_in_the_body_and_a_seat_can_be_offered_again(club, ada, bo):
    players = [{"kind": "person"}, {"kind": "invited", "name": "Bo"}, {"kind": "open"}]
    body = {"game": "flut", "players": players}
    terms = {"move_seconds": 20, "rated": False, "by_invitation": True}
    game = ada.ok("POST", "/games", body | terms)
    assert (terms | {"challenger": 0}).items() <= game.items()
    assert bo.act(game, "leave")["players"][1]["declined"]
    assert [each["declined"] for each in ada.ok("GET", "/me/alerts")["alerts"]] == [["Bo"]]
    ada.act(game, "invite", {"name": "Bo"})
    assert [each["kind"] for each in bo.ok("GET", "/me/alerts")["alerts"]] == ["challenge"]
    for wrong in ({"move_seconds": 3601}, {"move_seconds": 20, "pace": "daily"}):
        assert ada.refused("POST", "/games", body | wrong) == (422, "bad_request")
