def rankings(client):
    return {row["name"]: (row["points"], row["games"]) for row in rows(client, "rankings")}


def rows(client, name):
    return client.ok("GET", f"/flut/{name}")[name]


def finish(client, *names):
    return client.fill_to_the_end(client.start("flut", *names, width=3, height=3))


def test_a_finished_game_is_credited_by_name_and_reported(home):
    first, second = finish(home, "Ada", "Bo"), finish(home, "ada", "Cy")
    assert rankings(home) == {
        "ada": (first["points"][0] + second["points"][0], 2),
        "Bo": (first["points"][1], 1),
        "Cy": (second["points"][1], 1),
    }
    latest, earlier = rows(home, "news")
    assert (latest["game_id"], earlier["game_id"]) == (second["id"], first["id"])
    assert (latest["winners"], latest["losers"]) == (second["winners"], second["losers"])


def test_each_account_has_its_scores_to_itself(served, home):
    finish(served.guest("Cy"), "Ada", "Bo")
    assert rankings(home) == {}


def test_an_early_resignation_counts_nowhere(home):
    game = home.move(home.start("flut", "Ada", "Bo"), "resign")
    assert (game["over"], game["counted"]) == (True, False)
    assert (rankings(home), rows(home, "news")) == ({}, [])


def test_a_resignation_counts_once_a_third_of_the_buckets_are_full(home):
    game = home.start("flut", "Ada", "Bo", width=3, height=3)
    game = home.fill(game, "a1", "c3", "a1", "c3", "a1", "c3", "a3", "c1", "a3", "c1", "a3")
    assert "".join(game["levels"]).count("3") == 3
    assert home.move(game, "resign")["counted"]
    assert rankings(home) == {"Ada": (5, 1), "Bo": (0, 1)}


def test_all_who_reach_1000_enter_the_hall_and_every_score_restarts(served, home):
    finish(home, "Ada", "Bo")
    finish(home, "Cy", "Di")
    served.sql("UPDATE rankings SET points = 1001 WHERE name IN ('Ada', 'Bo')")
    assert finish(home, "Ada", "Bo")["entered_hall"] == [0, 1]
    assert {(row["name"], row["games"]) for row in rows(home, "hall")} == {("Ada", 2), ("Bo", 2)}
    assert rankings(home) == {}


def test_a_rematch_rotates_the_seats_and_is_made_once(home):
    game = finish(home, "Ada", "Bo", "Cy")
    once, again = (home.ok("POST", f"/games/{game['id']}/rematch") for _ in range(2))
    assert once == again
    assert [player["name"] for player in once["players"]] == ["Bo", "Cy", "Ada"]
    assert (once["width"], once["seq"]) == (3, 0)


def test_a_player_can_be_renamed_until_the_game_is_scored(home):
    game = home.start("flut", "Player 1", "Bo", width=3, height=3)
    path = f"/games/{game['id']}/players/0"
    home.fill_to_the_end(home.ok("PUT", path, {"name": "Ada"}))
    assert set(rankings(home)) == {"Ada", "Bo"}
    assert home.refused("PUT", path, {"name": "Eve"}) == (409, "name_fixed")
