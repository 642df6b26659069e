"""What a director decides about one table: its result, or that it is played again."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from sqlalchemy import select, update

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.club.owners import Actor
from tidehall.house.games.rows import AnyRow
from tidehall.house.tournaments import dealing, directing, directors, progress, timetable
from tidehall.house.tournaments.tournament import Tournament
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, pairings


def enter_result(
    tx: Transaction, actor: Actor, tournament_id: str, game_id: str, places: Sequence[int] | None
) -> Tournament:
    """A place for each seat, no places if nobody is to score, or None to go by the game again.

    A game that is still running is called off. The ratings always go by the game as it was played.
    """
    tournament = directors.load(tx, actor, tournament_id)
    if tournament.called_off:
        directors.check_not_over(tournament)
    table = _table_of(tx, tournament, game_id)
    if table is None:
        raise Refusal("stale", "that game has been replaced by a new one")
    if places and len(places) != len(table.players):
        raise Refusal(
            "bad_request", "give a place for each of the {count} seats", count=len(table.players)
        )
    entered = None if places is None else _ranked(places)
    if entered == table.entered:
        return tournament
    directors.note(tx, actor, tournament, "result")
    this_table = update(pairings).filter_by(game_number=table.game_number)
    tx.db.execute(this_table.values(entered=entered))
    if table.status == "running":
        directing.stop_game(tx, game_id)
    return progress.refresh(tx, tournament.id)


def replay(tx: Transaction, actor: Actor, tournament_id: str, game_id: str) -> Tournament:
    """Give the table a new game, which counts in place of this one. Asking twice makes one."""
    tournament = directors.load(tx, actor, tournament_id)
    table = _table_of(tx, tournament, game_id)
    if table is None:
        return tournament
    directors.check_running(tournament)
    if table.round < tournament.round and not tournament.setup.season:
        raise Refusal("too_late", "the next round has begun; enter a result instead")
    if not set(table.players).issubset(tournament.playing):
        raise Refusal("too_late", "one of its players has left the tournament")
    # Each one calls its players, and may send them mail.
    tx.spend(rate_limits.NEW_GAMES_AT_A_TABLE, (tournament.id, table.round, table.number))
    directors.note(tx, actor, tournament, "replay")
    tournament = _with_days_to_play(tournament, tournament.day_of(tx.now))
    tournament, (game,) = dealing.deal(tx, tournament, [table.players])
    this_table = update(pairings).filter_by(game_number=table.game_number)
    tx.db.execute(this_table.values(game_number=game.number, entered=None, absent=[]))
    progress.save(tx, tournament)
    if table.status == "running":
        directing.stop_game(tx, game_id)
    directing.pause_games(tx, tournament)
    return progress.refresh(tx, tournament.id)


def _with_days_to_play(tournament: Tournament, today: date) -> Tournament:
    """A live round can be past its last day, while a game that began in time is still running."""
    ends, setup = tournament.next_day, tournament.setup
    if ends is None or ends > today or setup.games.pace == "daily":
        return tournament
    return replace(tournament, next_day=timetable.following_day(ends, today, setup.round_days))


def _table_of(tx: Transaction, tournament: Tournament, game_id: str) -> AnyRow | None:
    """None for a game that has been played again."""
    row = None
    if game_id.isascii() and game_id.isalnum():
        query = select(pairings, games.c.status).select_from(games.outerjoin(pairings))
        row = tx.db.execute(
            query.where(games.c.id == game_id, games.c.event == tournament.event)
        ).first()
    if row is None:
        raise Refusal("not_found", "this tournament has no such game")
    return row if row.game_number else None


def _ranked(places: Sequence[int]) -> list[int]:
    """As a game's results have them: 1, 1, 3 and not 1, 1, 2."""
    return [1 + sum(other < place for other in places) for place in places]
