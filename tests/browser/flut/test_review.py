import re
import time
from itertools import combinations, pairwise

import pytest
from playwright.sync_api import expect

from tests.bots.flut.reviewing import CARELESS
from tests.browser.screen import PHONE
from tidehall import Refusal
from tidehall.bots.flut import review as reviewing

READ_THE_PAGE = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((each) => each.textContent);
  const across = (element) => parseFloat(element.style.left);
  return {
    sentence: texts(".coach-figures").join(" "),
    legend: texts(".outlooks strong"),
    names: texts(".outlooks bdi"),
    chosen: texts(".turning-points [aria-current=true] > :is(i, span:not(.emblem))"),
    cursor: across(all(".graph b")[0]),
    marks: Object.fromEntries(all(".graph i").map((i) => [i.textContent, across(i)])),
    bands: all(".graph path[data-seat]").map((band) => band.getAttribute("d")).reverse(),
    advised: all(".advised").map((each) => each.dataset.bucket),
    mistaken: all(".mistaken").map((each) => each.dataset.bucket),
  };
}"""


def numbers(text):
    """Those that stand alone, and so are no bucket's row."""
    return [int(each) for each in re.findall(r"\b\d+", text)]


def lost_by_bo(home):
    game = home.start("flut", "Ada", "Bo", width=4, height=4)
    return home.move(home.fill(game, "b2", "c2", "b2", "c2", "b2"), "resign", seat=1)


def careless_game(home):
    game = home.fill(home.start("flut", "Ada", "Bo", "Cy", width=4, height=4), *CARELESS.split())
    return home.move(home.move(game, "resign", seat=1), "resign", seat=2)


def test_a_player_tries_their_mistake_again_sees_both_lines_and_plays_on(screen, home):
    game = lost_by_bo(home)
    page = screen.open(game)
    screen.link("Review with the coach").click()
    comment, place = page.locator(".comment"), page.locator(".transport > span")
    page.get_by_role("button", name="Move 4: c2 (better: ?)").click()
    review = home.ok("GET", f"/games/{game['id']}/review")
    (point,) = (each for each in review["turning_points"] if each["move"] == 4)
    better = point["better"]

    def assert_no_answer():
        expect(page.locator(".advised")).to_have_count(0)
        assert better not in comment.inner_text() + screen.announced()

    screen.hear("Bo filled c2, and the chance of winning fell")
    assert_no_answer()
    page.keyboard.press("ArrowLeft")
    expect(comment).to_contain_text("next move is a turning point")
    assert_no_answer()
    page.keyboard.press("ArrowRight")
    screen.button("Try again from here").press("Enter")
    expect(page.locator(".attempt-bar")).to_contain_text("Not the real game")
    expect(page.locator("[data-bucket]:focus")).to_have_count(1)
    screen.bucket("c2").click()
    screen.hear("c2 is the move that was played.")
    expect(screen.button("Try another move")).to_be_focused()
    assert_no_answer()
    page.keyboard.press("Enter")
    screen.bucket(better).click()
    screen.hear(f"Yes! {better} is the coach’s move too.")
    page.go_back()
    expect(screen.button("Play out c2")).to_be_focused()
    expect(screen.bucket("c2")).to_have_accessible_name(re.compile("Marked as a mistake"))

    page.reload()
    expect(comment.locator("p").first).to_have_text(f"Bo filled c2. {point['played_reason']}")
    expect(comment.locator("p").last).to_contain_text(f"With {better}, the chance")
    expect(page.locator(".advised")).to_have_attribute("data-bucket", better)
    for line in (point["played_line"], point["better_line"]):
        screen.button(f"Play out {line[0]}").click()
        expect(page.locator(".line-bar li")).to_have_text(line)
        screen.hear(f"Bo fills {line[0]}")
    page.keyboard.press("Escape")
    expect(place).to_have_text("Move 4 of 6")

    screen.button("Play on from here").click()
    screen.answer("Start the practice game")
    expect(screen.button("Undo")).to_have_attribute("aria-disabled", "true")
    practice = home.show(screen.game())
    assert (practice["played_on"]["move"], practice["players"][1]["yours"]) == (4, True)
    screen.link("Back to the review").click()
    expect(place).to_have_text("Move 4 of 6")


