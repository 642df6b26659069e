"""A tournament's rounds so far, each with its pairings, and the standings that follow from them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Literal

from sqlalchemy import Select, select

from tidehall.house.games.rows import AnyRow
from tidehall.house.ids import AccountId
from tidehall.house.tournaments.tournament import Tournament
from tidehall.house.transaction import Transaction
from tidehall.pairing.rounds import Round
from tidehall.pairing.standings import Standing, standings
from tidehall.store.tables import games, pairings, results, rounds

_FOR_A_LATE_JOINER = Fraction(1, 2)

PairingState = Literal["running", "played", "entered", "unplayed", "voided"]


@dataclass(frozen=True)
class Pairing:
    """One table of a round."""

    number: int
    game_id: str
    players: tuple[AccountId, ...]
    """In seat order."""
    state: PairingState
    places: tuple[int, ...]
    """For each seat. Empty while the game runs, and if nobody scores."""
    absent: tuple[int, ...]
    """The seats that never came."""


@dataclass(frozen=True)
class PairedRound:
    number: int
    paired_at: datetime
    pairings: tuple[Pairing, ...]
    byes: tuple[AccountId, ...]
    resting: tuple[AccountId, ...]

    @property
    def over(self) -> bool:
        return all(pairing.state != "running" for pairing in self.pairings)

    @property
    def for_pairing(self) -> Round:
        return Round(tuple(pairing.players for pairing in self.pairings), self.byes, self.resting)


def read(tx: Transaction, tournament: Tournament) -> list[PairedRound]:
    """No game is loaded: the places are the stored results, unless the director has others."""
    own = pairings.c.tournament_number == tournament.number
    places = defaultdict[int, list[int]](list)
    of_results = select(results.c.game_number, results.c.place).join(
        pairings, pairings.c.game_number == results.c.game_number
    )
    for game_number, place in tx.db.execute(of_results.where(own).order_by(results.c.seat)):
        places[game_number].append(place)
    by_round = defaultdict[int, list[Pairing]](list)
    paired = select(pairings, *games.c["id", "status", "voided"]).join(games).where(own)
    for row in tx.db.execute(paired.order_by(pairings.c.round, pairings.c.number)):
        by_round[row.round].append(_pairing(row, places[row.game_number]))
    query = select(rounds).filter_by(tournament_number=tournament.number).order_by(rounds.c.round)
    return [
        PairedRound(
            number=row.round,
            paired_at=row.paired_at,
            pairings=tuple(by_round[row.round]),
            byes=tuple(row.byes),
            resting=tuple(row.resting),
        )
        for row in tx.db.execute(query)
    ]


def standings_of(tournament: Tournament, so_far: Sequence[PairedRound]) -> list[Standing]:
    byes = Counter(player for each in so_far for player in each.byes)
    given: dict[int, Fraction] = {
        each.account_id: byes[each.account_id] + _FOR_A_LATE_JOINER * (each.first_round > 1)
        for each in tournament.field
    }
    decided: list[dict[int, int]] = [
        dict(zip(pairing.players, pairing.places, strict=True))
        for each in so_far
        for pairing in each.pairings
        if pairing.places
    ]
    return standings(list(given), decided, given)


def final_places(tournament: Tournament, so_far: Sequence[PairedRound]) -> dict[int, int]:
    """Of those who have points and were in a round. If no game has a result, nobody has a place."""
    if not any(pairing.places for each in so_far for pairing in each.pairings):
        return {}
    too_late = {each.account_id for each in tournament.field if each.first_round > tournament.round}
    final = standings_of(tournament, so_far)
    return {
        each.player: each.place for each in final if each.points and each.player not in too_late
    }


def running(tx: Transaction, tournament: Tournament) -> Sequence[str]:
    """The ids of its unfinished games, the oldest first."""
    return tx.db.scalars(_running(tournament).order_by(games.c.number)).all()


def any_running(tx: Transaction, tournament: Tournament) -> bool:
    return tx.db.scalar(_running(tournament).limit(1)) is not None


def _running(tournament: Tournament) -> Select[str]:
    paired = select(games.c.id).join(pairings)
    return paired.where(games.c.event == tournament.event, games.c.status == "running")


def _pairing(row: AnyRow, played: list[int]) -> Pairing:
    state: PairingState
    places: Sequence[int] = ()
    if row.entered is not None:
        state, places = "entered", row.entered
    elif row.voided:
        state = "voided"
    elif len(played) == len(row.players):
        state, places = "played", played
    else:
        state = "running" if row.status == "running" else "unplayed"
    return Pairing(row.number, row.id, tuple(row.players), state, tuple(places), tuple(row.absent))
