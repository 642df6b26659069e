import re

from playwright.sync_api import expect


def test_posts_appear_as_text_on_the_wall_as_they_are_made(club, open_screen, ada, bo):
    game = ada.open("flut", bo, pace="daily")
    page = open_screen(club).sign_in_as(ada).open(game)
    bo.act(game, "wall", {"text": "<img src=x onerror=alert(1)>"})
    expect(page.locator(".posts")).to_contain_text("<img src=x onerror=alert(1)>")
    page.get_by_label("Write a message").fill("Nice try")
    page.keyboard.press("Enter")
    expect(page.locator(".posts li")).to_have_count(2)


def test_a_deleted_accounts_posts_leave_an_open_wall(club, open_screen, ada, bo, cy):
    game = ada.open("flut", bo)
    screen = open_screen(club)
    pages = screen.open(game), screen.new_tab().visit("/tables")
    cy.act(game, "wall", {"text": "Go on, Ada"})
    cy.ok("POST", "/wall", {"text": "Hello"})
    for page in pages:
        expect(page.locator(".posts li")).to_have_count(1)
    cy.ok("DELETE", "/me", {})
    for page in pages:
        expect(page.locator(".posts li")).to_have_count(0)


def test_a_conflux_spectator_is_offered_the_wall_only_after_the_game(club, open_screen, ada, bo):
    game = ada.open("conflux", bo)
    screen = open_screen(club)
    page = screen.open(game)
    expect(page.locator(".wall")).to_contain_text("Only the players can write here")
    expect(page.get_by_label("Write a message")).to_have_count(0)
    bo.move(game, "resign")
    screen.hurry_until(page.get_by_label("Write a message"))


def test_a_rude_player_is_reported_blocked_and_let_back(club, open_screen, ada, bo, cy):
    club.sql("UPDATE accounts SET owner = true WHERE name = 'Ada'")
    cy.ok("POST", "/wall", {"text": "Spam"})
    bo.ok("POST", "/wall", {"text": "Rude"})
    screen = open_screen(club).sign_in_as(ada)
    page = screen.visit("/tables")
    expect(screen.link("Bo")).to_have_attribute("href", "/players/Bo")
    screen.button("Report or block Bo").press("Enter")
    page.get_by_label("Reason (optional)").fill("Very")
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_contain_text("The message is reported.")
    assert ada.ok("GET", "/reports")["reports"][0]["reporters"][0]["reason"] == "Very"
    screen.button("Report or block Bo").click()
    screen.answer("Block")
    expect(page.locator(".posts li")).to_have_text([re.compile("Spam")])
    screen.button("Report or block Cy").click()
    screen.answer("Remove")
    expect(page.locator(".posts li")).to_have_count(0)

    screen.navigate("/account")
    screen.button("Unblock Bo").click()
    expect(page.get_by_text("You have blocked nobody.")).to_be_visible()
    with page.expect_response("**/me/visibility"):
        page.get_by_label("Hide me").click()

    screen.navigate("/players")
    here = page.locator(".here .player-link")
    expect(here).to_have_text(["Bo", "Cy"])
    cy.ok("PUT", "/me/visibility", {"hidden": True})
    screen.pass_time(15)
    expect(here).to_have_text(["Bo"])
