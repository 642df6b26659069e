"""Taking and leaving the seats of a game that waits for players, and calling a game off."""

from dataclasses import replace

from tidehall.bots.levels import Level
from tidehall.errors import Refusal
from tidehall.house.accounts import blocks
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import limits, lists, players, storage
from tidehall.house.games.hosted_game import CalledOff, HostedGame, Seat
from tidehall.house.games.hosting import kind_of
from tidehall.house.games.players import Player
from tidehall.house.games.terms import usual_terms
from tidehall.house.ids import AccountId, SeatNumber
from tidehall.house.live import presence
from tidehall.house.transaction import Transaction


def join(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    """Take the seat that is kept for the account, or an open one. With a seat, nothing changes."""
    game = storage.load(tx, game_id, lock=True)
    if game.seats_of(account.id):
        return game
    number = game.free_seat(account.id)
    if number is None:
        raise _no_seat(game)
    check_newcomer(tx, game, account)
    limits.check_room(tx, account)
    after = _in_rematch(tx, game, account) if game.is_rematch else _seated(game, account, number)
    if not game.is_rematch:
        # Whoever cannot sit down with the newcomer is not waited for.
        after = _declined_by(after, blocks.kept_apart_from(tx, account.id))
    if game.kept_for and not game.daily:
        after = _without(after, _gone_from(tx, game), account)
    return _save_seats(tx, game, after)


def join_if_there(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    """Like `join`, but refused if it would start a live game without someone who has left."""
    game = storage.load(tx, game_id, lock=True)
    starts = game.free_seat(account.id) is not None and sum(each.open for each in game.seats) == 1
    if starts and not (game.daily or game.kept_for) and (gone := _gone_from(tx, game)):
        raise _not_there(game, gone)
    return join(tx, account, game_id)


def check_newcomer(tx: Transaction, game: HostedGame, account: Account) -> None:
    """Refuse an account that may not sit down with these players."""
    kind_of(tx, game).check_newcomer(game, account)
    # Someone who was not asked must not keep out someone who was.
    others = game.account_ids if account.id in game.awaited else game.account_ids | game.awaited
    if others & blocks.kept_apart_from(tx, account.id):
        raise Refusal("forbidden", "you cannot take a seat in this game")


def add_bots(tx: Transaction, account: Account, game_id: str, level: Level = "easy") -> HostedGame:
    """Fill the open seats with bots for someone who waits alone. The game becomes a local one."""
    game = waiting_with(tx, account, game_id)
    if game.account_ids != {account.id}:
        raise Refusal("not_alone", "others are waiting to play against people")
    if game.predecessor:
        raise Refusal("not_alone", "online, a rematch or a winning streak goes on against people")
    if game.awaited:
        raise Refusal("not_alone", "your challenge is still waiting for an answer")
    seats = tuple(replace(seat, kept_for=None) for seat in game.seats)
    for number in game.seat_numbers:
        if seats[number].open:
            bot = players.seat_for(account, Player("bot", level=level), seats)
            seats = players.with_seat(seats, number, bot)
    players.check_seats(kind_of(tx, game), seats)
    terms = usual_terms(tx.settings, "local", game.terms.pace)
    return _save_seats(tx, game, replace(game, seats=seats, terms=terms, challenger=None))


def leave(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    """Get up from a game that has not started, or decline or withdraw a challenge or a rematch."""
    game = storage.load(tx, game_id, lock=True)
    if account.id not in game.account_ids | game.kept_for:
        raise Refusal("forbidden", "you have no seat in this game")
    if any(seat.declined and seat.kept_for == account.id for seat in game.seats):
        return game
    _check_waiting(game)
    return give_up_seat(tx, game, account.id)


def give_up_seat(tx: Transaction, game: HostedGame, account_id: AccountId) -> HostedGame:
    """Leave a locked game that waits. The others see who has declined."""
    offered_it = game.is_rematch and account_id in game.account_ids
    if offered_it or account_id == game.challenger_id or account_id not in game.kept_for:
        return remove(tx, game, account_id)
    return _go_on_or_call_off(tx, game, _declined_by(game, {account_id}).seats, "declined")


def remove(tx: Transaction, game: HostedGame, account_id: AccountId) -> HostedGame:
    """Take an account out of a locked game that waits, whether it sits there or was asked to."""
    if account_id not in game.account_ids | game.awaited:
        return game
    if game.is_rematch or account_id == game.challenger_id:
        return call_off(tx, game, "withdrawn")
    if game.account_ids == {account_id}:
        return call_off(tx, game)
    seats = tuple(
        Seat() if account_id in (seat.account_id, seat.kept_for) else seat for seat in game.seats
    )
    if account_id in game.kept_for:
        return _go_on_or_call_off(tx, game, seats, "withdrawn")
    return _save_seats(tx, game, replace(game, seats=seats))


def call_off(tx: Transaction, game: HostedGame, why: CalledOff | None = None) -> HostedGame:
    """Discard a locked game if it is unfinished, and end whatever would have followed it."""
    return storage.save(tx, game, called_off(tx, game, why))


def called_off(tx: Transaction, game: HostedGame, why: CalledOff | None = None) -> HostedGame:
    """The same, for a caller who saves the game itself."""
    if game.status == "waiting" and game.predecessor:
        for found in lists.readable(tx, [game.predecessor]):
            earlier = storage.load(tx, found.id, lock=True)
            storage.save(tx, earlier, replace(earlier, successor=None))
    status = "discarded" if game.active else game.status
    state = kind_of(tx, game).called_off(tx, game)
    return replace(game, status=status, state=state, called_off=game.called_off or why)


def rematch_seats(tx: Transaction, game: HostedGame) -> tuple[Seat, ...]:
    """The game's seats in the order that they have in its rematch."""
    seats = tuple(replace(seat, kept_for=None) for seat in game.seats)
    kind = kind_of(tx, game)
    rotates = kind.rematch_rotates_seats and not kind.goes_on_from_another(game)
    return (*seats[1:], seats[0]) if rotates else seats


def offered(seat: Seat, asker: Account) -> Seat:
    """Whoever asks sits down and hosts the bots. Other people's seats are kept for them."""
    if seat.level:
        return replace(seat, account_id=asker.id)
    taken = seat if seat.account_id == asker.id else Seat()
    return replace(taken, kept_for=seat.account_id)


def waiting_with(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    """Lock a game that waits, and in which the account sits."""
    game = storage.load(tx, game_id, lock=True)
    if not game.seats_of(account.id):
        raise Refusal("forbidden", "you have no seat in this game")
    _check_waiting(game)
    return game


def _seated(game: HostedGame, account: Account, number: SeatNumber) -> HostedGame:
    seat = players.seat_for(account, Player("person"))
    if game.seats[number].kept_for == account.id:
        seat = replace(seat, kept_for=account.id)
    seats = players.with_name_freed(game.seats, account.name)
    return replace(game, seats=players.with_seat(seats, number, seat))


def _declined_by(game: HostedGame, account_ids: set[AccountId]) -> HostedGame:
    seats = tuple(
        Seat(kept_for=seat.kept_for, declined=True) if seat.kept_for in account_ids else seat
        for seat in game.seats
    )
    return replace(game, seats=seats)


def _in_rematch(tx: Transaction, game: HostedGame, account: Account) -> HostedGame:
    """The account gets every seat back that it had, for those who share its screen too."""
    earlier = rematch_seats(tx, storage.load(tx, game.predecessor or ""))
    seats = tuple(
        replace(was, kept_for=account.id) if now.kept_for == account.id else now
        for now, was in zip(game.seats, earlier, strict=True)
    )
    return replace(game, seats=seats)


def _without(game: HostedGame, gone: set[AccountId], newcomer: Account) -> HostedGame:
    """Whoever has left since sitting down is asked again, so that no clock starts without them."""
    challenger = game.challenger
    if (host := game.challenger_id) in gone:
        # A stranger cannot take a challenge over, and a shared screen's names would be lost.
        if newcomer.id not in game.kept_for or len(game.seats_of(host)) > 1:
            raise _not_there(game, gone)
        challenger = game.seats_of(newcomer.id)[0]

    def vacated(seat: Seat) -> Seat:
        return offered(seat, newcomer) if seat.account_id in game.kept_for else Seat()

    seats = tuple(vacated(seat) if seat.account_id in gone else seat for seat in game.seats)
    return replace(game, seats=seats, challenger=challenger)


def _gone_from(tx: Transaction, waiting: HostedGame) -> set[AccountId]:
    """The people who would lose a game on time without seeing it, if it started now."""
    if tx.now - waiting.timing.since <= presence.AFTER_A_REQUEST:
        return set()
    people = {seat.account_id for seat in waiting.seats if seat.account_id and not seat.bot}
    return presence.gone(tx, people)


def _go_on_or_call_off(
    tx: Transaction, game: HostedGame, seats: tuple[Seat, ...], why: CalledOff
) -> HostedGame:
    """A rematch needs all its players. A challenge goes on while anyone else is or may be in it."""
    after = replace(game, seats=seats)
    others = after.awaited | after.account_ids - {game.challenger_id}
    had_open_seat = any(seat.open and seat.kept_for is None for seat in game.seats)
    if game.is_rematch or not (others or had_open_seat):
        after = called_off(tx, after, why)
    return storage.save(tx, game, after)


def _save_seats(tx: Transaction, game: HostedGame, after: HostedGame) -> HostedGame:
    full = not any(seat.open for seat in after.seats)
    return storage.save(tx, game, _start(tx, after) if full else after)


def _start(tx: Transaction, game: HostedGame) -> HostedGame:
    kind, terms = kind_of(tx, game), game.terms
    if terms.mode == "online" and terms.move_seconds is None:
        # Release 0.1.0 chose the clock only at this point, so a game that it opened has none.
        usual = usual_terms(tx.settings, terms.mode, terms.pace)
        terms = replace(terms, move_seconds=usual.move_seconds)
    start = kind.deal(tx, kind.options_of(game), game.seats, game.start)
    game = replace(game, status="running", terms=terms, start=start, position=start)
    return replace(game, state=kind.started(tx, game))


def _check_waiting(game: HostedGame) -> None:
    if game.status != "waiting":
        raise Refusal("not_waiting", "the game is no longer waiting for players")


def _no_seat(game: HostedGame) -> Refusal:
    if game.challenger is not None and game.called_off == "lapsed":
        return Refusal("table_full", "this challenge has expired")
    if game.challenger is not None and game.status == "discarded":
        return Refusal("table_full", "this challenge was called off")
    if game.awaited:
        return Refusal("table_full", "the seats of this game are reserved for other players")
    return Refusal("table_full", "this game has no open seat")


def _not_there(game: HostedGame, gone: set[AccountId]) -> Refusal:
    name = next(seat.name for seat in game.seats if seat.account_id in gone and not seat.bot)
    return Refusal("not_there", "{name} is not here just now", name=name)
