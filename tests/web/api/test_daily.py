"""The routes for the daily tables, turns and holidays."""

SECOND_TABLE = {
    "number": 2,
    "state": "empty",
    "game_id": None,
    "players": [],
    "kept_for": [],
    "declined": [],
    "waiting": False,
    "by_invitation": False,
    "challenger": None,
    "invited": False,
    "rated": False,
}


def test_the_tables_are_listed_as_the_caller_sees_them(club, ada, bo):
    game = ada.open("flut", bo, pace="daily")
    taken = {"number": 1, "state": "turn", "game_id": game["id"], "players": ["Ada", "Bo"]}
    taken |= {"kept_for": [None, None], "declined": [False, False], "rated": True}
    assert ada.ok("GET", "/tables?limit=2")["tables"] == [SECOND_TABLE | taken, SECOND_TABLE]
    assert club.client().ok("GET", "/tables")["tables"][0]["state"] == "out"


def test_a_table_tells_who_sits_there_and_how_its_last_game_ended(ada, bo):
    empty = SECOND_TABLE | {"last_game": None}
    assert ada.ok("GET", "/tables/2") == empty
    ended = ada.move(ada.open("flut", bo, pace="daily", table=2), "resign")
    assert ada.ok("GET", "/tables/2") == empty | {"last_game": ended}
    bo.open("flut", pace="daily", table=2)
    assert ada.ok("GET", "/tables/2")["players"] == ["Bo", None]
    assert ada.refused("GET", "/tables/9999") == (404, "not_found")


def test_the_overview_has_the_callers_games_and_the_tables_to_join(club, ada, bo):
    own, waiting = ada.open("flut", bo, pace="daily"), bo.open("flut", pace="daily")
    (turn,) = ada.ok("GET", "/me/turns")["turns"]
    assert ada.ok("GET", "/tables/overview") == {
        "games": [{"view": ada.show(own), "turn": turn, "tournament": None}],
        "joinable": [ada.show(waiting)],
        "states": ["turn", "wait", *["empty"] * 48],
        "free": 48,
    }
    seen = club.client().ok("GET", "/tables/overview")
    assert (seen["games"], seen["states"][:2]) == ([], ["out", "wait"])


def test_the_estimate_is_in_days(ada):
    assert ada.ok("GET", "/tables/estimate?width=4&height=4&seats=2") == {"days": 12}


def test_a_turn_says_when_it_began_and_when_it_runs_out(ada, bo):
    game = ada.open("flut", bo, pace="daily")
    times = {"at": "2027-01-05T20:00:00Z", "deadline": "2027-01-19T20:00:00Z"}
    turn = {"game_id": game["id"], "table": 1, "due": True, **times}
    turn |= {"pace": "daily", "others": ["Bo"]}
    assert ada.ok("GET", "/me/turns") == {"turns": [turn]}


def test_a_holiday_is_declared_listed_and_cancelled(ada):
    days = {"first": "2027-02-01", "last": "2027-02-25"}
    plan = ada.ok("POST", "/me/holidays", days)
    assert plan == {"holidays": [{"id": 1, **days}], "today": "2027-01-05", "days_left": 5}
    assert ada.ok("GET", "/me/holidays") == plan
    assert ada.refused("POST", "/me/holidays", days) == (409, "no_holiday")
    assert ada.ok("DELETE", "/me/holidays/1") == plan | {"holidays": [], "days_left": 30}
