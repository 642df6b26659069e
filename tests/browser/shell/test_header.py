from playwright.sync_api import expect


def test_scores_and_rules_are_those_of_the_game_on_the_page(screen, home):
    menu = screen.page.get_by_role("navigation", name="Main")
    conflux, flut = (home.start(game, "Ada", "Bo") for game in ("conflux", "flut"))
    home.move(conflux, "resign")
    for path, game in (
        (f"/games/{conflux['id']}", "conflux"),
        (f"/games/{flut['id']}", "flut"),
        (f"/games/{conflux['id']}/replay", "conflux"),
        ("/rules/flut", "flut"),
        ("/new/conflux", "conflux"),
    ):
        screen.navigate(path)
        expect(menu.get_by_text("Scores")).to_have_attribute("href", f"/scores/{game}")
        expect(menu.get_by_text("Rules")).to_have_attribute("href", f"/rules/{game}")
    expect(menu.get_by_role("link")).to_have_count(5)


def test_the_fullest_header_has_five_entries_and_fits_a_desk_and_a_phone(club, open_screen):
    owner = club.first_owner("Wilhelmine Wunder")
    owner.ok("PATCH", "/club", {"name": "Spielverein an der Hafenstraße von 1994"})
    owner.open("flut")
    screen = open_screen(club, locale="de-DE", viewport={"width": 992, "height": 700})
    page = screen.sign_in_as(owner).open(owner.start("flut", "Ada", "Bo"))
    expect(page.locator(".bell")).to_be_visible()
    expect(page.get_by_role("navigation")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 992
    page.set_viewport_size({"width": 320, "height": 640})
    screen.button("Menü").click()
    expect(page.get_by_role("navigation").locator("a, button")).to_have_count(5)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert screen.link("Info").bounding_box()["height"] >= 44
    screen.link("Wilhelmine Wunder").first.click()
    expect(screen.link("Das Haus leiten")).to_have_attribute("href", "/club")
