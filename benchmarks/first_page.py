"""What a first and a second visit to the home page take: `python -m benchmarks.first_page`."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.screen import launch, sign_in
from tests.browser.traffic import measure_visit, relay_to
from tests.serving import Clock, serve

ROUND_TRIP = 0.15
RUNS = 3
VISITORS = {
    "private": (None, False, 0),
    "public": ({}, False, 0),
    "public, signed in": ({}, True, 0),
    "with tournaments": ({}, True, 3),
}
CUP = {"format": "swiss", "options": {"game": "flut"}}


def two_visits(browser, relay, locale, account):
    with browser.new_context(locale=locale) as context:
        if account:
            sign_in(context, account)
        return measure_visit(context, relay), measure_visit(context, relay)


def summary(visits):
    requests = max(len(each.requests) for each in visits)
    kilobytes = max(each.bytes for each in visits) / 1000
    seconds = median(each.seconds for each in visits)
    return f"{requests:3} requests, {kilobytes:5.1f} KB, {seconds:.2f} s"


def main():
    print(f"At a round trip of {1000 * ROUND_TRIP:.0f} ms; the times are medians of {RUNS}.")
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name, (public, signed_in, tournaments) in VISITORS.items():
            with (
                TemporaryDirectory() as folder,
                serve(Path(folder), Clock(), public=public) as house,
                relay_to(house.url, ROUND_TRIP) as relay,
            ):
                account = house.guest("Ada") if signed_in else None
                for number in range(tournaments):
                    account.ok("POST", "/tournaments", CUP | {"name": f"Cup {number}"})
                for locale in "en-US", "de-DE":
                    runs = [two_visits(browser, relay, locale, account) for _ in range(RUNS)]
                    first, second = map(summary, zip(*runs, strict=True))
                    print(f"{name:18} {locale}  first: {first}   second: {second}")


if __name__ == "__main__":
    main()
