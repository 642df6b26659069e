"""What an account may do to the games that it has to itself."""

from collections.abc import Mapping
from dataclasses import replace

from tidehall.errors import Refusal
from tidehall.house.accounts import names
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import players, seating, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.hosting import kind_of
from tidehall.house.ids import SeatNumber
from tidehall.house.transaction import Transaction


def rename(
    tx: Transaction, account: Account, game_id: str, wanted: Mapping[SeatNumber, str]
) -> HostedGame:
    """Local games are scored by name, so this is for names that are not in the scores yet.

    The names change together, so that two can be swapped.
    """
    game = load_own(tx, account, game_id)
    if not game.active or wanted.keys() & kind_of(tx, game).seats_in_scores(game):
        raise Refusal("name_fixed", "this name is already in the scores")
    if wanted.keys() - game.seat_numbers:
        raise Refusal("not_found", "there is no such seat")
    seats = tuple(
        replace(seat, name=names.clean(wanted[number]))
        if wanted.get(number, seat.name) != seat.name
        else seat
        for number, seat in zip(game.seat_numbers, game.seats, strict=True)
    )
    players.check_names(seats)
    return storage.save(tx, game, replace(game, seats=seats))


def discard(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    game = load_own(tx, account, game_id)
    if game.status == "over":
        raise Refusal("game_over", "the game is over")
    return seating.call_off(tx, game)


def load_own(tx: Transaction, account: Account, game_id: str) -> HostedGame:
    game = storage.load(tx, game_id, lock=True)
    if not game.local or account.id not in game.account_ids:
        raise Refusal("forbidden", "this is only for a game at your own screen")
    return game
