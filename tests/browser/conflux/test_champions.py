from playwright.sync_api import expect


def test_two_new_players_asks_before_it_ends_a_game(screen, home):
    game = home.pick(home.start("conflux", "Ada", "Bo"), 1)
    page = screen.visit("/")
    page.get_by_label("CONFLUX").get_by_role("button", name="Play the computer").click()
    expect(page.get_by_role("dialog")).to_contain_text("between Ada and Bo will be discarded")
    assert home.show(game)["status"] == "running"
    screen.button("Two New Players").click()
    assert home.show(screen.game())["players"][1]["bot"]


def test_the_top_ten_and_the_saved_game_are_reset_separately(screen, home):
    home.move(home.start("conflux", "Ada", "Bo"), "resign", seat=1)
    page = screen.visit("/scores/conflux")
    screen.button("Reset the top ten").click()
    screen.button("Reset").click()
    expect(page.get_by_text("Win a game, and your name heads this list.")).to_be_visible()
    expect(page.locator(".champion")).to_contain_text("Ada")
    screen.button("Reset the saved game").click()
    screen.button("Reset").click()
    expect(page.get_by_text("No game is running, and nobody reigns.")).to_be_visible()
