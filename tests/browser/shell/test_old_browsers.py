"""The notice for a browser that is too old."""

import re

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("feature", "unreadable", "locale", "words"),
    [
        (":has(", ":unknown(", "en-US", "too old.*Safari 16.5, Firefox 121.*112.*iOS 16.5"),
        ("& >", "? >", "de-DE", "zu alt.*Safari 16.5, Firefox 121.*112.*iOS 16.5"),
    ],
    ids=["without :has()", "without nesting"],
)
def test_a_browser_that_is_too_old_is_told_what_it_needs_without_any_script(
    served, open_screen, feature, unreadable, locale, words
):
    def spoil(route):
        route.fulfill(
            content_type="text/css", body=route.fetch().text().replace(feature, unreadable)
        )

    page = open_screen(served, locale=locale).page
    page.route("**/*.css", spoil)
    page.route("**/*.js", lambda route: route.abort())
    page.goto("/")
    expect(page.locator("#old-browser")).to_be_visible()
    expect(page.locator("#old-browser")).to_contain_text(re.compile(words, re.S))
    expect(page.locator("#app")).to_have_css("display", "none")


def test_a_browser_that_is_new_enough_sees_no_notice_even_before_the_scripts_have_come(screen):
    screen.page.route("**/*.js", lambda route: route.abort())
    screen.page.goto("/")
    assert screen.page.locator("body").inner_text().strip() == ""
