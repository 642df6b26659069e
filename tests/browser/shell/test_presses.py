"""One press does one thing. In each test the page has changed before the second half comes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE, middle

by_mouse_and_finger = pytest.mark.parametrize("touch", [False, True], ids=["mouse", "finger"])


def sent(page, part):
    """A function that counts the page's changing requests with this in their address."""
    # The page counts them itself, since Playwright hears of a request only some time after a press.
    page.evaluate("""() => {
      const { fetch } = window;
      window.sent = [];
      window.fetch = (url, how) => (how.method === "GET" || sent.push(url), fetch(url, how));
    }""")
    return lambda: sum(part in url for url in page.evaluate("sent"))


def put_at(locator, x, y):
    """Make the worst case, whatever the layout: the new control is right under the finger."""
    style = {"position": "fixed", "zIndex": 99, "left": f"{x - 20}px", "top": f"{y - 20}px"}
    locator.evaluate("(control, style) => Object.assign(control.style, style)", style)


def offered_to_solve(served, home):
    game = home.start("conflux", "Ada", "Bo", solve_seconds=120)
    return home.pick(game, *served.squares(game, "100"))


def practice_game(home):
    game = home.fill(home.start("flut", "Ada", "Bo"), "a1", "b1", "c1", "d1", "e1")
    return home.act(game, "undo")


@pytest.mark.parametrize(("width", "height"), [(390, 664), (360, 640)])
def test_a_double_tap_on_solve_leaves_the_guess_open(served, home, open_screen, width, height):
    screen = open_screen(served, viewport={"width": width, "height": height}, has_touch=True)
    page = screen.open(offered_to_solve(served, home))
    moves, guess = sent(page, "/moves"), page.get_by_label("Your guess")
    solve = screen.button("SOLVE PUZZLE")
    expect(solve).to_be_in_viewport(ratio=0.99)
    x, y = middle(solve)
    page.touchscreen.tap(x, y)
    guess.wait_for()
    put_at(screen.button("Pass"), x, y)
    with screen.quickly():
        page.touchscreen.tap(x, y)
    assert moves() == 1
    expect(guess).to_be_focused()
    screen.button("Pass").tap()
    assert moves() == 2


@by_mouse_and_finger
def test_a_double_press_on_undo_takes_back_one_turn(served, home, open_screen, touch):
    screen = open_screen(served, has_touch=touch)
    page = screen.open(practice_game(home))
    undos, buckets = sent(page, "/undo"), page.locator(".cell[data-seat]")
    undo, left = screen.button("Undo"), expect(buckets).to_have_count
    screen.double_press(undo, touch=touch, gap=0.45, between=lambda: left(3))
    assert undos() == 1
    screen.double_press(undo, touch=touch, gap=0.6, between=lambda: left(2))
    left(1)


@by_mouse_and_finger
def test_a_double_press_neither_closes_a_dialog_nor_goes_through_it(
    served, home, open_screen, touch
):
    screen = open_screen(served, has_touch=touch)
    page = screen.open(home.move(home.start("conflux", "Ada", "Bo"), "resign"))
    dialog = page.get_by_role("dialog")
    screen.double_press(screen.button("Winner stays on"), touch=touch, between=dialog.wait_for)
    expect(dialog).to_be_visible()
    (page.touchscreen.tap if touch else page.mouse.click)(5, 300)
    expect(dialog).to_have_count(0)

    screen.open(home.start("flut", "Ada", "Bo", width=11, height=11))
    moves = sent(page, "/moves")
    screen.button("Names").click()
    x, y = middle(screen.bucket("a1"))
    press = page.touchscreen.tap if touch else page.mouse.click
    press(x, y)
    expect(dialog).to_have_count(0)
    with screen.quickly():
        press(x, y)
    assert moves() == 0


