"""The move clock and the ratings of a game online, in words."""

from collections.abc import Sequence

from tidehall.house.games.hosted_game import Pace
from tidehall.house.kinds import View
from tidehall.house.players.of_a_game import GameRatings, SeatRating
from tidehall.i18n.messages import _
from tidehall.term.screens import feed

_NAMED = 3


def some_of(names: Sequence[str]) -> str:
    """Up to 64 can share a tournament's win."""
    more = f" (+{len(names) - _NAMED})" if len(names) > _NAMED else ""
    return ", ".join(names[:_NAMED]) + more


def in_words(move_seconds: float | None, rated: bool) -> str:
    stakes = _("rated") if rated else _("casual")
    if move_seconds is None:
        return stakes
    if move_seconds % 60:
        return _("{stakes}, {seconds:g} s a move", stakes=stakes, seconds=move_seconds)
    return _("{stakes}, {minutes:g} min a move", stakes=stakes, minutes=move_seconds / 60)


def title(game: str, pace: Pace) -> str:
    if game == "conflux":
        return "CONFLUX"
    return _("Daily Flut!") if pace == "daily" else _("Live Flut!")


def rating(points: int, provisional: bool) -> str:
    return f"{points}{'?' * provisional}"


def spoken_rating(points: int, provisional: bool) -> str:
    """A screen reader would pass over the question mark."""
    return _("{rating}, provisional", rating=points) if provisional else str(points)


def of_seat(seat: SeatRating) -> str:
    """Such as `1500?`, and after a rated game `1500? +30`."""
    if seat.rating is None:
        return ""
    change = "" if seat.change is None else f" {seat.change:+}"
    return rating(seat.rating, seat.provisional) + change


def note(view: View, ratings: GameRatings | None) -> str:
    """A few words for beside the board: the terms, and in the end what became of the rating."""
    if ratings is None or view.status == "discarded":
        return ""
    if not view.over:
        return in_words(view.move_seconds, view.rated)
    for seat in (ratings.players[each] for each in feed.own_seats(view)):
        if seat.rating is not None and seat.change is not None:
            return _(
                "Your rating: {rating} ({change:+})",
                rating=rating(seat.rating + seat.change, seat.provisional_after),
                change=seat.change,
            )
    if ratings.why_not == "too_short":
        return _("not rated: too few moves")
    return _("rated") if ratings.rated else _("not rated")


def sentences(view: View, ratings: GameRatings | None) -> list[str]:
    """The same for going line by line, with the change of every player's rating."""
    changes = [
        _(
            "Rating of {name}: from {before} to {after}.",
            name=seat.name,
            before=seat.rating,
            after=seat.rating + seat.change,
        )
        for seat in (ratings.players if ratings else ())
        if seat.rating is not None and seat.change is not None
    ]
    said = note(view, ratings)
    return changes or ([_("This game is {terms}.", terms=said)] if said else [])
