"""What a director does to a whole tournament. Doing any of it twice changes nothing more."""

from dataclasses import replace
from datetime import timedelta

from tidehall.errors import Refusal
from tidehall.house.club.owners import Actor
from tidehall.house.games import lists, pausing, results, seating
from tidehall.house.games import storage as game_storage
from tidehall.house.tournaments import directors, history, pairing, progress
from tidehall.house.tournaments.tournament import PLAYERS, Tournament
from tidehall.house.transaction import Transaction

GAMES_STOPPED_IN_A_STEP = 32
_DAY = timedelta(days=1)


def start(tx: Transaction, actor: Actor, tournament_id: str) -> Tournament:
    tournament = directors.load(tx, actor, tournament_id)
    directors.check_not_over(tournament)
    if tournament.status == "running":
        return tournament
    if len(tournament.playing) not in PLAYERS:
        raise Refusal("too_few", "a tournament needs three players; wait for more to join")
    directors.note(tx, actor, tournament, "start")
    return pairing.start(tx, tournament)


def pair_next(tx: Transaction, actor: Actor, tournament_id: str) -> Tournament:
    """Without waiting for the break or the date. It may just have happened by itself."""
    tournament = directors.load(tx, actor, tournament_id)
    if tournament.status == "over" and not tournament.called_off:
        return tournament
    directors.check_running(tournament)
    if tournament.paused_at:
        raise Refusal("paused", "the tournament is paused")
    latest = history.read(tx, tournament)[-1]
    if latest.number > 1 and {each.state for each in latest.pairings} == {"running"}:
        return tournament
    if not latest.over:
        raise Refusal("not_over", "round {round} is not over yet", round=latest.number)
    if not tournament.has_rounds_left:
        raise Refusal("not_over", "this was the last round, and earlier games are still running")
    directors.note(tx, actor, tournament, "next")
    return pairing.pair_next(tx, tournament)


def set_paused(tx: Transaction, actor: Actor, tournament_id: str, *, paused: bool) -> Tournament:
    tournament = directors.load(tx, actor, tournament_id)
    if paused == bool(tournament.paused_at):
        return tournament
    directors.check_running(tournament)
    directors.note(tx, actor, tournament, "pause" if paused else "resume")
    if not paused:
        return resume(tx, tournament)
    tournament = progress.save(tx, replace(tournament, paused_at=tx.now))
    pause_games(tx, tournament)
    return tournament


def pause_games(tx: Transaction, tournament: Tournament) -> None:
    """An evening stops with all its games. In a season only the dates stand still."""
    if not tournament.setup.season:
        for game in lists.readable(tx, history.running(tx, tournament)):
            (pausing.pause if tournament.paused_at else pausing.resume)(tx, game)


def resume(tx: Transaction, tournament: Tournament) -> Tournament:
    next_day = tournament.next_day
    if next_day and tournament.paused_at:
        next_day += _DAY * max(0, round((tx.now - tournament.paused_at) / _DAY))
    tournament = progress.save(tx, replace(tournament, paused_at=None, next_day=next_day))
    pause_games(tx, tournament)
    return tournament


def finish(tx: Transaction, actor: Actor, tournament_id: str) -> Tournament:
    """Make the latest round the last. Games that are running are played out."""
    tournament = directors.load(tx, actor, tournament_id)
    if tournament.round == tournament.last_round and not tournament.called_off:
        return tournament
    directors.check_running(tournament)
    directors.note(tx, actor, tournament, "finish")
    return progress.save(tx, replace(tournament, last_round=tournament.round))


def cancel(tx: Transaction, actor: Actor, tournament_id: str) -> Tournament:
    """End it without a winner. Finished games keep their ratings and scores."""
    tournament = directors.load(tx, actor, tournament_id)
    if tournament.called_off:
        return tournament
    directors.check_not_over(tournament)
    directors.note(tx, actor, tournament, "cancel")
    return call_off(tx, tournament)


def call_off(tx: Transaction, tournament: Tournament) -> Tournament:
    ended = progress.save(tx, replace(progress.ended(tx, tournament), called_off=True))
    return stop_some_games(tx, ended)


def stop_some_games(tx: Transaction, tournament: Tournament) -> Tournament:
    """A daily league can have hundreds. The sweeper comes back for the rest."""
    for game_id in history.running(tx, tournament)[:GAMES_STOPPED_IN_A_STEP]:
        stop_game(tx, game_id)
    return progress.refresh(tx, tournament.id)


def stop_game(tx: Transaction, game_id: str) -> None:
    """A damaged one cannot be called off, so it is voided."""
    if lists.readable(tx, [game_id]):
        seating.call_off(tx, game_storage.load(tx, game_id, lock=True))
    else:
        results.void(tx, game_id)
