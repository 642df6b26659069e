"""Fixtures import the house themselves: the workers start only once pytest has read this file."""

import asyncio
import gc
import os
from contextlib import closing
from types import SimpleNamespace

import pytest
from argon2 import PasswordHasher
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# The commands that tests start speak English, whatever the developer's locale.
os.environ |= {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "C.UTF-8"}

# As in a real server. At the default of 700, collecting takes a tenth of the tests' time.
gc.set_threshold(20_000)


def pytest_addoption(parser):
    parser.addoption(
        "--postgresql",
        action="store_true",
        help="Keep every house in PostgreSQL instead of SQLite. Meant for tests/house.",
    )


def pytest_generate_tests(metafunc):
    marked = metafunc.definition.get_closest_marker("both_databases")
    if metafunc.config.getoption("postgresql"):
        metafunc.parametrize("_chosen_database", ["postgresql"], indirect=True)
    elif marked or "database" in metafunc.fixturenames:
        metafunc.parametrize("_chosen_database", ["sqlite", "postgresql"], indirect=True)


def pytest_collection_modifyitems(items):
    """The browser tests stay together, since a worker that leaves them closes its Chromium."""

    def turn(item):
        in_browser = item.nodeid.startswith("tests/browser/")
        if item.get_closest_marker("slow"):
            return 1 if in_browser else 0
        return 2 if in_browser else 3

    items.sort(key=turn)


def pytest_collection_finish():
    """Also as in a real server: the garbage collector need not go through what has been loaded."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _statements_compiled_once():
    from tests.statements import compiled_once

    with compiled_once():
        yield


@pytest.fixture(scope="session")
def postgres():
    from tests.postgres import Postgres

    with closing(Postgres()) as server:
        yield server


@pytest.fixture(autouse=True)
def _chosen_database(request):
    """Automatic, so that the choice is in force before any other fixture opens a house."""
    if getattr(request, "param", "sqlite") == "sqlite":
        yield "sqlite"
    else:
        with request.getfixturevalue("postgres").for_every_house():
            yield "postgresql"


@pytest.fixture
def database(_chosen_database):
    """Either "sqlite" or "postgresql". A test that uses it runs on both, as if it were marked."""
    return _chosen_database


@pytest.fixture(autouse=True)
def _quick_password_hashes(monkeypatch):
    """A real hash takes 64 MiB and a tenth of a second. Servers in other processes keep it."""
    from tidehall.house.accounts import passwords

    monkeypatch.setattr(passwords, "_HASHER", PasswordHasher(1, 8, 1))


@pytest.fixture(autouse=True)
def _quick_shutdowns(monkeypatch):
    """uvicorn sleeps in steps of 0.1 s while it stops, and most tests stop a server."""
    import uvicorn.server

    hurried = vars(asyncio) | {"sleep": lambda seconds: asyncio.sleep(seconds / 10)}
    monkeypatch.setattr(uvicorn.server, "asyncio", SimpleNamespace(**hurried))


@pytest.fixture
def clock():
    from tests.serving import Clock

    return Clock()


@pytest.fixture
def served(tmp_path, clock):
    from tests.serving import serve

    with serve(tmp_path / "data", clock) as house:
        yield house


@pytest.fixture
def home(served):
    return served.client()


@pytest.fixture
def club(tmp_path, clock):
    """A public house in Berlin."""
    from tests.serving import serve

    with serve(tmp_path / "data", clock, public={}, timezone="Europe/Berlin") as house:
        yield house


@pytest.fixture
def ada(club):
    return club.guest("Ada")


@pytest.fixture
def bo(club):
    return club.guest("Bo")


@pytest.fixture
def cy(club):
    return club.guest("Cy")