def test_a_drag_out_of_a_dialog_does_not_close_it(screen):
    page = screen.visit("/about")
    screen.button("Settings").click()
    page.mouse.move(*middle(page.get_by_role("dialog").get_by_role("heading").first))
    page.mouse.down()
    page.mouse.move(5, 300)
    page.mouse.up()
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_double_click_removes_one_post(club, ada, bo, open_screen):
    game = ada.open("flut", bo)
    for text in "one", "two", "three":
        ada.act(game, "wall", {"text": text})
    screen = open_screen(club).sign_in_as(ada)
    page = screen.open(game)
    removals = sent(page, "/posts/")
    screen.double_press(
        screen.button("Remove my message").first,
        between=lambda: expect(page.locator(".posts li")).to_have_count(2),
    )
    assert removals() == 1


def test_a_double_tap_on_a_link_does_not_follow_one_on_the_next_page(served, open_screen):
    screen = open_screen(served, has_touch=True)
    page = screen.visit("/about")
    x, y = middle(screen.link("Play"))
    page.touchscreen.tap(x, y)
    put_at(screen.link("All your games"), x, y)
    with screen.quickly():
        page.touchscreen.tap(x, y)
    assert page.evaluate("location.pathname") == "/"
    page.touchscreen.tap(x, y)
    assert page.evaluate("location.pathname") == "/games"


def test_a_finger_that_is_down_does_not_press_what_appears_under_it(served, home, open_screen):
    screen = open_screen(served, has_touch=True)
    game = home.start("conflux", "Ada", "Bo", solve_seconds=120)
    page = screen.open(home.pick(game, *served.squares(game, "100")))
    x, y = middle(screen.button("SOLVE PUZZLE"))
    moves = sent(page, "/moves")
    # Preact reuses elements, so that a button can become another without being replaced.
    page.evaluate(
        """() => addEventListener("pointerdown", ({ target }) => {
          target.closest("button").firstChild.textContent = "Resign";
        }, { once: true })"""
    )
    page.touchscreen.tap(x, y)
    assert moves() == 0
    page.touchscreen.tap(x, y)
    assert moves() == 1


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_held_or_doubled_key_presses_once(served, screen, home, key):
    page = screen.open(practice_game(home))
    undos, buckets = sent(page, "/undo"), page.locator(".cell[data-seat]")
    screen.button("Undo").press(key)
    expect(buckets).to_have_count(3)
    with screen.quickly():
        page.keyboard.press(key)
    assert undos() == 1

    screen.open(home.move(home.start("conflux", "Ada", "Bo"), "resign"))
    games = sent(page, "/continue")
    screen.button("Winner stays on").focus()
    page.keyboard.down(key)
    with screen.quickly(0.1):
        page.keyboard.down(key)
        page.keyboard.up(key)
        page.keyboard.press(key)
    expect(page.get_by_label("Challenger: name")).to_have_value(re.compile("^(Ada|Bo)$"))
    assert games() == 0


def test_a_held_shortcut_does_not_type_into_the_box_that_it_opens(served, screen, home):
    page = screen.open(offered_to_solve(served, home))
    page.keyboard.down("s")
    expect(guess := page.get_by_label("Your guess")).to_be_focused()
    page.keyboard.down("s")
    page.keyboard.up("s")
    with screen.quickly(0.05):
        page.keyboard.type("so  on")
        page.keyboard.down("e")
        page.keyboard.down("e")
        expect(guess).to_have_value("so  onee")
        page.keyboard.press("Enter")
    expect(page.locator(".host")).to_contain_text("is not it")


@by_mouse_and_finger
def test_steppers_and_replays_take_quick_presses(served, home, open_screen, touch):
    screen = open_screen(served, has_touch=touch)
    page = screen.visit("/new/flut")
    screen.double_press(screen.button("Width: more"), touch=touch)
    expect(page.locator(".stepper output").first).to_have_text("7")
    game = home.fill_to_the_end(home.start("flut", "Ada", "Bo", width=3, height=3))
    screen.navigate(f"/games/{game['id']}/replay")
    screen.double_press(screen.button("Next move"), touch=touch)
    screen.button("Next move").focus()
    with screen.quickly():
        for key in "Enter", "Enter", "Space":
            page.keyboard.press(key)
    expect(page.locator(".transport")).to_contain_text("Move 5 of")


