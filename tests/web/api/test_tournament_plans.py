"""The route that suggests a tournament."""

from urllib.parse import urlencode

SEASON = {"occasion": "season", "game": "flut", "pace": "daily", "players": 8}


def path(**changes):
    return f"/tournament-plan?{urlencode(SEASON | changes)}"


def test_a_plan_fills_in_what_is_left_out_and_refuses_what_cannot_be_played(club):
    anyone = club.client()

    def plan(*keys, **changes):
        reply = anyone.ok("GET", path(**changes))
        return tuple(reply[key] for key in keys)

    days = "first_day", "last_day"
    assert plan("format", "rounds", *days) == ("league", 14, "2027-01-11", "2027-05-03")
    assert plan(*days, "days", dated="false") == (None, None, 113)
    assert plan(*days, first_day="2026-12-01") == ("2026-12-01", "2027-04-27")
    board = {"width": 3, "height": 5, "direction": "normal", "borders": False}
    assert plan("board", width=3, borders="false") == (board,)
    evening = {"occasion": "evening", "pace": "live", "game": "conflux"}
    assert plan("board", "minutes", *days, **evening) == (None, 90, None, None)
    longest = {"players": 64, "format": "league", "legs": 2, "round_days": 60, "width": 11}
    assert plan("cautions", **longest, first_day="2999-12-31") == (["long_season"],)

    wrong = {"players": 65, "rounds": 31, "seats": 7, "round_days": 0, "first_day": "9999-12-31"}
    for key, value in wrong.items():
        assert key in anyone.get(path(**{key: value})).json()["message"]
    for changes in {"game": "conflux"}, {"occasion": "evening"}, evening | {"seats": 3}:
        assert anyone.refused("GET", path(**changes)) == (422, "bad_request")
