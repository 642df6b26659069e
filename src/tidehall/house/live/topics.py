"""Telling this process's watchers that a game has changed."""

import asyncio
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from tidehall.house.games.hosted_game import Sitting

# A watcher that falls further behind than this catches up from the log.
_BACKLOG = 8


class Inbox:
    """Notices for one watcher: the changed game, or None for "look at the log"."""

    def __init__(self) -> None:
        self.revision = 0
        """The latest that the watcher has seen."""
        self._notices: deque[Sitting | None] = deque(maxlen=_BACKLOG)
        self._filled = asyncio.Event()

    def put(self, notice: Sitting | None) -> None:
        self._notices.append(notice)
        self._filled.set()

    async def get(self) -> Sitting | None:
        while not self._notices:
            self._filled.clear()
            await self._filled.wait()
        return self._notices.popleft()

    async def get_before(self, loop_time: float) -> Sitting | None:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(loop_time):
                if asyncio.get_running_loop().time() < loop_time:
                    return await self.get()
        return None

    @property
    def empty(self) -> bool:
        return not self._notices


class Changes:
    def __init__(self) -> None:
        self.closed = False
        self.deadline_set = asyncio.Event()
        """Wakes the sweeper, whose next job is now sooner than `next_sweep`."""
        self.next_sweep: datetime | None = None
        self._inboxes: dict[str | int, set[Inbox]] = {}

    @contextmanager
    def listen(self, subject: str | int) -> Iterator[Inbox]:
        """To a game by its id, or to all the games of an account by the account's."""
        inbox = Inbox()
        listening = self._inboxes.setdefault(subject, set())
        listening.add(inbox)
        try:
            yield inbox
        finally:
            listening.remove(inbox)
            if not listening:
                del self._inboxes[subject]

    def watched(self) -> list[str]:
        return [subject for subject in self._inboxes if isinstance(subject, str)]

    def publish(self, sittings: Iterable[Sitting]) -> None:
        for sitting in sittings:
            subjects: list[str | int] = [sitting.id, *sitting.account_ids]
            for subject in subjects:
                for inbox in self._inboxes.get(subject, ()):
                    inbox.put(sitting)
            if sitting.wake_at and sitting.wake_at <= (self.next_sweep or sitting.wake_at):
                self.deadline_set.set()

    def hint(self, game_id: str, revision: int, account_ids: Iterable[int] = ()) -> None:
        """Another process may have brought the game to this revision."""
        for inbox in self._inboxes.get(game_id, ()):
            if inbox.revision < revision:
                inbox.put(None)

        for account_id in account_ids:
            for inbox in self._inboxes.get(account_id, ()):
                inbox.put(None)

    def close(self) -> None:
        """End every watch, so that open streams do not hold up a shutdown."""
        self.closed = True
        for inboxes in self._inboxes.values():
            for inbox in inboxes:
                inbox.put(None)
