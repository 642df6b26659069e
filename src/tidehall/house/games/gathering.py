"""A live game's wait for players who were seated in their absence, as in a tournament.

Usually they have minutes to open it, and whoever is there may move. A game by appointment takes no
move until all have said that they are ready. `clocks/` sets the limits and acts on them.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import storage
from tidehall.house.games.hosted_game import Gathering, HostedGame
from tidehall.house.house import House
from tidehall.house.ids import AccountId, SeatNumber
from tidehall.house.live import presence
from tidehall.house.transaction import Transaction
from tidehall.rules.moves import Move, Resign

TIME_TO_COME = timedelta(minutes=5)
READY_FOR = timedelta(minutes=15)


def awaits(game: HostedGame, account_id: AccountId | None) -> bool:
    """Whether the account has yet to open the game, or to say that it is ready."""
    return not set(game.missing).isdisjoint(game.seats_of(account_id))


def present(game: HostedGame) -> tuple[SeatNumber, ...]:
    """The seats of those who have come or are ready, and wait for the rest."""
    if not (gathering := game.timing.gathering):
        return ()
    others = game.position.resigned.union(gathering.missing)
    return tuple(seat for seat in game.seat_numbers if seat not in others)


async def opened(house: House, viewer: Account | None, game: HostedGame) -> HostedGame:
    """The game once a viewer has been shown it. Nothing is written unless it waited for that."""
    if viewer and awaits(game, viewer.id) and not game.by_appointment:
        return await house.write(arrive, viewer, game.id)
    return game


async def heard_by_program(house: House, account: Account, game: HostedGame) -> None:
    """A program that listens for its turns is there, and is ready once all the people are."""
    if not awaits(game, account.id):
        return
    needed = set(game.missing) if game.by_appointment else game.seats_of(account.id)
    if all(game.seats[seat].bot for seat in needed):
        # The game may have been called off since, which must not end the program's stream.
        with suppress(Refusal):
            await house.write(say_ready, account, game.id)


def arrive(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    """Note that an account has opened a game. That does not make it ready for an appointment."""
    game = storage.load(tx, game_id, lock=True)
    if game.by_appointment or not awaits(game, account.id):
        return game
    return storage.save(tx, game, _settled(tx, game, game.seats_of(account.id)))


def say_ready(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    """Said again, it lasts for longer. In a game that waits for nobody, nothing changes."""
    game, own = _with_own_seats(tx, account, game_id)
    if not (game.by_appointment and own):
        return arrive(tx, account, game_id)
    return storage.save(tx, game, _settled(tx, _ready_until(game, own, tx.now + READY_FOR), own))


def take_back(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    """No longer be ready for a game by appointment."""
    game, own = _with_own_seats(tx, account, game_id)
    if not game.by_appointment:
        raise Refusal("not_waiting", "the game is no longer waiting for players")
    if awaits(game, account.id) or not own:
        return game
    return storage.save(tx, game, _missing_again(game, own))


def after_move(tx: Transaction, game: HostedGame, move: Move) -> HostedGame:
    """Whoever has moved or resigned is not waited for."""
    gathering, seat = game.timing.gathering, SeatNumber(move.seat)
    if not gathering:
        return game
    if isinstance(move, Resign) and move.reason == "timeout":
        game = with_no_shows(game, [seat])
    if gathering.by_appointment:
        game = _ready_until(game, [seat], None)
    return _settled(tx, game, [seat])


def with_no_shows(game: HostedGame, seats: Collection[SeatNumber]) -> HostedGame:
    return replace(game, timing=replace(game.timing, no_shows=(*game.timing.no_shows, *seats)))


def without_lapsed(game: HostedGame, now: datetime) -> HostedGame:
    """Those who have been ready for too long must say so again."""
    times = game.timing.gathering.ready_until if game.timing.gathering else ()
    lapsed = [SeatNumber(seat) for seat, until in enumerate(times) if until and until <= now]
    return _missing_again(game, lapsed)


def _with_own_seats(
    tx: Transaction, account: Account, game_id: str
) -> tuple[HostedGame, list[SeatNumber]]:
    """The locked game, and those of the account's seats that have not resigned."""
    game = storage.load(tx, game_id, lock=True)
    if not (own := game.seats_of(account.id)):
        raise Refusal("forbidden", "you have no seat in this game")
    if game.status == "discarded":
        raise Refusal("game_over", "the game was called off")
    return game, [seat for seat in own if seat not in game.position.resigned]


def _settled(tx: Transaction, game: HostedGame, seats: Collection[SeatNumber]) -> HostedGame:
    """The game without its wait for these seats, and without any wait if they were the last."""
    game = without_lapsed(_with_missing(game, set(game.missing).difference(seats)), tx.now)
    if game.by_appointment and not (game.missing or game.position.over):
        game = _missing_again(game, _gone(tx, game))
    return game if game.missing else _with(game, None)


def _gone(tx: Transaction, game: HostedGame) -> list[SeatNumber]:
    """Those who were ready, but would lose on time without seeing it if the game started now."""
    times = game.timing.gathering.ready_until if game.timing.gathering else ()
    said_just_now = tx.now + READY_FOR - presence.AFTER_A_REQUEST
    waiting = {
        account_id
        for seat, until in zip(game.seats, times, strict=False)
        if (account_id := seat.account_id) and until and until < said_just_now
    }
    gone = presence.gone(tx, waiting) if waiting else set()
    return [seat for seat in present(game) if game.seats[seat].account_id in gone]


def _missing_again(game: HostedGame, seats: Collection[SeatNumber]) -> HostedGame:
    if not seats:
        return game
    return _with_missing(_ready_until(game, seats, None), {*game.missing, *seats})


def _with_missing(game: HostedGame, seats: set[SeatNumber]) -> HostedGame:
    gathering = game.timing.gathering
    return _with(game, gathering and replace(gathering, missing=tuple(sorted(seats))))


def _ready_until(
    game: HostedGame, seats: Collection[SeatNumber], until: datetime | None
) -> HostedGame:
    if not (gathering := game.timing.gathering):
        return game
    before = gathering.ready_until or (None,) * len(game.seats)
    times = tuple(until if seat in seats else was for seat, was in enumerate(before))
    return _with(game, replace(gathering, ready_until=times))


def _with(game: HostedGame, gathering: Gathering | None) -> HostedGame:
    return replace(game, timing=replace(game.timing, gathering=gathering))
