from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.serving import serve


def test_an_open_page_says_when_the_house_is_gone_and_plays_on_after(open_screen, tmp_path, clock):
    with serve(tmp_path, clock) as served:
        screen = open_screen(served)
        page = screen.open(served.client().start("flut", "Ada", "Bo"))
    expect(page.locator(".connection")).to_contain_text("reconnecting")
    with serve(tmp_path, clock, port=urlsplit(served.url).port):
        screen.hurry_until(page.locator(".connection:empty"))
        screen.press(screen.bucket("a1"))
        screen.hurry_until(page.get_by_role("heading", name="Bo’s turn"))


def test_a_tab_that_was_offline_says_so_and_catches_up(club, open_screen, ada, bo):
    game = ada.open("flut", bo)
    page = open_screen(club).sign_in_as(bo).open(game)
    page.context.set_offline(True)
    expect(page.locator(".connection")).to_contain_text("reconnecting")
    ada.fill(game, "a1")
    page.context.set_offline(False)
    expect(page.locator(".turn h2")).to_have_text("Your turn")
    expect(page.locator(".connection")).to_be_empty()


def test_a_tab_that_slept_opens_its_stream_again(club, open_screen, ada, bo):
    screen = open_screen(club).sign_in_as(bo)
    with screen.page.expect_response("**/events"):
        page = screen.open(ada.open("flut", bo))
    with page.expect_request("**/events"):
        page.clock.fast_forward("01:00:00")
    expect(page.locator(".connection")).to_be_empty()
