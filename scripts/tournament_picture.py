"""The manual's picture of a tournament: the big screen, with a phone beside it."""

from random import Random

from scripts.party_picture import NAMES, PHONE, PORT, TV, side_by_side
from tests.browser.screen import Screen
from tests.serving import NETWORK_NAME, Clock, serve

CUP = {"name": "Harbour Street Cup", "format": "swiss", "options": {"game": "flut"}}


def take(browser, folder, path):
    public, chance = {"public_url": f"http://{NETWORK_NAME}:{PORT}"}, Random(3)
    with serve(folder, Clock(), public=public, port=PORT, seed=3) as served:
        people = {name: served.guest(name) for name in NAMES}
        director = people[NAMES[0]]
        cup = f"/tournaments/{director.ok('POST', '/tournaments', CUP)['id']}"
        for person in people.values():
            person.ok("POST", f"{cup}/join")
        for step, fillings in (("start", 999), ("next", 999), ("next", 24)):
            latest = director.ok("POST", f"{cup}/{step}")["rounds"][-1]
            for game in latest["games"]:
                view = director.show(game)
                while not view["over"] and view["seq"] < fillings:
                    mover = people[game["players"][view["due"][0]]]
                    view = mover.fill(game, chance.choice(mover.show(game)["legal"]))

        stage, phone = (Screen(browser, served.site.url, **size) for size in (TV, PHONE))
        stage.visit(f"{cup}/stage")
        stage.hurry_until(stage.page.locator(".flut-board").nth(3))
        token = people[latest["byes"][0]].token
        cookie = {"name": "tidehall", "value": token, "url": served.site.url}
        phone.page.context.add_cookies([cookie])
        phone.visit(cup)
        side_by_side(browser, [stage, phone], path)
