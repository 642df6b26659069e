"""Taking and leaving the seats of a game that waits for players, and calling a game off."""

from dataclasses import replace

from tidehall.bots.levels import Level
from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import creating, lists, players, storage
from tidehall.house.games.hosted_game import HostedGame, Seat, Terms
from tidehall.house.games.hosting import kind_of
from tidehall.house.games.players import Player
from tidehall.house.ids import AccountId
from tidehall.house.live import presence
from tidehall.house.transaction import Transaction


def join(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    """Take the first seat that is open to the account. If it has one already, nothing changes."""
    game = storage.load(tx, game_id, lock=True)
    if game.seats_of(account.id):
        return game
    number = game.free_seat(account.id)
    if number is None:
        raise Refusal("table_full", "this game has no open seat")
    kind_of(tx, game).check_newcomer(game, account)
    creating.check_room(tx, account)
    if game.invited and game.predecessor:
        # The account gets every seat back that it had, for those who share its screen too.
        earlier = rematch_seats(tx, storage.load(tx, game.predecessor))
        seats = tuple(
            replace(was, kept_for=account.id) if now.kept_for == account.id else now
            for now, was in zip(game.seats, earlier, strict=True)
        )
        # Whoever has left since accepting is asked again.
        gone = _gone_from(tx, game)
        seats = tuple(offered(each, account) if each.account_id in gone else each for each in seats)
        return _save_seats(tx, game, seats, game.terms)
    seat = replace(
        players.seat_for(account, Player("person")), kept_for=game.seats[number].kept_for
    )
    seats = players.with_seat(players.with_name_freed(game.seats, account.name), number, seat)
    return _save_seats(tx, game, seats, game.terms)


def join_if_there(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    """Like `join`, but refused if it would start a live game without someone who has left."""
    game = storage.load(tx, game_id, lock=True)
    starts = game.free_seat(account.id) is not None and sum(each.open for each in game.seats) == 1
    if starts and not (game.daily or game.invited) and (gone := _gone_from(tx, game)):
        name = next(seat.name for seat in game.seats if seat.account_id in gone and not seat.bot)
        raise Refusal("not_there", "{name} is not here just now", name=name)
    return join(tx, account, game_id)


def add_bots(tx: Transaction, account: Account, game_id: str, level: Level = "easy") -> HostedGame:
    """Fill the open seats with bots for someone who waits alone. The game becomes a local one."""
    game = _waiting_with(tx, account, game_id)
    if game.account_ids != {account.id}:
        raise Refusal("not_alone", "others are waiting to play against people")
    if game.predecessor:
        raise Refusal("not_alone", "a rematch or a reign online goes on against people")
    seats = game.seats
    for number in game.seat_numbers:
        if seats[number].open:
            bot = players.seat_for(account, Player("bot", level=level), seats)
            seats = players.with_seat(seats, number, bot)
    creating.check_seats(kind_of(tx, game), seats)
    return _save_seats(tx, game, seats, creating.usual_terms(tx.settings, "local", game.terms.pace))


def leave(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    """Get up from a game that has not started, or decline a rematch."""
    game = storage.load(tx, game_id, lock=True)
    if game.status == "waiting" and account.id in game.invited:
        return call_off(tx, game)
    game = _waiting_with(tx, account, game_id)
    if game.account_ids == {account.id}:
        return call_off(tx, game)
    seats = tuple(Seat() if seat.account_id == account.id else seat for seat in game.seats)
    return _save_seats(tx, game, seats, game.terms)


def call_off(tx: Transaction, game: HostedGame) -> HostedGame:
    """Discard a locked game if it is unfinished, and end whatever would have followed it."""
    return storage.save(tx, game, called_off(tx, game))


def called_off(tx: Transaction, game: HostedGame) -> HostedGame:
    """The same, for a caller who saves the game itself."""
    if game.status == "waiting" and game.predecessor:
        for found in lists.readable(tx, [game.predecessor]):
            earlier = storage.load(tx, found.id, lock=True)
            storage.save(tx, earlier, replace(earlier, successor=None))
    status = "discarded" if game.active else game.status
    return replace(game, status=status, state=kind_of(tx, game).called_off(tx, game))


def rematch_seats(tx: Transaction, game: HostedGame) -> tuple[Seat, ...]:
    """The game's seats in the order that they have in its rematch."""
    seats = tuple(replace(seat, kept_for=None) for seat in game.seats)
    return (*seats[1:], seats[0]) if kind_of(tx, game).rematch_rotates_seats else seats


def offered(seat: Seat, asker: Account) -> Seat:
    """Whoever asks for a rematch sits down and hosts the bots. Other seats are kept open."""
    if seat.level:
        return replace(seat, account_id=asker.id)
    taken = seat if seat.account_id == asker.id else Seat()
    return replace(taken, kept_for=seat.account_id)


def _gone_from(tx: Transaction, waiting: HostedGame) -> set[AccountId]:
    """The people who would lose a game on time without seeing it, if it started now."""
    if tx.now - waiting.timing.since <= presence.AFTER_A_REQUEST:
        return set()
    people = {seat.account_id for seat in waiting.seats if seat.account_id and not seat.bot}
    return presence.gone(tx, people)


def _save_seats(
    tx: Transaction, game: HostedGame, seats: tuple[Seat, ...], terms: Terms
) -> HostedGame:
    after = replace(game, seats=seats, terms=terms)
    return storage.save(tx, game, after if any(seat.open for seat in seats) else _start(tx, after))


def _start(tx: Transaction, game: HostedGame) -> HostedGame:
    kind, terms = kind_of(tx, game), game.terms
    if terms.mode == "online" and terms.move_seconds is None:
        # Release 0.1.0 chose the clock only at this point, so a game that it opened has none.
        usual = creating.usual_terms(tx.settings, terms.mode, terms.pace)
        terms = replace(terms, move_seconds=usual.move_seconds)
    start = kind.deal(tx, kind.options_of(game), game.seats, game.start)
    game = replace(game, status="running", terms=terms, start=start, position=start)
    return replace(game, state=kind.started(tx, game))


def _waiting_with(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    game = storage.load(tx, game_id, lock=True)
    if not game.seats_of(account.id):
        raise Refusal("forbidden", "you have no seat in this game")
    if game.status != "waiting":
        raise Refusal("not_waiting", "the game is no longer waiting for players")
    return game
