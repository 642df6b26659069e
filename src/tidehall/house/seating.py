"""Setting games up: who sits where, the deal, and the game that follows a finished one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tidehall import conflux, flut
from tidehall.conflux.deal import Deal
from tidehall.conflux.game import SOLVE_SECONDS
from tidehall.errors import Refusal
from tidehall.flut.board import Direction
from tidehall.flut.game import Pace
from tidehall.house import champions, games, ledgers, names, puzzles, shelf
from tidehall.house.accounts import Account
from tidehall.house.sitting import Notes, Seat, Sitting, is_local
from tidehall.house.transaction import Transaction
from tidehall.records import Game

MAX_OPEN_GAMES = 200
BOT_NAMES = ("Pebble", "Marlin", "Kelp", "Limpet", "Coral", "Puffin")


@dataclass(frozen=True)
class Player:
    """Who is wanted in a seat: a person at the host's screen, a bot, or whoever joins."""

    kind: Literal["person", "bot", "open"]
    name: str | None = None
    level: str = "easy"


@dataclass(frozen=True)
class FlutOptions:
    width: int
    height: int
    direction: Direction
    borders: bool
    pace: Pace


@dataclass(frozen=True)
class ConfluxOptions:
    solve_seconds: int = SOLVE_SECONDS


Options = FlutOptions | ConfluxOptions


def open_game(
    tx: Transaction, host: Account, options: Options, players: Sequence[Player]
) -> Sitting:
    """A new game. For CONFLUX at one screen this is Two New Players."""
    seats: tuple[Seat, ...] = ()
    for player in players:
        seats += (_seat_for(host, player, [*seats, *players]),)
    if all(seat.open for seat in seats):
        raise Refusal("bad_request", "at least one seat must be yours or a bot's")
    if isinstance(options, ConfluxOptions) and is_local(seats):
        reset_saved_game(tx, host)
    return _add(tx, host, options, seats, Notes())


def join(tx: Transaction, account: Account, game_id: str) -> Sitting:
    """Take the first open seat. For someone already seated, nothing changes."""
    sitting = games.load(tx, game_id, lock=True)
    if sitting.seats_of(account.id):
        return sitting
    if sitting.status != "waiting":
        raise Refusal("table_full", "this game has no open seat")
    _check_room(tx, account)
    seat = next(number for number, each in enumerate(sitting.seats) if each.open)
    seats = _with_seat(sitting.seats, seat, Seat(account.name, account.id))
    after = replace(sitting, seats=seats)
    if not any(each.open for each in seats):
        start = _deal(tx, options_of(sitting.start), seats)
        after = replace(after, status="running", start=start, game=start)
    return games.save(tx, sitting, after)


def rename(tx: Transaction, account: Account, game_id: str, seat: int, name: str) -> Sitting:
    """Name a player at one's own screen, while the game that is scored by name still runs."""
    sitting = _own_game(tx, account, game_id)
    champion = sitting.notes.champion
    if not sitting.active or (champion and champion.seat == seat):
        raise Refusal("name_fixed", "this name is already in the scores")
    if seat not in range(len(sitting.seats)):
        raise Refusal("not_found", "there is no such seat")
    renamed = replace(sitting.seats[seat], name=names.clean(name))
    return games.save(tx, sitting, replace(sitting, seats=_with_seat(sitting.seats, seat, renamed)))


def rematch(tx: Transaction, account: Account, game_id: str) -> Sitting:
    """The same players and options again, with the next seat first. Asking twice makes one."""
    sitting = _own_game(tx, account, game_id)
    if sitting.status != "over":
        raise Refusal("not_over", "the game is not over yet")
    if sitting.notes.successor:
        return games.load(tx, sitting.notes.successor)
    options, seats = options_of(sitting.start), sitting.seats
    if isinstance(options, ConfluxOptions):
        reset_saved_game(tx, account)
        sitting = games.load(tx, game_id, lock=True)
    else:
        seats = (*seats[1:], seats[0])
    return _follow(tx, sitting, _add(tx, account, options, seats, Notes()))


