"""The day's puzzles on the home page and on their own, and what follows a finished one."""

import re

from playwright.sync_api import expect

from tests.browser.today.scores import score
from tests.house.today.playing import winning_line
from tidehall.errors import Refusal
from tidehall.house.flut import problems

AS_OVER_PLAIN_HTTP = """() => {
  window.copied = [];
  Object.defineProperty(navigator, "clipboard", { value: undefined });
  addEventListener("copy", () => copied.push(String(getSelection())));
}"""


def test_a_nameless_visitor_gets_a_result_a_name_and_at_midnight_new_puzzles(
    club, clock, ada, bo, open_screen
):
    number = ada.ok("GET", "/today")["flut"]["problem"]
    ada.ok("POST", f"/flut/problems/{number}/tries", {"moves": winning_line(number)})
    screen = open_screen(club)
    page = screen.visit("/")
    tiles, afterwards = page.locator(".today-tile-state"), page.locator(".afterwards")
    expect(tiles).to_have_text(["Play now", "Play now"])
    tiles.last.click()
    screen.button("Give up").click()
    screen.answer("Give up")
    screen.hurry_until(afterwards, step=1)
    expect(afterwards).to_contain_text("1 of 2 solved the puzzle")
    expect(afterwards.locator("dd:visible")).to_have_text(["1"])
    expect(afterwards.locator("[aria-current=date]")).to_contain_text("Tuesday: played")
    expect(screen.link("Play today’s CONFLUX")).to_be_visible()
    # It is 21:00 in the house, and another day by the browser's own clock.
    expect(afterwards.get_by_role("timer")).to_contain_text(re.compile(r"02:5\d:\d\d|03:00:00"))

    line = page.locator(".today-line").inner_text()
    page.evaluate(AS_OVER_PLAIN_HTTP)
    screen.button("Copy").click()
    expect(screen.button("Copied")).to_be_focused()
    assert page.evaluate("copied") == [line]

    screen.button("Take a name").click()
    screen.give_name("Cy", "Come in")
    expect(page.get_by_text("kept under the name Cy")).to_be_focused()
    expect(screen.button("Take a name")).to_have_count(0)

    for name, picks in ("Ada", 30), ("Bo", 12), ("Cy", 20):
        score(club, name, picks)
    screen.navigate("/today")
    expect(page.get_by_text("1 of 2 solved the puzzle")).to_be_visible()
    expect(page.get_by_text("You are in place 2 of 3")).to_be_visible()
    expect(page.locator(".today-spread .yours")).to_contain_text("Score 20–23: 1 player")
    expect(page.locator(".today-best li")).to_have_text(["1.Bo12", "2.Cy20", "3.Ada30"])

    screen.navigate("/today/flut")
    timer = afterwards.get_by_role("timer")
    timer.wait_for()
    # The device's clock is put a day ahead.
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 86400)
    page.clock.fast_forward("01:00")
    expect(timer).to_contain_text(re.compile(r"02:59:\d\d|03:00:00"))
    clock.advance(hours=3)
    page.clock.fast_forward("03:00:00")
    screen.link("Play today’s Flut! puzzle").click()
    expect(page).to_have_url(re.compile("/today/flut/2027-01-06$"))


def test_home_in_a_private_house_follows_the_days_and_the_engine(
    served, home, clock, screen, monkeypatch
):
    number = home.ok("GET", "/today")["flut"]["problem"]
    home.ok("POST", f"/flut/problems/{number}/tries", {"moves": winning_line(number)})
    home.ok("POST", "/today/conflux/moves", {"action": "pick", "square": 1, "seq": 0})
    page = screen.visit("/")
    tiles, section = page.locator(".today-tile-state"), page.locator(".home-today")
    expect(tiles).to_have_text(["Resume", "Solved"])
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert not [address for address in fetched if "/api/v1/today" in address]
    height = section.bounding_box()["height"]

    clock.advance(hours=4)
    page.clock.fast_forward("04:00:00")
    expect(tiles).to_have_text(["Play now", "Play now"])
    expect(section).to_contain_text("1 day in a row")
    unfinished = screen.link("Finish yesterday’s")
    expect(unfinished).to_have_attribute("href", "/today/conflux/2027-01-05")

    def no_engine():
        raise Refusal("no_engine", "the engine cannot run here")

    monkeypatch.setattr(problems, "check_engine", no_engine)
    score(served, home.ok("GET", "/me")["name"], 18)
    page.clock.fast_forward("01:00")
    expect(tiles).to_have_text(["Score 18", "Cannot run here"])
    expect(section.get_by_role("timer")).to_be_visible()
    assert section.bounding_box()["height"] == height
    tiles.last.click()
    expect(page.get_by_text("The CONFLUX puzzle works without it.")).to_be_visible()
    expect(page.locator("[href='/practice']")).to_have_count(0)
