"""A party's big screen: that everything fits, and that it shows each thing at the right moment."""

import re

import pytest
from playwright.sync_api import expect

from tests.serving import serve

SMALL = {"width": 800, "height": 450}

# The boxes that reach out of the window, or whose content reaches out of them.
SPILLING = """() => [...document.querySelectorAll(".tv-fit, .tv-panel, .marquee")]
  .filter((box) => {
    const { right, bottom } = box.getBoundingClientRect();
    const content = box.matches(".tv-fit") && box.firstElementChild;
    return right > innerWidth || bottom > innerHeight
      || content.offsetWidth > box.clientWidth + 1 || content.offsetHeight > box.clientHeight + 1
      || (box.matches(".tv-panel") && box.scrollHeight > box.clientHeight + 2);
  })
  .map((box) => box.textContent)"""

COUNT_WAKE_LOCKS = """
window.wakeLocks = 0;
navigator.wakeLock.request = async () => {
  wakeLocks += 1;
  return { release: () => { wakeLocks -= 1 } };
};
"""


@pytest.fixture
def house(tmp_path, clock):
    with serve(tmp_path / "data", clock, party=True) as served:
        yield served


@pytest.fixture
def host(house):
    return house.client()


def open_party(host, format, names):
    """Everyone plays at the stage, so that the host can make all the moves."""
    code = host.ok("POST", "/parties", {"format": format, "options": {"game": "conflux"}})["code"]
    for name in names:
        host.ok("POST", f"/parties/{code}/members", {"name": name})
    return f"/parties/{code}", f"{host.url}/party/{code}/stage"


def solve(house, host, game):
    host.pick(game, *house.squares(game, "900"))
    host.move(game, "solve")
    host.move(game, "guess", text=house.deal(game).phrase)


def test_sixty_long_names_fit_on_a_tv_and_on_a_projector(house, host, open_screen):
    names = ["W" * 24, "שרה כהן", *(f"Maximiliane-Charlotte {n}" for n in range(58))]
    party, stage = open_party(host, "teams", names)
    page = open_screen(house, color_scheme="light", reduced_motion="reduce").visit(stage)

    def fits(heading):
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        for width, height in ((1024, 768), (1280, 720)):
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function(f"() => !({SPILLING})().length")

    fits("60 players are here")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    game = {"id": host.ok("POST", f"{party}/next")["game_id"]}
    fits("’s turn")
    expect(page.get_by_label("Invitation")).to_contain_text("The room is full")
    solve(house, host, game)
    fits("Standings")
    # Nobody has a phone to guess on.
    expect(page.get_by_text("No private guess")).to_have_count(0)
    host.ok("PATCH", party, {"options": {"game": "flut", "seats": 6}})
    fits("Team Nautilus")
    expect(page.get_by_label("Teams").locator("bdi")).to_have_count(60)
    host.ok("POST", f"{party}/end")
    fits(re.compile(r"^Team \w+ wins the evening!"))
    expect(page.locator("[data-place='1'] .tv-step-members bdi")).to_have_count(10)


def test_nothing_is_told_before_the_board_shows_it_or_celebrated_twice(house, host, open_screen):
    party, stage = open_party(host, "teams", ["Ada", "Bo", "Cy", "Di"])
    game = {"id": host.ok("POST", f"{party}/next")["game_id"]}
    seat = host.show(game)["due"][0]
    first, team_mate = (("Ada", "Cy"), ("Bo", "Di"))[seat]
    screen = open_screen(house, viewport=SMALL)
    page = screen.visit(stage)
    card = page.get_by_label("Scoreboard").get_by_role("listitem").nth(seat)
    expect(card).to_contain_text(first)
    screen.stop_time()

    # The stage falls three misses behind. The lock shows when each of them has arrived.
    for locked in (True, False, True):
        host.pick(game, house.squares(game, "100")[0], house.squares(game, "200")[0])
        host.ok("PATCH", party, {"locked": locked})
        expect(page.get_by_text("The room is locked")).to_have_count(int(locked))
    expect(page.locator(".square.miss")).to_have_count(2)
    screen.pass_time(1)
    expect(card).to_contain_text(first)
    missing = page.locator(".tv-game:has(.square.miss)")
    screen.hurry_until(missing.get_by_role("heading", name=f"{team_mate}’s turn"), step=1)

    solve(house, host, game)
    screen.hurry_until(page.get_by_role("heading", name="And the winner is…"), step=1)
    expect(page.get_by_role("heading", name="Standings")).to_have_count(0)
    screen.hurry_until(page.get_by_role("heading", name="Standings"), step=2)
    solver = ("Di solved the puzzle for Team Manta.", "Cy solved the puzzle for Team Orca.")[seat]
    expect(page.locator(".tv-outcome")).to_contain_text(solver)

    host.ok("POST", f"{party}/end")
    expect(page.get_by_role("heading", name="And the winner is…")).to_be_visible()
    screen.hurry_until(page.get_by_role("heading", name="wins the evening!"), step=1)
    screen.hurry_until(page.locator(".confetti"))
    page.clock.resume()
    page.reload()
    page.locator(".tv-podium").wait_for()
    assert page.locator(".tv-podium.ceremony").count() == 0

    # A stage follows to the next party, whichever screen has opened it.
    again = host.ok("POST", f"{party}/again")["code"]
    expect(page.get_by_label("Invitation")).to_contain_text(f"Code: {again}")
    host.ok("POST", f"/parties/{again}/end")
    screen.button("Start a new party").click()
    expect(page.get_by_label("Invitation")).to_be_visible()
    assert host.ok("GET", f"/parties/{again}")["successor"] in page.url


def test_a_child_plays_at_the_stage_which_stays_awake(served, home, screen):
    party, stage = open_party(home, "queue", ["Ada", "Bo"])
    game = {"id": home.ok("POST", f"{party}/next")["game_id"]}
    screen.page.set_viewport_size(SMALL)
    screen.page.add_init_script(COUNT_WAKE_LOCKS)
    page = screen.visit(stage)
    # This house answers on loopback only.
    expect(page.get_by_label("Invitation")).to_contain_text("tidehall party")
    page.wait_for_function("() => wakeLocks === 1")
    page.evaluate("wakeLocks = 0; document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => wakeLocks === 1")

    screen.pick(*served.squares(game, "900"))
    screen.button("SOLVE PUZZLE").click()
    page.get_by_label("Your guess").fill("not this")
    page.keyboard.press("Enter")
    screen.hurry_until(page.locator(".tv-wrong", has_text="“not this” is not it."))

    # Escape leaves the focus in the host's bar, which fades all the same.
    screen.button("Game").click()
    page.get_by_role("dialog").wait_for()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    screen.pass_time(4)
    expect(page.locator(".tv-controls")).to_have_css("opacity", "0")
    page.keyboard.press("Tab")
    expect(page.locator(".tv-controls")).to_have_css("opacity", "1")
    screen.navigate("/about")
    page.wait_for_function("() => wakeLocks === 0")
