"""A board's users, as a door lets them in."""

from tests.direct import Person
from tidehall.house.accounts import credentials
from tidehall.house.bbs import boards, callers


def let_in(house, alias, board="bbs", user=None):
    """The credential of a call."""
    key = callers.door_key(board, user, alias)
    return house.write(lambda tx: callers.let_in(tx, boards.of_door(tx, board), "door", key, alias))


def caller(house, alias, board="bbs", user=None):
    """A board's user, who has no other way in."""
    account = house.read(credentials.account_of, let_in(house, alias, board, user))
    return Person(house, account, None)
