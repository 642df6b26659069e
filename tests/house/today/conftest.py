import pytest

from tests.house.today.playing import Puzzler


@pytest.fixture
def player(house, ada):
    return Puzzler(house, ada)


@pytest.fixture
def visitor(house):
    """Someone without a name."""
    return Puzzler(house)
