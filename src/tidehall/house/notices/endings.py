"""Telling players what mostly happens in their absence: a daily game's end, or a refusal."""

from typing import Literal

from sqlalchemy import delete, insert, select

from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import lists, move_log
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import AccountId
from tidehall.house.live import topics, watching
from tidehall.house.notices import channels
from tidehall.house.transaction import Transaction
from tidehall.store.tables import endings, games

Ending = Literal["won", "over", "timed_out", "called_off", "declined"]

MAX_SHOWN = 50


def note(tx: Transaction, before: HostedGame, after: HostedGame) -> None:
    """Remember whom a change concerns. Of a daily game they also get a notice."""
    if before.decliners and not _is_declined(after):
        # The seat has gone to someone else, or the challenger has given up.
        tx.db.execute(delete(endings).filter_by(game_number=after.number))
    ended_for = _declined_for(before, after)
    if after.daily and not after.local:
        ended_for |= _ended_for(tx, before, after)
    if not ended_for:
        return
    for account_id in sorted(ended_for - accounts.in_standing(tx, ended_for, "banned", "deleted")):
        row = {"account_id": account_id, "game_number": after.number}
        tx.db.execute(delete(endings).filter_by(**row))
        tx.db.execute(insert(endings).values(row))
        if after.daily:
            channels.notify(tx, account_id, "ended", after.id)


def unseen(tx: Transaction, account_id: AccountId) -> list[HostedGame]:
    query = select(games.c.id).join(endings).where(endings.c.account_id == account_id)
    return lists.found_by(tx, query.order_by(games.c.changed_at.desc()).limit(MAX_SHOWN))


def mark_seen(tx: Transaction, account: Account, game_id: str) -> None:
    """Doing so twice is no error."""
    for game in unseen(tx, account.id):
        if game.id == game_id:
            tx.db.execute(delete(endings).filter_by(account_id=account.id, game_number=game.number))
            watching.mark_changed(tx, topics.of_account(account.id))


def how_it_ended(game: HostedGame, account_id: AccountId) -> Ending:
    own = set(game.seats_of(account_id))
    if _is_declined(game):
        return "declined"
    if game.status == "discarded":
        return "called_off"
    if own.intersection(game.position.winners):
        return "won"
    return "timed_out" if own.intersection(game.timed_out) else "over"


def _is_declined(game: HostedGame) -> bool:
    return game.called_off == "declined" or (game.status == "waiting" and bool(game.decliners))


def _declined_for(before: HostedGame, after: HostedGame) -> set[AccountId]:
    """A live rematch is declined before its players' eyes."""
    if len(after.decliners) <= len(before.decliners):
        return set()
    if after.challenger_id is not None:
        return {after.challenger_id}
    return after.account_ids if after.daily else set()


def _ended_for(tx: Transaction, before: HostedGame, after: HostedGame) -> set[AccountId]:
    """Not for someone who has ended it themselves, by a move or by leaving."""
    timed_out = after.timed_out[len(before.timed_out) :]
    if after.active or not before.active:
        return {each for seat in timed_out if (each := after.seats[seat].account_id)}
    if before.status == "waiting":
        expired = before.timing.expires and before.timing.expires <= tx.now
        if expired or after.voided:
            return after.account_ids
        if after.called_off != "withdrawn":
            return set()
        # Those who had accepted are left without a game, as is a challenger whose guest has gone.
        if after.seats != before.seats:
            return after.account_ids
        alone = len(after.account_ids) == 1
        return set() if alone else after.account_ids - {after.challenger_id}
    last = move_log.read(tx, after.number, after.start, after=before.position.seq)
    moved = {move.seat for move in last}.difference(timed_out)
    return {each for each in after.account_ids if moved.isdisjoint(after.seats_of(each))}
