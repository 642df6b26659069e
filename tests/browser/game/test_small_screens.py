from playwright.sync_api import expect

from tests.browser.screen import PHONE

# Of the parts that match, those that are not wholly to be seen in the visual viewport.
OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((part) => {
  const { top, bottom, left, right, height } = part.getBoundingClientRect();
  const { offsetTop, height: visible, width } = visualViewport;
  const inside = top >= offsetTop && bottom <= offsetTop + visible && left >= 0 && right <= width;
  const uncovered = [top + 2, bottom - 2].every((y) =>
    part.contains(document.elementFromPoint((left + right) / 2, y)));
  return !(height && inside && uncovered);
}).map((part) => part.className || part.tagName)"""

CUT_SHORT = """() => [...document.querySelectorAll(".player-name:has(small) > :is(bdi, small)")]
  .filter((part) => {
    const [own, cell] = [part, part.closest("th, .podium")].map((e) => e?.getBoundingClientRect());
    return cell && (part.scrollWidth > part.clientWidth || own.right > cell.right);
  })
  .map((part) => part.textContent)"""


def test_a_whole_board_stays_in_reach_when_a_phone_is_turned_or_zoomed(served, home, open_screen):
    screen = open_screen(served, **PHONE)
    for game in home.start("flut", "A", "B", width=11, height=11), home.start("conflux", "A", "B"):
        page = screen.open(game)
        for width, height in (640, 320), (640, 400), (320, 640):
            page.set_viewport_size({"width": width, "height": height})
            board = page.get_by_role("grid").bounding_box()
            assert page.evaluate("document.documentElement.scrollWidth") == width
            assert 200 < board["height"] <= height
            expect(page.get_by_role("grid")).to_be_in_viewport(ratio=0.99)


def test_the_guess_box_and_the_puzzle_stay_above_a_keyboard(club, ada, bo, open_screen):
    game = ada.open("conflux", bo)
    solver = ada if game["players"][game["due"][0]]["yours"] else bo
    cards = "100", "200", "300", "400", "500", "600", "700", "800", "900", "take"
    solver.pick(game, *(square for card in cards for square in club.squares(game, card)))
    solver.move(game, "solve")
    # Another live game, whose alert floats over the page.
    ada.open("flut", bo)
    screen = open_screen(club, locale="de-DE", **PHONE).sign_in_as(solver)
    page = screen.open(game)
    needed = ".guess input, .guess button, .marquee, .move-clock"

    def expect_all_in_sight():
        page.locator(".guess.cramped").wait_for()
        assert page.evaluate(OUT_OF_SIGHT, needed) == []
        assert page.locator(".marquee").bounding_box()["height"] > 100

    for width, height in (320, 568), (390, 844), (640, 320), (844, 390):
        page.set_viewport_size({"width": width, "height": height // 2})
        screen.show_keyboard(0)
        expect_all_in_sight()
        page.set_viewport_size({"width": width, "height": height})
        for scrolled in 0, height // 4:
            screen.show_keyboard(height // 2, scrolled=scrolled)
            expect_all_in_sight()

    page.set_viewport_size(PHONE["viewport"])
    screen.show_keyboard(0)
    expect(page.locator(".wall")).to_be_visible()
    assert page.evaluate(OUT_OF_SIGHT, ".guess input, .guess button") == []
    screen.show_keyboard(320)
    expect_all_in_sight()
    page.locator(".guess input").fill(club.deal(game).phrase)
    page.locator(".guess .primary").tap()
    screen.hurry_until(page.locator(".result"))


def test_bots_names_and_levels_are_whole_on_a_narrow_phone(served, home, open_screen):
    screen = open_screen(served, locale="de-DE", **PHONE)
    ada, bot = {"kind": "person", "name": "Ada"}, {"kind": "bot", "level": "beginner"}
    for kind, bots in ("conflux", 1), ("flut", 5), ("flut", 1):
        game = home.ok("POST", "/games", {"game": kind, "players": [ada, *[bot] * bots]})
        if (kind, bots) == ("flut", 1):
            home.move(game, "resign")
        page = screen.open(game)
        expect(page.locator(".player-name small").first).to_have_text("Anfänger")
        for width, height in (320, 640), (568, 320):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(CUT_SHORT) == []


def test_a_toast_leaves_a_live_games_alert_in_sight(club, ada, bo, open_screen):
    screen, game = open_screen(club, **PHONE).sign_in_as(ada), ada.open("flut")
    page = screen.open(game)
    screen.stop_time()
    screen.button("Play the computer").click()
    page.locator(".toast p").wait_for()
    bo.act(game, "join")
    toast, alert = (page.locator(each).bounding_box() for each in (".toast p", ".urgent-alert a"))
    assert toast["y"] + toast["height"] < alert["y"]


def test_peoples_names_are_whole_at_a_daily_table_on_a_narrow_phone(club, bo, open_screen):
    host = club.guest("Annemarie")
    page = open_screen(club, **PHONE).open(host.fill(host.open("flut", bo, pace="daily"), "a1"))
    name = page.locator(".players bdi").first
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")
