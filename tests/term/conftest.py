import pytest

from tests.serving import serve
from tests.term.emulator import by_telnet
from tests.term.sample import PASSWORD


@pytest.fixture
def club(tmp_path, clock):
    with serve(
        tmp_path / "data", clock, public={}, transports=["telnet"], timezone="Europe/Berlin"
    ) as house:
        yield house


@pytest.fixture
def member(ada):
    ada.ok("PUT", "/me/password", {"new_password": PASSWORD})
    return ada


@pytest.fixture
def caller(club, member):
    """Ada by telnet, at the first screen."""
    with by_telnet(club.ports["telnet"]) as emulator:
        yield emulator.answer("Your name", "Ada").answer("Password", PASSWORD).sees("Q:uit")
