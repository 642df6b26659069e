import os
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from tests.postgres import Postgres
from tests.serving import Clock, serve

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


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.get_closest_marker("slow"))


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """Runs a test twice, with every house that it opens in that kind of database."""
    if request.param == "sqlite":
        yield request.param
    else:
        with request.getfixturevalue("postgres").for_every_house():
            yield request.param


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def served(tmp_path, clock):
    with serve(tmp_path / "data", clock) as house:
        yield house


@pytest.fixture
def home(served):
    return served.client()


@pytest.fixture
def club(tmp_path, clock):
    """A public house in Berlin."""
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
