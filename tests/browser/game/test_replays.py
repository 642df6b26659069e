import json

from playwright.sync_api import expect

from tests.samples import FLUT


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
