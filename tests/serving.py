"""A real house on a real port, with a clock that the test moves."""

import asyncio
import json
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event, Thread
from unittest.mock import patch

import httpx

from tests.postgres import place_of
from tidehall.cli.opening import fast_loop
from tidehall.house.accounts import accounts
from tidehall.house.admin import audit
from tidehall.house.assembly import build_house
from tidehall.house.clocks import sweeper
from tidehall.house.club import letting_in
from tidehall.house.games import storage
from tidehall.house.games.cache import GameCache
from tidehall.house.settings import Settings
from tidehall.i18n.catalogues import Catalogues
from tidehall.store import schema, sqlite
from tidehall.store.database import Store
from tidehall.store.place import Place
from tidehall.store.sqlite import FILE_NAME
from tidehall.term.transports import servers
from tidehall.web.server import Server, listen
from tidehall.web.site import PublicSettings, Site, party_site, public_site

_NEWEST = schema.revisions()[-1]
PATIENCE = 20
NETWORK_NAME = "club.test"
"""The tests' browser resolves it to this machine, and the house takes it for the network's."""


class Clock:
    def __init__(self, now=datetime(2027, 1, 5, 20, tzinfo=UTC)):
        self.now = now
        self._skipped = 0

    def __call__(self):
        return self.now

    def advance(self, **amount):
        self.now += timedelta(**amount)

    def skip(self, **amount):
        """Unlike `advance`, time that passes unseen: in a freeze, or when the clock is set."""
        self.advance(**amount)
        self._skipped += timedelta(**amount).total_seconds()

    def real_time(self):
        return self._skipped


def events_in(response):
    """A stream's events. Its pings would keep a test waiting for ever for one that never comes."""
    pings = 0
    for line in response.iter_lines():
        if line.startswith("data:"):
            pings = 0
            yield json.loads(line[5:])
        pings += line == ": ping"
        assert pings < 3, "no event came"


class Client(httpx.Client):
    """The API as one caller sees it."""

    def __init__(self, url, token=None, verify=False):
        self.url, self.token = url, token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        super().__init__(
            base_url=f"{url}/api/v1",
            headers=headers,
            timeout=PATIENCE,
            trust_env=False,
            # There is no TLS on loopback, and loading certificates would slow every test.
            verify=verify,
        )

    def ok(self, method, path, body=None, **options):
        response = self.request(method, path, json=body, **options)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def refused(self, method, path, body=None, **options):
        """The status and the code of a refusal."""
        response = self.request(method, path, json=body, **options)
        assert response.is_error, response.text
        assert response.json()["message"]
        return response.status_code, response.json()["error"]

    def start(self, game, *players, **options):
        """A game at one screen; None stands for a bot."""
        wanted = [{"kind": "person", "name": name} if name else {"kind": "bot"} for name in players]
        return self.ok("POST", "/games", {"game": game, "players": wanted, **options})

    def open(self, game, *others, **options):
        """A game online, which the other clients join."""
        seats = {"seats": max(2, len(others) + 1)} if game == "flut" else {}
        view = self.ok("POST", "/games", {"game": game, **seats, **options})
        for other in others:
            other.act(view, "join")
        return self.show(view)

    def act(self, game, verb, body=None):
        return self.ok("POST", f"/games/{game['id']}/{verb}", body)

    def refused_act(self, game, verb, body=None):
        return self.refused("POST", f"/games/{game['id']}/{verb}", body)

    def show(self, game):
        return self.ok("GET", f"/games/{game['id']}")

    def move(self, game, action, **details):
        return self.ok("POST", f"/games/{game['id']}/moves", {"action": action, **details})

    def refused_move(self, game, action, **details):
        return self.refused("POST", f"/games/{game['id']}/moves", {"action": action, **details})

    def fill(self, game, *buckets):
        for bucket in buckets:
            game = self.move(game, "fill", bucket=bucket)
        return game

    def pick(self, game, *squares):
        for square in squares:
            game = self.move(game, "pick", square=square)
        return game

    def fill_to_the_end(self, game):
        while not game["over"]:
            game = self.fill(game, game["legal"][0])
        return game

    @contextmanager
    def events(self, game):
        with self.stream("GET", f"/games/{game['id']}/events") as response:
            assert response.status_code == 200
            yield events_in(response)

    def wait_until(self, game, condition):
        with self.events(game) as views:
            return next(view for view in views if condition(view))


class Served:
    def __init__(self, site, url, loop):
        self.site = site
        self.house = site.house
        self.url = url
        self._loop = loop
        self.clients = []

    def client(self, token=None):
        self.clients.append(Client(self.url, token))
        return self.clients[-1]

    def guest(self, name):
        return self.client(self.client().ok("POST", "/guests", {"name": name})["token"])

    def first_owner(self, name="Olga"):
        secret = self.run(self.house.write(letting_in.first_owners_link))
        return self.client(self.client().ok("POST", f"/links/{secret}", {"name": name})["token"])

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def catch_up(self):
        """Wait until the house has done all that is due by its clock."""

        async def work():
            await sweeper.catch_up(self.house)
            while self.site.delivery and await self.site.delivery.deliver():
                pass

        self.run(work())

    def faults(self):
        return self.run(self.house.read(audit.verify)).faults

    def sql(self, statement, *values):
        return run_sql(self.house, statement, *values)

    def deal(self, game):
        """A CONFLUX game's secrets, which no client can ask for."""
        return self.run(self.house.read(storage.load, game["id"])).position.deal

    def squares(self, game, card):
        return [square for square, each in enumerate(self.deal(game).cards, 1) if each == card]


