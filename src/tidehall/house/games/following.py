"""Following topics, change by change, whichever process makes the changes."""

from collections.abc import AsyncGenerator, Collection
from contextlib import aclosing
from dataclasses import replace
from itertools import accumulate

from tidehall.errors import Refusal
from tidehall.house.games import lists, move_log, storage
from tidehall.house.games.cache import GameCache
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.house import House
from tidehall.house.ids import AccountId
from tidehall.house.live import topics
from tidehall.house.live.topics import Topic
from tidehall.house.live.watching import Change, Inbox, Watchers
from tidehall.house.transaction import Transaction

Update = HostedGame | Change
"""A game as it has become, or the news that some other topic has changed."""


async def follow(
    house: House, wanted: Collection[Topic], account_id: AccountId | None = None
) -> AsyncGenerator[list[Update]]:
    """First how all the topics stand, then what each change brings. No move is skipped.

    With an account, its unfinished games are followed too, and so is each game that it joins later.
    """
    with house.parts[Watchers].inbox() as inbox:
        follower = _Follower(house, inbox, wanted, account_id)
        yield await follower.start()
        while change := await inbox.get():
            if updates := await follower.handle(change):
                yield updates


async def follow_game(house: House, game_id: str) -> AsyncGenerator[HostedGame]:
    """The game now, then after every change."""
    async with aclosing(follow(house, [topics.of_game(game_id)])) as changes:
        async for updates in changes:
            for game in games_in(updates):
                yield game


def games_in(updates: list[Update]) -> list[HostedGame]:
    return [update for update in updates if isinstance(update, HostedGame)]


class _Follower:
    def __init__(
        self, house: House, inbox: Inbox, wanted: Collection[Topic], account_id: AccountId | None
    ) -> None:
        self._house = house
        self._watchers = house.parts[Watchers]
        self._inbox = inbox
        self._wanted = wanted
        self._account_id = account_id
        self._games: dict[str, HostedGame] = {}
        """Each followed game, as it was last handed on."""

    async def start(self) -> list[Update]:
        own = [] if self._account_id is None else [topics.of_account(self._account_id)]
        # Subscribing comes before reading, so that no change falls between the two.
        for topic in (*self._wanted, *own):
            self._watchers.subscribe(self._inbox, topic)
        revisions, games = await self._house.read(self._read_everything, [*self._wanted, *own])
        self._inbox.seen.update(revisions)
        others = [
            Change(each, revisions[each]) for each in self._wanted if not topics.game_in(each)
        ]
        return [*map(self._add, games), *others]

    async def handle(self, change: Change) -> list[Update]:
        try:
            updates = await self._updates_for(change)
        except Refusal as refusal:
            if refusal.code != "unavailable":
                raise
            # The change is not marked as seen, so polling brings it again.
            return []
        if self._account_id is not None and self._inbox.empty:
            self._drop_past_games()
        return updates

    async def _updates_for(self, change: Change) -> list[Update]:
        topic, seen = change.topic, self._inbox.seen
        if topic not in seen or change.revision <= seen[topic]:
            return []
        if game_id := topics.game_in(topic):
            return await self._advance(game_id, change.content)
        updates: list[Update] = [change] if topic in self._wanted else []
        if (game_id := topics.wall_in(topic)) and game_id in self._games:
            # A game's view counts the changes to its wall.
            updates += await self._advance(game_id, None)
        elif self._account_id is not None and topic == topics.of_account(self._account_id):
            updates += await self._account_changed(self._account_id, change)
        if topic in seen:
            seen[topic] = max(seen[topic], change.revision)
        return updates

    async def _account_changed(self, account_id: AccountId, change: Change) -> list[Update]:
        game, missed_none = change.content, change.revision == self._inbox.seen[change.topic] + 1
        if isinstance(game, HostedGame) and missed_none:
            found = [game]
        else:
            found = await self._house.read(self._read_new_games, account_id, set(self._games))
        return [self._add(game) for game in found if game.id not in self._games]

    async def _advance(self, game_id: str, latest: object) -> list[Update]:
        known = self._games[game_id]
        if isinstance(latest, HostedGame) and latest.revision == known.revision + 1:
            steps = [latest]
        else:
            steps = await self._read_steps(known)
        if steps:
            self._remember(steps[-1])
        return list(steps)

    async def _read_steps(self, known: HostedGame) -> list[HostedGame]:
        try:
            return await self._house.read(_steps_since, known)
        except Refusal as refusal:
            if refusal.code == "unavailable" or topics.of_game(known.id) in self._wanted:
                raise
            # One damaged or deleted game must not end the following of an account's others.
            self._drop(known.id)
            return []

    def _add(self, game: HostedGame) -> HostedGame:
        for topic in (topics.of_game(game.id), topics.of_wall(game.id)):
            self._watchers.subscribe(self._inbox, topic)
        self._remember(game)
        # This process may have saved the game again before the subscription began.
        saved = self._house.parts[GameCache].get(game.id)
        if saved and saved.revision > game.revision:
            self._inbox.put(Change(topics.of_game(game.id), saved.revision, saved))
        return game

    def _remember(self, game: HostedGame) -> None:
        self._games[game.id] = game
        self._inbox.seen[topics.of_game(game.id)] = game.revision
        if (wall := topics.of_wall(game.id)) not in self._wanted:
            self._inbox.seen[wall] = game.wall_revision

    def _drop_past_games(self) -> None:
        for game in list(self._games.values()):
            past = not game.active or self._account_id not in game.account_ids
            if past and topics.of_game(game.id) not in self._wanted:
                self._drop(game.id)

    def _drop(self, game_id: str) -> None:
        del self._games[game_id]
        for topic in (topics.of_game(game_id), topics.of_wall(game_id)):
            if topic not in self._wanted:
                self._watchers.unsubscribe(self._inbox, topic)

    def _read_everything(
        self, tx: Transaction, followed: list[Topic]
    ) -> tuple[dict[Topic, int], list[HostedGame]]:
        game_ids = dict.fromkeys(filter(None, map(topics.game_in, followed)))
        games = [storage.load(tx, game_id) for game_id in game_ids]
        if self._account_id is not None:
            games += self._read_new_games(tx, self._account_id, game_ids)
        return topics.revisions(tx, followed), games

    @staticmethod
    def _read_new_games(
        tx: Transaction, account_id: AccountId, known: Collection[str]
    ) -> list[HostedGame]:
        game_ids = lists.open_ids(tx, account_id)
        return lists.readable(tx, (each for each in game_ids if each not in known))


def _steps_since(tx: Transaction, known: HostedGame) -> list[HostedGame]:
    """The game after each move that was missed, ending with the game as it is now."""
    now = storage.load(tx, known.id)
    if now.revision <= known.revision:
        return [now] if now.wall_revision > known.wall_revision else []
    # A game that was waiting has been dealt again since.
    first = known.position if known.position.seq else now.start
    missed = list(move_log.read(tx, now.number, now.start, after=first.seq))
    try:
        positions = list(accumulate(missed, lambda each, move: each.play(move), initial=first))
    except Refusal:
        positions = []
    if positions[-1:] != [now.position]:
        # Moves were taken back, so the log no longer leads on from the known position.
        return [now]
    between = positions[1:-1]
    running = replace(now, status="running", results=(), state=known.state)
    running = replace(running, timed_out=known.timed_out, successor=None, voided=False)
    revisions = range(now.revision - len(between), now.revision)
    steps = zip(between, revisions, strict=True)
    return [*(replace(running, position=each, revision=number) for each, number in steps), now]
