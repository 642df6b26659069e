"""The one event stream of a tab: what it carries, and what happens without it."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.serving import serve

_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Streams:
    """The streams that a page has open."""

    def __init__(self, page):
        self._open = set()
        page.on("request", lambda request: "/events" in request.url and self._open.add(request))
        page.on("requestfailed", lambda request: self._open.discard(request))
        page.on("requestfinished", lambda request: self._open.discard(request))

    def topics(self):
        return [set(parse_qs(urlsplit(each.url).query)["topic"]) for each in self._open]


def test_a_game_its_wall_and_turn_alerts_share_one_stream(club, open_screen, ada, bo):
    game, other = ada.open("flut", bo), ada.open("flut", bo)
    screen = open_screen(club).sign_in_as(bo)
    streams, page = Streams(screen.page), screen.open(game)
    ada.fill(other, "a1")
    expect(screen.link("It is your turn in a live game")).to_be_visible()
    ada.act(game, "wall", {"text": "Good luck"})
    ada.fill(game, "b2")
    expect(page.locator(".posts")).to_contain_text("Good luck")
    expect(screen.bucket("b2")).to_have_accessible_name(re.compile("one third, Ada"))
    assert streams.topics() == [{"me", "alerts", f"game:{game['id']}", f"wall:{game['id']}"}]

    screen.navigate("/about")
    page.get_by_role("heading", name="About Tidehall").wait_for()
    with page.expect_response("**/events?topic=me&topic=alerts"):
        screen.pass_time(2)
    assert streams.topics() == [{"me", "alerts"}]


def test_the_global_wall_and_a_daily_turn_that_falls_due_come_by_the_stream(
    club, clock, open_screen, ada, bo
):
    ada.fill(ada.open("flut", bo, pace="daily"), "a1")
    screen = open_screen(club).sign_in_as(ada)
    page = screen.visit("/tables")
    expect(page.locator(".daily-game")).to_contain_text("Next turn")
    bo.ok("POST", "/wall", {"text": "Anyone for a game?"})
    expect(page.locator(".posts")).to_contain_text("Anyone for a game?")
    clock.advance(days=1)
    club.catch_up()
    expect(page).to_have_title(re.compile(r"^\(1\) "))
    expect(page.locator(".daily-game")).to_contain_text("Your turn")


def test_a_hidden_tab_gives_up_its_stream_and_polls(club, open_screen, ada, bo):
    game = ada.open("flut", bo)
    screen = open_screen(club).sign_in_as(bo)
    streams = Streams(screen.page)
    with screen.page.expect_response("**/events?*game*"):
        page = screen.open(game)
    with page.expect_event("requestfailed"):
        page.evaluate(_SET_HIDDEN, True)
    ada.fill(game, "a1")
    screen.hurry_until(page.get_by_role("heading", name="Your turn"))
    expect(page).to_have_title(re.compile(r"^\(1\) "))
    assert streams.topics() == []
    with page.expect_response("**/events?*"):
        page.evaluate(_SET_HIDDEN, False)
    assert len(streams.topics()) == 1


def test_signing_in_on_a_games_page_brings_ones_own_view_and_a_sign_out_elsewhere_ends_it(
    club, open_screen, ada, bo
):
    ada.ok("PUT", "/me/password", {"new_password": "correct horse"})
    screen = open_screen(club)
    page = screen.open(ada.open("flut", bo))
    expect(page.get_by_text("You are watching.")).to_be_visible()
    page.get_by_label("Write a message").fill("Back again")
    screen.button("Send").click()
    screen.button("I have a password").click()
    page.get_by_label("Password").fill("correct horse")
    screen.give_name("Ada", "Sign in")
    expect(page.locator(".turn h2")).to_have_text("Your turn")
    expect(page).to_have_title(re.compile(r"^\(1\) "))

    (cookie,) = page.context.cookies()
    club.client(cookie["value"]).ok("DELETE", "/session")
    screen.pass_time(60)
    expect(page.get_by_text("You are watching.")).to_be_visible()
    expect(page).to_have_title(re.compile("^Ada’s turn"))


def test_a_game_that_has_gone_does_not_stop_the_turn_alerts(club, open_screen, ada, bo):
    gone, other = bo.open("flut"), ada.open("flut", bo)
    screen = open_screen(club).sign_in_as(bo)
    page = screen.open(gone)
    page.context.set_offline(True)
    club.sql("UPDATE games SET id = 'renamed' WHERE id = ?", gone["id"])
    with page.expect_response(lambda reply: "/events" in reply.url and reply.status == 404):
        page.context.set_offline(False)
    ada.fill(other, "a1")
    screen.hurry_until(screen.link("It is your turn in a live game"))
    expect(page.locator(".connection")).to_contain_text("No connection")


def test_an_open_page_says_when_the_house_is_gone_and_plays_on_after(open_screen, tmp_path, clock):
    with serve(tmp_path, clock) as served:
        screen = open_screen(served)
        page = screen.open(served.client().start("flut", "Ada", "Bo"))
    expect(page.locator(".connection")).to_contain_text("No connection")
    with serve(tmp_path, clock, port=urlsplit(served.url).port):
        screen.hurry_until(page.locator(".connection:empty"))
        screen.press(screen.bucket("a1"))
        screen.hurry_until(page.get_by_role("heading", name="Bo’s turn"))


def test_a_tab_that_was_offline_says_so_and_catches_up(club, open_screen, ada, bo):
    game = ada.open("flut", bo)
    page = open_screen(club).sign_in_as(bo).open(game)
    page.context.set_offline(True)
    expect(page.locator(".connection")).to_contain_text("No connection")
    ada.fill(game, "a1")
    page.context.set_offline(False)
    expect(page.locator(".turn h2")).to_have_text("Your turn")
    expect(page.locator(".connection")).to_be_empty()


def test_a_tab_that_slept_opens_its_stream_again(club, open_screen, ada, bo):
    screen = open_screen(club).sign_in_as(bo)
    with screen.page.expect_response("**/events?*game*"):
        page = screen.open(ada.open("flut", bo))
    with page.expect_request("**/events?*game*"):
        page.clock.fast_forward("01:00:00")
    expect(page.locator(".connection")).to_be_empty()
