"""The walls: one for each game, and a global one."""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, insert, select

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts import blocks, names
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import lists, storage
from tidehall.house.games.hosting import kind_of
from tidehall.house.live import topics, watching
from tidehall.house.transaction import Transaction
from tidehall.store import tables
from tidehall.store.tables import accounts, posts

MAX_LENGTH = 500
_RECENT_POSTS = 50

_POSTS = (
    select(posts.c.id, accounts.c.name, posts.c.text, posts.c.at, tables.games.c.id.label("game"))
    .select_from(posts.join(accounts).outerjoin(tables.games))
    .order_by(posts.c.id.desc())
)


@dataclass(frozen=True)
class Post:
    id: int
    name: str
    text: str
    at: datetime
    game_id: str | None
    """None on the global wall."""


def read(
    tx: Transaction, game_id: str | None, offset: int, limit: int, reader: Account | None = None
) -> list[Post]:
    """Newest first, and without the posts of those whom the reader has blocked."""
    number = storage.load(tx, game_id).number if game_id else None
    page = _POSTS.where(posts.c.game_number == number).offset(offset).limit(limit)
    if reader:
        page = page.where(posts.c.account_id.not_in(blocks.blocked_by(reader.id)))
    return [Post(*row) for row in tx.db.execute(page)]


def by_id(tx: Transaction, post_ids: Collection[int]) -> dict[int, Post]:
    return {row.id: Post(*row) for row in tx.db.execute(_POSTS.where(posts.c.id.in_(post_ids)))}


def author_of(tx: Transaction, post_id: int) -> Account:
    """With only the id, the name and the standing filled in."""
    authors = select(*accounts.c["id", "name", "standing"]).join(posts)
    row = tx.db.execute(authors.where(posts.c.id == post_id)).first()
    if row is None:
        raise Refusal("not_found", "there is no such message")
    return Account(*row)


def latest(tx: Transaction, limit: int | None, author: Account | None = None) -> list[Post]:
    """From every wall."""
    query = _POSTS.where(posts.c.account_id == author.id) if author else _POSTS
    return [Post(*row) for row in tx.db.execute(query.limit(limit))]


def write(tx: Transaction, account: Account, game_id: str | None, typed: str) -> Post:
    tx.spend(rate_limits.POSTS, account.id)
    if account.standing == "muted":
        raise Refusal("muted", "an owner of the house has muted you")
    text = _clean(typed)
    game = storage.load(tx, game_id) if game_id else None
    if game and not kind_of(tx, game).view(game, account.id, tx.now).may_post:
        raise Refusal("forbidden", "only the players may write here until the game is over")
    added = insert(posts).values(
        game_number=game and game.number, account_id=account.id, text=text, at=tx.now
    )
    post_id = tx.db.execute(added.returning(posts.c.id)).scalar_one()
    _announce(tx, game_id)
    return Post(post_id, account.name, text, tx.now, game_id)


def remove(tx: Transaction, post_id: int, author: Account | None = None) -> None:
    """With an author, only a post of their own."""
    row = tx.db.execute(_POSTS.where(posts.c.id == post_id)).first()
    if row is None:
        raise Refusal("not_found", "there is no such message")
    if author and row.name != author.name:
        raise Refusal("forbidden", "that message is not yours")
    tx.db.execute(delete(posts).where(posts.c.id == post_id))
    _announce(tx, row.game)


def announce_new_name(tx: Transaction, author: Account) -> None:
    """To the walls that are likely to be open: the global one, and those of their recent posts."""
    recent = (post.game_id for post in latest(tx, _RECENT_POSTS, author))
    for game_id in dict.fromkeys((None, *recent)):
        _announce(tx, game_id)


def _announce(tx: Transaction, game_id: str | None) -> None:
    watching.mark_changed(tx, topics.of_wall(game_id))
    for game in lists.readable(tx, [game_id] if game_id else []):
        # The alert of an appointment has the latest post.
        if not game.active or game.by_appointment:
            storage.tell_accounts(tx, game)


def _clean(typed: str) -> str:
    too_long = Refusal(
        "bad_request", "a message may have {limit} characters at most", limit=MAX_LENGTH
    )
    if text := one_line(typed, MAX_LENGTH, too_long):
        return text
    raise Refusal("bad_request", "a message cannot be empty")


def one_line(typed: str, longest: int, too_long: Refusal) -> str:
    """Without anything that could steer a terminal or turn the text round. Empty if blank."""
    # Normalising a long run of accents is slow. It shortens no text to less than a quarter.
    if len(typed.strip()) > 4 * longest:
        raise too_long
    words = unicodedata.normalize("NFC", typed).split()
    text = "".join(c for c in " ".join(words) if not names.is_control(c)).strip()
    if names.is_blank(text):
        return ""
    if len(text) > longest:
        raise too_long
    return text
