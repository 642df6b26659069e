import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.samples import FLUT
from tests.serving import serve


def test_a_game_is_resumed_from_the_home_page_and_can_be_discarded_there(screen, home):
    home.fill(home.start("flut", "Ada", "Bo"), "b2")
    page = screen.visit("/")
    page.get_by_role("link", name="Bo’s turn").click()
    expect(screen.bucket("b2")).to_have_accessible_name("b2, one third, Ada.")
    page.go_back()
    screen.button("Discard").click()
    page.get_by_role("dialog").get_by_role("button", name="Discard").click()
    expect(page.get_by_role("heading", name="Resume")).to_have_count(0)


def test_a_finished_game_is_stepped_through_downloaded_and_opened_again(screen, home):
    game = home.fill_to_the_end(home.start("flut", "Ada", "Bo", width=3, height=3))
    page = screen.open(game)
    with page.expect_download() as download:
        screen.link("Download record").click()
    screen.link("Step through").click()
    screen.button("Next move").click()
    expect(page.locator(".cell[data-seat]")).to_have_count(1)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".cell[data-seat]")).to_have_count(0)

    screen.visit("/").get_by_label("Open a record").set_input_files(download.value.path())
    page.locator(".transport").wait_for()
    page.reload()
    screen.button("To the end").click()
    expect(page.locator(".transport")).to_contain_text(f"Move {game['seq']} of {game['seq']}")
    expect(page.locator(".result h2")).to_have_text(f"{('Ada', 'Bo')[game['winners'][0]]} wins")


def test_a_replay_of_conflux_plays_through_to_the_phrase(served, screen, home):
    game = home.pick(home.start("conflux", "Ada", "Bo"), 1)
    home.move(game, "resign")
    page = screen.visit(f"/games/{game['id']}/replay")
    screen.button("Play through").click()
    screen.hurry_until(page.locator(".phrase"))
    expect(page.locator(".phrase")).to_have_text(served.deal(game).phrase)


def test_a_record_that_cannot_be_opened_says_why(screen, tmp_path):
    (path := tmp_path / "game.json").write_text(json.dumps(FLUT | {"width": 40}))
    page = screen.visit("/")
    page.get_by_label("Open a record").set_input_files(path)
    expect(page.get_by_role("alert")).to_have_text(
        'game.json cannot be opened. "width" must be from 3 to 11, not 40.'
    )


def test_an_open_page_says_when_the_house_is_gone_and_plays_on_after(open_screen, tmp_path, clock):
    with serve(tmp_path, clock) as served:
        screen = open_screen(served)
        page = screen.open(served.client().start("flut", "Ada", "Bo"))
    expect(page.locator(".connection")).to_contain_text("reconnecting")
    with serve(tmp_path, clock, port=urlsplit(served.url).port):
        screen.hurry_until(page.locator(".connection:empty"))
        screen.press(screen.bucket("a1"))
        screen.hurry_until(page.get_by_role("heading", name="Bo’s turn"))


def test_moves_make_a_sound_until_it_is_muted_and_choices_are_remembered(screen, home):
    screen.page.add_init_script("window.tones = 0; OscillatorNode.prototype.stop = () => tones++")
    page = screen.open(home.start("flut", "Ada", "Bo"))
    screen.press(screen.bucket("a1"))
    screen.hurry_until(page.get_by_role("heading", name="Bo’s turn"))
    assert page.evaluate("tones") == 1
    screen.button("Sound").click()
    screen.button("Settings").click()
    page.get_by_label("Dark").check()
    page.reload()
    screen.press(screen.bucket("b1"))
    screen.hurry_until(page.get_by_role("heading", name="Ada’s turn"))
    assert page.evaluate("tones") == 0
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_names_given_during_a_game_are_used_for_the_next(screen):
    page = screen.visit("/")
    play = page.get_by_label("Flut!").get_by_role("button", name="Play the computer")
    play.click()
    screen.button("Names").click()
    page.get_by_label("Player 1").fill("Ada")
    screen.button("Save").click()
    expect(page.locator(".players tbody th").first).to_have_text("Ada")
    screen.link("Play").click()
    play.click()
    expect(page.locator(".players tbody th").first).to_have_text("Ada")


@pytest.mark.parametrize("locale", ["en-US", "de-DE"])
def test_the_first_page_is_under_150_kb_compressed(club, open_screen, locale):
    assert 50_000 < sum(open_screen(club, locale=locale).bytes_of("/")) < 150_000