@pytest.mark.parametrize("finished", [lost_by_bo, careless_game])
def test_every_number_on_the_page_agrees_with_every_other(screen, home, finished):
    game = finished(home)
    page, last = screen.visit(f"/games/{game['id']}/review"), game["seq"]
    page.locator(".coach-buttons").wait_for()
    opened_at = numbers(page.locator(".transport > span").inner_text())[0]
    for listed in page.locator(".turning-points button").all():
        listed.click()
        screen.button("Show the answer").click()
    seen = []
    # Backwards, since a step forward hides the marks on the board while it is animated.
    for move in range(last, -1, -1):
        page.get_by_role("slider").fill(str(move))
        expect(page.locator(".transport > span")).to_have_text(f"Move {move} of {last}")
        seen.insert(0, page.evaluate(READ_THE_PAGE))

    legends = [numbers(" ".join(each["legend"])) for each in seen]
    for move, (now, legend) in enumerate(zip(seen, legends, strict=True)):
        assert sum(legend) == 100
        assert now["cursor"] == pytest.approx(100 * move / last, abs=0.01)
        tops = [float(re.search(rf"L{move} (-?[\d.]+)", band)[1]) for band in now["bands"]]
        assert [round(100 * (below - top)) for below, top in pairwise([1, *tops])] == legend
        assert bool(now["mistaken"]) == bool(now["chosen"]) == ("%" in now["sentence"])

    points = [(move, now) for move, now in enumerate(seen) if now["chosen"]]
    assert len(points) == page.locator(".turning-points li").count() == len(seen[0]["marks"])
    for ordinal, (move, now) in enumerate(points, 1):
        seat, (good, bad) = now["names"].index(now["sentence"].split()[0]), numbers(now["sentence"])
        (played,), (better,) = now["mistaken"], now["advised"]
        assert (good, bad) == (legends[move - 1][seat], legends[move][seat])
        assert f"filled {played}. With {better}," in now["sentence"]
        assert [each.strip() for each in now["chosen"]] == [
            str(ordinal),
            f"Move {move}: {played} (better: {better})",
            f"\N{MINUS SIGN}{good - bad}%",
        ]
        assert now["marks"][str(ordinal)] == now["cursor"]
    assert opened_at == points[0][0]


def test_close_turning_points_neither_cover_nor_give_away_each_other(served, open_screen, home):
    game = home.start("flut", "Ada", "Bo", width=11, height=11)
    game = home.move(
        home.fill(game, *(f"{c}{row}" for row in range(1, 7) for c in "acegik")), "resign"
    )
    point = {"played": "a1", "better": "b1", "chance_played": 0.03, "chance_better": 0.5}
    review = {
        "moments": [{"chances": [0.03, 0.97]}] * (game["seq"] + 1),
        "turning_points": [
            point | {"move": move, "seat": int(move != 31)} for move in range(30, 35)
        ],
    }
    game["players"][1]["yours"] = False
    screen = open_screen(served, **PHONE)
    screen.page.route("**/api/v1/games/*?peek=true", lambda route: route.fulfill(json=game))
    screen.page.route("**/api/v1/games/*/review?*", lambda route: route.fulfill(json=review))
    page = screen.visit(f"/games/{game['id']}/review")
    expect(page.locator(".graph i")).to_have_count(5)
    graph, *marks = (each.bounding_box() for each in page.locator(".graph, .graph i").all())
    for one, other in combinations(marks, 2):
        assert max(abs(one[axis] - other[axis]) for axis in "xy") >= 0.9 * one["width"]
    assert all(0 <= each["y"] - graph["y"] <= graph["height"] - each["height"] for each in marks)
    expect(page.locator(".facts")).to_be_visible()

    expect(page.locator(".transport")).to_contain_text("Move 31 of")
    page.get_by_role("button", name="Move 30: a1 (better: ?)").click()
    expect(page.locator(".comment")).to_contain_text("Try your own turning points first")
    expect(page.locator(".advised")).to_have_count(0)
    page.get_by_role("button", name="Move 31:").click()
    screen.button("Show the answer").click()
    expect(page.get_by_role("button", name="(better: b1)")).to_have_count(5)


def test_a_long_review_shows_its_progress_and_a_failed_one_can_be_tried_again(
    screen, home, monkeypatch
):
    shares = [0.0]

    def told_how_far(*_):
        while latest := shares[-1:]:
            yield from latest
            time.sleep(0.01)
        raise Refusal("no_engine", "the coach has stopped")

    with monkeypatch.context() as patched:
        patched.setattr(reviewing, "steps", told_how_far)
        page = screen.visit(f"/games/{lost_by_bo(home)['id']}/review")
        bar = page.get_by_role("progressbar", name="The coach is going over the game")
        for share in (0.25, 0.7):
            shares.append(share)
            expect(bar).to_have_js_property("value", share)
        expect(page.locator(".review")).to_contain_text("70%")
        screen.button("Next move").click()
        expect(page.locator(".transport")).to_contain_text("Move 1 of 6")
        shares.clear()
        expect(screen.button("Try again")).to_be_visible()
    screen.button("Try again").click()
    expect(page.get_by_role("button", name="Move 4:")).to_be_visible()
    expect(bar).to_have_count(0)
