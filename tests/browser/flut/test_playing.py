import re

from playwright.sync_api import expect

from tests.browser.screen import PHONE

# Leaves Ada on turn with a1 at two thirds, beside Bo's b1 and c1.
CHAIN = ("a1", "b1", "a1", "b1", "e5", "c1", "d4", "c1")

# What is left of each bucket without hue. The contrast is that of its outline with the board.
LOOKS = """() => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const grey = (colour) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
    return 0.21 * red + 0.72 * green + 0.07 * blue;
  };
  const board = grey(getComputedStyle(document.querySelector(".basin")).backgroundColor);
  return Object.fromEntries([...document.querySelectorAll(".cell[data-seat]")].map((cell) => {
    const side = getComputedStyle(cell.querySelector(".side"));
    const mark = getComputedStyle(cell, "::after");
    return [cell.dataset.bucket, {
      symbol: cell.querySelector(".symbol").getAttribute("d"),
      width: cell.querySelector(".bucket").getBoundingClientRect().width,
      outline: side.display === "none" ? 0 : parseFloat(side.strokeWidth),
      contrast: Math.abs(grey(side.stroke) - board),
      mark: mark.content !== "none" && (mark.borderTopStyle === "solid" ? "ring" : "drop"),
    }];
  }));
}"""


def before_a_chain(home, **options):
    return home.fill(home.start("flut", "Ada", "Bo", **options), *CHAIN)


def test_one_click_starts_a_game_against_the_computer_that_is_played_to_its_end(screen, home):
    page = screen.visit("/")
    page.get_by_label("Flut!").get_by_role("button", name="Play the computer").click()
    game = screen.game()
    while not (view := home.wait_until(game, lambda v: v["over"] or v["legal"]))["over"]:
        if view["seq"] < 6:
            screen.hurry_until(page.locator(f".last-moves ol[start='{view['seq']}']"), step=1)
            screen.press(screen.bucket(view["legal"][0]))
        else:
            home.fill(game, view["legal"][0])
    screen.hurry_until(result := page.locator(".result"), step=2)

    (winner,), (loser,) = view["winners"], view["losers"]
    names = [player["name"] for player in view["players"]]
    expect(result.get_by_role("heading")).to_have_text(f"{names[winner]} wins")
    expect(result).to_contain_text("and nobody else can get more than")
    expect(result.get_by_role("row", name=names[winner])).to_contain_text("+8")
    expect(result.get_by_role("row", name=names[loser])).to_contain_text("\N{MINUS SIGN}4")

    screen.button("Play again").click()
    expect(page.locator(".players .player-name bdi")).to_have_text(["Guppy", "Player 1"])
    screen.link("Scores").click()
    expect(page.locator(".table tbody tr").first).to_contain_text(names[winner])
    expect(page.locator(".newspaper")).to_contain_text(names[loser])
    expect(page.locator(".newspaper")).not_to_contain_text("last place")


def test_the_set_up_form_reaches_every_option(screen, home):
    page = screen.visit("/new/flut")
    page.get_by_label("Player 1: name").fill("<b>Ada</b>")
    for name, clicks in (("Add a player", 4), ("Width: more", 6), ("Height: less", 2)):
        for _ in range(clicks):
            screen.button(name).click()
    page.get_by_label("Diagonal").check()
    page.get_by_label("No borders").check()
    screen.button("Start the game").click()
    view = home.show(screen.game())
    options = [view[key] for key in ("width", "height", "direction", "borders")]
    assert (options, len(view["players"])) == ([11, 3, "diagonal", False], 6)
    expect(page.locator(".players tbody th").first).to_have_text("<b>Ada</b>")


def test_pointing_at_or_focusing_a_bucket_previews_its_flood(screen, home):
    page = screen.open(before_a_chain(home))
    screen.bucket("a1").hover()
    expect(page.locator(".previewed")).to_have_count(7)
    expect(page.locator(".caption")).to_have_text("a1 floods: 3 full, 2 taken.")
    page.mouse.move(0, 0)
    expect(page.locator(".previewed")).to_have_count(0)
    screen.bucket("c1").focus()
    expect(page.locator(".caption")).to_have_text("Bo could flood from c1: 3 full, 1 taken.")


def test_a_chain_reaction_runs_wave_by_wave_shows_its_wraps_and_can_be_skipped(screen, home):
    page = screen.open(before_a_chain(home, borders=False))
    screen.stop_time()
    screen.bucket("a1").click()
    expect(page.locator(".cell.full")).to_have_count(1)
    screen.pass_time(0.5)
    expect(page.locator(".cell.full")).to_have_count(2)
    expect(page.locator(".gate")).to_have_count(4)
    screen.button("Skip").click()
    expect(page.locator(".cell.full")).to_have_count(3)
    expect(page.locator(".turn h2")).to_have_text("Bo’s turn")
    expect(page.locator(".race")).to_have_text("Ada needs 10 more to win.")


def test_the_finale_replays_the_biggest_flood_beside_the_result_and_can_be_skipped(screen, home):
    game = home.fill(before_a_chain(home), "a1", "e1")
    home.act(game, "undo")
    page = screen.open(home.fill(game, "a5"))
    screen.stop_time()
    full, owned = page.locator(".cell.full"), page.locator(".cell .symbol")
    owned_at_the_end = owned.count()

    def resign_and_watch_until(shown):
        with page.expect_response("**/biggest-flood") as asked:
            home.move(game, "resign", seat=1)
        asked.value.finished()
        screen.hurry_until(page.locator(shown))

    resign_and_watch_until(".rewinding")
    expect(page.locator(".ribbon")).to_have_text("The biggest floodAda, move 9")
    expect(full).to_have_count(0)
    expect(screen.button("Rematch")).to_be_enabled()
    screen.hurry_until(page.locator(".replay-tag", has_text="3 full, 2 taken"))
    screen.hurry_until(page.locator(".confetti"))
    expect(page.locator(".ribbon")).to_have_text("Ada wins")
    assert screen.hear("Ada wins").count("Ada wins") == 1

    # Taking the last move back ends the show at once.
    screen.button("Undo").click()
    expect(page.locator(".flut-finale, .confetti, .result")).to_have_count(0)

    resign_and_watch_until(".rewinding")
    screen.button("Skip").click()
    expect(page.locator(".flut-finale")).to_have_count(0)
    expect(full).to_have_count(3)
    expect(owned).to_have_count(owned_at_the_end)


