"""Taking notices out of the outbox, and putting back those that could not be delivered."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import delete, insert, select, update

from tidehall.house.games import lists, next_turns
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.rows import AnyRow
from tidehall.house.ids import AccountId
from tidehall.house.notices import endings, invitations, rounds
from tidehall.house.notices.endings import Ending
from tidehall.house.notices.failures import Failure
from tidehall.house.notices.invitations import Invitation
from tidehall.house.notices.rounds import Call, InTournament
from tidehall.house.transaction import Transaction
from tidehall.store.tables import accounts, channels, outbox

_RETRIES = tuple(timedelta(minutes=minutes) for minutes in (1, 10, 60, 240, 720))
_CHANNELS_AT_ONCE = 4


@dataclass(frozen=True)
class Notice:
    kind: str
    """One of confirm, invitation, turn, warning, ended, round and ready."""
    game_id: str | None
    tries: int
    table: int | None = None
    limit: datetime | None = None
    ending: Ending | None = None
    decliners: tuple[str, ...] = ()
    invitation: Invitation | None = None
    tournament: InTournament | None = None
    call: Call | None = None
    lapses: datetime | None = None
    """After this it is of no use."""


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
    """Set if all its notices lapse, as those of live challenges do."""


def due_channels(tx: Transaction, kinds: list[str]) -> list[int]:
    query = select(outbox.c.channel_id).join(channels).distinct().limit(_CHANNELS_AT_ONCE)
    return list(tx.db.scalars(query.where(outbox.c.due_at <= tx.now, channels.c.kind.in_(kinds))))


def take(tx: Transaction, channel_id: int) -> NoticeBatch | None:
    """Notices leave the outbox before they are sent, so that none is ever sent twice."""
    due = delete(outbox).where(outbox.c.channel_id == channel_id, outbox.c.due_at <= tx.now)
    rows = tx.db.execute(due.returning(*outbox.c["kind", "game_id", "tries", "due_at"])).all()
    query = select(channels, accounts.c.name).join(accounts).where(channels.c.id == channel_id)
    channel = tx.db.execute(query).first()
    if channel is None:
        return None
    # A game gets one notice: the more pressing, which sorts last.
    current = {
        row.game_id: found
        for row in sorted(rows, key=lambda row: (row.kind in ("warning", "ready"), row.due_at))
        if (found := _current(tx, channel, row))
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
        notices=tuple(sorted(current.values(), key=_order)),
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


def _order(notice: Notice) -> tuple[bool, int, str, int]:
    """A push leads to the first: one that lapses, then tournaments by round, then the tables."""
    within = (notice.tournament.name, notice.tournament.round) if notice.tournament else ("", 0)
    return notice.lapses is None, notice.table or 0, *within


def _useful_for(tx: Transaction, notices: Iterable[Notice]) -> timedelta | None:
    ends = [notice.lapses for notice in notices]
    return max(filter(None, ends)) - tx.now if all(ends) else None


def _current(tx: Transaction, channel: AnyRow, row: AnyRow) -> Notice | None:
    """What a row of the outbox has to say, unless the player has seen to it in the meantime."""
    notice, account_id = Notice(row.kind, row.game_id, row.tries), channel.account_id
    if notice.game_id is None:
        return notice
    for game in lists.readable(tx, [notice.game_id]):
        if notice.kind in ("round", "ready"):
            queued_at = row.due_at - sum(_RETRIES[: row.tries], timedelta())
            found = _of_a_call(game, account_id, notice, queued_at)
        else:
            found = _of_a_game(tx, game, account_id, notice)
        if found is None or (found.lapses and found.lapses <= tx.now):
            return None
        # Nobody reads a mail in the minutes that an evening's game waits.
        if found.call == "come_now" and channel.kind == "mail":
            return None
        tournament = rounds.of_game(tx, game, account_id)
        return replace(found, table=game.terms.table, tournament=tournament)
    return None


def _of_a_call(
    game: HostedGame, account_id: AccountId, notice: Notice, queued_at: datetime
) -> Notice | None:
    call = rounds.call_to(game, account_id, notice.kind)
    if call is None:
        return None
    useful_for = rounds.USEFUL_FOR.get(call)
    return replace(notice, call=call, lapses=queued_at + useful_for if useful_for else None)


def _of_a_game(
    tx: Transaction, game: HostedGame, account_id: AccountId, notice: Notice
) -> Notice | None:
    if notice.kind == "ended":
        if game.id not in (each.id for each in endings.unseen(tx, account_id)):
            return None
        ending = endings.how_it_ended(game, account_id)
        return replace(notice, ending=ending, decliners=game.decliners)
    if notice.kind == "invitation":
        if account_id not in game.awaited:
            return None
        invitation = invitations.of_game(tx, game)
        return replace(notice, invitation=invitation, lapses=invitation.lapses)
    for turn in next_turns.in_games(tx, [game], account_id, tx.now):
        if turn.at <= tx.now:
            return replace(notice, limit=turn.deadline)
    return None
