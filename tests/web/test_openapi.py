"""Generated requests against every route in the OpenAPI description."""

import json
import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from tests.serving import serve

SCHEMATHESIS = """
import gc
gc.set_threshold(20_000)  # See conftest.py.
from schemathesis.cli import schemathesis
schemathesis()
"""

CONFIG = """
seed = 1
suppress-health-check = ["all"]
generation = { max-examples = 6, with-security-parameters = false, database = "none" }
# Valid values at every boundary. Invalid ones, which seldom get past pydantic, are only fuzzed.
phases.coverage = { generation.mode = "positive", unexpected-methods = [] }
# A repeated key would answer every move after the first without trying it.
parameters = { "header.Idempotency-Key" = "" }
"""


def things_to_act_on(ada, bo):
    """For a route with an id, something that Ada may use it on. The others get made-up ids too."""

    def local():
        return ada.fill(ada.start("flut", "Ada", "Al", width=3, height=3), "a1")

    def pack(name):
        return ada.ok("POST", f"/packs?name={name}", content="A penny for your thoughts")

    def party():
        code = ada.ok("POST", "/parties", {"options": {"game": "conflux"}})["code"]
        ada.ok("POST", f"/parties/{code}/members", {"name": "Al"})
        return {"code": code}

    finished, kept = ada.move(local(), "resign"), pack("Kept")
    return {
        "DELETE /games/{id}": local(),
        "GET /games/{id}/invitation.svg": finished,
        "GET /games/{id}/biggest-flood": finished,
        "GET /games/{id}/record": finished,
        "GET /games/{id}/review": finished,
        "GET /games/{id}/wall": finished,
        "POST /games/{id}/wall": finished,
        "POST /games/{id}/rematch": finished,
        "POST /games/{id}/continue": bo.move(ada.open("conflux", bo), "resign"),
        "POST /games/{id}/join": bo.open("flut", pace="daily"),
        "POST /games/{id}/leave": ada.open("flut"),
        "POST /games/{id}/bots": ada.open("flut"),
        "POST /games/{id}/moves": ada.start("flut", *"ABCDEF"),
        "POST /games/{id}/hint": local(),
        "POST /games/{id}/undo": local(),
        "PUT /games/{id}/players/{seat}": local(),
        "PATCH /parties/{code}": party(),
        "POST /parties/{code}/guests": party(),
        "PATCH /parties/{code}/members/{number}": party(),
        "GET /packs/{id}": kept,
        "PUT /packs/{id}": kept,
        "DELETE /packs/{id}": pack("Removed"),
    }


def full_name(route):
    return route.replace(" ", " /api/v1")


def operation_config(route, thing):
    name = "code" if "{code}" in route else "id"
    return f"""
[[operations]]
include-name = "{full_name(route)}"
parameters = {{ "path.{name}" = {json.dumps(thing[name])} }}
"""


def never_successful(routes, report):
    """The routes that answered none of the requests in a HAR file with success."""
    successes = {
        f"{entry['request']['method']} {urlsplit(entry['request']['url']).path}"
        for entry in json.loads(report.read_bytes())["log"]["entries"]
        if entry["response"]["status"] in range(200, 300)
    }
    patterns = {route: re.sub(r"\{\w+\}", "[^/]+", full_name(route)) for route in routes}
    return {
        route
        for route, pattern in patterns.items()
        if not any(re.fullmatch(pattern, each) for each in successes)
    }


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(tmp_path, clock, postgres):
    # On PostgreSQL, because it rejects values that SQLite would store. Bots pause, and since the
    # clock stands still they never play the games that are made for them.
    with (
        postgres.for_every_house(),
        serve(tmp_path / "data", clock, public={}, rate_limits=False, bot_pace=1) as club,
    ):
        ada = club.guest("Ada")
        things = things_to_act_on(ada, club.guest("Bo"))
        config = CONFIG + "".join(operation_config(*each) for each in things.items())
        (tmp_path / "schemathesis.toml").write_text(config)
        options = {
            "--url": club.url,
            "--header": f"Authorization: {ada.headers['Authorization']}",
            "--checks": "not_a_server_error,response_schema_conformance",
            "--phases": "coverage,fuzzing",
            "--report-har-path": tmp_path / "requests.har",
            # A stream never ends, and the other two would make the token invalid.
            "--exclude-operation-id-regex": "^(watch_|sign_out|delete_account)",
        }
        command = [sys.executable, "-c", SCHEMATHESIS, "run", f"{club.url}/api/v1/openapi.json"]
        command += [part for option in options.items() for part in option]
        finished = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    print(finished.stdout)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    # No generated file holds a phrase.
    assert never_successful(things, tmp_path / "requests.har") <= {"PUT /packs/{id}"}
