"""Here `ada`, `bo` and `cy` call the house directly, in place of the API clients of that name."""

from contextlib import closing

import pytest

from tests.direct import DirectHouse, Person
from tidehall.house.club import letting_in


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
def olga(house):
    """The house's first owner."""
    secret = house.write(letting_in.first_owners_link)
    return Person(house, *house.run(letting_in.follow(house.core, secret, None, "Olga")))


@pytest.fixture
def robby(house):
    """The account of someone's program."""
    return house.guest("Robby", bot=True)
