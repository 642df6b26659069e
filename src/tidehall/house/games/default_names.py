"""The names that a front end gives to people who have not chosen one."""

from tidehall.house.accounts import accounts, names
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import SeatNumber
from tidehall.i18n.messages import CATALOGUES

_NUMBERED = "Player {number}"


def unnamed_winners(game: HostedGame) -> tuple[SeatNumber, ...]:
    """The people who have won at one screen, and so are in its scores, under such a name."""
    if not (game.local and game.counted):
        return ()
    return tuple(
        number
        for number, seat in zip(game.seat_numbers, game.seats, strict=True)
        if game.results[number].won and not seat.bot and is_default(seat.name or "")
    )


def is_default(name: str) -> bool:
    """Player 1, Player 2 and so on in any language, and the name of a private house's account."""
    key = names.key(name)
    digits = "".join(filter(str.isdecimal, key))
    if len(digits) != 1:
        return key == names.key(accounts.HOME_NAME)
    # English comes first, and needs no catalogue to be read.
    patterns = (CATALOGUES.best([each]).gettext(_NUMBERED) for each in CATALOGUES.languages)
    return any(key == names.key(pattern.format(number=digits)) for pattern in patterns)
