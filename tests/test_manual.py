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


def test_every_route_and_setting_is_in_the_manual(club):
    manual = "".join(path.read_text(encoding="utf-8") for path in DOCS.glob("*.md"))
    routes = [
        path.removeprefix("/api/v1") for path in club.client().ok("GET", "/openapi.json")["paths"]
    ]
    options = re.findall(r"--[a-z-]+|TIDEHALL_\w+", tidehall("serve", "--help").stdout)
    flags = [option for option in options if option.startswith("--") and option != "--help"]
    assert [each for each in (*routes, *flags) if each not in manual] == []