def winner_continues(
    tx: Transaction, account: Account, game_id: str, challenger: Player
) -> Sitting:
    """The champion keeps their seat and their total, and meets a challenger."""
    sitting = _own_game(tx, account, game_id)
    champion = sitting.notes.champion
    if champion is None or not sitting.may_continue:
        raise Refusal("no_champion", "only the winner of the game just finished can continue")
    seat = _seat_for(account, challenger, [sitting.seats[champion.seat]])
    if seat.open:
        raise Refusal("bad_request", "a reign at one screen goes on at that screen")
    seats = _with_seat(sitting.seats, 1 - champion.seat, seat)
    defence = _add(tx, account, options_of(sitting.start), seats, Notes(champion=champion))
    champions.carry_over(tx, sitting, defence)
    return _follow(tx, sitting, defence)


def discard(tx: Transaction, account: Account, game_id: str) -> Sitting:
    """Put an unfinished game at one's own screen away. It counts nowhere."""
    sitting = _own_game(tx, account, game_id)
    if sitting.status == "over":
        raise Refusal("game_over", "the game is over")
    return _put_away(tx, sitting)


def saved_game(tx: Transaction, account: Account) -> Sitting | None:
    """Like the original, a screen has one CONFLUX game: unfinished, or won by its champion."""
    unfinished = [each for each in shelf.open_games(tx, account) if each.kind == "conflux"]
    reigning = champions.reigning_games(tx, ledgers.own(account.id))
    return next((each for each in (*unfinished, *reigning) if each.local), None)


def reset_saved_game(tx: Transaction, account: Account) -> None:
    if saved := saved_game(tx, account):
        _put_away(tx, games.load(tx, saved.id, lock=True))


def options_of(game: Game) -> Options:
    if isinstance(game, conflux.Game):
        return ConfluxOptions(game.solve_seconds)
    board = game.board
    return FlutOptions(board.width, board.height, board.direction, board.borders, game.pace)


def _add(
    tx: Transaction, host: Account, options: Options, seats: tuple[Seat, ...], notes: Notes
) -> Sitting:
    _check_room(tx, host)
    _check_names(seats)
    return games.add(tx, _deal(tx, options, seats), seats, notes)


def _deal(tx: Transaction, options: Options, seats: tuple[Seat, ...]) -> Game:
    """The starting position. A game that waits for players is dealt again when it is full."""
    if isinstance(options, FlutOptions):
        return flut.Game(
            players=len(seats), timezone=tx.settings.timezone, started=tx.now, **vars(options)
        )
    full = not any(seat.open for seat in seats)
    players = {seat.account_id for seat in seats if seat.account_id and full}
    return conflux.Game(Deal.drawn(puzzles.draw(tx, players), tx.chance), options.solve_seconds)


def _seat_for(host: Account, player: Player, others: Sequence[Seat | Player]) -> Seat:
    if player.kind == "open":
        return Seat()
    if player.kind == "person":
        return Seat(host.name if player.name is None else names.clean(player.name), host.id)
    taken = {names.key(other.name) for other in others if other.name}
    free = next(name for name in BOT_NAMES if names.key(name) not in taken)
    return Seat(free if player.name is None else names.clean(player.name), host.id, player.level)


def _with_seat(seats: tuple[Seat, ...], number: int, seat: Seat) -> tuple[Seat, ...]:
    seats = (*seats[:number], seat, *seats[number + 1 :])
    _check_names(seats)
    return seats


def _check_names(seats: tuple[Seat, ...]) -> None:
    seated = [seat.name for seat in seats if seat.name]
    keys = [names.key(name) for name in seated]
    for name, key in zip(seated, keys, strict=True):
        if keys.count(key) > 1:
            raise Refusal("name_taken", "two players cannot both be called {name}", name=name)


def _check_room(tx: Transaction, account: Account) -> None:
    if shelf.count_open(tx, account) >= MAX_OPEN_GAMES:
        raise Refusal(
            "too_many",
            "you have {limit} unfinished games; finish or discard one first",
            limit=MAX_OPEN_GAMES,
        )


def _own_game(tx: Transaction, account: Account, game_id: str) -> Sitting:
    sitting = games.load(tx, game_id, lock=True)
    if not sitting.local or account.id not in sitting.account_ids:
        raise Refusal("forbidden", "this is only for a game at your own screen")
    return sitting


def _put_away(tx: Transaction, sitting: Sitting) -> Sitting:
    status = "discarded" if sitting.active else sitting.status
    notes = champions.end_reign(tx, sitting)
    return games.save(tx, sitting, replace(sitting, status=status, notes=notes))


def _follow(tx: Transaction, finished: Sitting, successor: Sitting) -> Sitting:
    notes = replace(finished.notes, successor=successor.id)
    games.save(tx, finished, replace(finished, notes=notes))
    return successor
