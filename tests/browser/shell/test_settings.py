from playwright.sync_api import expect


def test_moves_make_a_sound_until_it_is_muted_and_choices_are_remembered(screen, home):
    screen.page.add_init_script("window.tones = 0; OscillatorNode.prototype.stop = () => tones++")
    page = screen.open(home.start("flut", "Ada", "Bo"))
    screen.press(screen.bucket("a1"))
    screen.hurry_until(page.get_by_role("heading", name="Bo’s turn"))
    assert page.evaluate("tones") == 1
    screen.button("Sound").click()
    screen.button("Settings").click()
    page.get_by_label("Dark").check()
    page.reload()
    screen.press(screen.bucket("b1"))
    screen.hurry_until(page.get_by_role("heading", name="Ada’s turn"))
    assert page.evaluate("tones") == 0
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_the_language_follows_the_browser_until_it_is_switched(served, home, open_screen):
    screen = open_screen(served, locale="de-AT")
    page = screen.visit("/puzzles/new")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.get_by_label("Begriffe, einer pro Zeile").fill("kurz")
    screen.hurry_until(page.get_by_text("Zeile 1: zu kurz"))
    screen.button("English").click()
    screen.hurry_until(page.get_by_text("line 1: too short"))
    expect(screen.visit("/").locator("h1")).to_have_text("What shall we play?")
    assert home.ok("GET", "/me/export")["preferences"]["language"] == "en"


def test_the_theme_follows_the_system_unless_one_is_chosen(screen, home):
    colours = {
        "light": ("rgb(247, 242, 232)", "rgb(26, 115, 224)"),
        "dark": ("rgb(10, 24, 34)", "rgb(61, 147, 245)"),
    }
    page = screen.open(home.fill(home.start("flut", "Ada", "Bo"), "a1"))
    screen.button("Settings").click()
    for choice, chosen in (("Dark", "dark"), ("Light", "light"), ("Automatic", None)):
        page.get_by_label(choice).check()
        for system in colours:
            page.emulate_media(color_scheme=system)
            paper, liquid = colours[chosen or system]
            expect(page.locator("html")).to_have_css("color-scheme", chosen or system)
            expect(page.locator("body")).to_have_css("background-color", paper)
            expect(screen.bucket("a1").locator(".liquid")).to_have_css("fill", liquid)
