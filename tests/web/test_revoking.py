"""A stream ends with the credential that opened it, whichever server revokes that."""

from contextlib import contextmanager

import pytest

from tests.serving import events_in, serve
from tests.timers import manual_timers
from tidehall.house.accounts import passwords
from tidehall.house.admin import moderation

PASSWORD = "correct horse"
PROMISED_SECONDS = 2


@pytest.fixture
def other(club, tmp_path, clock):
    """A second server on the same database."""
    with serve(tmp_path / "data", clock, public={}) as served:
        yield served


@contextmanager
def streaming(client, path):
    with client.stream("GET", path) as response:
        events = events_in(response)
        next(events)
        yield events


def reset_password(server, ada):
    password_hash = server.run(passwords.hashed(PASSWORD))
    server.run(server.house.write(moderation.reset_password, "Ada", password_hash))


def change_password_elsewhere(server, ada):
    elsewhere = server.client(ada.ok("POST", "/me/tokens", {"label": "Phone"})["token"])
    elsewhere.ok("PUT", "/me/password", {"new_password": PASSWORD})


WAYS_TO_REVOKE = {
    "sign out": lambda server, ada: ada.ok("DELETE", "/session"),
    "delete": lambda server, ada: ada.ok("DELETE", "/me"),
    "ban": lambda server, ada: server.run(
        server.house.write(moderation.set_standing, "Ada", "banned")
    ),
    "reset": reset_password,
    "change the password": change_password_elsewhere,
}


@pytest.mark.parametrize("way", WAYS_TO_REVOKE)
def test_every_stream_of_a_revoked_sign_in_ends_and_no_other(club, other, ada, bo, way):
    game, others = ada.open("flut", bo), bo.start("flut", "Bo", "Al")
    with (
        manual_timers(club) as timers,
        streaming(ada, f"/games/{game['id']}/events") as one_game,
        streaming(ada, "/events?topic=me") as topics,
        streaming(ada, "/me/events?all=true") as turns,
        streaming(bo, f"/games/{others['id']}/events") as someone_elses,
    ):
        WAYS_TO_REVOKE[way](other, other.client(ada.token))
        timers.advance(PROMISED_SECONDS)
        for stream in (one_game, topics, turns):
            # No ping is due, so a stream that went on would run into the client's time-out.
            list(stream)
        bo.fill(others, "a1")
        assert next(someone_elses)["seq"] == 1


@pytest.mark.both_databases
def test_revoking_one_token_leaves_the_accounts_other_streams(club, ada):
    game, made = ada.start("flut", "Ada", "Al"), ada.ok("POST", "/me/tokens", {"label": "Bot"})
    path = f"/games/{game['id']}/events"
    with (
        manual_timers(club) as timers,
        streaming(club.client(made["token"]), path) as revoked,
        streaming(ada, path) as kept,
    ):
        ada.ok("DELETE", f"/me/tokens/{made['id']}")
        timers.advance(PROMISED_SECONDS)
        assert list(revoked) == []
        ada.fill(game, "a1")
        assert next(kept)["seq"] == 1


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [("POST", "/me/tokens", {"label": "Mine"}), ("PUT", "/me/password", {"new_password": "x" * 8})],
)
def test_a_request_that_is_overtaken_by_a_reset_opens_no_new_way_in(
    club, ada, monkeypatch, method, path, body
):
    write = club.house.write

    async def reset_first(*arguments):
        monkeypatch.setattr(club.house, "write", write)
        await write(moderation.reset_password, "Ada", await passwords.hashed(PASSWORD))
        return await write(*arguments)

    monkeypatch.setattr(club.house, "write", reset_first)
    assert ada.refused(method, path, body) == (401, "unauthorized")
    assert club.sql("SELECT * FROM tokens") == []
    club.client().ok("POST", "/session", {"name": "Ada", "password": PASSWORD})
