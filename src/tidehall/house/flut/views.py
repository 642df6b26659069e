"""A hosted game of Flut! as a front end gets it."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from tidehall.flut import view as rules_view
from tidehall.house.flut.state import FlutGame, PlayedOn, given_up_early
from tidehall.house.games.views import Heading, heading
from tidehall.house.ids import AccountId


@dataclass(frozen=True)
class FlutView(rules_view.View, Heading):
    game: Literal["flut"]
    entered_hall: tuple[int, ...]
    practice: bool
    """Whether it had a hint or an undo, or was played on from another, and so counts nowhere."""
    played_on: PlayedOn | None
    ended_early: bool
    """Whether it was given up before a third of the buckets were full, and so counts nowhere."""


def view(game: FlutGame, account_id: AccountId | None, at: datetime) -> FlutView:
    board = rules_view.view(game.position, game.due_seat_of(account_id, at), at)
    if not game.under_way:
        # The rules know nothing of games that wait or were discarded, in which nobody is due.
        board = replace(board, due=())
    played_on = game.state.played_on
    if played_on and account_id not in game.account_ids:
        # An id is all that it takes to open a game.
        played_on = replace(played_on, game=None)
    return FlutView(
        **vars(heading(game, account_id)),
        **vars(board),
        game="flut",
        entered_hall=game.state.entered_hall,
        practice=game.state.practice,
        played_on=played_on,
        ended_early=given_up_early(game.position),
    )
