import json
import logging

import pytest


def lobby(client, status="waiting"):
    return [game["id"] for game in client.ok("GET", f"/lobby?status={status}")["games"]]


def top_ten(client):
    reigns = client.ok("GET", "/conflux/top-ten?ledger=live")["reigns"]
    return [(reign["name"], reign["wins"], reign["reigning"]) for reign in reigns]


@pytest.fixture
def won_by_ada(ada, bo):
    return bo.move(ada.open("conflux", bo), "resign")


def test_the_lobby_lists_open_live_games_until_they_start_or_go_stale(club, ada, bo, clock):
    listed, stale = ada.open("conflux"), ada.open("flut")
    ada.open("flut", listed=False), ada.open("flut", pace="daily"), ada.start("flut", "A", "B")
    anyone = club.client()
    assert lobby(anyone) == [stale["id"], listed["id"]]
    clock.advance(minutes=31)
    bo.act(listed, "join")
    assert (lobby(anyone), lobby(anyone, "running")) == ([], [listed["id"]])


def test_online_one_cannot_sit_under_anothers_name(ada):
    players = [{"kind": "person", "name": "Bo"}, {"kind": "open"}]
    assert (
        ada.ok("POST", "/games", {"game": "flut", "players": players})["players"][0]["name"]
        == "Ada"
    )


def test_bots_fill_the_seats_only_for_someone_alone_and_free_the_table(ada, bo):
    assert ada.refused_act(ada.open("flut", bo, seats=3), "bots") == (409, "not_alone")
    game = ada.act(ada.open("flut", pace="daily", seats=3), "bots")
    assert ([bool(player["bot"]) for player in game["players"]], game["table"]) == (
        [False, True, True],
        None,
    )


def test_a_game_of_two_people_and_a_bot_feeds_each_accounts_own_scores(club, ada, bo):
    players = [{"kind": kind} for kind in ("person", "open", "bot")]
    game = ada.open("flut", bo, seats=3, players=players, width=3, height=3)
    while not (game := ada.wait_until(game, lambda view: view["due"] != [2]))["over"]:
        player = (ada, bo)[game["due"][0]]
        player.fill(game, player.show(game)["legal"][0])
    assert [len(each.ok("GET", "/flut/rankings")["rankings"]) for each in (ada, bo)] == [3, 3]
    assert ada.ok("GET", "/flut/rankings?ledger=live")["rankings"] == []


def test_a_rematch_is_offered_to_the_same_players_only(ada, bo, cy):
    game = ada.move(ada.open("flut", bo), "resign")
    assert cy.refused_act(game, "rematch") == (403, "forbidden")
    offer = ada.act(game, "rematch")
    assert cy.refused_act(offer, "join") == (409, "table_full")
    accepted = bo.act(game, "rematch")
    assert (accepted["id"], accepted["status"]) == (offer["id"], "running")
    assert [player["name"] for player in accepted["players"]] == ["Bo", "Ada"]


def test_the_winner_continues_against_the_next_challenger_for_the_houses_top_ten(
    ada, bo, cy, won_by_ada
):
    assert bo.refused_act(won_by_ada, "continue", {"kind": "open"}) == (403, "forbidden")
    assert ada.refused_act(won_by_ada, "continue", {"kind": "bot"}) == (422, "bad_request")
    defence = ada.act(won_by_ada, "continue", {"kind": "open"})
    assert lobby(cy) == [defence["id"]]
    cy.move(cy.act(defence, "join"), "resign")
    assert top_ten(cy) == [("Ada", 2, True)]
    assert ada.ok("GET", "/conflux/top-ten")["reigns"] == []


def test_declining_a_rematch_leaves_the_reign_and_accepting_defends_it(ada, bo, won_by_ada):
    assert ada.act(bo.act(won_by_ada, "rematch"), "leave")["status"] == "discarded"
    assert ada.show(won_by_ada)["may_continue"]
    bo.act(won_by_ada, "rematch")
    bo.move(ada.act(won_by_ada, "rematch"), "resign")
    assert top_ten(ada) == [("Ada", 2, True)]


def test_a_champion_who_starts_another_game_online_ends_their_reign(ada, cy, won_by_ada):
    cy.open("conflux", ada)
    assert top_ten(ada) == [("Ada", 1, False)]
    assert not ada.show(won_by_ada)["may_continue"]


