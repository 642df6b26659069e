"""The routes for a turning point's lines, and for trying its move again."""

from tests.bots.flut.reviewing import THROWN_AWAY


def test_anyone_may_see_the_lines_and_try_again_in_their_language(club, ada):
    game = ada.fill(ada.start("flut", "Ada", "Bo", width=3, height=3), *THROWN_AWAY.split())
    anyone, path = club.client(), f"/games/{game['id']}/review"
    german = {"headers": {"Accept-Language": "de"}}
    point = anyone.ok("GET", path, **german)["turning_points"][-1]
    assert point["reason"].endswith(f"während {point['better']} sicher gewinnt.")

    path += f"/{point['move']}"
    assert point["better"] in anyone.ok("GET", path)["legal"]
    better = anyone.ok("GET", f"{path}/lines")["better"]
    assert better["moves"] == point["better_line"]
    found = anyone.ok("POST", f"{path}/tries", {"bucket": point["better"]}, **german)
    assert (found["verdict"], found["line"]) == ("best", better)
    assert found["reason"].endswith("gewinnt sicher.")
    assert anyone.refused("POST", f"{path}/tries", {"bucket": "k9"}) == (409, "off_board")
    assert anyone.refused("POST", f"{path}/tries", {"bucket": 3}) == (422, "bad_request")
