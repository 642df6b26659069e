"""No test sees what an earlier one has done to its screen."""

import time

from tests.browser.spares import Spares

LEFT_BEHIND = "[localStorage.left, sessionStorage.left, history.length]"


def test_a_screen_is_handed_on_blank_or_not_at_all(browser, club, ada):
    spares = Spares(browser)
    unusual = {"viewport": {"width": 400, "height": 400}, "color_scheme": "dark"}
    first = spares.lend(club.url, unusual).sign_in_as(ada)
    first.visit("/about").evaluate("localStorage.left = sessionStorage.left = 'behind'")
    first.navigate("/account")
    first.page.clock.set_fixed_time(0)
    first.stop_time()
    first.page.route("**/about", lambda route: route.abort())
    spares.take_all_back()

    second = spares.lend(club.url, {})
    page = second.navigate("/about")
    assert page is first.page
    assert page.context.cookies() == []
    assert page.evaluate(LEFT_BEHIND) == [None, None, 2]
    assert page.evaluate("matchMedia('(width: 1280px) and (prefers-color-scheme: light)').matches")
    assert abs(page.evaluate("Date.now()") / 1000 - time.time()) < 3600
    page.evaluate("setTimeout(() => document.querySelector('h1').remove(), 10)")
    page.locator("h1").wait_for(state="detached")

    page.add_init_script("window.left = 'behind'")
    spares.take_all_back()
    assert page.is_closed()
