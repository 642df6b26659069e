from playwright.sync_api import expect

from tests.browser.screen import PHONE


def test_a_whole_board_stays_in_reach_when_a_phone_is_turned_or_zoomed(served, home, open_screen):
    screen = open_screen(served, **PHONE)
    for game in home.start("flut", "A", "B", width=11, height=11), home.start("conflux", "A", "B"):
        page = screen.open(game)
        for width, height in (640, 320), (640, 400), (320, 640):
            page.set_viewport_size({"width": width, "height": height})
            board = page.get_by_role("grid").bounding_box()
            assert page.evaluate("document.documentElement.scrollWidth") == width
            assert 200 < board["height"] <= height
            expect(page.get_by_role("grid")).to_be_in_viewport(ratio=0.99)
