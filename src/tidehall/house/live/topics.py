"""Topics: the things that can be watched. Each has a revision, which goes up when it changes."""

from collections.abc import Collection
from typing import NewType

from sqlalchemy import bindparam, delete, select, text

from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, topics

Topic = NewType("Topic", str)

_GAME, _WALL = "game:", "wall:"

_COUNT_A_CHANGE = text(
    "INSERT INTO topics (name, revision) VALUES (:name, 1)"
    " ON CONFLICT (name) DO UPDATE SET revision = topics.revision + 1 RETURNING revision"
)


def of_game(game_id: str) -> Topic:
    """Its revision is kept in the game's own row, so that a move writes nothing extra."""
    return Topic(_GAME + game_id)


def of_wall(game_id: str | None) -> Topic:
    """A game's wall or, without a game, the global one."""
    return Topic(_WALL + game_id if game_id else "wall")


def of_account(account_id: AccountId) -> Topic:
    """Changes when one of the account's games is made, seated or ended, but not with each move."""
    return Topic(f"account:{account_id}")


def game_in(topic: Topic) -> str | None:
    """The game's id, if this is a game's topic."""
    return topic.removeprefix(_GAME) if topic.startswith(_GAME) else None


def wall_in(topic: Topic) -> str | None:
    """The game's id, if this is the topic of a game's wall."""
    return topic.removeprefix(_WALL) if topic.startswith(_WALL) else None


def next_revision(tx: Transaction, topic: Topic) -> int:
    """Count a change to any topic but a game's."""
    return int(tx.db.execute(_COUNT_A_CHANGE, {"name": topic}).scalar_one())


def revisions(tx: Transaction, wanted: Collection[Topic]) -> dict[Topic, int]:
    """A topic that has never changed, or whose game is gone, is at 0."""
    game_ids = [game_id for topic in wanted if (game_id := game_in(topic))]
    of_games = select(_GAME + games.c.id, games.c.revision).where(games.c.id.in_(game_ids))
    of_others = select(topics.c.name, topics.c.revision).where(topics.c.name.in_(wanted))
    rows = tx.db.execute(of_games.union_all(of_others))
    return dict.fromkeys(wanted, 0) | {Topic(name): revision for name, revision in rows}


def forget(tx: Transaction, gone: Collection[Topic]) -> None:
    if gone:
        by_name = delete(topics).where(topics.c.name == bindparam("gone"))
        tx.db.execute(by_name, [{"gone": topic} for topic in gone])
