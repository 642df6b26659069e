import pytest

from tests.serving import serve
from tests.term.emulator import signed_in
from tests.term.sample import PASSWORD


@pytest.fixture
def club(tmp_path, clock):
    with serve(
        tmp_path / "data", clock, public={}, transports=["telnet"], timezone="Europe/Berlin"
    ) as house:
        yield house


@pytest.fixture
def member(ada):
    """Ada, with a password to sign in with."""
    ada.ok("PUT", "/me/password", {"new_password": PASSWORD})
    return ada


@pytest.fixture
def caller(club, member):
    with signed_in(club) as emulator:
        yield emulator


@pytest.fixture
def second_caller(club, bo):
    bo.ok("PUT", "/me/password", {"new_password": PASSWORD})
    with signed_in(club, "Bo") as emulator:
        yield emulator
