import re

from playwright.sync_api import expect

from tests.browser.today.problem_moves import wrong_move
from tidehall.errors import Refusal
from tidehall.house.flut import problems
from tidehall.problems import collection, trying


def has_a_second_choice(problem):
    """Whether the house answers the first move and can fill on, and the next move can be wrong."""
    start, line = problem.position, trying.line(problem.position)
    if len(line) < 3:
        return False
    answered = start.fill(line[0]).fill(line[1])
    return not answered.race.out and trying.share_of_wins(answered) < 1


LONG = next(filter(has_a_second_choice, map(collection.problem, collection.numbers_of(3))))


def playable(screen, bucket):
    place = screen.bucket(bucket)
    screen.hurry_until(place.and_(screen.page.locator("[aria-disabled=false]")), step=1)
    return place


def verdict(screen, words):
    card = screen.page.locator(".problem-verdict").filter(has_text=words)
    screen.hurry_until(card, step=1)
    return card


def test_the_first_try_outlasts_a_lost_reply_an_old_tab_and_midnight(
    club, clock, open_screen, monkeypatch
):
    monkeypatch.setattr(collection, "number_of_the_day", lambda day: LONG.number + (day.day != 5))
    first, reply, second = trying.line(LONG.position)[:3]
    mistake = wrong_move(LONG.position.fill(first).fill(reply))
    screen = open_screen(
        club, viewport={"width": 390, "height": 844}, has_touch=True, reduced_motion="reduce"
    )
    page = screen.visit("/today/flut")
    expect(page).to_have_url(re.compile("/today/flut/2027-01-05$"))
    screen.hear("and can force a win")
    expect(verdict(screen, "Your first try counts")).to_contain_text("A move adds a third")
    expect(page.locator(".problem-rules")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".cell[tabindex='0']")).to_have_attribute("aria-disabled", "false")
    old_tab = screen.new_tab()
    old_tab.visit("/today/flut/2027-01-05")

    page.route("**/tries", lambda route: (route.fetch(), route.abort()), times=1)
    screen.double_press(playable(screen, first))
    screen.hear("No connection. Trying again")
    verdict(screen, "find the next move")

    playable(old_tab, wrong_move(LONG.position)).click()
    verdict(old_tab, "find the next move")
    assert "throws" not in old_tab.announced()
    old_tab.page.close()

    clock.advance(days=1)
    page.clock.fast_forward("01:00")
    expect(screen.link("New puzzles are here.")).to_be_visible()
    playable(screen, mistake).tap()
    expect(page.get_by_text(f"Tap {mistake} again")).to_be_visible()
    screen.pass_time(1)
    screen.bucket(mistake).tap()
    expect(verdict(screen, f"{mistake} throws the win away")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("group", name="What happens then")).to_be_visible()
    expect(page.locator(".afterwards")).to_be_visible()
    assert "The solution" not in screen.announced()
    screen.button("Show the solution").click()
    screen.hear(f"The solution begins with {second}")

    screen.button("Try again does not count").click()
    page.reload()
    verdict(screen, "this try does not count")
    expect(page.get_by_role("heading", level=1)).to_have_text("Puzzle of January 5")
    playable(screen, second).click()
    screen.hear("That’s right")
    assert club.sql("SELECT state FROM daily_tries") == [("failed",)]

    screen.navigate("/today/flut/2027-01-04")
    expect(page.get_by_role("heading", level=1)).to_have_text("The puzzle of January 4 is over")

    def no_engine():
        raise Refusal("no_engine", "the engine cannot run")

    monkeypatch.setattr(problems, "check_engine", no_engine)
    screen.link("Play today’s Flut! puzzle").click()
    expect(screen.link("Play today’s CONFLUX")).to_be_visible()


def test_practice_begins_with_a_missed_win_and_goes_on_by_keyboard(club, ada, open_screen):
    board, seat = LONG.position.board, LONG.position.turn
    players = [ada, club.guest("Bo")]
    options = {name: getattr(board, name) for name in ("width", "height", "direction", "borders")}
    game = ada.open("flut", players[1], **options)
    players = players if game["players"][0]["name"] == "Ada" else players[::-1]
    for move in LONG.record.moves:
        players[move.seat].fill(game, move.bucket)
    players[seat].move(game, "resign")

    screen = open_screen(club, reduced_motion="reduce").sign_in_as(players[seat])
    page = screen.visit("/practice")
    expect(page.locator(".problem-origin")).to_contain_text("on January 5: you could have won here")
    review = f"/games/{game['id']}/review/{len(LONG.record.moves) + 1}"
    expect(screen.link("See its review")).to_have_attribute("href", review)
    screen.button("Give up").click()
    screen.answer("Give up")
    expect(screen.button("Next puzzle")).to_be_focused()
    page.keyboard.press("Enter")

    expect(page.locator(".problem-grade")).to_have_text("Level 1 of 5")
    position = collection.problem(club.sql("SELECT problem FROM practice")[0][0]).position
    box, solver = page.get_by_label("Type a move"), position.turn
    for bucket in trying.line(position):
        if position.turn == solver:
            playable(screen, bucket)
            box.fill(bucket)
            with page.expect_response("**/tries"):
                box.press("Enter")
        position = position.fill(bucket)
    verdict(screen, "Solved!")
    expect(page.locator(".practice-progress")).to_contain_text("2 more in a row for level 2")
    expect(screen.button("Next puzzle")).to_be_focused()
    page.keyboard.press("Enter")
    expect(box).to_be_focused()
    page.get_by_role("radio", name="4").check()
    expect(page.locator(".problem-grade")).to_have_text("Level 4 of 5")
