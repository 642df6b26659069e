"""What someone is shown of a review: in their language, and without help for a running game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tidehall.bots.flut import review as reviewing
from tidehall.bots.flut import supposing
from tidehall.bots.flut.exact import Result
from tidehall.bots.flut.facts import Ending
from tidehall.bots.flut.kernel import Position
from tidehall.bots.flut.review import Moment
from tidehall.errors import Refusal
from tidehall.house.flut.coach import reviewed_games, reviews
from tidehall.house.flut.coach.reason_wording import ReasonWording
from tidehall.house.flut.coach.reviewed_games import ReviewedGame
from tidehall.house.flut.coach.reviews import ReviewProgress
from tidehall.house.flut.lines import Line, Viewpoint
from tidehall.house.house import House
from tidehall.house.ids import AccountId
from tidehall.i18n.catalogues import Catalogue


@dataclass(frozen=True)
class Asker:
    sender: str
    """Whom rates are counted against."""
    account_id: AccountId | None
    catalogue: Catalogue


@dataclass(frozen=True)
class TurningPoint:
    move: int
    """Counted from 1."""
    seat: int
    played: str
    better: str
    chance_played: float
    chance_better: float
    reason: str | None
    played_line: tuple[str, ...]
    better_line: tuple[str, ...]
    played_reason: str | None
    """What is wrong with the played move."""
    better_reason: str | None
    """What the better move achieves."""
    result_played: Result | None
    result_better: Result | None
    """How the game ends for the seat with best play, where that is proven for both moves."""


@dataclass(frozen=True)
class Review:
    moments: tuple[Moment, ...]
    turning_points: tuple[TurningPoint, ...]


@dataclass(frozen=True)
class BothLines:
    played: Line
    better: Line


async def review(
    house: House, game_id: str, asker: Asker, wait: float | None = None
) -> Review | ReviewProgress:
    game = await house.read(reviewed_games.load, game_id, asker.account_id)
    found = await reviews.within(house, game, asker.sender, wait)
    if isinstance(found, ReviewProgress):
        return found
    moments, points = list(found.moments), list(found.turning_points)
    if game.running.boards:
        for n, position in enumerate(game.positions):
            if position.board in game.running:
                moments[n] = replace(moments[n], best=None)
        points = [each for each in points if not _helps_in_a_running_game(game, each)]
    return Review(tuple(moments), tuple(_worded(game, each, asker.catalogue) for each in points))


async def lines(house: House, game_id: str, move: int, asker: Asker) -> BothLines:
    game = await house.read(reviewed_games.load, game_id, asker.account_id)
    position, _ = game.filling(move)
    for point in (await reviews.finished(house, game, asker.sender)).turning_points:
        if point.move == move:
            both = point.comparison.worse, point.comparison.better
            return BothLines(*(line(house, game, position, each) for each in both))
    raise Refusal("not_found", "move {move} is not a turning point", move=move)


def line(house: House, game: ReviewedGame, position: Position, buckets: Sequence[str]) -> Line:
    """Refused if it leads through a running game's position, and so shows the best move there."""
    games = supposing.replayed(position, buckets)
    game.running.check(*(each.board for each in games[:-1]))
    return Line(tuple(buckets), Viewpoint(game.names, None, house.now()).views(games))


def _helps_in_a_running_game(game: ReviewedGame, point: reviewing.TurningPoint) -> bool:
    return any(
        each.board in game.running
        for buckets in (point.comparison.worse, point.comparison.better)
        for each in supposing.replayed(game.positions[point.move - 1], buckets)[:-1]
    )


def _worded(game: ReviewedGame, point: reviewing.TurningPoint, words: Catalogue) -> TurningPoint:
    found = point.comparison
    said = ReasonWording(found.reason, game.names, words) if found.reason else None
    upshot = found.reason.upshot if found.reason else None
    proof = upshot if isinstance(upshot, Ending) and upshot.proven else None
    return TurningPoint(
        move=point.move,
        seat=point.seat,
        played=point.played,
        better=point.better,
        chance_played=point.chance_played,
        chance_better=point.chance_better,
        reason=said.whole() if said else None,
        played_line=found.worse,
        better_line=found.better,
        played_reason=said.against() if said else None,
        better_reason=said.in_favour() if said else None,
        result_played=proof.worse if proof else None,
        result_better=proof.better if proof else None,
    )
