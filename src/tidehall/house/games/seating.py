"""Opening a game, and taking and leaving its seats."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from tidehall.bots.flut import choosing
from tidehall.bots.levels import Level
from tidehall.errors import Refusal
from tidehall.house.accounts import names
from tidehall.house.accounts.accounts import Account
from tidehall.house.conflux import champions, phrases
from tidehall.house.flut import daily_tables
from tidehall.house.games import dealing, lists, storage
from tidehall.house.games.dealing import ConfluxOptions, FlutOptions, Options
from tidehall.house.games.hosted_game import Notes, Seat, Sitting, is_local
from tidehall.house.transaction import Transaction

MAX_OPEN_GAMES = 200
BOT_NAMES = ("Pebble", "Marlin", "Kelp", "Limpet", "Coral", "Puffin")


@dataclass(frozen=True)
class Player:
    """Who is wanted in a seat: a person at the host's screen, a bot, or whoever joins."""

    kind: Literal["person", "bot", "open"]
    name: str | None = None
    level: Level = "easy"


def open_game(
    tx: Transaction,
    host: Account,
    options: Options,
    players: Sequence[Player],
    *,
    listed: bool = True,
    table: int | None = None,
) -> Sitting:
    """A new game. For CONFLUX at one screen this is Two New Players."""
    if isinstance(options, ConfluxOptions):
        options = replace(options, puzzles=phrases.chosen_by(tx, host, options.puzzles))
    kinds = [player.kind for player in players]
    if "open" in kinds:
        if "person" not in kinds:
            raise Refusal("bad_request", "a game with open seats needs a seat for you")
        # Online, people go by their account's name, so that nobody passes for another.
        first = kinds.index("person")
        players = [*players[:first], Player("person", host.name), *players[first + 1 :]]
    seats: tuple[Seat, ...] = ()
    for player in players:
        seats += (seat_for(host, player, [*seats, *players]),)
    notes = Notes()
    if is_local(seats):
        if isinstance(options, ConfluxOptions):
            for saved in champions.saved_games(tx, host):
                call_off(tx, storage.load(tx, saved.id, lock=True))
    elif isinstance(options, FlutOptions) and options.pace == "daily":
        notes = Notes(table=daily_tables.claim(tx, host, table))
    else:
        notes = Notes(listed=listed)
    return add(tx, host, options, seats, notes)


def add(
    tx: Transaction, host: Account, options: Options, seats: tuple[Seat, ...], notes: Notes
) -> Sitting:
    _check_room(tx, host)
    _check_names(seats)
    _check_levels(options, seats)
    if isinstance(options, ConfluxOptions):
        notes = replace(notes, puzzles=options.puzzles)
    return storage.add(tx, dealing.deal(tx, options, seats), seats, notes)


def join(tx: Transaction, account: Account, game_id: str) -> Sitting:
    """Take the first seat that is open to the account. If it has one already, nothing changes."""
    sitting = storage.load(tx, game_id, lock=True)
    if sitting.seats_of(account.id):
        return sitting
    seat = sitting.free_seat(account.id)
    if seat is None:
        raise Refusal("table_full", "this game has no open seat")
    if account.bot and sitting.daily and not any(each.bot for each in sitting.seats):
        # With a bot at it, weeks of play would count in none of the house's scores.
        raise Refusal("forbidden", "a bot may only join a daily table that already has a bot")
    if account.bot and sitting.notes.champion and not sitting.notes.invited:
        raise Refusal("forbidden", "a champion online is challenged by people")
    _check_room(tx, account)
    if sitting.notes.invited and sitting.notes.predecessor:
        # The account gets every seat back that it had, for those who share its screen too.
        before = storage.load(tx, sitting.notes.predecessor).rematch_seats
        pairs = zip(sitting.seats, before, strict=True)
        seats = tuple(
            was if now.open and was.account_id == account.id else now for now, was in pairs
        )
        return _reseated(tx, sitting, seats)
    # A bot gives its name up to a person.
    seats = tuple(
        replace(other, name=_bot_name(sitting.seats))
        if other.level and names.key(other.name or "") == names.key(account.name)
        else other
        for other in sitting.seats
    )
    return _reseated(tx, sitting, with_seat(seats, seat, seat_for(account, Player("person"), ())))


