"""The manual against the program."""

import re
import sys
from pathlib import Path

from tests.cli.running import run_process, tidehall

DOCS = Path(__file__).parents[1] / "docs"


def test_the_api_manuals_example_plays_a_game(club):
    example = re.search(
        r"```python\n(.*?)```", (DOCS / "api.md").read_text(encoding="utf-8"), re.S
    )[1]
    finished = run_process(sys.executable, "-c", example, club.url)
    assert re.fullmatch(r"Points: \[-?\d+, -?\d+\]\n", finished.stdout), finished.stderr


def test_the_api_pages_have_every_route_and_no_other(club):
    pages = "".join(path.read_text(encoding="utf-8") for path in DOCS.glob("api*.md"))
    routes = {
        f"{method.upper()} {path.removeprefix('/api/v1')}"
        for path, methods in club.client().ok("GET", "/openapi.json")["paths"].items()
        for method in methods
    }
    assert set(re.findall(r"`((?:GET|POST|PUT|PATCH|DELETE) /[^`?]*)", pages)) == routes


def test_every_setting_is_in_the_manual():
    manual = "".join(path.read_text(encoding="utf-8") for path in DOCS.glob("*.md"))
    flags = set(re.findall(r"--[a-z-]+", tidehall("serve", "--help").stdout)) - {"--help"}
    assert [flag for flag in flags if flag not in manual] == []
