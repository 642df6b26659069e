"""Server-sent events."""

from threading import Event

import pytest

from tests.serving import PATIENCE
from tests.timers import manual_timers
from tidehall.web import streams


def test_a_quiet_stream_is_pinged_every_fifteen_seconds(served, home):
    game = home.start("flut", "Ada", "Bo")
    with (
        manual_timers(served) as timers,
        home.stream("GET", f"/games/{game['id']}/events") as response,
    ):
        lines = filter(None, response.iter_lines())
        assert next(lines).startswith("data:")
        timers.advance(14)
        home.fill(game, "a1")
        assert next(lines).startswith("data:")
        for seconds in (1, 15):
            timers.advance(seconds)
            assert next(lines) == ": ping"


@pytest.mark.parametrize("limit", ["MAX_STREAMS_PER_ACCOUNT", "MAX_STREAMS_PER_ADDRESS"])
def test_streams_are_limited_and_a_closed_one_makes_room(club, ada, monkeypatch, limit):
    ended, send_events = Event(), streams.EventStream.__call__

    async def send_events_and_signal_the_end(*arguments):
        await send_events(*arguments)
        ended.set()

    monkeypatch.setattr(streams.EventStream, "__call__", send_events_and_signal_the_end)
    monkeypatch.setattr(streams, limit, 2)
    game = ada.open("flut")
    with ada.events(game) as first:
        next(first)
        for _ in range(2):
            with ada.events(game) as second:
                next(second)
                assert ada.refused("GET", f"/games/{game['id']}/events") == (429, "too_many")
            assert ended.wait(PATIENCE)
            ended.clear()
    assert ended.wait(PATIENCE)
    assert not club.site.streams


def test_a_stream_gives_each_viewer_the_same_view_as_a_request_does(club, clock, ada, bo, cy):
    started = [ada.open("flut"), ada.open("conflux", bo), ada.start("flut", "Ada", "Al")]
    started += [ada.fill(ada.open("flut", bo, pace=pace), "a1") for pace in ("live", "daily")]
    for game in started:
        for client in (club.client(), ada, bo, cy):
            with client.events(game) as changes:
                assert next(changes) == client.show(game)
