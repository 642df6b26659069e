"""Which scores a game counts in. A ledger is one set of Rankings, News, Hall and top ten.

The house has a ledger for each pace, for games between people. Each account has one of its own,
for every other game that it plays.
"""

from tidehall.house.accounts import names
from tidehall.house.games.hosted_game import HostedGame, Seat
from tidehall.house.ids import AccountId, Ledger, PlayerKey, SeatNumber

LIVE, DAILY = Ledger("live"), Ledger("daily")
OF_THE_HOUSE = (LIVE, DAILY)


def own(account_id: AccountId) -> Ledger:
    return Ledger(f"account:{account_id}")


def between_people(game: HostedGame) -> bool:
    """Whether every seat is a person's, each with an account of their own."""
    return len(game.account_ids) == len(game.seats) and not any(seat.bot for seat in game.seats)


def of_seat(game: HostedGame, seat: SeatNumber, *, private: bool) -> Ledger | None:
    """None for a bot that no account has brought in."""
    if between_people(game) and not private:
        return DAILY if game.daily else LIVE
    account_id = game.seats[seat].account_id
    return None if account_id is None else own(account_id)


def account_key(account_id: AccountId) -> PlayerKey:
    return PlayerKey(f"account:{account_id}")


def account_in(key: PlayerKey) -> AccountId:
    """For a key of one of the house's ledgers."""
    return AccountId(int(key.partition(":")[2]))


def player_key(ledger: Ledger, seat: Seat) -> PlayerKey:
    """The house's ledgers know a player by account, and an account's own ledger by name."""
    if ledger in OF_THE_HOUSE and seat.account_id is not None:
        return account_key(seat.account_id)
    return PlayerKey(names.key(seat.name or ""))
