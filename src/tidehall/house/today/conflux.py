"""Playing the day's CONFLUX. A try stores its moves, and the position is replayed from them."""

from dataclasses import dataclass, replace
from datetime import date
from functools import reduce

from tidehall.conflux.phrases import Language
from tidehall.conflux.solo import Solo, SoloMove
from tidehall.conflux.view import SoloView, solo_view
from tidehall.errors import Refusal
from tidehall.house.today import conflux_deals, tries
from tidehall.house.today.puzzlers import Who
from tidehall.house.today.tries import Try
from tidehall.house.transaction import Transaction
from tidehall.phrases import built_in


@dataclass(frozen=True)
class DailyConflux(SoloView):
    date: date
    language: Language
    """The phrase's, which is the one that the try was begun in."""
    category: str
    """The phrase's, as a clue."""


def begin(
    tx: Transaction, who: Who, address: str, language: str, day: date | None = None
) -> DailyConflux:
    """Find the try of that day, by default today, or begin it in the player's language."""
    own = _own_try(tx, who, address, language, day)
    return _shown(own, *_replay(tx, own))


def play(
    tx: Transaction,
    who: Who,
    address: str,
    language: str,
    day: date | None,
    move: SoloMove,
    *,
    seq: int,
) -> DailyConflux:
    """Pick a square or guess a text, in the position that had this `seq`.

    Only this reply has the faces of a miss. If the last move is sent again, nothing changes and
    they are left out. A guess that is no move leaves `seq` as it is.
    """
    own = _own_try(tx, who, address, language, day)
    before, category = _replay(tx, own)
    if seq == before.seq - 1 and own.moves[-1:] == (move,):
        return _shown(own, before, category)
    if seq != before.seq:
        raise Refusal("stale", "the game has moved on")
    after = before.play(move)
    if after is before:
        return _shown(own, before, category)
    tries.save(tx, _with_result(replace(own, moves=(*own.moves, move)), after))
    return _shown(own, after, category, just_moved=True)


def faults(tx: Transaction, own: Try) -> list[str]:
    """For `admin verify`: how a stored try differs from what its moves lead to."""
    try:
        deal = conflux_deals.find(tx, own.day, _language_of(own))
        if deal is None:
            return ["its deal is missing"]
        position = reduce(Solo.play, own.moves, deal.start)
    except (Refusal, TypeError) as error:
        return [f"it cannot be replayed: {error}"]
    return [] if _with_result(own, position) == own else ["its result is not that of its moves"]


def _replay(tx: Transaction, own: Try) -> tuple[Solo, str]:
    """A try's position, and its phrase's category."""
    deal = conflux_deals.of_day(tx, own.day, _language_of(own))
    return reduce(Solo.play, own.moves, deal.start), deal.category


def _with_result(own: Try, position: Solo) -> Try:
    """The try with all that follows from its position."""
    return replace(
        own,
        state=position.state,
        picks=position.picks,
        wrong_guesses=len(position.wrong_guesses),
        score=position.score if position.state == "solved" else None,
    )


def _own_try(tx: Transaction, who: Who, address: str, language: str, day: date | None) -> Try:
    spoken = built_in.nearest_language(language)
    return tries.begin(tx, who, address, "conflux", day, language=spoken)


def _language_of(own: Try) -> Language:
    return built_in.nearest_language(own.language or "")


def _shown(own: Try, position: Solo, category: str, *, just_moved: bool = False) -> DailyConflux:
    board = solo_view(position, just_moved=just_moved)
    return DailyConflux(**vars(board), date=own.day, language=_language_of(own), category=category)