def test_with_reduced_motion_a_flood_is_shown_at_once(served, open_screen, home):
    screen = open_screen(served, reduced_motion="reduce")
    page = screen.open(game := before_a_chain(home))
    screen.stop_time()
    screen.bucket("a1").click()
    expect(page.locator(".cell.full")).to_have_count(3)
    assert page.evaluate("document.getAnimations().length") == 0
    home.move(game, "resign")
    screen.hurry_until(page.get_by_text("Ada wins. Bo has resigned."))
    expect(page.locator(".flut-finale")).to_have_count(0)


def test_a_double_click_makes_one_move(screen, home):
    game = home.start("flut", "Ada", "Bo")
    page = screen.open(game)
    screen.stop_time()
    screen.bucket("c3").dblclick()
    expect(page.locator(".turn h2")).to_have_text("Ada fills c3")
    # A click that slips to the next bucket must not become Bo's move either.
    screen.bucket("c4").click(force=True)
    screen.pass_time(1)
    expect(page.locator(".turn h2")).to_have_text("Bo’s turn")
    assert home.show(game)["seq"] == 1


def test_the_keyboard_plays_and_moves_are_announced(screen, home):
    page = screen.open(before_a_chain(home))
    page.locator("[role=grid] [tabindex='0']").focus()
    for key in ("ArrowUp", "ArrowUp", "Home"):
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_accessible_name(re.compile("^a1, two thirds, Ada"))
    page.keyboard.press("Enter")
    screen.hurry_until(page.get_by_role("heading", name="Bo’s turn"))
    assert screen.hear("Bo’s turn.") == (
        "Ada’s turn. Ada fills a1, and it floods: 3 full, 2 taken. Now full: b1, c1. "
        "Taken: b1, c1. A third more: a2, b2, d1, c2. Bo’s turn."
    )
    expect(screen.bucket("a1")).to_be_focused()


def test_on_a_phone_the_largest_board_fits_and_a_flood_takes_a_second_tap(
    served, open_screen, home
):
    game = before_a_chain(home, width=11, height=11)
    screen = open_screen(served, **PHONE)
    page = screen.open(game)
    corner = screen.bucket("k11").bounding_box()
    assert corner["width"] >= 24
    assert corner["x"] + corner["width"] <= 320
    assert corner["y"] + corner["height"] <= 640
    screen.bucket("a1").tap()
    expect(page.locator(".previewed")).to_have_count(7)
    assert home.show(game)["seq"] == len(CHAIN)
    screen.bucket("a1").tap()
    expect(page.locator(".cell.full")).to_have_count(3)


def test_six_owners_three_levels_and_the_new_moves_differ_without_colour(screen, home):
    game = home.start("flut", *"ABCDEF", width=11, height=11)
    threats, thirds = ([f"{column}{row}" for column in "acegik"] for row in (1, 3))
    page = screen.open(home.fill(game, *threats, *threats, *thirds, "a5", "c5", "e5", "g1"))
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        looks = page.evaluate(LOOKS)
        loud = [looks[name] for name in threats if name != "g1"]
        quiet = [looks[name] for name in thirds]
        assert len({each["symbol"] for each in quiet}) == 6
        for measure in ("width", "outline", "contrast"):
            assert min(each[measure] for each in loud) > 1.1 * max(each[measure] for each in quiet)
        assert (looks["g1"]["outline"], looks["g1"]["symbol"]) == (0, looks["g3"]["symbol"])

    marks = {name: each["mark"] for name, each in looks.items() if each["mark"]}
    rings, drops = ("k3", "a5", "c5", "e5", "g1"), ("f1", "h1", "g2")
    assert marks == dict.fromkeys(rings, "ring") | dict.fromkeys(drops, "drop")
    expect(screen.bucket("k3")).to_have_accessible_name("k3, one third, F. Newly filled.")
    expect(screen.bucket("g2")).to_have_accessible_name("g2, one third, D. Newly flooded.")
    expect(screen.bucket("i3")).to_have_accessible_name("i3, one third, E.")


def test_a_click_meant_for_the_start_button_does_not_land_on_the_new_board(screen, home):
    page = screen.visit("/new/flut")
    screen.stop_time()
    screen.button("Start the game").click()
    screen.hurry_until(screen.bucket("c3"))
    screen.bucket("c3").click(force=True)
    screen.hurry_until(page.locator(".cell[aria-disabled=false]"))
    assert home.show(screen.game())["seq"] == 0


def test_a_game_that_ended_too_early_says_so_in_place_of_its_points(screen, home):
    game = home.fill(home.start("flut", "Ada", "Bo"), "a1")
    result = screen.open(game).locator(".result")
    screen.stop_time()
    home.move(game, "resign")
    # Nothing has spilled, so there is no replay to sit through.
    screen.hurry_until(ribbon := screen.page.locator(".ribbon"))
    assert ribbon.text_content() == "Ada wins"
    expect(result).to_contain_text("no points in the Rankings: ended too early")
    expect(result).not_to_contain_text(re.compile(r"\d"))
