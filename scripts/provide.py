"""Get what the Makefile needs, or say exactly what to install: provide.py NEED...

This runs before anything is installed, so it uses only the standard library.
"""

import os
import shutil
import subprocess
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

BROWSER_SETTING = "TIDEHALL_TEST_BROWSER"
# The headless shell comes first because it takes a third less processor time.
BROWSER_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
FIREFOX_SETTING = "TIDEHALL_TEST_FIREFOX"
FIREFOX_NAMES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")


def environment():
    if sys.version_info[:2] < (3, 11):  # noqa: UP036 (this is what finds an older Python out)
        found = sys.version.split()[0]
        sys.exit(f"Tidehall needs Python 3.11 or newer, not {found}. Try: make PYTHON=python3.12")
    if subprocess.run([sys.executable, "-m", "venv", ".venv"], capture_output=True).returncode:
        sys.exit("Python cannot make .venv. On Debian or Ubuntu: sudo apt-get install python3-venv")


def node():
    programs({"node": "nodejs", "npm": "npm", "git": "git"})


def terminals():
    programs({"ssh": "openssh-client", "telnet": "inetutils-telnet"})


def servers():
    if not (postgres_programs() or _apt_install("postgresql")):
        sys.exit("The tests need PostgreSQL. On Debian or Ubuntu: sudo apt-get install postgresql")
    programs({"nginx": "nginx-light", "openssl": "openssl"})


def postgres_programs():
    """The folder with initdb, which Debian keeps off the PATH."""
    on_the_path = shutil.which("initdb")
    found = [Path(on_the_path)] if on_the_path else Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((each.parent for each in found), default=None)


def find(program):
    return shutil.which(program) or shutil.which(program, path="/usr/sbin")


def browser():
    if system_browser() or _playwright_has_one():
        return
    if _apt_install("chromium-headless-shell") or _apt_install("chromium"):
        return
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        sys.exit(
            "The tests need Chromium. Install it (Debian: sudo apt-get install chromium), "
            f"or set {BROWSER_SETTING} to the path of Chrome or Chromium."
        )


def system_browser():
    """The path of an installed browser, or None to use Playwright's own."""
    return _chosen_or_found(BROWSER_SETTING, BROWSER_NAMES)


def firefox():
    if not (system_firefox() or _apt_install("firefox-esr")):
        sys.exit(
            "The tests need Firefox. Install it (Debian: sudo apt-get install firefox-esr), "
            f"or set {FIREFOX_SETTING} to its path."
        )


def system_firefox():
    return _chosen_or_found(FIREFOX_SETTING, FIREFOX_NAMES)


def _chosen_or_found(setting, names):
    return os.environ.get(setting) or next(filter(None, map(shutil.which, names)), None)


def programs(packages):
    """Have each program on the PATH; `packages` names Debian's package for it."""
    missing = {name: package for name, package in packages.items() if not find(name)}
    if missing and not _apt_install(*missing.values()):
        sys.exit(
            f"The checks need {' and '.join(missing)}. "
            f"On Debian or Ubuntu: sudo apt-get install {' '.join(missing.values())}"
        )


def _playwright_has_one():
    if not find_spec("playwright"):
        return False
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def _apt_install(*packages):
    """Only as root: a test command should not ask for a password."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    return _apt("update") and _apt("install", "-y", "--no-install-recommends", *packages)


@cache
def _apt(*step):
    """Each step runs once, so the lists are not fetched again for every package."""
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(["apt-get", "-qq", *step], env=quiet).returncode == 0


if __name__ == "__main__":
    needs = (environment, node, browser, firefox, terminals, servers)
    for need in sys.argv[1:]:
        {each.__name__: each for each in needs}[need]()
