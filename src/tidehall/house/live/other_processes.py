"""Learning of the changes that other processes make to a shared database."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tidehall.errors import Refusal
from tidehall.house.house import House, call_from_thread
from tidehall.house.live import topics
from tidehall.house.live.topics import Topic
from tidehall.house.live.watching import Change, Watchers

# A watched game brings two topics: its own and its wall's.
_TOPICS_PER_QUERY, _SECONDS_BETWEEN_QUERIES = 1000, 0.25


@contextmanager
def listening(house: House) -> Iterator[None]:
    """Pass on what other processes announce, where the database can carry announcements."""
    loop, watchers = asyncio.get_running_loop(), house.parts[Watchers]

    def hear(announcement: str) -> None:
        sender, topic, revision = announcement.split()
        if sender != watchers.process_id:
            call_from_thread(loop, watchers.publish, Change(Topic(topic), int(revision)))

    with house.store.backend.listening(hear):
        yield


async def keep_polling(house: House) -> None:
    """Compare the watched topics' revisions with the database, and tell watchers who are behind.

    SQLite announces nothing, and PostgreSQL's announcements are lost while a server is cut off.
    """
    watchers = house.parts[Watchers]
    while True:
        watched = watchers.watched()
        for start in range(0, len(watched) or 1, _TOPICS_PER_QUERY):
            await asyncio.sleep(_SECONDS_BETWEEN_QUERIES)
            if batch := watched[start : start + _TOPICS_PER_QUERY]:
                # The sweeper logs it if the database is unavailable.
                with suppress(Refusal):
                    for topic, revision in (await house.read(topics.revisions, batch)).items():
                        watchers.publish(Change(topic, revision))
