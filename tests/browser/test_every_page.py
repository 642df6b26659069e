"""What must hold on every page, in every state that a tour can reach."""

import re
from pathlib import Path

import pytest

from tests.browser.screen import PHONE
from tests.languages import bracketed
from tests.serving import serve

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

WORDS_ON_THE_PAGE = """() => {
  const found = [];
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const given = walker.currentNode.parentElement.closest(".cells, .phrase, .letters-so-far");
    if (!given) found.push(walker.currentNode.data);
  }
  for (const name of ["aria-label", "title", "placeholder"]) {
    for (const each of document.querySelectorAll(`[${name}]`)) found.push(each.getAttribute(name));
  }
  return [...found, document.title];
}"""

# Names, and what the browser itself puts into German.
UNTRANSLATED = re.compile(
    r"Tidehall|CONFLUX|X-Flut|Flut!|Preact|htm|Bricolage Grotesque|Ada|Bo|Pebble|\bund\b"
    r"|\w+tag, \d+\. \w+|Mittwoch, \d+\. \w+|\b[a-k]\d*\b"
)


def tour(served, screen):
    """Stops on each page, and in each of its dialogs."""
    home, page = served.client(), screen.page
    finished = home.fill_to_the_end(home.start("flut", "Ada", "Bo", width=3, height=3))
    flut = home.fill(home.start("flut", "Ada", "Bo", None, width=11, height=11), "a1")
    won = home.move(home.start("conflux", "Ada", "Bo"), "resign")

    def stops(*paths):
        for path in paths:
            screen.visit(path)
            yield path
            for opener in page.locator("main [aria-haspopup=dialog]").all():
                opener.click()
                page.get_by_role("dialog").wait_for()
                yield f"{path}: {opener.text_content()}"
                page.keyboard.press("Escape")

    games = (f"/games/{game['id']}" for game in (finished, flut, won))
    by_game = (
        f"/{part}/{game}" for part in ("new", "rules", "scores") for game in ("flut", "conflux")
    )
    yield from stops("/", "/about", "/nowhere", f"/games/{won['id']}/replay", *games, *by_game)

    conflux = home.start("conflux", "Ada", "Bo", solve_seconds=600)
    home.pick(conflux, *served.squares(conflux, "100"))
    yield from stops(f"/games/{conflux['id']}")
    home.move(conflux, "solve")
    page.locator(".guess").wait_for()
    yield "the guess"
    page.locator("header [aria-haspopup=dialog]").click()
    page.get_by_role("dialog").wait_for()
    yield "the settings"


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["desk", "phone"]
)
def test_every_page_is_accessible_and_fits_its_screen(served, open_screen, options):
    screen = open_screen(served, reduced_motion="reduce", **options)
    screen.page.add_init_script(path=AXE)
    faults = {}
    for stop in tour(served, screen):
        found = screen.page.evaluate("(runOnly) => axe.run({ runOnly })", WCAG)["violations"]
        faults[stop] = [(each["id"], each["nodes"][0]["html"]) for each in found]
        if screen.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults[stop].append("too wide")
    assert {stop: found for stop, found in faults.items() if found} == {}


def test_every_visible_word_comes_from_the_catalogue(open_screen, tmp_path, clock):
    with serve(tmp_path, clock, catalogues=bracketed(tmp_path)) as served:
        screen = open_screen(served, locale="de-DE")
        strays = set()
        for _ in tour(served, screen):
            for text in screen.page.evaluate(WORDS_ON_THE_PAGE):
                rest = UNTRANSLATED.sub("", re.sub("⟦.*⟧", "", text))
                strays.update(re.findall(r"[^\W\d]+", rest))
    assert strays == set()
