from playwright.sync_api import expect

from tests.browser.conflux.games import solved


def rename(screen, *names):
    screen.button("Names").click()
    for number, name in enumerate(names, 1):
        screen.page.get_by_role("dialog").get_by_label(f"Player {number}").fill(name)
    screen.answer("Save")
    expect(screen.page.locator(".players tbody th")).to_have_text(list(names))


def test_two_names_are_swapped_and_the_unnamed_winner_takes_one(served, screen, home):
    game = home.start("conflux", "Player 1", "Bo")
    if game["due"] != [0]:
        home.pick(game, served.squares(game, "100")[0], served.squares(game, "200")[0])
    page = screen.open(solved(served, home, game))
    for name, then in (("bo", "cannot both be called"), ("Ada", "Ada wins")):
        page.get_by_label("Your name for the top ten").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(".result")).to_contain_text(then)
    expect(page.locator(".result")).to_be_focused()
    expect(page.locator(".take-name")).to_have_count(0)
    screen.navigate("/new/flut")
    expect(page.get_by_label("Player 1: name")).to_have_value("Ada")
    screen.navigate(f"/games/{home.start('flut', 'Ada', 'Bo')['id']}")
    rename(screen, "Bo", "Ada")


def test_set_up_offers_a_name_as_it_was_corrected(screen):
    page = screen.visit("/new/flut")
    page.get_by_label("Player 1: name").fill("Adda")
    page.get_by_role("group", name="Player 2: played by").get_by_label("Person").check()
    page.get_by_label("Player 2: name").fill("Bo")
    screen.button("Start the game").click()
    rename(screen, "Ada", "Bo")
    for game in ("flut", "conflux"):
        screen.navigate(f"/new/{game}")
        expect(page.get_by_label("Player 1: name")).to_have_value("Ada")
        expect(page.get_by_label("Player 2: name")).to_have_value("Bo")
