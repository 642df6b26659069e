import os
import re
from contextlib import contextmanager

import httpx

from tests.cli.running import error_line, started, tidehall
from tests.serving import Client


@contextmanager
def party_house(folder, *more, **options):
    """The stage's address, the line for phones, and a client on this machine."""
    with (
        started("party", "--data", folder, "--port", 0, *more, **options) as (process, stage),
        Client(stage.url.partition("/party")[0]) as host,
    ):
        yield stage.url, process.stdout.readline(), host


def test_the_command_opens_the_stage_and_after_a_kill_the_same_party(tmp_path):
    os.mkfifo(opened := tmp_path / "opened")
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    shown, env = ("--party-url", "http://laptop.local:9000"), os.environ | {"BROWSER": str(browser)}
    with party_house(tmp_path, *shown, "--language", "de", env=env) as (stage, for_phones, host):
        assert opened.read_text() == f"{stage}\n"
        code = re.fullmatch(r"http://localhost:\d+/party/([A-Z]{4})/stage", stage)[1]
        assert f"http://laptop.local:9000 und geben {code} ein" in for_phones
        assert host.ok("GET", f"/parties/{code}")["options"]["language"] == "de"
        # Every address in 127.0.0.0/8 is this machine's, but only one is its browser's.
        elsewhere = httpx.HTTPTransport(local_address="127.0.0.2", verify=False)
        with httpx.Client(transport=elsewhere, trust_env=False) as phone:
            api = f"http://127.0.0.1:{host.base_url.port}/api/v1/parties/{code}"
            for name in ("Bo", "Cy"):
                assert phone.post(f"{api}/guests", json={"name": name}).status_code == 201
            assert phone.post(f"{api}/next").status_code == 401
        before = host.ok("POST", f"/parties/{code}/next")
    with party_house(tmp_path, *shown, "--no-browser") as (stage, for_phones, host):
        assert f"http://laptop.local:9000 and type {code}" in for_phones
        assert stage.endswith(f"/party/{code}/stage")
        assert host.ok("GET", f"/parties/{code}") == before


def test_a_bad_address_for_the_phones_gets_one_line(tmp_path):
    line = error_line(tidehall("party", "--data", tmp_path, "--party-url", "laptop"))
    assert "--party-url must look like" in line
