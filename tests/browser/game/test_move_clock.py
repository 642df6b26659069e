import re

from playwright.sync_api import expect


def test_the_move_clock_warns_and_a_vanished_opponent_loses(club, open_screen, ada, bo, clock):
    game = ada.open("flut", bo)
    clock.advance(seconds=95)
    screen = open_screen(club).sign_in_as(ada)
    screen.page.clock.set_fixed_time(clock.now)
    page = screen.open(game)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"0:25\s*Move, or you lose on time"))
    page.locator("[data-bucket=a1]").click()
    expect(page.locator(".turn h2")).to_have_text("Bo’s turn")
    clock.advance(minutes=2)
    expect(page.locator(".result")).to_contain_text("Bo ran out of time.")