def test_no_reply_stream_or_log_gives_a_conflux_secret_away(club, ada, bo, cy, caplog):
    caplog.set_level(logging.DEBUG, "tidehall")
    game = ada.open("conflux", bo)
    deal, path = club.deal(game), f"/games/{game['id']}"
    paths = (
        path,
        f"{path}/record",
        f"{path}/wall",
        "/games",
        "/lobby?status=running",
        "/me/export",
    )
    said = []
    for client in (ada, bo, cy, club.client()):
        said += [client.get(each).text for each in (*paths, "/me/turns", "/conflux/saved-game")]
        with client.events(game) as views:
            said.append(json.dumps(next(views), ensure_ascii=False))
    secrets = (
        deal.phrase,
        '"wild"',
        '"half"',
        '"take"',
        '"layout"',
        *filter(str.strip, deal.layout),
    )
    assert [secret for secret in secrets if secret in "".join(said) + caplog.text] == []


def test_walls_keep_plain_text_newest_first_and_in_pages(club, ada, bo):
    game = ada.open("flut", bo)
    ada.act(game, "wall", {"text": "Good luck"})
    for text in ("first", " <b>two</b>\n\x1b[2J\N{RIGHT-TO-LEFT OVERRIDE}lines "):
        bo.ok("POST", "/wall", {"text": text})

    def texts(path):
        return [post["text"] for post in club.client().ok("GET", path)["posts"]]

    assert texts("/wall") == ["<b>two</b> [2Jlines", "first"]
    assert texts("/wall?offset=1&limit=1") == ["first"]
    assert (texts(f"/games/{game['id']}/wall"), bo.show(game)["wall_changes"]) == (["Good luck"], 1)


def test_posts_are_limited_in_length_and_number_and_only_their_author_removes_them(ada, bo):
    for text in ("", "x" * 501):
        assert ada.refused("POST", "/wall", {"text": text}) == (422, "bad_request")
    posts = [bo.ok("POST", "/wall", {"text": "x" * 500}) for _ in range(20)]
    assert bo.refused("POST", "/wall", {"text": "more"}) == (429, "too_many")
    assert ada.refused("DELETE", f"/posts/{posts[0]['id']}") == (403, "forbidden")
    bo.ok("DELETE", f"/posts/{posts[0]['id']}")
    assert len(ada.ok("GET", "/wall")["posts"]) == 19


def test_a_spectator_cannot_call_out_the_squares(ada, bo, cy):
    game = ada.open("conflux", bo)
    assert cy.refused_act(game, "wall", {"text": "7 is $400"}) == (403, "forbidden")
    assert cy.act(bo.move(game, "resign"), "wall", {"text": "Well played"})["name"] == "Cy"


def test_a_rematch_gives_a_shared_screen_all_its_seats_back(ada, bo):
    players = [{"kind": "person"}, {"kind": "person", "name": "Kid"}, {"kind": "open"}]
    game = ada.open("flut", bo, seats=3, players=players)
    ada.move(ada.move(game, "resign", seat=0), "resign", seat=1)
    bo.act(game, "rematch")
    assert lobby(bo) == []
    assert [player["name"] for player in ada.act(game, "rematch")["players"]] == [
        "Kid",
        "Bo",
        "Ada",
    ]


def test_nobody_is_left_waiting_for_a_rematch_with_a_deleted_account(ada, bo, won_by_ada):
    offer = ada.act(won_by_ada, "rematch")
    bo.ok("DELETE", "/me")
    assert ada.show(offer)["status"] == "discarded"
    assert ada.refused_act(won_by_ada, "rematch") == (409, "not_offered")


def test_an_old_invitation_that_is_taken_up_does_not_spoil_a_defence(ada, bo, cy, won_by_ada):
    forgotten, defence = ada.open("conflux"), ada.act(won_by_ada, "continue", {"kind": "open"})
    cy.act(forgotten, "join")
    assert bo.act(defence, "join")["champion"]["wins"] == 1


def test_a_bot_gives_its_name_up_to_a_person_who_joins(club, ada):
    players = [{"kind": kind} for kind in ("person", "bot", "open")]
    game = ada.open("flut", club.guest("Pebble"), seats=3, players=players)
    assert [player["name"] for player in game["players"]] == ["Ada", "Marlin", "Pebble"]


def test_an_export_holds_ones_place_in_the_houses_scores(ada, won_by_ada):
    (reign,) = ada.ok("GET", "/me/export")["house_scores"]["reigns"]
    assert (reign["ledger"], reign["wins"]) == ("live", 1)
