"""A server's log and metrics, which must hold no secret."""

import re
import sys

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.cli.running import public_house, run_process
from tests.serving import Client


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


def test_a_logged_fault_has_its_traceback_but_not_its_message():
    script = """
import logging
from tidehall.cli import logs
logs.start("warning")
try:
    {}["the " + "phrase"]
except KeyError:
    logging.exception("game x\\nforged line")
"""
    log = run_process(sys.executable, "-c", script).stderr
    assert re.search(r"ERROR game x\?forged line\n.*line 6.*\nKeyError\n$", log, re.S)
    assert "the phrase" not in log
