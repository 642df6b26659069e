"""Servers that start as a user's does. The tests' own are forks, which share memory and imports."""

from functools import partial

from tests.cli import running

started = partial(running.started, command=running.COMMAND)
public_house = partial(running.public_house, command=running.COMMAND)
