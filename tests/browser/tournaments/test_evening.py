"""A whole Swiss of nine, with the big screen and three of the players' phones."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.samples import SHORTEST_FLUT
from tests.tournaments import NAMES

BY_PHONE = NAMES[:3]
CUP = {
    "name": "The Cup",
    "format": "swiss",
    "rounds": 3,
    "options": {"game": "flut", "width": 3, "height": 3},
}


def open_phone(open_screen, club, name):
    """The director's shows every flood and finale."""
    motion = "no-preference" if name == "Ada" else "reduce"
    return open_screen(club, reduced_motion=motion, **PHONE)


def play(number, game, people, phones):
    """A phone is taken there and fills once; the rest goes by the API. Gives the shares."""
    for name, bucket in zip(game["players"], SHORTEST_FLUT, strict=False):
        if not (phone := phones.get(name)):
            people[name].show(game)
            people[name].fill(game, bucket)
            continue
        phone.hurry_until(
            phone.page.locator(".tournament-line", has_text=f"Round {number}"), step=2
        )
        assert phone.page.url.endswith(game["id"])
        phone.press(phone.bucket(bucket))
    view = people["Ada"].show(game)
    assert (view["seq"], view["gathering"]) == (2, None)
    for bucket in SHORTEST_FLUT[2:]:
        view = people[game["players"][view["due"][0]]].fill(game, bucket)
    assert view["over"]
    return {game["players"][seat]: 1 / len(view["winners"]) for seat in view["winners"]}


@pytest.mark.slow
def test_a_swiss_of_nine_runs_itself_from_the_start_to_the_podium(club, clock, open_screen):
    people = {name: club.guest(name) for name in NAMES}
    path = f"/tournaments/{people['Ada'].ok('POST', '/tournaments', CUP)['id']}"
    stage = open_screen(club)
    stage.visit(f"{path}/stage")
    phones = {
        name: open_phone(open_screen, club, name).sign_in_as(people[name]) for name in BY_PHONE
    }
    for name, phone in phones.items():
        phone.visit(path.replace("tournaments", "t"))
        phone.button("Play too" if name == "Ada" else "Join the tournament").click()
        expect(phone.page.locator(".own-part h2")).to_have_text("You are in")
    for name in NAMES[len(BY_PHONE) :]:
        people[name].ok("POST", f"{path}/join")
    expect(stage.page.locator("main")).to_contain_text("Ida")
    phones["Bo"].navigate("/rules/flut")
    phones["Ada"].button("Start: 3 rounds").click()
    with phones["Ada"].page.expect_response("**/start"):
        phones["Ada"].answer("Start")
    for phone in phones.values():
        phone.stop_time()

    points, met, byes = Counter(), set(), set()
    for number in (1, 2, 3):
        paired = people["Ada"].ok("GET", path)["rounds"][number - 1]
        expect(stage.page.locator("main")).to_contain_text(f"Round {number} of 3")
        for game in paired["games"]:
            points.update(play(number, game, people, phones))
            met.add(frozenset(game["players"]))
        points.update(paired["byes"])
        byes.update(paired["byes"])
        clock.advance(minutes=1)
        club.catch_up()

    final = people["Ada"].ok("GET", path)
    assert (final["status"], len(met), len(byes)) == ("over", 12, 3)
    assert {each["name"]: each["points"] for each in final["standings"]} == {
        name: points[name] for name in NAMES
    }
    winner = final["winners"][0]
    stage.hurry_until(stage.page.locator(".tv-steps").get_by_text(winner))
    page = open_screen(club).sign_in_as(people[winner]).visit(path)
    expect(page.locator(".own-part h2")).to_contain_text(re.compile("You (win|share)"))
    assert people["Bo"].ok("GET", f"/players/{winner}")["tournaments_won"] == 1
    assert club.faults() == []
