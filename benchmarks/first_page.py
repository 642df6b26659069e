"""The bytes that a first visit takes: `python -m benchmarks.first_page`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.screen import Screen, launch
from tests.serving import Clock, serve

if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for kind, public in (("private", None), ("public", {})):
            with (
                TemporaryDirectory() as folder,
                serve(Path(folder), Clock(), public=public) as house,
            ):
                for locale in "en-US", "de-DE":
                    sizes = Screen(browser, house.url, locale=locale).bytes_of("/")
                    print(
                        f"A {kind} house in {locale}: {sum(sizes):,} bytes, {len(sizes)} requests"
                    )
