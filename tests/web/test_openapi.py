"""Generated requests against every route in the OpenAPI description."""

import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.serving import serve

SCHEMATHESIS = """
import gc
gc.set_threshold(20_000)  # See conftest.py.
from schemathesis.cli import schemathesis
schemathesis()
"""

# How the names begin of the environment variables that it may need.
NEEDED = ("HOME", "LANG", "LD_", "PATH", "PYTHON", "TMPDIR")

# How many random requests each route gets besides its boundary values. `make fuzz-api` sets it.
EXAMPLES = os.environ.get("TIDEHALL_TEST_EXAMPLES")

CONFIG = """
seed = 1
suppress-health-check = ["all"]
generation = { with-security-parameters = false, database = "none" }
# Valid values at every boundary. Invalid ones, which seldom get past pydantic, are only fuzzed.
phases.coverage = { generation.mode = "positive", unexpected-methods = [] }
# A repeated key would answer every move after the first without trying it.
parameters = { "header.Idempotency-Key" = "" }
"""


def things_to_act_on(club, ada):
    """For a route with an id, something that Ada may use it on. The others get made-up ids too."""

    def local():
        return ada.fill(ada.start("flut", "Ada", "Al", width=3, height=3), "a1")

    def pack(name):
        return ada.ok("POST", f"/packs?name={name}", content="A penny for your thoughts")

    def party():
        code = ada.ok("POST", "/parties", {"options": {"game": "conflux"}})["code"]
        ada.ok("POST", f"/parties/{code}/members", {"name": "Al"})
        return {"code": code}

    def tournament():
        wanted = {"name": "Cup", "format": "swiss", "options": {"game": "flut"}}
        return ada.ok("POST", "/tournaments", wanted)

    def member(name):
        club.guest(name)
        return ada.ok("GET", f"/members?search={name}")["members"][0]

    def board(name):
        return ada.ok("POST", "/club/boards", {"name": name})["board"]

    def post():
        return bo.ok("POST", "/wall", {"text": "Rude"})

    def reported():
        ada.ok("POST", f"/posts/{(number := post()['id'])}/reports")
        return {"post_id": number}

    bo, days_problem = club.guest("Bo"), ada.ok("POST", "/today/flut")
    finished, kept = ada.move(local(), "resign"), pack("Kept")
    return {
        "DELETE /games/{id}": local(),
        "GET /games/{id}/invitation.svg": finished,
        "GET /games/{id}/biggest-flood": finished,
        "GET /games/{id}/record": finished,
        "GET /games/{id}/review": finished,
        "GET /games/{id}/review/{move}": finished,
        "POST /games/{id}/review/{move}/tries": finished,
        "GET /games/{id}/wall": finished,
        "POST /games/{id}/wall": finished,
        "POST /games/{id}/play-on": finished,
        "POST /games/{id}/rematch": finished,
        "POST /games/{id}/continue": bo.move(ada.open("conflux", bo), "resign"),
        "POST /games/{id}/join": bo.open("flut", pace="daily"),
        "POST /games/{id}/leave": ada.open("flut"),
        "POST /games/{id}/bots": ada.open("flut"),
        "POST /games/{id}/moves": ada.start("flut", *"ABCDEF"),
        "POST /games/{id}/hint": local(),
        "POST /games/{id}/hurry": local(),
        "POST /games/{id}/undo": local(),
        "PUT /games/{id}/players": local(),
        "PUT /games/{id}/players/{seat}": local(),
        "PATCH /parties/{code}": party(),
        "POST /parties/{code}/guests": party(),
        "PATCH /parties/{code}/members/{number}": party(),
        "PATCH /tournaments/{id}": tournament(),
        "GET /tournaments/{id}/standings.csv": tournament(),
        "GET /flut/problems/{number}": days_problem,
        "POST /flut/problems/{number}/tries": days_problem,
        "GET /packs/{id}": kept,
        "PUT /packs/{id}": kept,
        "DELETE /packs/{id}": pack("Removed"),
        "POST /posts/{id}/reports": post(),
        "DELETE /reports/{post_id}": reported(),
        "POST /moderation/posts/{id}/remove": post(),
        "POST /games/{id}/void": bo.move(ada.open("flut", bo), "resign"),
        "PATCH /members/{number}": member("Changed"),
        "DELETE /members/{number}": member("Deleted"),
        "POST /members/{number}/sign-in-link": member("Forgetful"),
        "GET /invitations/{id}/code.svg": ada.ok("POST", "/invitations"),
        "DELETE /invitations/{id}": ada.ok("POST", "/invitations"),
        "PATCH /club/boards/{id}": board("Renamed"),
        "POST /club/boards/{id}/secret": board("Forgetful"),
        "PUT /club/boards/{id}/address": board("Moved"),
        "GET /club/boards/{id}/callers": board("Listed"),
        "DELETE /club/boards/{id}": board("Removed"),
    }


