"""Handing a test's screen on to the next test.

A tab that has shown the client before has its process, its files and its compiled scripts, which
halves the cost of the first page.
"""

import re
from dataclasses import dataclass

from tests.browser.screen import DEVICE, DISPLAY, Screen

# Each is a process.
_KEPT = 6
# Every page of a browser goes through all that its clock has ever been told.
_TESTS_FOR_ONE_SCREEN = 15
# How the methods of a page, its context, its keyboard and its mouse begin whose effect stays.
_LASTING = re.compile(
    "add_(init|locator)|down|emulate_|expose_|grant_|new_cdp|on|route_|set_(?!viewport)"
)


@dataclass
class _Loan:
    screen: Screen
    url: str
    fixed_options: dict
    tests: int = 0
    altered: bool = False
    """Whether a test has done something that `Screen.forget` does not undo."""


class Spares:
    def __init__(self, browser):
        self._browser = browser
        self._idle, self._lent = [], []

    def lend(self, url, options, *, fresh=False):
        fixed = DEVICE | {name: value for name, value in options.items() if name not in DISPLAY}
        fitting = [each for each in self._idle if (each.url, each.fixed_options) == (url, fixed)]
        if fitting and not fresh:
            self._idle.remove(loan := fitting[-1])
            loan.screen.set_display(options)
            loan.altered = False
        else:
            loan = _Loan(Screen(self._browser, url, **options), url, fixed)
            _watch(loan)
        loan.tests += 1
        self._lent.append(loan)
        return loan.screen

    def take_all_back(self):
        loans, self._lent = self._lent, []
        for loan in loans:
            if _can_serve_again(loan):
                loan.screen.forget(loan.url)
                self._idle.append(loan)
            else:
                loan.screen.page.context.close()
        while len(self._idle) > _KEPT:
            self._idle.pop(0).screen.page.context.close()


def _can_serve_again(loan):
    page = loan.screen.page
    return (
        loan.tests < _TESTS_FOR_ONE_SCREEN
        and not (loan.altered or page.is_closed() or page.context.service_workers)
        and page.url.startswith(f"{loan.url}/")
    )


def _watch(loan):
    """Notice whatever would outlast the page: another site's storage, or a `_LASTING` call."""

    def noting(method):
        def call(*arguments, **options):
            loan.altered = True
            return method(*arguments, **options)

        return call

    def note_another_site(frame):
        loan.altered |= not frame.url.startswith((f"{loan.url}/", "about:blank"))

    page = loan.screen.page
    page.on("framenavigated", note_another_site)
    for part in page, page.context, page.keyboard, page.mouse:
        for name in dir(part):
            if _LASTING.match(name):
                setattr(part, name, noting(getattr(part, name)))
