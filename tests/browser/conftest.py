import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screen import Screen, launch
from tests.serving import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)


# Not for the whole session: while Playwright runs, no test can start an event loop in this thread.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def open_screen(browser):
    screens = []

    def opened(served, **options):
        screens.append(Screen(browser, served.site.url, **options))
        return screens[-1]

    yield opened
    for screen in screens:
        screen.page.context.close()
    assert [fault for screen in screens for fault in screen.faults] == []


@pytest.fixture
def screen(served, open_screen):
    return open_screen(served)
