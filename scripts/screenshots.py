"""Take the manual's pictures from a real house: python -m scripts.screenshots"""

import tempfile
from functools import partial
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from scripts import party_picture, terminal_picture, tournament_picture
from tests.browser.screen import Screen, launch
from tests.serving import Clock, serve
from tests.term.emulator import by_telnet
from tests.term.sample import PASSWORD, sample_table
from tidehall import flut
from tidehall.bots.flut import choosing
from tidehall.web.client.release import STATIC

PICTURES = Path(__file__).parent.parent / "docs/pictures"
DESK = {"viewport": {"width": 1120, "height": 660}}


def conflux_picture(served, screen):
    home = served.client()
    game = home.start("conflux", "Ada", "Bo")
    squares = {card: served.squares(game, card) for card in served.deal(game).cards}
    missed = (squares["100"][0], squares["200"][0])
    home.pick(game, *squares["900"], *squares["600"], *squares["300"], *missed)
    home.pick(game, *squares["800"], *squares["400"])
    page = screen.open(game)
    page.locator(".first-time button").click()
    screen.pick(*squares["700"])
    page.locator(".square.match").first.wait_for()
    screen.hurry_until(page.locator(".square.open:not(.up)").nth(11))
    page.mouse.move(0, 0)


def flut_picture(served, screen):
    home, chance = served.client(), Random(4)
    game, position = home.start("flut", "Ada", "Bo", "Cy", width=7, height=6), flut.Game(7, 6, 3)
    while game["seq"] < 30 or max(_reach(game, name) for name in game["legal"]) < 8:
        careful = choosing.choose(position, position.turn, chance, "easy", seconds=1)
        bucket = chance.choice([careful, chance.choice(position.buckets())])
        game, position = home.fill(game, bucket), position.fill(bucket)
    screen.open(game)
    screen.bucket(max(game["legal"], key=partial(_reach, game))).hover()


def _reach(game, bucket):
    return len(game["floods"].get(bucket, ()))


def terminal(browser, folder):
    with sample_table(folder, Clock()) as club, by_telnet(club.ports["telnet"]) as caller:
        caller.answer("Your name", "Qwert").answer("Password", PASSWORD).sees("Daily Flut!")
        caller.press("f", "Your next turn")
        page = browser.new_page()
        page.set_content(terminal_picture.page(caller))
        page.locator("main").screenshot(path=PICTURES / "terminal.png")


def icons(browser):
    """The home screen's icons, from the SVG. Phones round the corners themselves."""
    drawing = (STATIC / "icon.svg").read_text(encoding="utf-8").replace('rx="14"', "")
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin: 0; display: grid">{drawing}')
        page.screenshot(path=STATIC / f"icon-{size}.png")


def main():
    PICTURES.mkdir(exist_ok=True)
    scenes = {"conflux": (conflux_picture, "dark"), "flut": (flut_picture, "light")}
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(Path(folder), Clock(), seed=3) as served,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        icons(browser)
        terminal(browser, Path(folder) / "club")
        party_picture.take(browser, Path(folder) / "party", PICTURES / "party.png")
        tournament_picture.take(browser, Path(folder) / "cup", PICTURES / "tournament.png")
        for name, (arrange, theme) in scenes.items():
            screen = Screen(browser, served.url, color_scheme=theme, **DESK)
            arrange(served, screen)
            screen.pass_time(1)
            # The picture's edge would cut through it.
            screen.page.locator(".footer").evaluate("footer => footer.remove()")
            screen.page.screenshot(path=PICTURES / f"{name}.png", animations="disabled")
            screen.page.context.close()


if __name__ == "__main__":
    main()
