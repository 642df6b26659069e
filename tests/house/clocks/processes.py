"""Servers and doors on one database. One that the test leaves alone is frozen."""

from contextlib import AsyncExitStack
from datetime import timedelta

from tidehall.house.clocks import pulse


def server(house, *, public=True):
    started = house.another_process()
    started.run(pulse.start_server(started.core, public=public))
    return started


def door(house, person):
    """A door that the person is connected to, until its `hang_up()`."""
    opened, call = house.another_process(), AsyncExitStack()
    opened.run(call.enter_async_context(pulse.at_terminal(opened.core, person.id)))
    opened.hang_up = lambda: opened.run(call.aclose())
    return opened


def left(person, game, seat=0):
    """The time on a seat's clock."""
    return person.show(game).deadlines[seat] - person.house.clock.now


def seconds(count):
    return timedelta(seconds=count)


def days(count):
    return timedelta(days=count)
