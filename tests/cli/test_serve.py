"""`tidehall serve`, a public house."""

import io
import os
from types import SimpleNamespace

import pytest
import segno

from tests.cli.running import COMMAND, error_line, started, tidehall
from tests.mocks import free_port
from tests.serving import Client


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    """One server for the tests that only look at how it has started."""
    port, folder = free_port(), tmp_path_factory.mktemp("data")
    url = f"http://club.test:{port}"
    flags = ("--data", folder, "--port", port, "--public-url", url, "--tables", 80)
    flags += ("--rlogin-port", 0)
    settings = os.environ | {"TIDEHALL_TIMEZONE": "Europe/Berlin", "TIDEHALL_RATE_LIMITS": "off"}
    with (
        started("serve", *flags, command=COMMAND, env=settings) as (process, _),
        Client(f"http://127.0.0.1:{port}") as visitor,
    ):
        yield SimpleNamespace(process=process, public_url=url, visitor=visitor)


def test_serve_prints_its_time_zone_a_qr_code_and_a_link_that_makes_an_owner(running):
    code = io.StringIO()
    segno.make(running.public_url).terminal(code, compact=True, border=2)
    lines = [running.process.stdout.readline() for _ in range(5 + code.getvalue().count("\n"))]
    assert lines.pop(1).startswith("For BBSes, unencrypted: RLogin on 127.0.0.1, port ")
    assert lines.pop(1).endswith("To add one: tidehall admin boards add NAME\n")
    assert lines[1] == (
        "Days turn at midnight in the time zone Europe/Berlin. "
        "To change it: --timezone America/New_York\n"
    )
    assert "".join(lines[3:]) == code.getvalue()
    assert "no owner yet" in running.process.stdout.readline()
    link = running.process.stdout.readline().strip().removeprefix(f"{running.public_url}/link/")
    token = running.visitor.ok("POST", f"/links/{link}", {"name": "Olga"})["token"]
    assert running.visitor.ok("GET", "/me", headers={"Authorization": f"Bearer {token}"})["owner"]


def test_serve_takes_its_settings_from_flags_and_the_environment(running):
    visitor = running.visitor
    about = visitor.ok("GET", "/house")
    assert (about["public"], about["timezone"], about["tables"]) == (True, "Europe/Berlin", 80)
    assert all(visitor.post("/guests", json={"name": f"G{n}"}).is_success for n in range(70))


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
    line = error_line(tidehall("serve", "--data", tmp_path, "--port", 0, *options))
    assert cause in line
    assert "hunter2" not in line
