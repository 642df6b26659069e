import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.serving import serve


@pytest.fixture
def screen(club, open_screen, ada):
    return open_screen(club, locale="en-GB", timezone_id="Europe/Berlin").sign_in_as(ada)


def test_the_first_to_sit_chooses_the_game_and_is_told_how_long_it_takes(screen, bo):
    page = screen.visit("/tables")
    page.get_by_role("link", name="Table 07").click()
    expect(page.locator(".notice")).to_contain_text("about 12 days")
    screen.button("Players: more").click()
    expect(page.locator(".notice")).to_contain_text("about 8 days")
    page.get_by_label("By invitation").check()
    screen.button("Take a seat").click()
    page.get_by_role("heading", name="Waiting for 2 more players").wait_for()
    table = bo.ok("GET", "/tables/7")
    assert (table["waiting"], table["state"], table["game_id"]) == (True, "out", None)
    screen.link("Next table").click()
    page.get_by_text("This table is empty").wait_for()
    screen.link("Previous table").click()
    screen.button("Leave").click()
    expect(page.get_by_role("link", name="Table 07")).to_have_attribute("data-state", "empty")

    screen.link("New game").click()
    screen.button("Take a seat").wait_for()
    bo.open("flut", pace="daily")
    screen.button("Take a seat").click()
    expect(page.locator(".table-bar")).to_contain_text("Table 02")


def test_one_button_leads_through_the_due_games_and_each_move_is_confirmed(screen, ada, bo, clock):
    clock.now = datetime(2027, 3, 27, 19, tzinfo=UTC)
    first, second = (ada.open("flut", bo, pace="daily") for _ in range(2))
    page = screen.visit("/tables")
    expect(page).to_have_title(re.compile(r"^\(2\) "))
    expect(page.locator(".daily-game")).to_contain_text(["Your turn", "Your turn"])
    screen.link("Play my next turn").click()

    screen.bucket("c3").dblclick()
    expect(page.locator(".confirmation")).to_contain_text("This is your move for today.")
    bo.fill(first, "a1")
    assert ada.show(first)["due"] == [0]
    screen.button("Fill c3").click()
    expect(page.locator(".turn h2")).to_have_text("Next turn tomorrow at 09:00")
    own = page.get_by_role("row").filter(has=page.get_by_label("you"))
    expect(own.get_by_role("cell")).to_have_text(["1", "0", "0", "09:00"])
    expect(page).to_have_title(re.compile(r"^\(1\) "))

    page.get_by_role("button", name="Play my next turn").click()
    expect(page).to_have_url(re.compile(second["id"]))
    expect(page.get_by_role("button", name="Play my next turn")).to_have_count(0)


def test_a_tournaments_game_takes_part_without_a_table(club, screen, ada, bo, cy, clock):
    options = {"game": "flut", "pace": "daily"}
    wanted = {"name": "<b>Winter</b>", "format": "league", "round_days": 30, "options": options}
    path = f"/tournaments/{bo.ok('POST', '/tournaments', wanted)['id']}"
    for person in (bo, ada, cy):
        person.ok("POST", f"{path}/join")
    (game,) = bo.ok("POST", f"{path}/start")["rounds"][0]["games"]
    clock.advance(days=12)
    page = screen.visit("/tables")
    card = page.locator(".daily-game")
    expect(card).to_contain_text(re.compile("Cy.*Your turn.*hours left.*<b>Winter</b>.*Round 1"))
    screen.button("Clock").click()
    expect(page.locator(".clock .warning")).to_contain_text("Tournament game against Cy: move by")
    page.keyboard.press("Escape")
    card.click()
    expect(page).to_have_url(re.compile(game["id"]))
    expect(page.locator(".table-bar")).to_contain_text("Daily Flut!")


def test_the_clock_shows_the_next_turn_in_ones_own_time_zone(club, open_screen, ada, bo):
    ada.fill(ada.open("flut", bo, pace="daily"), "a1")
    tokyo = open_screen(club, locale="en-GB", timezone_id="Asia/Tokyo").sign_in_as(ada)
    page = tokyo.visit("/tables")
    expect(page.locator(".daily-game")).to_contain_text(re.compile("Bo.*Next turn today at 17:00"))
    tokyo.button("Clock").click()
    clock = page.locator(".clock")
    expect(clock).to_contain_text("05:00")
    expect(clock).to_contain_text("Your next turn is today at 17:00: Table 01.")


