from playwright.sync_api import expect


def rename(screen, *names):
    screen.button("Names").click()
    for number, name in enumerate(names, 1):
        screen.page.get_by_role("dialog").get_by_label(f"Player {number}").fill(name)
    screen.answer("Save")
    expect(screen.page.locator(".players tbody th")).to_have_text(list(names))


def test_two_names_are_swapped(screen, home):
    screen.open(home.start("flut", "Ada", "Bo"))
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
