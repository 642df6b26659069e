from playwright.sync_api import expect

from tests.browser.screen import PHONE


def follow(screen, place, then):
    """Make a lesson's move, and wait for what the coach says next."""
    screen.hurry_until(place.and_(screen.page.locator("[aria-disabled=false]")))
    place.click()
    screen.hurry_until(screen.page.locator(".coach").get_by_text(then))


def test_the_level_chosen_at_home_is_the_opponents_and_is_remembered(screen, home):
    page = screen.visit("/")
    poster = page.get_by_role("region", name="Flut!")
    poster.get_by_label("The computer’s level").select_option("Hard")
    poster.get_by_role("button", name="Play the computer").click()
    assert home.show(screen.game())["players"][1]["bot"] == "hard"
    expect(page.locator(".players")).to_contain_text("Hard")
    expect(screen.visit("/new/flut").get_by_label("Player 2: level")).to_have_value("hard")


def test_the_first_help_asks_then_a_hint_is_marked_and_a_move_is_undone(screen, home):
    game = home.fill(home.start("flut", "Ada", "Bo", width=3, height=3), "a1", "b1", "a1", "b1")
    page = screen.open(game)
    screen.button("Hint").click()
    screen.button("Cancel").click()
    assert not home.show(game)["practice"]
    screen.button("Hint").click()
    screen.button("Practise").click()
    expect(page.locator(".advised")).to_have_attribute("data-bucket", "a1")
    assert "The coach would fill a1." in screen.announced()
    screen.button("Undo").click()
    expect(page.get_by_role("heading", name="Bo’s turn")).to_be_visible()
    expect(page.locator(".advised")).to_have_count(0)
    assert home.show(game)["seq"] == 3


def test_a_game_online_offers_no_help(club, ada, bo, open_screen):
    screen = open_screen(club).sign_in_as(ada)
    screen.open(ada.open("flut", bo))
    expect(screen.button("Resign")).to_be_visible()
    expect(screen.button("Hint").or_(screen.button("Undo"))).to_have_count(0)


def test_the_review_shows_the_turning_point_and_the_better_move(screen, home):
    game = home.start("flut", "Ada", "Bo", width=4, height=4)
    page = screen.open(home.move(home.fill(game, "b2", "c2", "b2", "c2", "b2"), "resign", seat=1))
    screen.link("Review with the coach").click()
    expect(page.get_by_role("img", name="who stood better")).to_be_visible()
    page.get_by_role("button", name="Move 4:").click()
    better = home.ok("GET", f"/games/{game['id']}/review")["moments"][3]["best"]
    expect(page.locator(".mistaken")).to_have_attribute("data-bucket", "c2")
    expect(page.locator(".advised")).to_have_attribute("data-bucket", better)
    assert f"Bo filled c2. With {better}" in screen.announced()


def test_a_newcomer_learns_flut_and_goes_on_to_a_beginner(screen, home):
    page = screen.visit("/")
    page.get_by_role("region", name="Flut!").get_by_role("link", name="First time?").click()
    follow(screen, screen.bucket("c3"), "Not that one")
    lesson = {"Top up": "a1", "One more": "a1", "took b1": "a1", "chain": "b1", "for good": "a2"}
    for then, bucket in (lesson | {"whole game": "a3"}).items():
        follow(screen, screen.bucket(bucket), then)
    expect(page.get_by_role("heading", name="Newcomer wins")).to_be_visible()
    screen.button("Play a real game").click()
    page.wait_for_url("**/games/*")
    assert home.show(screen.game())["players"][1]["bot"] == "beginner"
    expect(screen.visit("/").get_by_role("link", name="First time?")).to_have_count(1)


def test_a_visitor_without_a_name_learns_conflux_on_a_phone(club, open_screen):
    screen = open_screen(club, **PHONE)
    page = screen.visit("/learn/conflux")
    follow(screen, screen.square(2), "Not that one")
    follow(screen, screen.square(1), "hope for its twin")
    follow(screen, screen.square(7), "shown twice")
    expect(page.locator("[data-mark]")).to_have_count(0)
    follow(screen, screen.square(8), "Not that one")
    expect(page.locator("[data-mark]")).to_have_attribute("data-square", "7")
    for square, then in {7: "the other", 13: "pays", 3: "wild card", 1: "ten seconds"}.items():
        follow(screen, screen.square(square), then)
    screen.pass_time(25)
    screen.button("SOLVE PUZZLE").click()
    for guess, then in (
        ("practice makes sense", "Not quite"),
        ("practice makes perfect", "most money"),
    ):
        page.get_by_label("Your guess").fill(guess)
        page.keyboard.press("Enter")
        screen.hurry_until(page.locator(".coach").get_by_text(then))
    expect(page.locator(".podium").first).to_contain_text("$2,100")
