import re
from contextlib import suppress

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import serving
from tests.browser.screen import launch
from tests.browser.spares import Spares
from tests.serving import PATIENCE
from tidehall.errors import Refusal
from tidehall.web.server import listen

expect.set_options(timeout=PATIENCE * 1000)

_LEAN = (
    # A test's page is gone before it would pay to optimise its scripts or to tidy up early.
    "--js-flags=--max-opt=1 --no-flush-bytecode --no-incremental-marking --single-threaded-gc"
    " --no-memory-reducer --min-semi-space-size=16 --initial-heap-size=128",
    # Each frame and each request then passes through one process fewer.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # With no memory for pixels Chromium fills none in. Styles, layout and hit testing are the same.
    "--force-gpu-mem-available-mb=0",
)


def _keeping_frames(playwright):
    """The option with which a tab keeps its frame and compositor from one page to the next.

    Chromium reads only the last list of disabled features, so this one must repeat Playwright's.
    """
    with launch(playwright) as plain:
        command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    return re.search(r"--disable-features=\S+", command)[0] + ",RenderDocument"


# Not for the whole session: while Playwright runs, no test can start an event loop in this thread.
@pytest.fixture(scope="package")
def browser(worker_id):
    """Only a run without workers draws pixels, for whoever wants a screenshot of a test."""
    lean = () if worker_id == "master" else _LEAN
    with sync_playwright() as playwright:
        yield launch(playwright, *lean, _keeping_frames(playwright))


@pytest.fixture(scope="package")
def spares(browser):
    return Spares(browser)


@pytest.fixture(scope="package", autouse=True)
def _one_address():
    """A house takes the port of the one before if it is free, since caches go by the address."""
    last = 0

    def listen_again(host, port):
        nonlocal last
        if port:
            return listen(host, port)
        with suppress(Refusal):
            if last:
                return listen(host, last)
        listener = listen(host, 0)
        last = listener.getsockname()[1]
        return listener

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(serving, "listen", listen_again)
        yield


@pytest.fixture
def open_screen(spares):
    """With `fresh=True` the screen has nothing in its cache."""
    screens = []

    def opened(served, *, fresh=False, **options):
        screens.append(spares.lend(served.site.url, options, fresh=fresh))
        return screens[-1]

    yield opened
    faults = [fault for screen in screens for fault in screen.faults]
    spares.take_all_back()
    assert faults == []


@pytest.fixture
def screen(served, open_screen):
    return open_screen(served)
