import json

from playwright.sync_api import expect

from tests.samples import FLUT
from tidehall.records import MAX_BYTES


def test_a_finished_game_is_stepped_through_downloaded_and_opened_again(screen, home):
    game = home.fill_to_the_end(home.start("flut", "Ada", "Bo", width=3, height=3))
    page = screen.open(game)
    with page.expect_download() as download:
        screen.link("Download game file").click()
    screen.link("Replay").click()
    screen.button("Next move").click()
    expect(page.locator(".cell[data-seat]")).to_have_count(1)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".cell[data-seat]")).to_have_count(0)

    screen.visit("/games").get_by_label("Open a game file").set_input_files(download.value.path())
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


def test_a_record_that_cannot_be_opened_says_why_until_another_is_chosen(screen, tmp_path):
    page, path = screen.visit("/games"), tmp_path / "game.json"
    alert = page.get_by_role("dialog").get_by_role("alert")
    for text, cause in {
        json.dumps(FLUT | {"width": 40}): '"width" must be from 3 to 11, not 40.',
        "": "The file is empty.",
        "Dear Ada": "This is not a game file.",
        "x" * 8 * MAX_BYTES: "It is too large to be a game file.",
        json.dumps(FLUT)[:60]: "The file is cut off: its end is missing.",
    }.items():
        path.write_text(text)
        page.get_by_label("Open a game file").and_(page.locator("input")).set_input_files(path)
        expect(alert).to_have_text(f"game.json cannot be opened. {cause}")
    screen.pass_time(10)
    expect(alert).to_be_visible()
    path.write_text(json.dumps(FLUT))
    with page.expect_file_chooser() as chooser:
        screen.button("Choose another file").click()
    chooser.value.set_files(path)
    expect(page.locator(".transport")).to_contain_text("Move 0 of 1")


def test_a_reload_keeps_the_move_and_another_record_starts_at_the_beginning(screen, home, tmp_path):
    game = home.fill_to_the_end(home.start("flut", "Ada", "Bo", width=3, height=3))
    (path := tmp_path / "game.json").write_text(home.get(f"/games/{game['id']}/record").text)
    page, last = screen.page, game["seq"]
    place = expect(page.locator(".transport > span")).to_have_text

    def step_and_reload(to):
        page.get_by_role("slider").fill(str(to))
        place(f"Move {to} of {last}")
        page.reload()
        place(f"Move {to} of {last}")

    screen.visit(f"/games/{game['id']}/review").locator(".outlooks").wait_for()
    step_and_reload(1)
    screen.navigate(f"/games/{game['id']}/replay")
    place(f"Move 0 of {last}")
    step_and_reload(2)
    for _ in range(2):
        page.get_by_label("Open a game file").set_input_files(path)
        place(f"Move 0 of {last}")
        step_and_reload(3)
    screen.visit("/games").get_by_label("Open a game file").set_input_files(path)
    place(f"Move 0 of {last}")