def run_sql(house, statement, *values):
    """Read or change rows behind the house's back. Each `?` stands for one of the values."""

    def execute(db):
        marked = statement.replace("?", "%s") if db.dialect.name == "postgresql" else statement
        result = db.exec_driver_sql(marked, values)
        return result.all() if result.returns_rows else None

    # No revision tells the house that what it remembers of its games is out of date.
    house.parts[GameCache].clear()
    return house.store.write(execute).result(PATIENCE)


@cache
def _migrated_database():
    with TemporaryDirectory() as folder:
        Store.open(Place(Path(folder))).close()
        return (Path(folder) / FILE_NAME).read_bytes()


def skip_migrations(folder):
    """A new house in SQLite starts from a migrated copy. Returns whether this one is new."""
    new = not place_of(folder).url and not (folder / FILE_NAME).exists()
    if new:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / FILE_NAME).write_bytes(_migrated_database())
    return new


def _open_store(folder):
    with ExitStack() as stack:
        if skip_migrations(folder):
            # Looking the copy over would take a third of the time that its house needs to open.
            stack.enter_context(patch.object(schema, "stored_revision", lambda *_, **__: _NEWEST))
        # Waiting for the disk matters only if the whole machine loses power.
        pragmas = (*sqlite._PRAGMAS, "synchronous = OFF")
        stack.enter_context(patch.object(sqlite, "_PRAGMAS", pragmas))
        return Store.open(place_of(folder))


@contextmanager
def open_house(folder, clock, seed=1, **settings):
    """A `House` on the folder's database, with seeded chance and bots that do not pause."""
    chosen = Settings(**{"bot_pace": 0, "bot_seconds": 0.02} | settings)
    with closing(_open_store(folder)) as store:
        yield build_house(
            store, chosen, clock=clock, real_time=clock.real_time, chance=Random(seed)
        )


class _Server(Server):
    """Is told when to stop, where uvicorn's own loop would keep waking up to look."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._loop, self._stopped = asyncio.get_running_loop(), asyncio.Event()

    async def main_loop(self):
        # Tick 0 sets the Date header.
        await self.on_tick(0)
        await self._stopped.wait()

    def stop(self):
        # If the server has failed, its loop is closed, and its thread has the error.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._stopped.set)


class _ServerThread(Thread):
    """Runs a server's event loop, and keeps what it raises for the test's own thread."""

    def __init__(self, serving):
        super().__init__(daemon=True)
        self.ready = Event()
        self._serving = serving
        self._error = None

    def run(self):
        try:
            with asyncio.Runner(loop_factory=fast_loop) as runner:
                runner.run(self._serving())
        except BaseException as error:
            self._error = error
        finally:
            self.ready.set()

    def wait_until_ready(self):
        assert self.ready.wait(PATIENCE), "the server did not start"
        if self._error:
            raise self._error

    def wait_until_ended(self):
        self.join(PATIENCE)
        assert not self.is_alive(), "the server did not stop"
        if self._error:
            raise self._error


@contextmanager
def serve(
    folder,
    clock,
    *,
    port=0,
    catalogues=None,
    seed=1,
    public=None,
    party=False,
    transports=(),
    **settings,
):
    """A private house, perhaps as `tidehall party` opens it, or a public one.

    `public` is a dictionary of `PublicSettings`.
    """
    made = {}

    async def run():
        words = catalogues or Catalogues()
        if party:
            site = await party_site(house, url.replace("127.0.0.1", NETWORK_NAME), words)
        elif public is None:
            site = Site(house, url, words, home=await house.write(accounts.home))
        else:
            # No real push service is allowed, so that no test can reach one.
            site = await public_site(
                house, url, PublicSettings(**{"push_services": ()} | public), words
            )
        beside = partial(
            servers.running,
            house,
            lines.get("ssh"),
            lines.get("telnet"),
            site.url,
            lines.get("rlogin"),
        )
        server = _Server(site, thread.ready.set, beside)
        made.update(site=site, server=server, loop=asyncio.get_running_loop())
        await server.serve([listener])

    with ExitStack() as stack:
        house = stack.enter_context(open_house(folder, clock, seed, **settings))
        listener = stack.enter_context(listen("127.0.0.1", port))
        lines = {name: stack.enter_context(listen("127.0.0.1", 0)) for name in transports}
        ports = {name: line.getsockname()[1] for name, line in lines.items()}
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = _ServerThread(run)
        thread.start()
        thread.wait_until_ready()
        served = Served(made["site"], url, made["loop"])
        served.ports = ports
        try:
            yield served
        finally:
            for client in served.clients:
                client.close()
            made["server"].stop()
            thread.wait_until_ended()
