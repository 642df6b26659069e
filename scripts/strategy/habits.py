"""Habits that a person can follow at a glance. Each says whether it likes a move."""

from collections.abc import Callable, Sequence

from tidehall.flut.board import FULL, Board

Habit = Callable[[Board, int, int], bool]
"""Of a board, the seat on turn and a bucket that it may fill."""

TWO_THIRDS = FULL - 1


def narrowed(
    board: Board, seat: int, habits: Sequence[Habit], among: list[int] | None = None
) -> list[int]:
    """The moves that the habits leave. One that would leave none is passed over."""
    buckets = among or board.fillable(seat)
    for habit in habits:
        buckets = [bucket for bucket in buckets if habit(board, seat, bucket)] or buckets
    return buckets


def _beside(board: Board, bucket: int, owner: int, level: int) -> bool:
    return any(
        board.owners[other] == owner and board.levels[other] == level
        for other, _ in board.neighbours(bucket)
    )


def _floods(board: Board, bucket: int) -> bool:
    return board.levels[bucket] == TWO_THIRDS


def _taken(board: Board, seat: int, bucket: int) -> list[int]:
    """The levels of the opponent's buckets that a move would take."""
    reached = map(board.index, board.floods.get(bucket, ()))
    return [board.levels[index] for index in reached if board.owners[index] == 1 - seat]


def flood_first(board: Board, seat: int, bucket: int) -> bool:
    """Flood when your two thirds touch the opponent's."""
    return _floods(board, bucket) and _beside(board, bucket, 1 - seat, TWO_THIRDS)


def never_match(board: Board, seat: int, bucket: int) -> bool:
    """Never raise a bucket to two thirds beside the opponent's two thirds."""
    return board.levels[bucket] != 1 or not _beside(board, bucket, 1 - seat, TWO_THIRDS)


def keep_away(board: Board, seat: int, bucket: int) -> bool:
    """Pour nothing beside the opponent's two thirds, unless it floods."""
    return _floods(board, bucket) or not _beside(board, bucket, 1 - seat, TWO_THIRDS)


def get_ahead(board: Board, seat: int, bucket: int) -> bool:
    """Where your third touches the opponent's, be the first to two thirds."""
    return (
        board.levels[bucket] == 1
        and _beside(board, bucket, 1 - seat, 1)
        and not _beside(board, bucket, 1 - seat, TWO_THIRDS)
    )


def start_apart(board: Board, seat: int, bucket: int) -> bool:
    """Start no bucket beside one that the opponent is still filling."""
    return board.levels[bucket] > 0 or not any(
        _beside(board, bucket, 1 - seat, level) for level in (1, TWO_THIRDS)
    )


def hold_back(board: Board, seat: int, bucket: int) -> bool:
    """Hold a flood back until it is threatened."""
    return not _floods(board, bucket) or flood_first(board, seat, bucket)


def hold_until_it_takes(board: Board, seat: int, bucket: int) -> bool:
    """Hold a flood back until it takes something."""
    return not _floods(board, bucket) or bool(_taken(board, seat, bucket))


def take(board: Board, seat: int, bucket: int) -> bool:
    """Flood whenever it takes something."""
    return bool(_taken(board, seat, bucket))


def flood_at_once(board: Board, seat: int, bucket: int) -> bool:
    """Flood whenever you can."""
    return _floods(board, bucket)


def look_where_it_ends(board: Board, seat: int, bucket: int) -> bool:
    """Make no flood that leaves your two thirds beside the opponent's."""
    flood = {board.index(name): level for name, level in board.floods.get(bucket, {}).items()}
    return not any(
        other not in flood and board.owners[other] == 1 - seat and _floods(board, other)
        for index, level in flood.items()
        if level == TWO_THIRDS
        for other, _ in board.neighbours(index)
    )


def spread(board: Board, seat: int, bucket: int) -> bool:
    """Start new buckets before topping up."""
    return board.levels[bucket] == 0


def top_up(board: Board, seat: int, bucket: int) -> bool:
    """Raise a third to two before starting another bucket."""
    return board.levels[bucket] == 1


def stay_together(board: Board, seat: int, bucket: int) -> bool:
    """Pour beside your own buckets."""
    return any(_beside(board, bucket, seat, level) for level in (1, TWO_THIRDS))


def keep_spare_moves(board: Board, seat: int, bucket: int) -> bool:
    """Save the buckets that no flood can reach for last."""
    return any(board.levels[other] < FULL for other, _ in board.neighbours(bucket))


def run_them_out(board: Board, seat: int, bucket: int) -> bool:
    """Claim the last four empty buckets, so that the opponent runs out of moves."""
    return board.levels[bucket] == 0 and board.levels.count(0) <= 4


def corners(board: Board, seat: int, bucket: int) -> bool:
    """Prefer corners."""
    return len(board.neighbours(bucket)) == 2


def edges(board: Board, seat: int, bucket: int) -> bool:
    """Prefer edges and corners."""
    return len(board.neighbours(bucket)) < 4


def middle(board: Board, seat: int, bucket: int) -> bool:
    """Prefer the middle."""
    return len(board.neighbours(bucket)) == 4


HABITS: tuple[Habit, ...] = (
    flood_first,
    never_match,
    keep_away,
    get_ahead,
    start_apart,
    hold_back,
    hold_until_it_takes,
    take,
    flood_at_once,
    look_where_it_ends,
    spread,
    top_up,
    stay_together,
    keep_spare_moves,
    run_them_out,
    corners,
    edges,
    middle,
)
