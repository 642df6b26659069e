"""Absent players: running out of time, holidays, and leaving for good."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from tidehall.house.accounts.accounts import Account
from tidehall.house.clocks import deadlines, heartbeats, holidays, outages
from tidehall.house.clocks.pulse import Pulse
from tidehall.house.games import gathering, lists, moves, seating, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import organisers_in
from tidehall.house.ids import AccountId, SeatNumber
from tidehall.house.transaction import Transaction
from tidehall.rules.moves import Resign

# A process that is well has had a heartbeat long before this much time has passed after a deadline.
_PATIENCE = timedelta(seconds=4)
_LOOK_AGAIN = timedelta(milliseconds=250)


def enforce(tx: Transaction, game_id: str) -> None:
    """Act on a game's passed deadline: resign a player, give the game up, or send notices."""
    game = storage.load(tx, game_id, lock=True)
    pulse = tx.parts[Pulse]
    # The next sweep begins by making up for an outage that has come since this one began.
    if game.wake_at is None or game.wake_at > tx.now or pulse.interrupted(pulse.real_time()):
        return
    late, expired = _passed(game, tx.now)
    if not (late or expired):
        storage.save(tx, game, gathering.without_lapsed(game, tx.now))
        return
    absent = (seat for at, seat in late if _could_move(tx, game, game.seats[seat].account_id, at))
    if (seat := next(absent, None)) is not None:
        # One at a time: the game may end with the first, and the next sweep handles the rest.
        moves.apply(tx, game, Resign(seat, "timeout"))
    elif expired and all(_could_move(tx, game, each, expired) for each in game.account_ids):
        storage.save(
            tx, game, seating.called_off(tx, gathering.with_no_shows(game, game.missing), "lapsed")
        )
    elif tx.now < (expired or late[0][0]) + _PATIENCE:
        storage.postpone(tx, game_id, _LOOK_AGAIN)
    else:
        storage.save(tx, game, outages.with_grace(tx, game))


def declare_holiday(tx: Transaction, account: Account, first: date, last: date) -> holidays.Plan:
    holidays.declare(tx, account.id, first, last)
    return _apply_holidays(tx, account)


def cancel_holiday(tx: Transaction, account: Account, holiday_id: int) -> holidays.Plan:
    holidays.cancel(tx, account.id, holiday_id)
    return _apply_holidays(tx, account)


def withdraw(tx: Transaction, account: Account) -> None:
    """Take an account out of every game in which others would wait for it."""
    withdraw_from_events(tx, account)
    withdraw_from(tx, account, awaited_in(tx, account))


def withdraw_from_events(tx: Transaction, account: Account) -> None:
    """This comes before resigning its games, since an event may have someone to take over."""
    for organiser in organisers_in(tx):
        organiser.withdraw(tx, account)


def awaited_in(tx: Transaction, account: Account) -> list[str]:
    """The ids of its unfinished games, and of those that keep a seat for it."""
    invited = [game.id for game in lists.invitations(tx, account.id)]
    return [*invited, *lists.open_ids(tx, account.id)]


def withdraw_from(tx: Transaction, account: Account, game_ids: Sequence[str]) -> None:
    for game_id in game_ids:
        for found in lists.readable(tx, [game_id]):
            if found.status == "waiting":
                seating.remove(tx, storage.load(tx, game_id, lock=True), account.id)
            elif not found.local:
                game = storage.load(tx, game_id, lock=True)
                for seat in game.seats_of(account.id):
                    if game.active and seat not in game.position.resigned:
                        game = moves.apply(tx, game, Resign(seat))


def _passed(
    game: HostedGame, now: datetime
) -> tuple[list[tuple[datetime, SeatNumber]], datetime | None]:
    """When which seats ran out of time, earliest first, and when the whole game did."""
    timing, wait = game.timing, game.timing.gathering
    if wait and wait.until and wait.until <= now:
        if gathering.present(game):
            return [(wait.until, seat) for seat in wait.missing], None
        return [], wait.until
    limits = zip(timing.limits, game.seat_numbers, strict=False)
    late = sorted((at, seat) for at, seat in limits if at and at <= now)
    return late, timing.expires if timing.expires and timing.expires <= now else None


def _could_move(
    tx: Transaction, game: HostedGame, account_id: AccountId | None, deadline: datetime
) -> bool:
    since, process = deadline - deadlines.grace(game), tx.parts[Pulse].process
    return account_id is None or heartbeats.were_there(tx, process, account_id, since, deadline)


def _apply_holidays(tx: Transaction, account: Account) -> holidays.Plan:
    for game in lists.open_games(tx, account.id):
        if game.daily and game.timing.limits:
            _refresh_deadlines(tx, game.id)
    return holidays.plan(tx, account.id)


def _refresh_deadlines(tx: Transaction, game_id: str) -> None:
    """Saving a game works its deadlines out again, and queues the notices that are due."""
    game = storage.load(tx, game_id, lock=True)
    storage.save(tx, game, game)
