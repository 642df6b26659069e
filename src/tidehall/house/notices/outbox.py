"""Taking notices out of the outbox, and putting back those that could not be delivered."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import delete, insert, select, update

from tidehall.house.games import lists, next_turns
from tidehall.house.ids import AccountId
from tidehall.house.notices import endings, invitations
from tidehall.house.notices.endings import Ending
from tidehall.house.notices.failures import Failure
from tidehall.house.notices.invitations import Invitation
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, channels, outbox

_RETRIES = tuple(timedelta(minutes=minutes) for minutes in (1, 10, 60, 240, 720))
_CHANNELS_AT_ONCE = 4


@dataclass(frozen=True)
class Notice:
    kind: str
    """One of confirm, invitation, turn, warning and ended."""
    game_id: str | None
    tries: int
    table: int | None = None
    limit: datetime | None = None
    ending: Ending | None = None
    decliners: tuple[str, ...] = ()
    invitation: Invitation | None = None


@dataclass(frozen=True)
class NoticeBatch:
    """All that is due for one channel, which goes out as one message."""

    channel_id: int
    kind: str
    address: str
    push_keys: dict[str, str] | None
    language: str
    secret: str
    name: str
    failure: Failure | None
    """That of the message before this one."""
    notices: tuple[Notice, ...]
    useful_for: timedelta | None = None
    """Set if all its notices are of live challenges, which lapse."""


def due_channels(tx: Transaction, kinds: list[str]) -> list[int]:
    query = select(outbox.c.channel_id).join(channels).distinct().limit(_CHANNELS_AT_ONCE)
    return list(tx.db.scalars(query.where(outbox.c.due_at <= tx.now, channels.c.kind.in_(kinds))))


def take(tx: Transaction, channel_id: int) -> NoticeBatch | None:
    """Notices leave the outbox before they are sent, so that none is ever sent twice."""
    due = delete(outbox).where(outbox.c.channel_id == channel_id, outbox.c.due_at <= tx.now)
    rows = tx.db.execute(due.returning(outbox.c.kind, outbox.c.game_id, outbox.c.tries)).all()
    query = select(channels, accounts.c.name).join(accounts).where(channels.c.id == channel_id)
    channel = tx.db.execute(query).first()
    if channel is None:
        return None
    # Of a turn and its warning, the warning sorts last and stays.
    current = {
        row.game_id: found
        for row in sorted(rows, key=lambda row: row.kind)
        if (found := _current(tx, channel.account_id, Notice(*row)))
    }
    if not current:
        return None
    return NoticeBatch(
        channel_id=channel_id,
        kind=channel.kind,
        address=channel.address,
        push_keys=channel.push_keys,
        language=channel.language,
        secret=channel.secret,
        name=channel.name,
        failure=channel.failure,
        notices=tuple(sorted(current.values(), key=lambda notice: notice.table or 0)),
        useful_for=_useful_for(tx, current.values()),
    )


def put_back(tx: Transaction, batch: NoticeBatch) -> None:
    if not tx.db.scalar(select(channels.c.id).filter_by(id=batch.channel_id, kind=batch.kind)):
        return
    for notice in batch.notices:
        if notice.tries < len(_RETRIES):
            again = {"due_at": tx.now + _RETRIES[notice.tries], "tries": notice.tries + 1}
            row = {"channel_id": batch.channel_id, "kind": notice.kind, "game_id": notice.game_id}
            tx.db.execute(insert(outbox).values(row | again))
        elif batch.kind == "mail":
            set_failure(tx, batch, "unsent")


def set_failure(tx: Transaction, batch: NoticeBatch, failure: Failure | None) -> None:
    tx.db.execute(update(channels).filter_by(id=batch.channel_id).values(failure=failure))


def move_back(tx: Transaction, by: timedelta) -> None:
    """Follow a clock that was set back."""
    for row in tx.db.execute(select(outbox).where(outbox.c.due_at > tx.now)).all():
        tx.db.execute(update(outbox).filter_by(id=row.id).values(due_at=row.due_at - by))


def drop_channel(tx: Transaction, batch: NoticeBatch) -> None:
    """Unless the browser has replaced its subscription meanwhile."""
    tx.db.execute(delete(channels).filter_by(id=batch.channel_id, address=batch.address))


def _useful_for(tx: Transaction, notices: Iterable[Notice]) -> timedelta | None:
    ends = [notice.invitation.lapses if notice.invitation else None for notice in notices]
    return max(filter(None, ends)) - tx.now if all(ends) else None


def _current(tx: Transaction, account_id: AccountId, notice: Notice) -> Notice | None:
    """The notice with its table and limit, unless the player has seen to it in the meantime."""
    if notice.game_id is None:
        return notice
    if notice.kind == "ended":
        for game in endings.unseen(tx, account_id):
            if game.id == notice.game_id:
                ending = endings.how_it_ended(game, account_id)
                table = game.terms.table
                return replace(notice, table=table, ending=ending, decliners=game.decliners)
        return None
    games = lists.readable(tx, [notice.game_id])
    if notice.kind == "invitation":
        for game in games:
            invitation = invitations.of_game(tx, game)
            lapsed = invitation.lapses and invitation.lapses <= tx.now
            if account_id in game.awaited and not lapsed:
                return replace(notice, table=game.terms.table, invitation=invitation)
        return None
    for turn in next_turns.in_games(tx, games, account_id, tx.now):
        if turn.at <= tx.now:
            return Notice(notice.kind, turn.game_id, notice.tries, turn.table, turn.deadline)
    return None
