"""A hosted game of Flut! as a front end gets it."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from tidehall.flut import trail
from tidehall.flut import view as rules_view
from tidehall.house.flut.state import FlutGame, PlayedOn, given_up_early
from tidehall.house.games.views import Heading, heading
from tidehall.house.ids import AccountId


@dataclass(frozen=True)
class FlutView(rules_view.View, trail.Changes, Heading):
    game: Literal["flut"]
    entered_hall: tuple[int, ...]
    practice: bool
    """Whether it had a hint or an undo, or was played on from another, and so counts nowhere."""
    played_on: PlayedOn | None
    ended_early: bool
    """Whether it was given up before a third of the buckets were full, and so counts nowhere."""


def view(game: FlutGame, account_id: AccountId | None, at: datetime) -> FlutView:
    seat = game.due_seat_of(account_id, at)
    board = rules_view.view(game.position, seat, at)
    if not game.under_way:
        # The rules know nothing of games that wait or were discarded, in which nobody is due.
        board = replace(board, due=())
    played_on = game.state.played_on
    if played_on and account_id not in game.account_ids:
        # An id is all that it takes to open a game.
        played_on = replace(played_on, game=None)
    return FlutView(
        **vars(heading(game, account_id, ranks_losers=True)),
        **vars(board),
        **vars(trail.changes(_new_to(game, account_id, seat, at))),
        game="flut",
        entered_hall=game.state.entered_hall,
        practice=game.state.practice,
        played_on=played_on,
        ended_early=given_up_early(game.position),
    )


def _new_to(
    game: FlutGame, account_id: AccountId | None, due: int | None, at: datetime
) -> trail.Trail:
    """The moves since the viewer's last turn. For someone who does not play, the last round."""
    position, calendar = game.position, game.position.calendar
    if due is not None:
        mid_turn = calendar is not None and at < calendar.next_turn(due)
        return trail.since_turn(position.trail, due, mid_turn=mid_turn)
    gone = position.resigned.union(position.race.out)
    own = [seat for seat in game.seats_of(account_id) if seat not in gone]
    if not own:
        return position.trail[len(gone) - position.players :]
    # Of several people at one screen, the next to move is the one who has waited longest.
    return max((trail.since_turn(position.trail, seat) for seat in own), key=len)
