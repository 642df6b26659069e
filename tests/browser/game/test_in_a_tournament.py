"""Being called to a tournament's game, and that game's page."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def screen(club, open_screen, ada):
    return open_screen(club).sign_in_as(ada)


def start(*players, **wanted):
    """A Swiss at one table, which the second player directs. Gives its path and its first game."""
    options = {"game": "flut", "seats": 3}
    body = {"name": "The Cup", "format": "swiss", "rounds": 2, "options": options, **wanted}
    path = f"/tournaments/{players[1].ok('POST', '/tournaments', body)['id']}"
    for player in players:
        player.ok("POST", f"{path}/join")
    return path, players[1].ok("POST", f"{path}/start")["rounds"][0]["games"][0]


def test_an_evening_calls_its_player_but_not_away_from_a_game_or_a_text(screen, ada, bo, cy):
    other = ada.open("flut", bo)
    page = screen.open(other)
    path, game = start(ada, bo, cy)
    card, clock = page.locator(".round-alert"), page.locator(".move-clock")
    expect(card).to_contain_text("The Cup · Round 1")
    screen.pass_time(7)
    page.get_by_label("Write a message").fill("Good ga")
    page.get_by_label("Write a message").blur()
    bo.move(other, "resign")
    screen.hurry_until(page.locator(".result"))
    screen.pass_time(7)
    assert page.url.endswith(other["id"])
    assert len(bo.show(game)["gathering"]["missing"]) == 2

    page.get_by_label("Write a message").fill("")
    screen.hurry_until(page.locator(".tournament-line"), step=1)
    expect(page.locator(".tournament-line")).to_contain_text("Round 1 of 2")
    expect(clock.locator("span")).to_have_text("Waiting for Cy")
    board = page.locator(".stage-board").bounding_box()
    bo.ok("PATCH", path, {"paused": True})
    expect(page.locator(".turn h2")).to_have_text("Paused")
    cy.show(game), bo.ok("PATCH", path, {"paused": False})
    expect(clock).to_have_class("move-clock")
    assert page.locator(".stage-board").bounding_box() == board

    bo.ok("PUT", f"{path}/results/{game['id']}", {"places": [1, 1, 1]})
    screen.hurry_until(page.get_by_text("The director has entered a draw."))
    expect(page.locator(".tournament-outlook")).to_contain_text("Place 1 of 3")
    expect(page.locator(".tournament-outlook")).to_contain_text("Round 2 begins in")
    expect(page.locator(".tournament-outlook")).to_contain_text("From this game: 0.5 points")
    screen.button("Settings").click()
    bo.ok("POST", f"{path}/next")
    expect(card).to_contain_text("to get there")
    screen.pass_time(7)
    screen.answer("Close")
    screen.pass_time(1)
    screen.button("Not yet").click()
    screen.pass_time(7)
    expect(card).to_contain_text("to get there")
    assert page.url.endswith(game["id"])
    bo.ok("POST", f"{path}/leave"), cy.ok("POST", f"{path}/leave")
    screen.hurry_until(page.locator(".final-place", has_text="You win the tournament!"))
    expect(screen.link("To the podium")).to_be_in_viewport()


def test_an_appointment_is_quiet_until_someone_is_ready(screen, ada, bo, cy):
    path, game = start(ada, bo, cy, occasion="season")
    page = screen.visit("/about")
    expect(page.locator(".alert")).to_contain_text("You have a game to arrange with")
    screen.button("Dismiss").click()
    expect(page.locator(".alert")).to_have_count(0)
    bo.act(game, "wall", {"text": "Thursday at 7?"})
    expect(page.locator(".alert")).to_contain_text("Bo wrote: “Thursday at 7?”")
    bo.act(game, "ready")
    expect(page.locator(".round-alert")).to_contain_text("Bo is ready to play")
    screen.link("To the game").click()
    screen.button("I am ready").click()
    expect(page.locator(".appointment .ready")).to_have_count(2)
    with page.expect_response("**/events?*"):
        screen.visit("/new/flut")
    page.locator("form [type=radio]:not(:checked)").first.check(force=True)
    cy.act(game, "ready")
    expect(page.locator(".round-alert")).to_contain_text("The clock is running.")
    screen.pass_time(7)
    assert page.url.endswith("/new/flut")
    screen.navigate("/about")
    screen.hurry_until(page.locator(".move-clock"), step=1)
    assert screen.game()["id"] == game["id"]
    ada.ok("POST", f"{path}/leave")
    screen.hurry_until(page.get_by_text("You have withdrawn from the tournament."))
