import io
import os
import re
import sys
from pathlib import Path

import pytest
import segno

from tests.cli.running import private_house, started, the_one_line, tidehall
from tests.mocks import free_port
from tests.serving import Client


@pytest.fixture
def admin(club, tmp_path):
    def run(*arguments, **options):
        finished = tidehall("admin", *arguments, "--data", tmp_path / "data", **options)
        assert finished.returncode == 0, finished.stderr
        return finished.stdout

    return run


def test_serve_prints_a_qr_code_of_an_address_that_others_can_reach(tmp_path):
    url, code = f"http://club.test:{free_port()}", io.StringIO()
    segno.make(url).terminal(code, compact=True, border=2)
    port = url.rpartition(":")[2]
    with started("serve", "--data", tmp_path, "--port", port, "--public-url", url) as (process, _):
        lines = [process.stdout.readline() for _ in range(2 + code.getvalue().count("\n"))]
    assert "".join(lines[2:]) == code.getvalue()


def test_serve_takes_its_settings_from_flags_and_the_environment(tmp_path):
    settings = os.environ | {"TIDEHALL_TIMEZONE": "Europe/Berlin", "TIDEHALL_RATE_LIMITS": "off"}
    with started("serve", "--data", tmp_path, "--port", 0, "--tables", 80, env=settings) as (
        _,
        anyone,
    ):
        about = anyone.ok("GET", "/house")
        assert (about["public"], about["timezone"], about["tables"]) == (True, "Europe/Berlin", 80)
        assert all(anyone.post("/guests", json={"name": f"G{n}"}).is_success for n in range(70))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--public-url", "games.example.org"], "--public-url must look like"),
        (["--smtp-url", "smtp://127.0.0.1"], "needs --mail-from"),
        (["--smtp-url", "x://a:hunter2@b", "--mail-from", "a@b.org"], "--smtp-url must look like"),
        (["--trusted-proxies", "nginx"], "nginx is not an address"),
    ],
)
def test_a_bad_setting_gets_one_line(tmp_path, options, cause):
    line = the_one_line(tidehall("serve", "--data", tmp_path, "--port", 0, *options))
    assert cause in line
    assert "hunter2" not in line


def test_the_home_account_is_locked_until_admin_gives_it_a_password(tmp_path):
    with private_house(tmp_path) as (_, home):
        game = home.start("flut", "Ada", "Bo")
    with started("serve", "--data", tmp_path, "--port", 0) as (_, anyone):
        assert anyone.refused_move(game, "fill", bucket="a1") == (401, "unauthorized")
        password = tidehall("--data", tmp_path, "admin", "reset-password", "home").stdout.split()[
            -1
        ]
        token = anyone.ok("POST", "/session", {"name": "Home", "password": password})["token"]
        with Client(str(anyone.base_url.copy_with(path="")).rstrip("/"), token) as home:
            assert home.fill(game, "a1")["seq"] == 1


def test_a_reset_password_ends_every_token(club, ada, admin):
    admin("reset-password", "Ada", "--stdin", input="a new secret\n")
    assert ada.refused("GET", "/me") == (401, "unauthorized")
    assert club.client().ok("POST", "/session", {"name": "Ada", "password": "a new secret"})


def test_the_operator_removes_a_post_and_mutes_its_author(ada, admin):
    ada.ok("POST", "/wall", {"text": "Rude"})
    admin("remove-post", admin("posts").split()[0])
    admin("mute", "ada")
    assert ada.ok("GET", "/wall")["posts"] == []
    assert ada.refused("POST", "/wall", {"text": "Ruder"}) == (403, "muted")
    assert "Ada\tguest\tmuted" in admin("accounts")


def test_a_ban_shuts_out_and_resigns_until_it_is_lifted(ada, bo, admin, tmp_path):
    game = ada.open("flut", bo, pace="daily")
    admin("ban", "Ada")
    assert "pardon" in the_one_line(tidehall("admin", "mute", "Ada", "--data", tmp_path / "data"))
    assert ada.refused("GET", "/me") == (403, "banned")
    assert bo.show(game)["winners"] == [1]
    admin("pardon", "Ada")
    assert ada.ok("GET", "/me")["name"] == "Ada"


def test_a_voided_game_stops_for_its_watchers_or_leaves_the_scores(ada, bo, admin):
    running, won = ada.open("flut", bo, pace="daily"), bo.move(ada.open("conflux", bo), "resign")
    with bo.events(running) as views:
        next(views)
        admin("void", running["id"])
        assert next(views)["status"] == "discarded"
    admin("void", won["number"])
    assert ada.ok("GET", "/conflux/top-ten?ledger=live")["reigns"] == []
    assert ada.ok("GET", "/tables")["tables"][0]["state"] == "empty"


def test_admin_names_what_it_cannot_find(club, tmp_path):
    assert "no account called Zed" in the_one_line(
        tidehall("admin", "ban", "Zed", "--data", tmp_path / "data")
    )
    assert "no house in" in the_one_line(tidehall("admin", "accounts", "--data", tmp_path / "typo"))


DOCS = Path(__file__).parents[2] / "docs"


def test_the_api_manuals_example_plays_a_game(club):
    example = re.search(
        r"```python\n(.*?)```", (DOCS / "api.md").read_text(encoding="utf-8"), re.S
    )[1]
    finished = tidehall(club.url, command=(sys.executable, "-c", example))
    assert re.fullmatch(r"Points: \[-?\d+, -?\d+\]\n", finished.stdout), finished.stderr


def test_every_route_and_setting_is_in_the_manual(club):
    manual = "".join(path.read_text(encoding="utf-8") for path in DOCS.glob("*.md"))
    routes = [
        path.removeprefix("/api/v1") for path in club.client().ok("GET", "/openapi.json")["paths"]
    ]
    options = re.findall(r"--[a-z-]+|TIDEHALL_\w+", tidehall("serve", "--help").stdout)
    flags = [option for option in options if option.startswith("--") and option != "--help"]
    assert [each for each in (*routes, *flags) if each not in manual] == []
