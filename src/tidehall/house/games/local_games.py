"""What an account may do to the games that it has to itself."""

from dataclasses import replace

from tidehall.errors import Refusal
from tidehall.house.accounts import names
from tidehall.house.accounts.accounts import Account
from tidehall.house.conflux import champions
from tidehall.house.games import seating, storage
from tidehall.house.games.hosted_game import Sitting
from tidehall.house.transaction import Transaction


def rename(tx: Transaction, account: Account, game_id: str, seat: int, name: str) -> Sitting:
    """Name a player while the game, which is scored by name, still runs."""
    sitting = _own_game(tx, account, game_id)
    champion = sitting.notes.champion
    if not sitting.active or (champion and champion.seat == seat):
        raise Refusal("name_fixed", "this name is already in the scores")
    if seat not in range(len(sitting.seats)):
        raise Refusal("not_found", "there is no such seat")
    renamed = replace(sitting.seats[seat], name=names.clean(name))
    seats = seating.with_seat(sitting.seats, seat, renamed)
    return storage.save(tx, sitting, replace(sitting, seats=seats))


def discard(tx: Transaction, account: Account, game_id: str) -> Sitting:
    sitting = _own_game(tx, account, game_id)
    if sitting.status == "over":
        raise Refusal("game_over", "the game is over")
    return seating.call_off(tx, sitting)


def reset_saved_game(tx: Transaction, account: Account) -> None:
    for saved in champions.saved_games(tx, account):
        seating.call_off(tx, storage.load(tx, saved.id, lock=True))


def _own_game(tx: Transaction, account: Account, game_id: str) -> Sitting:
    sitting = storage.load(tx, game_id, lock=True)
    if not sitting.local or account.id not in sitting.account_ids:
        raise Refusal("forbidden", "this is only for a game at your own screen")
    return sitting
