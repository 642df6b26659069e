"""Here `ada`, `bo` and `cy` call the house directly, in place of the API clients of that name."""

from contextlib import closing

import pytest

from tests.direct import DirectHouse


@pytest.fixture
def house(tmp_path, clock):
    """A house in Berlin."""
    with closing(DirectHouse(tmp_path, clock, timezone="Europe/Berlin")) as house:
        yield house


@pytest.fixture
def ada(house):
    return house.guest("Ada")


@pytest.fixture
def bo(house):
    return house.guest("Bo")


@pytest.fixture
def cy(house):
    return house.guest("Cy")


@pytest.fixture
def robby(house):
    """The account of someone's program."""
    return house.guest("Robby", bot=True)