def full_name(route):
    return route.replace(" ", " /api/v1")


def operation_config(route, thing):
    name = re.search(r"\{(\w+)\}", route)[1]
    return f"""
[[operations]]
include-name = "{full_name(route)}"
parameters = {{ "path.{name}" = {json.dumps(thing[name])} }}
"""


def statuses_by_route(routes, report):
    """How each route answered the requests in a HAR file."""
    patterns = {route: re.sub(r"\{\w+\}", "[^/]+", route) for route in routes}
    statuses = defaultdict(set)
    for entry in json.loads(report.read_bytes())["log"]["entries"]:
        asked = f"{entry['request']['method']} {urlsplit(entry['request']['url']).path}"
        for route, pattern in patterns.items():
            if re.fullmatch(pattern, asked):
                statuses[route.replace(" /api/v1", " ")].add(entry["response"]["status"])
    return statuses


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(tmp_path, clock, postgres):
    # Bots pause, and since the clock stands still they never play the games that are made for them.
    # With `sign_up` fixed, no request can shut the later guests out.
    settings = {"rate_limits": False, "bot_pace": 1, "sign_up": "open"}
    # On PostgreSQL, because it rejects values that SQLite would store.
    with postgres.for_every_house(), serve(tmp_path / "data", clock, public={}, **settings) as club:
        ada = club.first_owner("Ada")
        things = things_to_act_on(club, ada)
        paths = ada.ok("GET", "/openapi.json")["paths"]
        config = CONFIG + "".join(operation_config(*each) for each in things.items())
        (tmp_path / "schemathesis.toml").write_text(config)
        options = {
            "--url": club.url,
            "--header": f"Authorization: {ada.headers['Authorization']}",
            "--checks": "not_a_server_error,response_schema_conformance",
            "--phases": "coverage",
            "--report-har-path": tmp_path / "requests.har",
            # A stream never ends, and the other two would make the token invalid.
            "--exclude-operation-id-regex": "^(watch_|sign_out|delete_account)",
        }
        if EXAMPLES:
            options |= {"--phases": "coverage,fuzzing", "--max-examples": EXAMPLES}
        command = [sys.executable, "-c", SCHEMATHESIS, "run", f"{club.url}/api/v1/openapi.json"]
        command += [part for option in options.items() for part in option]
        # Each request goes through the whole environment twice, in search of a proxy.
        env = {name: value for name, value in os.environ.items() if name.startswith(NEEDED)}
        # Hypothesis takes seconds to make its tables of Unicode, which other tests need too.
        env["HYPOTHESIS_STORAGE_DIRECTORY"] = str(Path(".hypothesis").absolute())
        finished = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=env)
        print(finished.stdout)
        assert finished.returncode == 0, finished.stdout + finished.stderr
        assert ada.ok("GET", "/me")["owner"]
    routes = [f"{method.upper()} {path}" for path in paths for method in paths[path]]
    statuses = statuses_by_route(routes, tmp_path / "requests.har")
    never_successful = {route for route in things if min(statuses[route], default=400) >= 300}
    # No generated file holds a phrase.
    assert never_successful <= {"PUT /packs/{id}"}
    # That one answers a wrong code with 403.
    shut = {route for route, seen in statuses.items() if 403 in seen and seen <= {401, 403, 422}}
    assert shut <= {"GET /invitation"}
