from playwright.sync_api import expect

from tests.browser.conflux.games import drawn, solved


def defence(served, home):
    """A game in which a champion with $1,900 meets Cy, and the champion's name."""
    won = solved(served, home, home.start("conflux", "Ada", "Bo"))
    game = home.act(won, "continue", {"kind": "person", "name": "Cy"})
    return game, won["players"][won["winners"][0]]["name"]


def test_a_new_game_asks_before_it_ends_a_game(screen, home):
    game = home.pick(home.start("conflux", "Ada", "Bo"), 1)
    page = screen.visit("/")
    page.get_by_label("CONFLUX").get_by_role("button", name="Play the computer").click()
    expect(page.get_by_role("dialog")).to_contain_text("between Ada and Bo will be discarded")
    assert home.show(game)["status"] == "running"
    screen.button("Start the new game").click()
    assert home.show(screen.game())["players"][1]["bot"]


def test_the_top_ten_takes_a_name_and_is_reset_apart_from_the_saved_game(served, screen, home):
    solved(served, home, home.start("conflux", "Player 1", "Player 2"))
    page = screen.visit("/scores/conflux")
    screen.button("Take a name").click()
    screen.give_name("Ada", "Save")
    expect(page.get_by_role("rowheader", name="Ada")).to_be_focused()
    screen.button("Reset the top ten").click()
    screen.button("Reset").click()
    expect(page.get_by_text("Win a game, and your name heads this list.")).to_be_visible()
    expect(page.locator(".champion")).to_contain_text("Ada")
    screen.button("Reset the saved game").click()
    expect(page.get_by_role("dialog")).to_contain_text("winning streak ends at $1,900.")
    screen.button("Reset").click()
    expect(page.get_by_text("No game is running, and nobody is champion.")).to_be_visible()


def test_rematch_on_an_old_drawn_game_names_the_reign_that_it_would_end(served, screen, home):
    old = drawn(served, home, home.start("conflux", "Ada", "Bo"))
    running, champion = defence(served, home)
    page = screen.open(old)
    screen.button("Rematch").click()
    expect(page.get_by_role("dialog")).to_contain_text(
        f"{champion}’s winning streak ends at $1,900."
    )
    screen.link("Go back to that game instead").click()
    expect(page.locator(".reign")).to_have_text("$1,900 in 1 win")
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.go_back()
    screen.button("Rematch").click()
    screen.answer("Start the new game")
    expect(screen.button("Resign")).to_be_visible()
    assert home.show(running)["status"] == "discarded"
    assert home.show(old)["successor"] == screen.game()["id"]


def test_discard_on_the_home_page_names_the_reign_that_it_would_end(served, screen, home):
    game, champion = defence(served, home)
    page = screen.visit("/")
    screen.button("Discard").click()
    expect(page.get_by_role("dialog")).to_contain_text(
        f"{champion}’s winning streak ends at $1,900."
    )
    screen.answer("Cancel")
    assert home.show(game)["status"] == "running"
    screen.button("Discard").click()
    screen.answer("Discard")
    expect(page.get_by_role("heading", name="Waiting for you")).to_have_count(0)
    assert not home.ok("GET", "/conflux/top-ten")["reigns"][0]["reigning"]


def test_a_champion_is_told_that_resigning_ends_the_reign(served, screen, home):
    game, champion = defence(served, home)
    dialog = screen.open(game).get_by_role("dialog")
    screen.button("Resign").click()
    dialog.get_by_label("Cy").check()
    expect(dialog).not_to_contain_text("reign")
    dialog.get_by_label(champion).check()
    expect(dialog).to_contain_text(f"{champion}’s winning streak ends at $1,900.")


def test_the_top_ten_has_a_player_reigning_once_and_no_reign_without_money(
    club, open_screen, ada, bo, cy
):
    for game in [ada.open("conflux", bo) for _ in range(2)]:
        if game["due"] != [0]:
            bo.pick(game, club.squares(game, "100")[0], club.squares(game, "200")[0])
        solved(club, ada, game)
    bo.move(cy.open("conflux", bo), "resign")
    page = open_screen(club).visit("/scores/conflux/live")
    top_ten = page.locator(".card", has=page.get_by_role("heading", name="Top ten"))
    expect(top_ten.get_by_role("link")).to_have_text(["Ada", "Ada"])
    expect(page.locator(".rating-list").get_by_role("link")).to_have_text(["Ada", "Bo"])
    expect(page.get_by_text("Current champion")).to_have_count(1)