def add_bots(tx: Transaction, account: Account, game_id: str, level: Level = "easy") -> Sitting:
    """Start a waiting game with bots in its open seats. It then feeds no scores of the house."""
    sitting = _waiting_with(tx, account, game_id)
    if sitting.account_ids != {account.id}:
        raise Refusal("not_alone", "others are waiting to play against people")
    if sitting.notes.predecessor:
        raise Refusal("not_alone", "a rematch or a reign online goes on against people")
    seats = sitting.seats
    for number, seat in enumerate(sitting.seats):
        if seat.open:
            seats = with_seat(seats, number, seat_for(account, Player("bot", level=level), seats))
    _check_levels(dealing.options_of(sitting), seats)
    return _reseated(tx, sitting, seats, table=None, listed=False)


def leave(tx: Transaction, account: Account, game_id: str) -> Sitting:
    """Get up from a game that has not started, or decline a rematch."""
    sitting = storage.load(tx, game_id, lock=True)
    if sitting.status == "waiting" and account.id in sitting.notes.invited:
        return call_off(tx, sitting)
    sitting = _waiting_with(tx, account, game_id)
    if sitting.account_ids == {account.id}:
        return call_off(tx, sitting)
    seats = tuple(Seat() if seat.account_id == account.id else seat for seat in sitting.seats)
    return _reseated(tx, sitting, seats)


def call_off(tx: Transaction, sitting: Sitting) -> Sitting:
    """End a locked game, if it is unfinished, so that it counts nowhere; and any reign in it."""
    if sitting.status == "waiting" and sitting.notes.predecessor:
        storage.annotate(tx, storage.load(tx, sitting.notes.predecessor, lock=True), successor=None)
    status = "discarded" if sitting.active else sitting.status
    notes = champions.end_reign(tx, sitting)
    return storage.save(tx, sitting, replace(sitting, status=status, notes=notes))


def seat_for(host: Account, player: Player, others: Sequence[Seat | Player]) -> Seat:
    if player.kind == "open":
        return Seat()
    if player.kind == "person":
        name = host.name if player.name is None else names.clean(player.name)
        return Seat(name, host.id, "program" if host.bot else None)
    name = _bot_name(others) if player.name is None else names.clean(player.name)
    return Seat(name, host.id, player.level)


def _bot_name(others: Sequence[Seat | Player]) -> str:
    taken = {names.key(other.name) for other in others if other.name}
    return next(name for name in BOT_NAMES if names.key(name) not in taken)


def with_seat(seats: tuple[Seat, ...], number: int, seat: Seat) -> tuple[Seat, ...]:
    seats = (*seats[:number], seat, *seats[number + 1 :])
    _check_names(seats)
    return seats


def _reseated(tx: Transaction, sitting: Sitting, seats: tuple[Seat, ...], **notes: Any) -> Sitting:
    after = replace(sitting, seats=seats, notes=replace(sitting.notes, **notes))
    if not any(seat.open for seat in seats):
        start = dealing.deal(tx, dealing.options_of(sitting), seats, sitting.start)
        after = replace(after, status="running", start=start, game=start)
        if after.kind == "conflux":
            after = replace(after, notes=champions.take_the_stage(tx, after))
    return storage.save(tx, sitting, after)


def _waiting_with(tx: Transaction, account: Account, game_id: str) -> Sitting:
    sitting = storage.load(tx, game_id, lock=True)
    if not sitting.seats_of(account.id):
        raise Refusal("forbidden", "you have no seat in this game")
    if sitting.status != "waiting":
        raise Refusal("not_waiting", "the game is no longer waiting for players")
    return sitting


def _check_names(seats: tuple[Seat, ...]) -> None:
    seated = [seat.name for seat in seats if seat.name]
    keys = [names.key(name) for name in seated]
    for name, key in zip(seated, keys, strict=True):
        if keys.count(key) > 1:
            raise Refusal("name_taken", "two players cannot both be called {name}", name=name)


def _check_levels(options: Options, seats: tuple[Seat, ...]) -> None:
    for seat in seats:
        if seat.level and isinstance(options, FlutOptions):
            choosing.check(seat.level)


def _check_room(tx: Transaction, account: Account) -> None:
    if lists.count_open(tx, account) >= MAX_OPEN_GAMES:
        raise Refusal(
            "too_many",
            "you have {limit} unfinished games; finish or discard one first",
            limit=MAX_OPEN_GAMES,
        )
