"""What a game's screen says of its tournament: the round, who is awaited, and a pause."""

from dataclasses import dataclass
from datetime import date

from tidehall.house.games import hosting, storage
from tidehall.house.games.organisers import GameOfRound
from tidehall.house.kinds import View
from tidehall.house.tournaments.tournament import ORGANISER
from tidehall.house.transaction import Transaction
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.screens import feed


@dataclass(frozen=True)
class Fixture(GameOfRound):
    last_day: date | None
    """Of a game by appointment."""


def read(tx: Transaction, game_id: str) -> Fixture | None:
    game = storage.load(tx, game_id)
    found, organiser = hosting.round_of(tx, game), hosting.organiser_of(tx, game.terms.event)
    if not (found and organiser):
        return None
    return Fixture(**vars(found), last_day=organiser.last_day_for(tx, game))


def day(on: date) -> str:
    """A day of the house's calendar."""
    return on.strftime(_("%Y-%m-%d"))


def belongs(view: View) -> bool:
    return (view.event or "").startswith(f"{ORGANISER}:")


def heading(found: GameOfRound) -> str:
    return _("Round {round} of {tournament}", round=found.round, tournament=found.name)


def by_appointment(view: View) -> bool:
    return view.status == "running" and bool(view.gathering and view.gathering.by_appointment)


def awaits_caller(view: View) -> bool:
    missing = view.gathering.missing if view.gathering and view.status == "running" else ()
    return any(view.players[seat].yours for seat in missing)


def standstill(view: View) -> str:
    """Why nobody can move in a tournament's game that has no result, or nothing."""
    if not belongs(view) or view.over:
        return ""
    if view.status == "discarded":
        return (
            _("This game was not played.")
            if view.called_off == "lapsed"
            else _("This game was called off.")
        )
    if view.paused:
        return _("The tournament is paused. No clock runs.")
    if not by_appointment(view):
        return ""
    if awaits_caller(view):
        return _("J says that you are ready. It begins when all are.")
    if feed.own_seats(view):
        return _("You are ready, and will be told when it begins. B takes that back.")
    return _("It begins when all its players are ready.")


def last_day(view: View, fixture: Fixture) -> str:
    if by_appointment(view) and fixture.last_day:
        return _("Play by {day}.", day=day(fixture.last_day))
    return ""


def wait_with_day(call: Call, view: View, fixture: Fixture) -> str:
    return f"{last_day(view, fixture)} {wait(call, view)}".strip()


def wait(call: Call, view: View) -> str:
    """Who is awaited and until when, or who never came."""
    gathering = view.gathering if view.status == "running" else None
    if not gathering:
        absent = ", ".join(feed.name_of(view, seat) for seat in view.no_shows)
        return _("Did not come: {names}", names=absent) if absent else ""
    others = [seat for seat in range(len(view.players)) if not view.players[seat].yours]
    names = ", ".join(feed.name_of(view, seat) for seat in others if seat in gathering.missing)
    if gathering.by_appointment:
        return _("Not ready yet: {names}", names=names) if names else _("Only you are awaited.")
    if names and gathering.until:
        time = f"{call.local_time(gathering.until):%H:%M}"
        return _("Waiting until {time} for {names}", time=time, names=names)
    return _("Waiting for {names}", names=names) if names else ""


def way_back() -> str:
    return _("U goes to the tournament.")
