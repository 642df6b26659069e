"""What a visit costs, and what a tab does when the code of a page cannot be loaded."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.screen import sign_in
from tests.browser.traffic import measure_visit, relay_to
from tidehall.web.client import files
from tidehall.web.client.release import STATIC, Releases


def assert_two_cheap_visits(browser, house, account=None):
    """In German, which loads all that English does and its own texts too."""
    with relay_to(house.url) as relay, browser.new_context(locale="de-DE") as context:
        if account:
            sign_in(context, account)
        first, second = measure_visit(context, relay), measure_visit(context, relay)
    assert len(first.requests) <= 40, first.requests
    assert 50_000 < first.bytes <= 150_000
    assert 1 <= len(second.requests) <= 8, second.requests
    assert not [each for each in second.requests if each.startswith("/static/")]


def test_visits_to_a_private_house_are_within_their_limits(browser, served):
    assert_two_cheap_visits(browser, served)


@pytest.mark.parametrize("signed_in", [False, True], ids=["visitor", "signed in"])
def test_visits_to_a_public_house_are_within_their_limits(browser, club, ada, bo, signed_in):
    ada.open("flut", bo)
    bo.open("conflux")
    bo.ok("POST", "/tournaments", {"name": "Cup", "format": "swiss", "options": {"game": "flut"}})
    assert_two_cheap_visits(browser, club, ada if signed_in else None)


def test_the_home_page_has_its_first_replies_and_asks_anew_when_it_is_returned_to(screen, home):
    asked = []
    screen.page.on("request", lambda request: asked.append(request.url))
    page = screen.visit("/")
    expect(screen.link("All your games")).to_be_visible()
    assert [each for each in asked if "/api/" in each] == [], "update `embed` in routes.json"
    screen.link("About").click()
    home.start("flut", "Ada", "Bo")
    page.get_by_role("heading", name="About Tidehall").wait_for()
    page.go_back()
    expect(page.get_by_role("heading", name="Waiting for you")).to_be_visible()


def test_a_refusal_that_came_with_the_page_is_not_used_after_signing_in(club, open_screen, ada):
    ada.ok("PUT", "/me/password", {"new_password": "correct horse"})
    ada.start("flut", "Kim", "Bo")
    screen = open_screen(club)
    screen.visit("/")
    screen.link("Sign in").click()
    screen.page.get_by_label("Password").fill("correct horse")
    screen.give_name("Ada", "Sign in")
    expect(screen.page.get_by_role("link", name="Kim’s turn")).to_be_visible()


def test_a_tab_that_stays_open_over_an_upgrade_reloads_onto_the_new_release(
    served, open_screen, tmp_path, monkeypatch
):
    screen = open_screen(served, fresh=True)
    page = screen.visit("/")
    upgraded = shutil.copytree(STATIC, tmp_path / "static")
    about = upgraded / "js/pages/about.js"
    about.write_text(about.read_text("utf-8").replace("About Tidehall", "Upgraded"), "utf-8")
    monkeypatch.setattr(files, "releases", Releases(upgraded))
    with page.expect_event("load"):
        screen.link("About").click()
    expect(page.locator("h1")).to_have_text("Upgraded")


def test_a_release_whose_files_stay_missing_is_reloaded_only_once(screen):
    page, documents = screen.visit("/"), []
    page.on("request", lambda each: each.is_navigation_request() and documents.append(each.url))
    page.route("**/bundles/pages/about.js", lambda route: route.fulfill(status=404))
    page.route(
        "**/bundles/main.js",
        lambda route: (
            route.fulfill(status=404) if route.request.method == "HEAD" else route.fallback()
        ),
    )
    screen.link("About").click()
    expect(screen.button("Try again")).to_be_visible()
    assert len(documents) == 1


def test_a_screen_that_cannot_be_loaded_says_so_and_is_tried_again(screen, home):
    game = home.start("flut", "Ada", "Bo")
    screen.page.route("**/bundles/flut/screen.js", lambda route: route.abort(), times=1)
    page = screen.visit(f"/games/{game['id']}")
    expect(page.locator(".failure")).to_contain_text("The server cannot be reached.")
    screen.button("Try again").click()
    expect(screen.bucket("a1")).to_be_visible()


def test_an_address_that_only_looks_like_a_page_is_none(screen):
    expect(screen.visit("/scores/conflux/daily").locator(".failure")).to_contain_text("no such")
