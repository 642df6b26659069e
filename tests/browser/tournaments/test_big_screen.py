"""A tournament's big screen through an evening, with more players and boards than fit on it."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.party.test_stage import SPILLING
from tests.serving import serve

NAMES = ["W" * 24, *(f"Maximiliane-Charlotte {number}" for number in range(10, 24))]
CUP = {"name": "The Cup", "format": "swiss", "rounds": 2, "options": {"game": "conflux"}}

SHOW_MISSES_LONGER = """() => {
  localStorage.tidehall = JSON.stringify({ missSeconds: 5 });
  dispatchEvent(new StorageEvent("storage", { key: "tidehall" }));
}"""


def test_an_evening_from_the_invitation_to_a_corrected_podium(tmp_path, clock, open_screen):
    with serve(tmp_path, clock, public={}) as house:
        people = {name: house.guest(name) for name in ["Olga", *NAMES]}
        olga = people["Olga"]
        cup = f"/tournaments/{olga.ok('POST', '/tournaments', CUP)['id']}"
        for person in people.values():
            person.ok("POST", f"{cup}/join")
        window = {"width": 1024, "height": 768}
        screen = open_screen(house, viewport=window, reduced_motion="reduce").sign_in_as(olga)
        page = screen.visit(f"{cup}/stage")
        screen.stop_time()
        page.evaluate(SHOW_MISSES_LONGER)

        def games():
            return olga.ok("GET", cup)["rounds"][-1]["games"]

        def enter(game, places):
            olga.ok("PUT", f"{cup}/results/{game['id']}", {"places": places})

        def shows(locator, step=1):
            screen.hurry_until(locator, step)
            assert page.evaluate(SPILLING) == []

        def table(game):
            return page.locator(".tv-table", has_text=f"Table {game['table']}")

        shows(page.get_by_text("16 players have joined"))
        screen.button("Start the tournament").click()
        expect(page.get_by_role("dialog")).to_contain_text("With 16 players it has 2 rounds.")
        screen.answer("Start")
        shows(page.get_by_label("Who plays whom").get_by_text("Olga"))
        watched, *others = (game for game in games() if "Olga" not in game["players"])
        (own,) = (game for game in games() if "Olga" in game["players"])
        for game in watched, own:
            for name in set(game["players"]) - {"Olga"}:
                people[name].show(game)

        # Each name and each board comes round, and showing the director's game does not open it.
        seen = set()
        for _ in range(2):
            seen.update(page.get_by_label("Standings").locator("bdi").all_text_contents())
            screen.pass_time(8)
        assert seen == set(people)
        shows(page.locator(".tv-boards"))
        assert table(games()[-1]).count() == 0
        shows(table(games()[-1]), step=5)
        shows(table(own).filter(has=page.locator(".square")), step=5)
        expect(table(own)).to_contain_text("Waiting for Olga")
        expect(table(own).get_by_role("timer")).to_be_visible()
        assert [game["state"] for game in games() if game["id"] == own["id"]] == ["gathering"]

        # The last game has the whole space, where a missed pair turns back as on a phone.
        for game in own, *others:
            enter(game, [1, 2])
        shows(table(watched).and_(page.locator(".alone")).locator(".conflux-board"), step=2)
        first = watched["players"][olga.show(watched)["due"][0]]
        expect(page.locator("[aria-current=true]")).to_contain_text(first)
        miss = house.squares(watched, "100")[0], house.squares(watched, "900")[0]
        people[first].pick(watched, *miss)
        expect(page.locator(".square.miss")).to_have_count(2)
        screen.pass_time(2.7)
        expect(page.locator(".face")).to_have_count(0)
        expect(page.locator("[aria-current=true]")).not_to_contain_text(first)
        screen.button("Pause").click()
        expect(page.locator(".tv-curtain")).to_have_text("Paused")
        screen.button("Go on").click()
        expect(page.locator(".tv-curtain")).to_have_count(0)

    screen.hurry_until(page.get_by_text("No connection"))
    with serve(tmp_path, clock, public={}, port=urlsplit(house.url).port) as house:
        olga = house.client(olga.headers["Authorization"].removeprefix("Bearer "))
        enter(watched, [1, 2])
        shows(page.get_by_role("timer"), step=2)
        expect(page.get_by_text("No connection")).to_have_count(0)
        expect(page.locator(".tv-gain", has_text="+1")).to_have_count(8)

        olga.ok("POST", f"{cup}/finish")
        shows(page.get_by_role("heading", name="8 share first place!"))
        enter(watched, [1, 1])
        shows(page.get_by_role("heading", name="7 share first place!"))
        expect(page.get_by_text("A result has been corrected.")).to_be_attached()
        expect(page.get_by_label("Standings").locator("li")).to_have_count(9)

        page.clock.resume()
        page.context.clear_cookies()
        screen.visit("/tournaments/nosuch/stage")
        expect(page.get_by_role("alert").filter(has_text="Check the address")).to_be_visible()
        house.first_owner("Ona").ok("PATCH", "/club", {"sign_up": "invite"})
        screen.hurry_until(page.get_by_text("This house is by invitation."), step=2)
