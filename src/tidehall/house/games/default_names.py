"""The names that a front end gives to people who have not chosen one."""

from tidehall.house.accounts import accounts, names
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import SeatNumber
from tidehall.i18n.messages import CATALOGUES

_NUMBERED = "Player {number}"


def unnamed(game: HostedGame, *, ranks_losers: bool = False) -> tuple[SeatNumber, ...]:
    """The people whom a game at one screen has put into its scores under such a name.

    The winners come first. Nobody is asked for a name after losing to the computer.
    """
    if not (game.local and game.counted):
        return ()
    people = [seat for seat in game.seat_numbers if not game.seats[seat].bot]
    winners = [seat for seat in people if game.results[seat].won]
    others = [seat for seat in people if seat not in winners] if winners and ranks_losers else []
    return tuple(seat for seat in (*winners, *others) if is_default(game.names[seat]))


def is_default(name: str) -> bool:
    """Player 1, Player 2 and so on in any language, and the name of a private house's account."""
    key = names.key(name)
    digits = "".join(filter(str.isdecimal, key))
    if len(digits) != 1:
        return key == names.key(accounts.HOME_NAME)
    # English comes first, and needs no catalogue to be read.
    patterns = (CATALOGUES.best([each]).gettext(_NUMBERED) for each in CATALOGUES.languages)
    return any(key == names.key(pattern.format(number=digits)) for pattern in patterns)
