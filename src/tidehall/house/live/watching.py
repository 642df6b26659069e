"""Announcing changes, and handing each to the watchers of its topic in this process."""

import asyncio
import secrets
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from tidehall.house.live import topics
from tidehall.house.live.topics import Topic
from tidehall.house.transaction import Transaction

# A watcher that falls further behind loses changes, and catches up from the database.
_BACKLOG_PER_TOPIC = 8


@dataclass(frozen=True)
class Change:
    topic: Topic
    revision: int
    content: object = None
    """What has changed, if this process has it at hand. Otherwise the watcher must read it."""


class Inbox:
    """The changes that one watcher has yet to handle."""

    def __init__(self) -> None:
        self.seen: dict[Topic, int] = {}
        """For each of the watcher's topics, the latest revision that it has handled."""
        self._changes: deque[Change] = deque()
        self._closed = False
        self._filled = asyncio.Event()

    @property
    def empty(self) -> bool:
        return not self._changes

    def put(self, change: Change) -> None:
        self._changes.append(change)
        if len(self._changes) > _BACKLOG_PER_TOPIC * len(self.seen):
            self._changes.popleft()
        self._filled.set()

    def close(self) -> None:
        self._closed = True
        self._filled.set()

    async def get(self) -> Change | None:
        """None once the inbox is closed."""
        while not (self._changes or self._closed):
            self._filled.clear()
            await self._filled.wait()
        return None if self._closed else self._changes.popleft()


class Watchers:
    """Used from the event loop only."""

    def __init__(self) -> None:
        self.process_id = secrets.token_hex(8)
        """Sent with each announcement, so that this process can ignore its own."""
        self._closed = False
        self._inboxes: set[Inbox] = set()
        self._by_topic: dict[Topic, set[Inbox]] = {}

    @contextmanager
    def inbox(self) -> Iterator[Inbox]:
        inbox = Inbox()
        if self._closed:
            inbox.close()
        self._inboxes.add(inbox)
        try:
            yield inbox
        finally:
            self._inboxes.remove(inbox)
            for topic in list(inbox.seen):
                self.unsubscribe(inbox, topic)

    def subscribe(self, inbox: Inbox, topic: Topic) -> None:
        inbox.seen.setdefault(topic, 0)
        self._by_topic.setdefault(topic, set()).add(inbox)

    def unsubscribe(self, inbox: Inbox, topic: Topic) -> None:
        del inbox.seen[topic]
        self._by_topic[topic].remove(inbox)
        if not self._by_topic[topic]:
            del self._by_topic[topic]

    def watched(self) -> list[Topic]:
        return list(self._by_topic)

    def publish(self, change: Change) -> None:
        for inbox in self._by_topic.get(change.topic, ()):
            if inbox.seen[change.topic] < change.revision:
                inbox.put(change)

    def close(self) -> None:
        """End every watch, so that open streams do not hold up a shutdown."""
        self._closed = True
        for inbox in self._inboxes:
            inbox.close()


def announce(tx: Transaction, change: Change) -> None:
    """Tell the topic's watchers in every process, if the transaction commits."""
    watchers = tx.parts[Watchers]
    tx.after_commit.append(partial(watchers.publish, change))
    tx.backend.announce(tx.db, f"{watchers.process_id} {change.topic} {change.revision}")


def mark_changed(tx: Transaction, topic: Topic, content: object = None) -> None:
    """Raise a topic's revision and announce it. A game's is raised by saving the game."""
    announce(tx, Change(topic, topics.next_revision(tx, topic), content))
