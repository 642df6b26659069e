import pytest
from argon2 import PasswordHasher

from tests.serving import serve
from tests.term.emulator import by_telnet
from tests.term.sample import PASSWORD
from tidehall.house.accounts import passwords


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    """Nearly every test here signs in, and none is about the hash's strength."""
    monkeypatch.setattr(passwords, "_HASHER", PasswordHasher(1, 8, 1))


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
