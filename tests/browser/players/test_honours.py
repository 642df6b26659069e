"""A tournament's winner in the News, in the scores and on their page, and the owners' log."""

from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.browser.test_every_page import overflow
from tests.lived_in import play_out


def decide(director, owner, players, name, game):
    """A league of three, whose results an owner enters: the earlier in the alphabet wins."""
    body = {"name": name, "format": "league", "options": {"game": game}}
    path = f"/tournaments/{director.ok('POST', '/tournaments', body)['id']}"
    for player in players:
        player.ok("POST", f"{path}/join")
    for verb in ("start", "next", "next"):
        (table,) = director.ok("POST", f"{path}/{verb}")["rounds"][-1]["games"]
        places = [1 + (each != min(table["players"])) for each in table["players"]]
        owner.ok("PUT", f"{path}/results/{table['id']}", {"places": places})
    return path


def test_a_win_is_told_everywhere(club, clock, ada, bo, cy, open_screen):
    olga = club.first_owner()
    spring = decide(bo, olga, (ada, bo, cy), "Spring <b>", "flut")
    for _ in range(7):
        clock.advance(seconds=1)
        play_out(bo.open("flut", cy, width=3, height=3), bo, cy)
    decide(bo, olga, (ada, bo, cy), "Größe: " + "W" * 53, "conflux")
    file = ada.get(f"{spring}/standings.csv")
    assert file.headers["content-type"] == "text/csv; charset=utf-8"
    assert 'attachment; filename="Spring-b-standings.csv"' in file.headers["content-disposition"]

    screen = open_screen(club, **PHONE).sign_in_as(olga)
    page = screen.visit("/scores/flut/live")
    headlines = page.locator(".newspaper h3")
    expect(headlines).to_have_count(7)
    expect(headlines.first).to_contain_text("Ada wins “Größe")
    assert list(overflow(page)) == []
    latest = page.locator(".newspaper article", has_text="No. 7")
    expect(latest).to_contain_text("Bo wins with a clean sweep")
    expect(latest).to_contain_text("nobody else had any. Bo has now won 7 games in a row.")
    expect(latest.locator("a[href$='/replay']")).to_have_accessible_name("Replay of No. 7")
    page.locator(".newspaper").get_by_label("Next page").click()
    expect(headlines).to_have_count(2)
    expect(headlines.last).to_have_text("Ada wins “Spring <b>”")
    expect(headlines.last.get_by_role("link")).to_have_attribute("href", spring)

    page.locator(".tournament-story").get_by_role("link", name="Ada", exact=True).click()
    expect(page.locator(".podiums h2")).to_have_text("2 tournaments won")
    assert list(overflow(page)) == []

    screen.navigate("/scores/conflux/live")
    expect(page.locator(".entries li")).to_contain_text(["AdaGröße"])
    screen.navigate("/club/log")
    entries = page.get_by_role("link", name="Decided a result in a tournament")
    expect(entries.last).to_have_attribute("href", spring)
