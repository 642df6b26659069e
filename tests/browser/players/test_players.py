"""Players' pages, ratings in games and scores, and the filter of finished games."""

from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.browser.test_every_page import overflow
from tests.lived_in import play_out
from tidehall.house.admin.seasons import start_season
from tidehall.house.games.ledgers import LIVE

AWKWARD = "A/C? 100%"
WIDE = "W" * 24
IS_UNDER_THE_FINALE = """square => {
    const finale = document.querySelector(".conflux-finale");
    finale.style.pointerEvents = "auto";
    const { x, y, width, height } = square.getBoundingClientRect();
    return finale.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def beat(winner, loser):
    """A rated game of Flut!, in which each fills twice."""
    game = winner.open("flut", loser, width=4, height=4)
    for player, bucket in [(winner, "a1"), (loser, "d4")] * 2:
        player.fill(game, bucket)
    return loser.move(game, "resign")


def test_a_result_shows_the_change_and_leads_to_the_opponents_page(club, ada, open_screen):
    rival, third = club.guest(AWKWARD), club.guest(WIDE)
    beat(ada, rival)
    beat(rival, third)
    game = ada.open("flut", rival, width=4, height=4)
    screen = open_screen(club, reduced_motion="reduce", **PHONE).sign_in_as(ada)
    page = screen.open(game)
    expect(page.locator(".players .rating")).to_have_text(["1530?", "1503?"])

    # While the clock runs, a name does not take a player from the board.
    screen.button(AWKWARD).click()
    expect(page.get_by_role("dialog")).to_contain_text("1 win · 0 draws · 1 lossYou lead 1–0")
    screen.answer("Back to the game")
    for player, bucket in [(ada, "a1"), (rival, "d4")] * 2:
        player.fill(game, bucket)
    rival.move(game, "resign")
    changes = page.locator(".rating-changes tr")
    screen.hurry_until(changes)
    expect(changes).to_have_text(["Ada1530? → 1558?+28", f"{AWKWARD}1503? → 1475?−28"])

    page.locator(".players").get_by_role("link", name=AWKWARD).click()
    expect(page.get_by_role("heading", name="You lead 2–0")).to_be_visible()
    assert ada.get(page.url).status_code == 200, "the address should open in a new tab too"
    expect(page.get_by_role("heading", level=1)).to_have_text(AWKWARD)
    flut = page.get_by_role("region", name="Flut!")
    expect(flut).to_contain_text("1475?Rank 2 · Best 1503 · 3 rated games")
    expect(page.locator(".game-record")).to_have_count(1)
    expect(page.locator(".not-played")).to_contain_text("No game of CONFLUX")
    expect(flut.locator("dl")).to_have_text("Wins1Draws0Losses2")
    expect(flut.locator(".curve-plot")).to_have_accessible_name(
        "From 1500 to 1475. Lowest 1470, highest 1503."
    )
    flut.get_by_role("slider").press("ArrowLeft")
    expect(flut.get_by_role("slider")).to_have_attribute("aria-valuetext", "1503\xa0· Jan 5, 2027")
    outcomes = page.locator(".past-game strong")
    expect(outcomes).to_have_text(["Lost", "Won", "Lost"])

    page.get_by_label("Opponent").select_option(WIDE)
    expect(outcomes).to_have_text(["Won"])
    screen.link(WIDE).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(WIDE)
    assert list(overflow(page)) == []
    page.go_back()
    expect(page.get_by_label("Opponent")).to_have_value(WIDE)
    expect(outcomes).to_have_text(["Won"])


def test_the_lists_lead_to_members_and_finished_games_are_filtered(club, ada, bo, open_screen):
    dots = club.guest("..")
    play_out(ada.open("flut", dots, width=3, height=3), ada, dots)
    club.run(club.house.write(start_season, LIVE))
    short = bo.move(ada.open("conflux", bo), "resign")
    screen = open_screen(club).sign_in_as(ada)
    page = screen.visit("/games")
    cards = page.locator(".game-card-text > span")
    page.get_by_label("Opponent").select_option("Bo")
    expect(cards).to_have_text(["CONFLUX · Ada and Bo"])
    page.get_by_label("Game", exact=True).select_option("Flut!")
    expect(page.get_by_text("No finished game fits that choice.")).to_be_visible()

    screen.navigate(f"/games/{short['id']}")
    expect(page.locator(".result")).to_contain_text("Not rated: the game ended before everyone")
    expect(page.locator(".scoreboard").get_by_role("link")).to_have_text(["Ada", "Bo"])

    screen.navigate("/scores/flut/live")
    expect(page.get_by_text("Season 2, since Jan 5, 2027")).to_be_visible()
    expect(page.locator(".rating-list tbody tr")).to_have_text(["1Ada1530?1", "2..1470?1"])
    for part in ".past-seasons", ".byline":
        expect(page.locator(part).get_by_role("link")).to_have_text(["Ada", ".."])
    page.locator(".rating-list").get_by_role("link", name="..").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("..")

    screen.navigate("/players/Nobody")
    screen.link("Find a player").click()
    expect(page.locator(".all-players").get_by_role("link")).to_have_text(["..", "Ada", "Bo"])
    page.get_by_role("textbox").fill("b")
    screen.hurry_until(page.get_by_text("1 player found."))
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Bo")
    expect(screen.button("Challenge Bo")).to_be_visible()

    club.sql("UPDATE accounts SET standing = 'banned' WHERE name = 'Bo'")
    screen.navigate(f"/games/{short['id']}")
    page.locator(".scoreboard").get_by_role("link", name="Bo").wait_for()
    expect(screen.button("Rematch")).to_have_count(0)
    square = screen.square(12)
    screen.square(13).press("ArrowLeft")
    expect(square).to_be_focused()
    assert square.evaluate(IS_UNDER_THE_FINALE)
    screen.link("Bo").click()
    expect(page.locator(".profile-name .tag")).to_have_text("No longer plays here")
    expect(screen.button("Challenge Bo")).to_have_count(0)
