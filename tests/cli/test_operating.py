"""Settings, logs, metrics and the reverse proxy's example."""

import os
import re
import ssl
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from scripts.provide import find
from tests.cli.running import public_house, started, the_one_line, tidehall
from tests.mocks import free_port
from tests.serving import Client, serve
from tidehall import Refusal
from tidehall.cli import command, settings_file

ROOT = Path(__file__).parents[2]


def read_settings(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return settings_file.read(
        path, command.make_context("tidehall", ["--data", str(path.parent), "serve"])
    )


def test_a_flag_beats_the_environment_which_beats_the_file(tmp_path):
    (tmp_path / "tidehall.toml").write_text(
        'port = 0\ntables = 7\nmove-seconds = 70\nholiday_days = 7\ncharset = "ascii"\n'
    )
    environment = os.environ | {
        "TIDEHALL_MOVE_SECONDS": "80",
        "TIDEHALL_HOLIDAY_DAYS": "8",
        "TIDEHALL_TABELS": "1",
    }
    with started("--data", tmp_path, "serve", "--holiday-days", 9, env=environment) as (
        server,
        client,
    ):
        house = client.ok("GET", "/house")
        assert (house["tables"], house["move_seconds"], house["holiday_days"]) == (7, 80, 9)
        assert (
            "TIDEHALL_TABELS is not a setting; did you mean TIDEHALL_TABLES?"
            in server.stderr.readline()
        )


def test_a_named_file_can_name_the_data_folder_from_where_it_lies(tmp_path, served):
    (tmp_path / "house.toml").write_text('data = "data"')
    assert "Home" in tidehall("--config", tmp_path / "house.toml", "admin", "accounts").stdout
    assert "cannot read" in the_one_line(tidehall("serve", "--config", tmp_path / "missing.toml"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, end):
    text = end.join(
        ["# Grüße", 'Board = "Köln"', "rate-limits = false", 'push-service = ["a", "b"]']
    )
    expected = {"board": "Köln", "rate_limits": False, "push_service": ("a", "b")}
    assert read_settings(tmp_path / "house.toml", text, encoding) == expected


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('timezome = "UTC"', "timezome.* is not a setting; did you mean timezone"),
        ('timezone = "Berlin"', "timezone: .*Berlin.* is not a time zone"),
        ("tables = 1.5", "tables: '1.5' is not a valid integer"),
        ("port = true", "port: 'true' is not a valid integer"),
        ("port = 99999", "port: 99999 is not in the range"),
        ("[serve]\nport = 1", "serve.* is a table"),
        ("\nhost = 0.0.0.0", "not TOML.*line 2"),
        ("#" * 70_000, "64 KB at most"),
    ],
    ids=range(8),
)
def test_a_mistake_in_the_file_is_named(tmp_path, text, said):
    with pytest.raises(Refusal, match=f"house.toml.*{said}"):
        read_settings(tmp_path / "house.toml", text)


def test_metrics_count_what_happens_and_neither_they_nor_the_log_hold_a_secret(tmp_path):
    with public_house(tmp_path, "--metrics-port", 0, "--log-level", "info") as (server, visitor):
        token = visitor.ok("POST", "/guests", {"name": "Ada"})["token"]
        with Client(visitor.url, token) as ada:
            ada.ok("PUT", "/me/password", {"new_password": "correct horse"})
            ada.refused("POST", "/mail/confirm/mail-secret")
            game = ada.move(ada.pick(ada.start("conflux", "Ada", "Bo"), 1), "resign")
            assert ada.get(f"{ada.url}/metrics").status_code == 404
        address = next(line for line in server.stdout if line.startswith("Metrics")).split()[-1]
        text = httpx.get(address, trust_env=False).text
        server.terminate()
        log = server.stderr.read()
    samples = [each for family in text_string_to_metric_families(text) for each in family.samples]
    values = {(each.name, *each.labels.values()): each.value for each in samples}
    assert (values["tidehall_moves_total",], values["tidehall_games_finished_total",]) == (2, 1)
    assert values["tidehall_requests_total", "POST", "/games/{id}/moves", "200"] == 2
    assert "POST /mail/confirm/{secret} 404" in log
    for secret in (token, "correct horse", "mail-secret", game["id"], game["phrase"]):
        assert secret not in log + text


def test_a_logged_fault_says_where_it_happened_but_not_what_was_in_hand():
    script = """
import logging
from tidehall.cli import logs
logs.start("warning")
try:
    {}["the " + "phrase"]
except KeyError:
    logging.exception("game x\\nforged line")
"""
    log = tidehall(command=(sys.executable, "-c", script)).stderr
    assert re.search(r"ERROR game x\?forged line\n.*line 6.*\nKeyError\n$", log, re.S)
    assert "the phrase" not in log


def test_the_nginx_example_carries_a_game_over_tls(tmp_path, clock):
    key, name = tmp_path / "privkey.pem", "games.example.org"
    certificate = ("req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes")
    files = ("-keyout", key, "-out", tmp_path / "fullchain.pem")
    subject = ("-subj", f"/CN={name}", "-addext", "subjectAltName=IP:127.0.0.1")
    subprocess.run(["openssl", *certificate, *files, *subject], check=True, capture_output=True)
    with serve(tmp_path / "data", clock, public={"public_url": f"https://{name}"}) as club:
        port = free_port()
        site = (ROOT / "deploy/nginx.conf").read_text()
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(
            f"/etc/letsencrypt/live/{name}", str(tmp_path)
        )
        site = site.replace("127.0.0.1:8433", club.url.removeprefix("http://"))
        temporary = "".join(
            f"{each}_temp_path {tmp_path};"
            for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} "
            f"http {{ access_log off; {temporary} {site} }}"
        )
        start = [find("nginx"), "-e", "stderr", "-c", tmp_path / "nginx.conf"]
        with subprocess.Popen(start) as nginx:
            trusted = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
            try:
                # It writes this file once it listens.
                while not (tmp_path / "pid").exists():
                    with pytest.raises(subprocess.TimeoutExpired):
                        nginx.wait(0.02)
                with Client(f"https://127.0.0.1:{port}", verify=trusted) as ada:
                    ada.headers.update({"Host": name, "Origin": f"https://{name}"})
                    cookie = ada.post("/guests", json={"name": "Ada", "cookie": True}).headers[
                        "Set-Cookie"
                    ]
                    assert "Secure" in cookie
                    ada.headers["Cookie"] = cookie.partition(";")[0]
                    game = ada.start("flut", "Ada", "Bo")
                    with ada.events(game) as views:
                        assert next(views) == game
                        assert ada.fill(game, "a1") == next(views)
            finally:
                nginx.kill()
