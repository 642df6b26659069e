import re

from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.browser.today.daily_deal import pair, stored_deal


def test_a_visitor_solves_the_days_board_through_a_reload_and_a_bad_connection(club, open_screen):
    screen = open_screen(club, **PHONE)
    page = screen.visit("/today/conflux")
    expect(page).to_have_url(re.compile(r"/today/conflux/\d{4}-\d\d-\d\d$"))
    deal = stored_deal(club)
    faces, score = page.locator(".square.up"), page.locator(".solo-score dd")
    box = page.get_by_label("Your guess")
    (a, twin), (b, _), (c, _) = (pair(deal, card) for card in ("700", "800", "900"))

    # With the clock stopped, no animation can end. Nothing holds the next pick back.
    expect(score).to_have_text("0")
    screen.stop_time()
    screen.pick(b, c)
    expect(faces).to_have_count(2)
    expect(screen.square(a)).to_be_enabled()
    page.locator(".marquee").click(position={"x": 6, "y": 6})
    screen.pass_time(0.4)
    expect(faces).to_have_count(0)
    screen.pick(a)
    expect(faces).to_have_text([re.compile(r"\$700")])
    screen.hear(f"Square {c}: $900. No match.")

    page.clock.resume()
    page.reload()
    expect(page.locator(".face")).to_have_text(["$700"])
    expect(score).to_have_text("3")
    assert not re.search(
        r'"[89]00', page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    )

    # The house makes the pick, but its reply is lost.
    page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=1)
    screen.square(twin).click()
    screen.hurry_until(box)
    expect(score).to_have_text("4")
    expect(box).not_to_be_focused()

    screen.pass_time(0.1)
    page.keyboard.press("s")
    screen.show_keyboard(336)
    page.keyboard.type("Not this")
    for part in (box, screen.button("Guess"), screen.square(25)):
        place = part.bounding_box()
        assert place["y"] + place["height"] <= 640 - 336
    page.keyboard.press("Enter")
    expect(score).to_have_text("8")
    expect(screen.square(twin)).to_be_focused()
    screen.show_keyboard(0)

    # Another tab has made a pick, so this tab's is not made.
    first, second = pair(deal, "100")
    elsewhere = {"action": "pick", "square": first, "seq": 5}
    assert page.request.post("/api/v1/today/conflux/moves", data=elsewhere).ok
    screen.pick(b)
    expect(page.locator(".toast")).to_contain_text("cost you nothing")
    expect(score).to_have_text("9")

    page.get_by_label("Type a move").focus()
    page.keyboard.type(f"{second}\n")
    box.fill("NOT THIS!")
    box.press("Enter")
    expect(page.locator(".solo-note")).to_contain_text("tried that already")
    box.fill(deal["phrase"])
    box.press("Enter")
    expect(page.locator(".solo-result")).to_be_focused()
    screen.hear("Solved! Your score is 10. 6 picks, plus 4 for 1 wrong guess.")
    screen.hurry_until(page.locator(".solo-points"), step=1)
    shown = "".join(page.locator(".phrase-tile").all_text_contents())
    assert shown == "".join(deal["layout"]).replace(" ", "")
    expect(page.locator("main")).to_contain_text("with a score of 10")

    screen.navigate("/today/conflux/2020-01-01")
    expect(screen.link("Play today’s CONFLUX")).to_be_visible()
