"""Who may run a tournament: its director, and the house's owners."""

from typing import Literal

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.club import log
from tidehall.house.club.owners import Actor
from tidehall.house.tournaments import storage
from tidehall.house.tournaments.tournament import Tournament
from tidehall.house.transaction import Transaction

Deed = Literal[
    "change",
    "start",
    "next",
    "pause",
    "resume",
    "finish",
    "cancel",
    "result",
    "replay",
    "remove",
    "take_back",
]


def may_direct(tournament: Tournament, account: Account) -> bool:
    return account.id == tournament.director_id or account.owner


def load(tx: Transaction, actor: Actor, tournament_id: str) -> Tournament:
    """Refuse anyone else. Without an actor it is a command on the server."""
    tournament = storage.load(tx, tournament_id)
    # An owner may have been removed a moment ago, or have come in by a way that has no such powers.
    if actor and not all(
        may_direct(tournament, each) for each in (actor, accounts.current(tx, actor.id))
    ):
        raise Refusal("forbidden", "that is for the tournament's director to decide")
    return tournament


def note(tx: Transaction, actor: Actor, tournament: Tournament, deed: Deed) -> None:
    """What an owner does in someone else's tournament goes into the owners' log."""
    if actor is None or actor.id != tournament.director_id:
        log.note(tx, actor, "tournament", id=tournament.id, deed=deed)


def check_not_over(tournament: Tournament) -> None:
    if tournament.called_off:
        raise Refusal("tournament_over", "the tournament was called off")
    if tournament.status == "over":
        raise Refusal("tournament_over", "the tournament is over")


def check_running(tournament: Tournament) -> None:
    check_not_over(tournament)
    if tournament.status == "open":
        raise Refusal("not_started", "the tournament has not started yet")
