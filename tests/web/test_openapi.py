"""Generated requests against every route in the OpenAPI description."""

import subprocess
import sys

import pytest

from tests.serving import serve

SCHEMATHESIS = """
import gc
gc.set_threshold(20_000)  # See conftest.py.
from schemathesis.cli import schemathesis
schemathesis()
"""


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(tmp_path, clock, postgres):
    # On PostgreSQL, because it rejects values that SQLite would store.
    with (
        postgres.for_every_house(),
        serve(tmp_path / "data", clock, public={}, rate_limits=False) as club,
    ):
        ada, bo = club.guest("Ada"), club.guest("Bo")
        ids = [ada.open("flut", bo, pace="daily")["id"], ada.open("conflux", bo)["id"]]
        (tmp_path / "schemathesis.toml").write_text(
            f"[dictionaries.games]\nvalues = {ids}\n"
            '[parameters]\n"path.id" = { dictionary = "games", probability = 0.7 }\n'
        )
        options = {
            "--url": club.url,
            "--header": f"Authorization: {ada.headers['Authorization']}",
            "--checks": "not_a_server_error,response_schema_conformance",
            "--phases": "coverage,fuzzing",
            "--max-examples": "12",
            "--seed": "1",
            "--suppress-health-check": "all",
            # A stream never ends, and the other two would make the token invalid.
            "--exclude-operation-id-regex": "^(watch_|sign_out|delete_account)",
        }
        arguments = [part for option in options.items() for part in option]
        finished = subprocess.run(
            [
                sys.executable,
                "-c",
                SCHEMATHESIS,
                "run",
                f"{club.url}/api/v1/openapi.json",
                *arguments,
            ],
            capture_output=True,
            text=True,
            cwd=tmp_path,
        )
    assert finished.returncode == 0, finished.stdout + finished.stderr
