import asyncio
from contextlib import closing

import pytest

from tests.direct import DirectHouse
from tidehall.cli.opening import fast_loop


@pytest.fixture(autouse=True)
def _on_both_databases(database):
    return database


@pytest.fixture
def house(tmp_path, clock):
    with (
        asyncio.Runner(loop_factory=fast_loop) as runner,
        closing(DirectHouse(tmp_path, clock, runner.get_loop(), timezone="Europe/Berlin")) as house,
    ):
        yield house


def _guest(request, name):
    """A person of the direct house in a test that has one, and otherwise a client of the API."""
    return request.getfixturevalue("house" if "house" in request.fixturenames else "club").guest(
        name
    )


@pytest.fixture
def ada(request):
    return _guest(request, "Ada")


@pytest.fixture
def bo(request):
    return _guest(request, "Bo")


@pytest.fixture
def cy(request):
    return _guest(request, "Cy")
