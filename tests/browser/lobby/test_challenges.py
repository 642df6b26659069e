"""Sending a challenge, and being sent one."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE


@pytest.fixture
def screen(club, open_screen, ada):
    return open_screen(club, **PHONE).sign_in_as(ada)


def challenge(host, name, **options):
    players = [{"kind": "person"}, {"kind": "invited", "name": name}]
    return host.ok("POST", "/games", {"game": "flut", "players": players, **options})


def test_a_challenge_goes_from_a_players_page_through_the_set_up_to_a_game(screen, bo, cy):
    page = screen.visit("/players/Bo")
    screen.button("Challenge Bo").click()
    page.get_by_label("Quick").check()
    page.get_by_label("Casual").check()
    screen.answer("Another board, or more players")
    screen.button("Add a player").click()
    third = page.get_by_label("Player 3: name")
    third.fill("Cz")
    expect(third).to_have_accessible_description("No member is called Cz.")
    screen.button("Send the challenge").click()
    expect(third).to_be_focused()
    third.fill("c")
    screen.button("Cy").click()
    screen.button("Send the challenge").click()

    expect(page.locator(".waiting-room h2")).to_have_text("Waiting for Bo and Cy")
    expect(page.locator(".terms > *")).to_have_text(["20 s a move", "Casual"])
    game = {"id": page.url.rpartition("/")[2]}
    cy.act(game, "leave")
    expect(page.locator(".seated .tag")).to_have_text(["you", "reserved", "declined"])
    page.get_by_label("A member’s name").fill("Cy")
    screen.button("Challenge").click()
    expect(page.locator(".seated .tag")).to_have_text(["you", "reserved", "reserved"])
    bo.act(game, "join")
    cy.act(game, "join")
    expect(page.get_by_role("timer")).to_be_visible()
    assert (bo.show(game)["move_seconds"], bo.show(game)["rated"]) == (20, False)


def test_challenges_are_answered_on_any_page_but_cover_no_board(screen, ada, bo, cy):
    page = screen.open(ada.start("flut", "Ada", "Di"))
    withdrawn = challenge(bo, "Ada", move_seconds=600)
    expect(screen.button("News of 1 game")).to_be_visible()
    floating = page.locator(".floating-challenges")
    expect(floating).to_be_hidden()
    declined, accepted = challenge(cy, "Ada", rated=False), challenge(bo, "Ada", game="conflux")

    screen.navigate("/about")
    expect(floating).to_contain_text("10 min a move · Rated · 5×5")
    expect(floating).to_contain_text("2 more challenges")
    expect(page).to_have_title("Bo challenges you · Tidehall")
    screen.stop_time()
    bo.act(withdrawn, "leave")
    screen.hurry_until(floating.get_by_text("Cy challenges you to Flut!"), step=0.05)
    # A tap that was meant for the one before answers nothing.
    expect(screen.button("Decline")).to_be_disabled()
    expect(screen.link("Accept")).to_have_count(0)
    page.clock.resume()
    screen.hurry_until(screen.link("Accept"))
    screen.button("Decline").click()
    expect(floating).to_contain_text("Bo challenges you to CONFLUX")
    assert cy.show(declined)["called_off"] == "declined"
    daily = challenge(cy, "Ada", pace="daily")
    screen.navigate(f"/games/{daily['id']}")
    expect(screen.button("News of 1 game")).to_be_visible()
    expect(floating).to_be_hidden()
    screen.navigate("/about")
    for place in floating, page.locator("aside.alerts"):
        place.get_by_role("button", name="Answer later").click()
        expect(place).to_have_count(0)
    cy.act(daily, "leave")
    screen.button("News of 1 game").click()
    screen.hurry_until(screen.link("Accept"))
    screen.link("Accept").click()
    assert screen.game()["id"] == accepted["id"]

    screen.navigate(f"/join/{withdrawn['id']}")
    expect(page.locator(".failure")).to_contain_text("Bo has withdrawn the challenge.")
    kept = challenge(bo, "Cy", pace="daily")
    screen.navigate(f"/join/{kept['id']}")
    expect(page.locator(".notice")).to_contain_text("they are reserved for Cy")
    expect(screen.link("Bo")).to_have_attribute("href", "/players/Bo")
    screen.navigate(f"/tables/{kept['table']}")
    expect(page.locator("h1")).to_have_text("By invitation")