def test_a_double_filling_and_the_last_warning_are_shown_plainly(screen, ada, bo, clock):
    game = ada.open("flut", bo, pace="daily")
    bo.fill(game, "e5")
    clock.advance(days=11, hours=12)
    page = screen.open(game)
    expect(page.locator(".timing small")).to_have_text(["", "away 11 days"])
    expect(page.locator(".stage-top")).to_contain_text("Two moves this turn")
    expect(page.locator(".warning")).to_contain_text("19 Jan at 21:00, or you lose on time")
    screen.bucket("a1").click()
    page.keyboard.press("Enter")
    expect(page.locator(".stage-top")).to_contain_text(
        "second move is left. It expires tonight at midnight"
    )
    expect(page.locator(".warning")).to_have_count(0)


@pytest.mark.parametrize(
    ("retried", "told"), [("a1", ""), ("c3", "Your earlier move had arrived, and it stands.")]
)
def test_a_filling_that_is_tried_again_after_a_lost_reply_is_made_once(
    screen, ada, bo, clock, retried, told
):
    game = ada.open("flut", bo, pace="daily")
    clock.advance(days=4)
    page = screen.page
    # The house gets the move, but neither its reply nor its stream gets back.
    page.route("**/events?*", lambda route: None)
    page.route("**/moves", lambda route: (route.fetch(), route.abort()))
    screen.open(game)
    screen.bucket("a1").click()
    screen.button("Fill a1").click()
    screen.hurry_until(page.get_by_text("Try it again."))

    page.unroute("**/moves")
    screen.bucket(retried).click()
    screen.button(f"Fill {retried}").click()
    expect(page.locator(".stage-top")).to_contain_text("second move is left")
    assert (ada.show(game)["seq"], page.locator(".toast").text_content()) == (1, told)
    screen.pass_time(2)
    screen.bucket("a1").click()
    screen.button("Fill a1").click()
    expect(screen.bucket("a1")).to_have_accessible_name(re.compile("two thirds"))


def test_an_empty_tables_page_leads_to_the_game_of_whoever_sits_down(screen, bo):
    page = screen.visit("/tables/3")
    page.get_by_text("This table is empty").wait_for()
    bo.open("flut", pace="daily", table=3)
    screen.hurry_until(page.get_by_role("heading", name="Waiting for 1 more player"), step=1)


def test_a_tables_page_keeps_its_game_at_the_end_and_later_links_to_the_result(screen, ada, bo):
    game = ada.open("flut", bo, pace="daily")
    page = screen.visit("/tables/1")
    screen.game()
    bo.move(game, "resign")
    screen.hurry_until(page.locator(".result"))
    screen.navigate("/tables/1")
    expect(page.locator(".last-game")).to_contain_text("Ada wins")
    screen.link("See the result").click()
    assert screen.game()["id"] == game["id"]
    screen.button("Rematch").click()
    expect(page.locator(".seated .tag")).to_have_text(["reserved", "you"])


def test_a_full_house_offers_no_new_game_and_joining_a_table_asks_first(
    tmp_path, clock, open_screen
):
    with serve(tmp_path, clock, public={}, tables=1) as club:
        ada, bo = club.guest("Ada"), club.guest("Bo")
        game = bo.open("flut", pace="daily", width=4, height=4, borders=False)
        screen = open_screen(club).sign_in_as(ada)
        page = screen.visit("/tables")
        wanted = page.locator(".open-tables")
        expect(wanted).to_contain_text("Every table is taken")
        expect(wanted).to_contain_text("Table 01 · 4×4 · No borders · 1 seat free")
        expect(wanted.get_by_role("link")).to_have_text(["Bo", "Join"])
        screen.link("Join").click()
        expect(page.locator(".join .notice")).to_contain_text("about 8 days")
        screen.link("Not now").click()
        expect(page).to_have_url(f"{club.url}/")
        assert ada.show(game)["status"] == "waiting"
        page.go_back()
        screen.button("Take a seat").click()
        assert ada.show(screen.game())["status"] == "running"
