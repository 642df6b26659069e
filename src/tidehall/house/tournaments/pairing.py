"""Pairing a round and dealing its games, in one write, so that it happens wholly or not at all."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import insert, select

from tidehall.house.ids import AccountId
from tidehall.house.live import visits
from tidehall.house.tournaments import dealing, history, progress, timetable
from tidehall.house.tournaments.history import PairedRound
from tidehall.house.tournaments.tournament import PLAYERS, Tournament
from tidehall.house.transaction import Transaction
from tidehall.pairing import league, swiss
from tidehall.pairing.rounds import Round
from tidehall.store.tables import accounts, pairings, rounds


def planned_rounds(tournament: Tournament) -> int:
    """Before it starts, this goes by those who have joined so far."""
    setup, players = tournament.setup, max(len(tournament.field), PLAYERS[0])
    if tournament.last_round is not None:
        return tournament.last_round
    if setup.format == "league":
        return league.count_rounds(players, setup.legs)
    return setup.rounds or swiss.usual_rounds(players, setup.games.seats)


def start(tx: Transaction, tournament: Tournament) -> Tournament:
    """A season that starts late keeps its dates. One that starts early counts from today."""
    today = tournament.day_of(tx.now)
    started = replace(
        tournament,
        status="running",
        started_at=tx.now,
        last_round=planned_rounds(tournament),
        next_day=min(tournament.next_day or today, today) if tournament.setup.season else None,
    )
    return pair_next(tx, started)


def pair_next(tx: Transaction, tournament: Tournament) -> Tournament:
    setup, earlier = tournament.setup, history.read(tx, tournament)
    paired = (
        _league(tournament, earlier)
        if setup.format == "league"
        else _swiss(tx, tournament, earlier)
    )
    tournament = replace(tournament, round=tournament.round + 1, next_at=None)
    if planned := tournament.next_day:
        following = timetable.following_day(planned, tournament.day_of(tx.now), setup.round_days)
        tournament = replace(tournament, next_day=following)
    # The key of this row is a second guard against pairing a round twice.
    key = {"tournament_number": tournament.number, "round": tournament.round}
    without_game = {"byes": paired.byes, "resting": paired.resting}
    tx.db.execute(insert(rounds).values(**key, **without_game, paired_at=tx.now))
    tournament, games = dealing.deal(tx, tournament, paired.tables)
    for number, (players, game) in enumerate(zip(paired.tables, games, strict=True), 1):
        table = {"number": number, "players": players, "game_number": game.number, "absent": []}
        tx.db.execute(insert(pairings).values(**key, **table))
    return progress.save(tx, tournament)


def _league(tournament: Tournament, earlier: Sequence[PairedRound]) -> Round:
    players = [each.account_id for each in tournament.field]
    return league.pair(
        players,
        [each.for_pairing for each in earlier],
        legs=tournament.setup.legs,
        withdrawn=set(players) - set(tournament.playing),
    )


def _swiss(tx: Transaction, tournament: Tournament, earlier: Sequence[PairedRound]) -> Round:
    away = _away(tx, tournament, earlier)
    present = set(tournament.playing) - away
    standings = history.standings_of(tournament, earlier)
    paired = swiss.pair(
        {each.player: each.points for each in standings if each.player in present},
        [each.for_pairing for each in earlier],
        seats=tournament.setup.games.seats,
        rounds_left=planned_rounds(tournament) - tournament.round - 1,
        seed=tournament.seed,
    )
    return replace(paired, resting=tuple(sorted(away)))


def _away(
    tx: Transaction, tournament: Tournament, earlier: Sequence[PairedRound]
) -> set[AccountId]:
    """Those who did not come to their last game and are not back, so that nobody waits again."""
    missed = {
        player: seat in pairing.absent
        for each in earlier
        for pairing in each.pairings
        for seat, player in enumerate(pairing.players)
    }
    absent = {player for player in tournament.playing if missed.get(player)}
    if not absent:
        return absent
    back = select(accounts.c.id).where(accounts.c.id.in_(absent), visits.is_here(tx))
    away = absent.difference(tx.db.scalars(back))
    return away if len(tournament.playing) - len(away) > 1 else set()
