import re

from playwright.sync_api import expect

from tests.browser.screen import PHONE


def follow(screen, place, then):
    """Make a lesson's move, and wait for what the coach says next."""
    screen.hurry_until(place.and_(screen.page.locator("[aria-disabled=false]")), step=1)
    place.click()
    screen.hurry_until(screen.page.locator(".coach").get_by_text(then), step=1)
    expect_the_coach_in_sight(screen)


def expect_the_coach_in_sight(screen):
    expect(screen.page.locator(".coach p")).to_be_in_viewport(ratio=0.99)


def test_a_newcomer_learns_flut_and_goes_on_to_a_beginner(screen, home):
    page = screen.visit("/")
    screen.more_ways("Flut!").get_by_role("link", name="Lesson").click()
    page.set_viewport_size({"width": 640, "height": 320})
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".coach p")).to_contain_text(re.compile("^Whoever gets the most full"))
    follow(screen, screen.bucket("c3"), "Not that one")
    lesson = {"again": "a1", "once more": "a1", "took b1": "a1", "chain": "b1", "nine": "a2"}
    for then, bucket in (lesson | {"whole game": "a3"}).items():
        follow(screen, screen.bucket(bucket), then)
    expect(page.get_by_role("heading", name="Newcomer wins")).to_be_visible()
    expect(page.locator(".points")).to_be_hidden()
    expect(screen.button("Play a real game")).to_be_in_viewport(ratio=0.99)
    expect(screen.link("Learn how to win")).to_have_attribute("href", "/learn/flut/take")
    screen.button("Play a real game").click()
    page.wait_for_url("**/games/*")
    assert home.show(screen.game())["players"][1]["bot"] == "beginner"
    expect(page.get_by_role("link", name="First time?")).to_have_count(0)
    card = screen.navigate("/").get_by_role("region", name="Flut!")
    expect(card).to_contain_text("Shrimp · Beginner")


def test_a_strategy_lesson_punishes_a_mistake_accepts_any_win_and_is_ticked(club, open_screen):
    screen = open_screen(club, **PHONE, reduced_motion="reduce")
    page = screen.visit("/learn/flut/apart")

    def go_on(button):
        expect(screen.button(button)).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator("[data-bucket]:focus")).to_have_count(1)

    expect(page.locator(".cell.advised")).to_have_count(3)
    follow(screen, screen.bucket("c1"), "Right! c1")
    expect(page.locator("[data-bucket][aria-disabled=false]")).to_have_count(0)
    go_on("Continue")
    for marked in (0, 3):
        follow(screen, screen.bucket("b2"), "Shrimp floods from a2, takes 1 bucket and")
        go_on("Try again")
        expect(page.locator(".cell.advised")).to_have_count(marked)
    for bucket in ("c2", "b3"):
        follow(screen, screen.bucket(bucket), "Right!")
        go_on("Continue")
    follow(screen, screen.bucket("d2"), "Well spotted! d2")
    screen.button("Continue").click()
    expect(screen.link("Solve puzzles")).to_have_attribute("href", "/practice")
    lessons = screen.navigate("/rules/flut").get_by_role("navigation", name="How to win")
    expect(lessons.get_by_role("link", name="Lesson done")).to_contain_text(["Keep your distance"])


def test_a_visitor_without_a_name_learns_conflux_on_a_phone(club, open_screen):
    screen = open_screen(club, **PHONE | {"viewport": {"width": 320, "height": 568}})
    screen.visit("/today/conflux")
    page = screen.navigate("/learn/conflux")
    expect(page.locator(".coach p")).to_contain_text("Every square hides a prize. Find two alike.")
    follow(screen, screen.square(2), "Not that one")
    follow(screen, screen.square(1), "the other $300")
    follow(screen, screen.square(6), "$800 twice")
    expect(page.locator("[data-mark]")).to_have_count(0)
    follow(screen, screen.square(8), "Not that one")
    expect(page.locator("[data-mark]")).to_have_attribute("data-square", "6")
    for square, then in {6: "the other", 5: "not the money", 3: "wild", 1: "not spaces"}.items():
        follow(screen, screen.square(square), then)
    expect(page.locator(".square.open .cells")).to_have_text(["HA", "P", "Y", "B", "IR"])
    screen.pass_time(25)
    expect(screen.button("SOLVE PUZZLE")).to_be_in_viewport(ratio=0.99)
    expect_the_coach_in_sight(screen)
    screen.button("SOLVE PUZZLE").click()
    expect(page.get_by_label("Your guess")).to_be_in_viewport(ratio=0.99)
    expect_the_coach_in_sight(screen)
    page.set_viewport_size({"width": 320, "height": 284})
    expect(screen.button("Pass")).to_be_in_viewport(ratio=0.99)
    for guess, then in (
        ("happy birthday dear me", "Not quite"),
        ("happy birthday to you", "money does not count"),
    ):
        expect_the_coach_in_sight(screen)
        page.get_by_label("Your guess").fill(guess)
        page.keyboard.press("Enter")
        screen.hurry_until(page.locator(".coach").get_by_text(then))
    screen.hurry_until(page.locator(".phrase-tile"), step=1)
    expect(page.locator(".phrase-tile")).to_have_text(list("HAPPYBIRTHDAYTOYOU"))
    expect(page.locator(".podium").first).to_contain_text("$2,100")
    page.set_viewport_size({"width": 320, "height": 568})
    expect(screen.link("Back to the puzzle")).to_be_in_viewport(ratio=0.99)
    expect(screen.link("Back to the puzzle")).to_have_attribute("href", "/today/conflux/2027-01-05")
