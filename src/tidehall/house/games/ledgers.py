"""Which scores a game feeds. A ledger is one set of Rankings, News, Hall and top ten."""

from tidehall import flut
from tidehall.house.accounts import names
from tidehall.house.games.hosted_game import Seat, Sitting

# CONFLUX between people online is live, and its top ten is in that ledger.
OF_THE_HOUSE = ("live", "daily")


def own(account_id: int) -> str:
    return f"account:{account_id}"


def between_people(seats: tuple[Seat, ...]) -> bool:
    """Whether every seat is, or is kept for, a person with an account of their own."""
    taken = [seat for seat in seats if not seat.open]
    holders = {seat.account_id for seat in taken}
    return len(holders) == len(taken) and not any(seat.bot for seat in taken)


def _of_the_house(sitting: Sitting) -> bool:
    """Whoever wrote the phrases knows them, so such a game is the players' own affair."""
    return between_people(sitting.seats) and not sitting.notes.puzzles.pack


def fed_by(sitting: Sitting) -> list[str]:
    if not _of_the_house(sitting):
        return [own(account_id) for account_id in sorted(sitting.account_ids)]
    return [sitting.game.pace if isinstance(sitting.game, flut.Game) else "live"]


def of_reign(sitting: Sitting, seat: int) -> str:
    return "live" if _of_the_house(sitting) else own(sitting.seats[seat].account_id or 0)


def has_left(seat: Seat, deleted: set[int]) -> bool:
    """A house's bot stays in the scores when the account that brought it in is deleted."""
    return seat.account_id in deleted and not seat.level


def player_key(sitting: Sitting, seat: int) -> str:
    """The house's ledgers know a player by account, and an account's own by name."""
    if _of_the_house(sitting):
        return own(sitting.seats[seat].account_id or 0)
    return names.key(sitting.names[seat])
