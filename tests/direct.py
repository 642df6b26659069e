"""A house without a server: its operations are called directly, on a real database.

The event loop runs only during a call, so nothing happens unless the test asks for it.
"""

import asyncio
import json
from contextlib import AsyncExitStack, ExitStack, contextmanager

import pytest

from tests.serving import PATIENCE, open_house, run_sql
from tidehall import Refusal
from tidehall.cli.opening import fast_loop
from tidehall.house import kinds, personal_data
from tidehall.house.accounts import accounts, credentials
from tidehall.house.admin import audit
from tidehall.house.clocks import pulse, sweeper
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.games import creating, following, ledgers, moves, seating, storage
from tidehall.house.games.players import Player
from tidehall.web import encoding

FLUT, SMALL_FLUT, DAILY_FLUT = FlutOptions(), FlutOptions(3, 3), FlutOptions(pace="daily")
SMALL_DAILY_FLUT, CONFLUX = FlutOptions(3, 3, pace="daily"), ConfluxOptions()
HOST, OPEN, BOT = Player("person"), Player("open"), Player("bot")
ADDRESS = "192.0.2.1"
"""Whom a rate limit counts against, where an operation asks for a visitor."""


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as raised:
        yield
    assert raised.value.code == code, raised.value


def names(view):
    return [player.name for player in view.players]


class DirectHouse:
    """Wherever a method takes a game, a view will do as well as a `HostedGame`."""

    def __init__(self, folder, clock, runner=None, **settings):
        self.clock = clock
        self._folder, self._settings = folder, settings
        self._open(runner)

    def _open(self, runner=None):
        self._runner = runner or asyncio.Runner(loop_factory=fast_loop)
        self._opened = ExitStack()
        opening = open_house(self._folder, self.clock, **self._settings)
        self.core = self._opened.enter_context(opening)
        """The real `House`, for the operations that take one."""

    def close(self):
        # The runner goes first, since it waits for reads that still hold a connection.
        self._runner.close()
        self._opened.close()

    def restart(self, **settings):
        """As when a server starts again, perhaps with other settings."""
        self.close()
        self._settings |= settings
        self._open()
        self.run(pulse.start_server(self.core, public=True))

    def another_process(self):
        """A second house on the same database, with its own writer, caches and watchers."""
        other = DirectHouse(self._folder, self.clock, self._runner, **self._settings)
        self._opened.callback(other.close)
        return other

    def run(self, awaitable):
        return self._runner.get_loop().run_until_complete(asyncio.wait_for(awaitable, PATIENCE))

    def read(self, operation, *arguments, **named):
        return self.run(self.core.read(operation, *arguments, **named))

    def write(self, operation, *arguments, **named):
        return self.run(self.core.write(operation, *arguments, **named))

    def at_once(self, *calls):
        """Run coroutines together. Gives the code of each one's refusal, or "ok"."""

        async def outcome(call):
            try:
                await call
            except Refusal as refusal:
                return refusal.code
            return "ok"

        async def together():
            return await asyncio.gather(*map(outcome, calls))

        return self.run(together())

    def after(self, **amount):
        """Move the clock, and do all that is due by then: time-outs, notices and bots' moves."""
        self.clock.advance(**amount)
        self.catch_up()

    def catch_up(self):
        self.run(sweeper.catch_up(self.core))

    @contextmanager
    def sweeping(self):
        """During calls, the house also does what a server does in the background."""
        stack = AsyncExitStack()
        self.run(stack.enter_async_context(sweeper.sweeping(self.core)))
        try:
            yield
        finally:
            self.run(stack.aclose())

    @contextmanager
    def iterating(self, changes):
        """An asynchronous generator as a plain iterator."""
        try:
            yield iter(lambda: self.run(anext(changes, None)), None)
        finally:
            self.run(changes.aclose())

    def watching(self, game):
        """The game now, and then after each change."""
        return self.iterating(following.follow_game(self.core, game.id))

    def guest(self, name, *, bot=False):
        return Person(self, *self.write(accounts.add_guest, name, ADDRESS, bot=bot))

    def load(self, game):
        return self.read(storage.load, game.id)

    def faults(self):
        return self.read(audit.verify).faults

    def sql(self, statement, *values):
        return run_sql(self.core, statement, *values)

    def deal(self, game):
        """A CONFLUX game's secrets."""
        return self.load(game).position.deal

    def squares(self, game, card):
        return [square for square, each in enumerate(self.deal(game).cards, 1) if each == card]

    def fill_to_the_end(self, game, *people):
        """Whoever is due fills their first legal bucket. Returns the first person's view."""
        while (game := self.load(game)).status == "running":
            due = (each for each in people if game.due_seat_of(each.id, self.clock.now) is not None)
            if mover := next(due, None):
                mover.fill(game, mover.view(game).legal[0])
            else:
                self.after(days=1 if game.daily else 0)
                assert self.load(game).revision > game.revision, "nobody can move"
        return people[0].view(game)


class Person:
    """One account. What it does to a game returns its view of that game."""

    def __init__(self, house, account, token):
        self.house, self.account, self.token = house, account, token
        self.id, self.ledger = account.id, ledgers.own(account.id)
        self.credential = credentials.of_token(account, token)

    def through(self, other_house):
        return Person(other_house, self.account, self.token)

    def read(self, operation, *arguments, **named):
        return self.house.read(operation, self.account, *arguments, **named)

    def write(self, operation, *arguments, **named):
        return self.house.write(operation, self.account, *arguments, **named)

    def export(self):
        """As it is downloaded."""

        async def download():
            reply = encoding.streamed(await personal_data.export(self.house.core, self.account))
            return json.loads(b"".join([piece async for piece in reply.body_iterator]))

        return self.house.run(download())

    def act(self, operation, game, *arguments):
        return self.view(self.write(operation, game.id, *arguments))

    def view(self, hosted_game):
        return kinds.view(hosted_game, self.id, self.house.core.now())

    def show(self, game):
        return self.view(self.house.load(game))

    def start(self, options, *players, **terms):
        """Each player is a `Player`, or the name of a person at this account's screen."""
        wanted = [Player("person", each) if isinstance(each, str) else each for each in players]
        return self.view(self.write(creating.open_game, options, wanted, **terms))

    def open(self, options, *others, seats=2, **terms):
        """A game online, which the others join."""
        game = self.start(options, HOST, *[OPEN] * max(seats - 1, len(others)), **terms)
        for other in others:
            other.join(game)
        return self.show(game)

    def join(self, game):
        return self.act(seating.join, game)

    def moving(self, game, action, *, seq=None, request_key=None, **details):
        """A move as a coroutine, for `at_once`."""
        written = {"action": action, **details}
        return self.house.core.move(
            moves.play, self.account, game.id, written, seq=seq, request_key=request_key
        )

    def move(self, game, action, **details):
        return self.view(self.house.run(self.moving(game, action, **details)))

    def resign(self, game, **details):
        return self.move(game, "resign", **details)

    def fill(self, game, *buckets):
        return [self.move(game, "fill", bucket=bucket) for bucket in buckets][-1]

    def pick(self, game, *squares):
        return [self.move(game, "pick", square=square) for square in squares][-1]

    def beat(self, game, loser):
        """Match the pair of $900 in a new CONFLUX game, after which the other player resigns."""
        house = self.house
        if not self.show(game).legal:
            loser.pick(game, house.squares(game, "take")[0], house.squares(game, "half")[0])
        self.pick(game, *house.squares(game, "900"))
        loser.resign(game)
        return self.show(game)
