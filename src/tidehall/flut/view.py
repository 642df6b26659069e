"""What a screen is told of a game of Flut!, so that it needs no rules of its own."""

from dataclasses import dataclass
from datetime import datetime

from tidehall.flut.board import Board, Direction, Wave
from tidehall.flut.game import Game, Pace, Played
from tidehall.flut.outcome import Lead, Outcome


@dataclass(frozen=True)
class Standing:
    """One seat's row in the players' table."""

    thirds: tuple[int, int, int]
    reach: int
    out: bool
    resigned: bool
    fillings: int
    """How many fillings the seat may make now."""
    last_filling: datetime | None
    next_turn: datetime | None
    """With `last_filling`, only at the daily pace."""


@dataclass(frozen=True)
class View:
    seq: int
    due: tuple[int, ...]
    over: bool
    winners: tuple[int, ...]
    losers: tuple[int, ...]
    points: tuple[int, ...]
    width: int
    height: int
    direction: Direction
    borders: bool
    pace: Pace
    levels: tuple[str, ...]
    owners: tuple[str, ...]
    standings: tuple[Standing, ...]
    lead: Lead | None
    outcome: Outcome | None
    legal: tuple[str, ...]
    """The buckets that the viewer may fill now."""
    floods: dict[str, dict[str, int]]
    """For each bucket at two thirds, the levels that its owner's next filling would leave."""
    recent: tuple[Played, ...]
    waves: tuple[Wave, ...]
    """The flood that the last move caused."""


def view(game: Game, seat: int | None = None, at: datetime | None = None) -> View:
    """The game as `seat` sees it, or a spectator. Flut! has no secrets: only `legal` differs."""
    board, race, due = game.board, game.race, game.due(at)
    calendar = game.calendar
    standings = tuple(
        Standing(
            thirds=board.thirds(player),
            reach=race.reach[player],
            out=player in race.out,
            resigned=player in game.resigned,
            fillings=game.fillings(player, at),
            last_filling=calendar.last[player] if calendar else None,
            next_turn=calendar.next_turn(player) if calendar else None,
        )
        for player in range(game.players)
    )
    return View(
        seq=game.seq,
        due=due,
        over=game.over,
        winners=game.winners,
        losers=game.losers,
        points=game.points,
        width=board.width,
        height=board.height,
        direction=board.direction,
        borders=board.borders,
        pace=game.pace,
        levels=board.level_rows,
        owners=board.owner_rows,
        standings=standings,
        lead=None if game.over else race.lead(),
        outcome=game.outcome,
        legal=tuple(game.buckets(seat)) if seat in due else (),
        floods={} if game.over else _floods(board, game.resigned),
        recent=game.recent,
        waves=game.waves,
    )


def _floods(board: Board, resigned: frozenset[int]) -> dict[str, dict[str, int]]:
    names, floods = board.names, board.floods
    return {names[index]: floods[index] for index in floods if board.owners[index] not in resigned}