def test_quick_taps_look_and_pour_and_pick_two_squares(served, home, open_screen):
    screen = open_screen(served, **PHONE)
    page = screen.open(home.start("flut", "Ada", "Bo", width=11, height=11))
    # A finger that has missed corrects itself on the next bucket, well within a double tap's reach.
    with screen.quickly(0.15):
        for bucket in "e5", "f5", "f5":
            screen.bucket(bucket).tap()
    expect(page.locator(".cell[data-seat]")).to_have_attribute("data-bucket", "f5")

    screen.open(game := home.start("conflux", "Ada", "Bo"))
    box = screen.square(1).bounding_box()
    edge, y = box["x"] + box["width"], box["y"] + box["height"] / 2
    with screen.quickly(0.15):
        page.touchscreen.tap(edge - 12, y)
        page.touchscreen.tap(edge + 16, y)
    screen.hurry_until(screen.square(2).and_(page.locator(".up")))
    assert home.show(game)["seq"] == 2


def test_scripts_new_controls_elsewhere_and_selecting_words_are_not_held_up(screen):
    page = screen.visit("/about")
    sound = screen.button("Sound")
    was = sound.get_attribute("aria-pressed")
    with screen.quickly(0.05):
        sound.click()
        sound.evaluate("(button) => button.click()")
        expect(sound).to_have_attribute("aria-pressed", was)
        screen.button("Settings").click()
        screen.button("Close").click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        page.locator("main h1").dblclick(position={"x": 10, "y": 10})
    assert page.evaluate("String(getSelection())").strip() == "About"


def test_the_next_page_of_a_list_takes_quick_presses(club, clock, ada, bo, open_screen):
    game = ada.open("flut", bo, pace="daily")
    for number in range(17):
        clock.advance(minutes=1)
        ada.act(game, "wall", {"text": str(number)})
    screen = open_screen(club).sign_in_as(ada)
    pager = screen.open(game).locator(".pager")
    screen.double_press(
        screen.button("Next page"), between=lambda: expect(pager).to_have_text("Page 2")
    )
    expect(pager).to_have_text("Page 3")


def test_undo_does_not_wait_for_a_hint_which_is_then_dropped(screen, home):
    page = screen.open(practice_game(home))
    held = []
    page.route("**/hint", lambda route: held.append((route, route.fetch())), times=1)
    screen.button("Hint").click()
    screen.hurry_until(page.locator(".thinking"))
    screen.button("Undo").click()
    expect(page.locator(".cell[data-seat]")).to_have_count(3)
    expect(page.locator(".thinking")).to_have_count(0)
    # The game is again at the move for which the hint was asked, but on another board.
    screen.press(screen.bucket("c3"))
    screen.hurry_until(page.get_by_role("heading", name="Ada’s turn"))
    while not held:
        screen.pass_time(0.1)
    route, response = held[0]
    with page.expect_event("requestfinished"):
        route.fulfill(response=response)
    screen.pass_time(1)
    assert "would fill" not in screen.announced()
    expect(page.locator(".advised")).to_have_count(0)


def test_a_press_that_must_wait_for_a_slow_reply_is_told_so(screen, home):
    page = screen.open(practice_game(home))
    held = []
    page.route("**/undo", lambda route: held.append(route))
    screen.button("Undo").click()
    screen.button("Undo").click()
    expect(page.locator(".toast")).to_contain_text("One moment")
    (route,) = held
    route.continue_()
    expect(page.locator(".cell[data-seat]")).to_have_count(3)
    expect(page.locator(".toast")).to_be_empty()
