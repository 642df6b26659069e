"""The game that follows a finished one: a rematch, or Winner Continues."""

from dataclasses import replace

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.conflux import champions
from tidehall.house.games import dealing, local_games, seating, storage
from tidehall.house.games.hosted_game import Notes, Seat, Sitting
from tidehall.house.games.seating import Player
from tidehall.house.transaction import Transaction


def rematch(tx: Transaction, account: Account, game_id: str) -> Sitting:
    """The same players and options again. Online, the first to ask offers and the rest accept."""
    sitting = _played_by(tx, account, game_id)
    if sitting.status != "over":
        raise Refusal("not_over", "the game is not over yet")
    if sitting.notes.successor:
        successor = storage.load(tx, sitting.notes.successor)
        return successor if successor.local else seating.join(tx, account, successor.id)
    seats = sitting.rematch_seats
    if sitting.local:
        if sitting.kind == "conflux":
            local_games.reset_saved_game(tx, account)
        return _follow(tx, account, storage.load(tx, game_id, lock=True), seats, Notes())
    if sitting.daily:
        raise Refusal("bad_request", "a daily game has no rematch: sit down at a table instead")
    if accounts.in_standing(tx, sitting.account_ids, "banned", "deleted"):
        raise Refusal("not_offered", "one of the players has left the house")
    invited = tuple(None if seat.level else seat.account_id for seat in seats)
    seats = tuple(
        replace(seat, account_id=account.id)
        if seat.level or seat.account_id == account.id
        else Seat()
        for seat in seats
    )
    champion = sitting.notes.champion if sitting.may_continue else None
    notes = Notes(champion=champion, invited=invited, listed=sitting.notes.listed)
    return _follow(tx, account, sitting, seats, notes)


def winner_continues(
    tx: Transaction, account: Account, game_id: str, challenger: Player
) -> Sitting:
    """The champion keeps their seat and their total, and meets a challenger."""
    sitting = _played_by(tx, account, game_id)
    champion = sitting.notes.champion
    if champion and sitting.notes.successor:
        raise Refusal("no_champion", "another game follows this one already; leave or decline it")
    if not (champion and sitting.may_continue):
        raise Refusal("no_champion", "only the winner of the game just finished can continue")
    if sitting.seats[champion.seat].account_id != account.id:
        raise Refusal("forbidden", "that is for the winner to decide")
    if sitting.notes.puzzles.owner not in (None, account.id):
        raise Refusal("forbidden", "these phrases are your opponent's; offer a rematch instead")
    seat = seating.seat_for(account, challenger, [sitting.seats[champion.seat]])
    if seat.open == sitting.local:
        raise Refusal("bad_request", "a reign goes on where it began: at one screen, or online")
    seats = seating.with_seat(sitting.seats, 1 - champion.seat, seat)
    defence = _follow(
        tx, account, sitting, seats, Notes(champion=champion, listed=sitting.notes.listed)
    )
    if defence.local:
        champions.take_the_stage(tx, defence)
    return defence


def _played_by(tx: Transaction, account: Account, game_id: str) -> Sitting:
    sitting = storage.load(tx, game_id, lock=True)
    if account.id not in sitting.account_ids:
        raise Refusal("forbidden", "you have no seat in this game")
    return sitting


def _follow(
    tx: Transaction, account: Account, finished: Sitting, seats: tuple[Seat, ...], notes: Notes
) -> Sitting:
    options = dealing.options_of(finished)
    successor = seating.add(tx, account, options, seats, replace(notes, predecessor=finished.id))
    storage.annotate(tx, finished, successor=successor.id)
    return successor
