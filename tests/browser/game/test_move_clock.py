import re
from datetime import timedelta

from playwright.sync_api import expect


def test_a_quick_clock_waits_for_the_animation_warns_late_and_runs_out(
    club, open_screen, ada, bo, clock
):
    game = ada.open("flut", bo, move_seconds=20)
    screen = open_screen(club).sign_in_as(ada)
    screen.page.clock.set_fixed_time(clock.now)
    page = screen.open(game)
    timer = page.get_by_role("timer")
    # The clock starts five seconds into the game.
    expect(timer).to_have_text("0:20")
    expect(timer).to_have_class("move-clock still")
    page.clock.set_fixed_time(clock.now + timedelta(seconds=12))
    expect(timer).to_have_text("0:13")
    expect(timer).to_have_class("move-clock")
    clock.advance(seconds=20)
    page.clock.set_fixed_time(clock.now)
    expect(timer).to_have_text(re.compile(r"0:05\s*Move, or you lose on time"))

    page.clock.pause_at(clock.now)
    screen.bucket("a1").click()
    expect(page.locator(".turn h2")).to_have_text("Ada fills a1")
    expect(timer).to_have_text("0:20")
    page.clock.resume()
    expect(page.locator(".turn h2")).to_have_text("Bo’s turn")
    clock.advance(seconds=21)
    expect(page.locator(".result")).to_contain_text("Bo ran out of time.")
    expect(page.locator(".players .tag")).to_have_text("out of time")
