"""A game of each, with real clicks and keys, in a second browser engine."""

import pytest

from tests.browser.firefox import ENTER, open_firefox
from tests.samples import SHORTEST_FLUT

ON_A_DARK_SYSTEM = {"ui.systemUsesDarkTheme": 1, "intl.accept_languages": "en"}
PLAYABLE = "[aria-disabled=false]"


@pytest.mark.slow
def test_both_games_are_played_to_their_end_in_firefox(served, home, tmp_path):
    # One test, because starting Firefox takes longer than a game.
    with open_firefox(tmp_path, ON_A_DARK_SYSTEM) as firefox:
        play_flut(firefox, served, home)
        check_the_themes(firefox)
        play_conflux(firefox, served, home)
    assert firefox.faults == []


def play_flut(firefox, served, home):
    game = home.start("flut", "Ada", "Bo", width=3, height=3)
    firefox.visit(f"{served.url}/games/{game['id']}")
    for number, bucket in enumerate(SHORTEST_FLUT, 1):
        firefox.click(f"[data-bucket={bucket}]{PLAYABLE}")
        firefox.find(f".last-moves ol[start='{number}'], .result")
    assert firefox.text(".result h2").strip() == "Ada wins"


def check_the_themes(firefox):
    def colours():
        liquid = firefox.style(".cell[data-seat='0'] .liquid:not(.after-fill)", "fill")
        return liquid, firefox.style("body", "backgroundColor")

    assert firefox.style("#old-browser", "display") == "none"
    assert colours() == ("rgb(61, 147, 245)", "rgb(10, 24, 34)")
    firefox.click("header [aria-haspopup=dialog]")
    firefox.click("dialog input[value=light]")
    assert colours() == ("rgb(26, 115, 224)", "rgb(247, 242, 232)")


def play_conflux(firefox, served, home):
    firefox.visit(served.url)
    firefox.click(".poster:has(.conflux-art) .button.primary")
    firefox.find(".square[data-square]")
    game = home.show({"id": firefox.evaluate("location.pathname")["value"].rpartition("/")[2]})
    for square in served.squares(game, "900"):
        firefox.click(f"[data-square='{square}']{PLAYABLE}")
        firefox.find(f"[data-square='{square}'].up")
    firefox.click("button.solve")
    firefox.find(".guess input:focus")
    firefox.type(served.deal(game).phrase.lower() + ENTER)
    assert firefox.text(".result .phrase") == served.deal(game).phrase
    assert firefox.text(".result h2").strip() == f"{game['players'][game['due'][0]]['name']} wins"
