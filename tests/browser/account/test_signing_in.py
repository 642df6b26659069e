import pytest
from playwright.sync_api import expect

PASSWORD = "correct horse"


@pytest.fixture
def game(ada, bo):
    """A daily game in which it is the turn of Ada, who has a password."""
    ada.ok("PUT", "/me/password", {"new_password": PASSWORD})
    return ada.open("flut", bo, pace="daily")


def test_a_turn_mail_opened_while_signed_out_says_sign_in_to_play(club, open_screen, game):
    screen = open_screen(club, viewport={"width": 360, "height": 560})
    page = screen.open(game)
    expect(screen.button("Sign in to play")).to_be_in_viewport(ratio=1)
    screen.button("Sign in to play").click()
    screen.give_password("Ada", PASSWORD)
    expect(screen.button("Sign in to play")).to_have_count(0)
    screen.bucket("a1").click()
    expect(page.locator(".confirmation")).to_be_visible()


def test_signing_in_from_the_header_returns_to_the_game(club, open_screen, game):
    screen = open_screen(club)
    page = screen.open(game)
    screen.link("Sign in").click()
    screen.give_password("Ada", PASSWORD)
    expect(page.locator(".turn h2")).to_have_text("Your turn")
    assert screen.game()["id"] == game["id"]


def test_a_turn_mail_opened_in_a_guests_browser_leads_to_the_turn_too(club, open_screen, game, cy):
    screen = open_screen(club).sign_in_as(cy)
    page = screen.open(game)
    screen.button("Sign in to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("cannot come back to the guest “Cy”")
    screen.give_password("Ada", PASSWORD)
    expect(page.locator(".turn h2")).to_have_text("Your turn")


def test_a_guest_signs_in_to_an_account_and_is_told_what_stays_behind(club, open_screen, game, bo):
    screen = open_screen(club).sign_in_as(bo)
    page = screen.visit("/account")
    screen.button("Sign in to another account").click()
    expect(page.get_by_role("dialog")).to_contain_text("It has 1 unfinished game.")
    screen.give_password("Ada", "a wrong one")
    expect(page.locator(".problem")).to_be_visible()
    assert [cookie["value"] for cookie in page.context.cookies()] == [bo.token]
    screen.give_password("Ada", PASSWORD)
    expect(page.locator("h1")).to_have_text("Ada")
    expect(page.get_by_role("dialog")).to_have_count(0)
