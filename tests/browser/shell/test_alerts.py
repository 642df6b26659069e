"""What a player is told of their other games, on whatever page they are."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def screen(club, open_screen, ada):
    return open_screen(club).sign_in_as(ada)


def test_a_rematch_offer_is_declined_or_accepted_on_any_page(screen, ada, bo):
    game = bo.move(ada.open("flut", bo), "resign")
    page = screen.visit("/about")
    declined = bo.act(game, "rematch")
    expect(page.locator(".alert")).to_contain_text("Bo offers a rematch in Flut!")
    screen.button("Decline").click()
    expect(page.locator(".alert")).to_have_count(0)
    assert bo.show(declined)["status"] == "discarded"

    accepted = bo.act(game, "rematch")
    screen.link("Accept").click()
    assert screen.game()["id"] == accepted["id"]
    expect(page.locator(".urgent-alert")).to_be_empty()


def test_the_end_of_a_daily_game_is_told_until_it_has_been_looked_at(screen, ada, bo):
    game = ada.open("flut", bo, pace="daily")
    page = screen.visit("/about")
    bo.move(game, "resign")
    expect(page.locator(".alert")).to_contain_text("You have won the game at table 01.")
    screen.hear("You have won")
    with page.expect_response(f"**/me/alerts/{game['id']}"):
        screen.link("Show").click()
    expect(page.locator(".result h2")).to_have_text("Ada wins")
    screen.navigate("/about")
    expect(page.locator(".alert")).to_have_count(0)


def test_a_player_who_stayed_away_is_told_that_they_ran_out_of_time(club, clock, screen, ada, bo):
    game = ada.open("flut", bo, pace="daily")
    clock.advance(days=10)
    bo.fill(game, "a1")
    clock.advance(days=5)
    club.catch_up()
    page = screen.visit("/")
    expect(page.locator(".alert")).to_contain_text("You ran out of time at table 01.")
    screen.button("Dismiss").click()
    expect(page.locator(".alert")).to_have_count(0)


def test_beside_a_board_alerts_are_behind_a_bell_and_move_nothing(screen, ada, bo):
    daily = ada.open("flut", bo, pace="daily")
    page = screen.open(ada.start("flut", "Ada", "Cy"))
    before = screen.bucket("a1").bounding_box()
    bo.move(daily, "resign")
    bell = screen.button("News of 1 game")
    expect(bell).to_be_in_viewport()
    assert screen.bucket("a1").bounding_box() == before
    bell.click()
    expect(page.get_by_role("dialog")).to_contain_text("You have won the game at table 01.")
    screen.answer("Dismiss")
    expect(page.get_by_role("dialog").or_(bell)).to_have_count(0)
