"""Why one move is worse than another: the facts that their two lines show."""

from collections.abc import Iterator
from dataclasses import dataclass

from tidehall.bots.flut import proving
from tidehall.bots.flut.exact import Result
from tidehall.bots.flut.proving import WORST_FIRST
from tidehall.bots.flut.supposing import Line
from tidehall.flut.board import FULL, Board
from tidehall.flut.game import Game

# One line may have a filling more than the other, which is worth a third.
_THIRDS_THAT_TELL = 2


@dataclass(frozen=True)
class Flood:
    step: int
    """Its place in the line, where the move in question is 1."""
    seat: int
    bucket: str
    filled: int
    """How many buckets it makes full."""
    taken: tuple[str, ...]
    """The buckets that it takes: from the mover, or from anyone if it is the mover's own."""


@dataclass(frozen=True)
class LetsFlood:
    """An opponent takes buckets from the mover."""

    flood: Flood


@dataclass(frozen=True)
class FeedsFlood:
    """The move is a flood, and raises the bucket to two thirds that an opponent then floods."""

    flood: Flood


@dataclass(frozen=True)
class NoSafeMove:
    """The mover is under no threat, but has only moves that let an opponent take buckets."""

    step: int
    flood: Flood


@dataclass(frozen=True)
class RunsOut:
    """A seat has nothing left to fill, while so many buckets are not yet full."""

    seat: int
    unfilled: int


@dataclass(frozen=True)
class Floods:
    """The mover floods, at once or later."""

    flood: Flood


@dataclass(frozen=True)
class Forestalls:
    """The move is a flood that takes the very bucket from which an opponent would have flooded."""

    flood: Flood
    threat: Flood


@dataclass(frozen=True)
class Keeps:
    """The mover loses none of the buckets that the other line loses, or fewer."""

    lost: int


@dataclass(frozen=True)
class Ending:
    """How the lines end for the mover. Both were played to the end of the game."""

    worse: Result
    better: Result
    proven: bool


@dataclass(frozen=True)
class Tally:
    """How many buckets the mover holds at the end of each line."""

    worse: int
    better: int


Harm = LetsFlood | FeedsFlood | NoSafeMove | RunsOut
Gain = Floods | Forestalls | RunsOut | Keeps


@dataclass(frozen=True)
class Reason:
    seat: int
    better: str
    harm: Harm | None
    """What happens after the worse move, and not after the better one."""
    gain: Gain | None
    """The other way round."""
    upshot: Ending | Tally | None


def reason(worse: Line, better: Line, *, proven: bool) -> Reason | None:
    """None unless the better line really ends better for the mover, in a way that can be named."""
    seat = worse[0].turn
    ending = _ending(worse[-1], better[-1], seat, proven)
    if not ending and not _ends_better(worse[-1], better[-1], seat):
        return None
    harm = _harm(worse, better, seat)
    gain = _gain(worse, better, seat, harm)
    upshot = ending or (None if harm and gain else _tally(worse[-1], better[-1], seat))
    if not (harm or gain or upshot):
        return None
    return Reason(seat, str(better[1].recent[-1].bucket), harm, gain, upshot)


def _ending(worse: Game, better: Game, seat: int, proven: bool) -> Ending | None:
    if not (worse.over and better.over):
        return None
    bad, good = proving.result_of(worse, seat), proving.result_of(better, seat)
    return Ending(bad, good, proven) if WORST_FIRST.index(bad) < WORST_FIRST.index(good) else None


def _ends_better(worse: Game, better: Game, seat: int) -> bool:
    if seat in worse.winners or (better.over and seat not in better.winners):
        return False
    return _lead(better, seat) - _lead(worse, seat) >= _THIRDS_THAT_TELL


def _lead(game: Game, seat: int) -> int:
    """In thirds, over the strongest rival."""
    thirds = {
        each: sum(level * count for level, count in enumerate(game.board.thirds(each), 1))
        for each in game.race.running
    }
    return thirds.pop(seat) - max(thirds.values())


def _tally(worse: Game, better: Game, seat: int) -> Tally | None:
    tally = Tally(worse.board.owners.count(seat), better.board.owners.count(seat))
    return tally if tally.worse < tally.better else None


def _harm(worse: Line, better: Line, seat: int) -> Harm | None:
    out = _runs_out(worse, better, seat)
    suffered, anyway = _suffered(worse, seat), _suffered(better, seat)
    # A flood that comes in both lines explains nothing, unless it is larger here.
    own = [each for each in suffered if not any(_repeats(each, other) for other in anyway)]
    if not own or _taken(suffered) <= _taken(anyway):
        return out
    flood = max(own, key=_weight)
    if out and out.unfilled > len(flood.taken):
        return out
    if step := _forced_to_allow(worse, flood):
        return NoSafeMove(step, flood)
    raised = {spill.bucket for wave in worse[1].waves for spill in wave}
    at = worse[0].board.index(flood.bucket)
    if flood.bucket in raised and worse[1].board.levels[at] == FULL - 1:
        return FeedsFlood(flood)
    return LetsFlood(flood)


def _gain(worse: Line, better: Line, seat: int, harm: Harm | None) -> Gain | None:
    made, anyway = _made(better, seat), _made(worse, seat)
    threat = None if harm is None or isinstance(harm, RunsOut) else harm.flood
    if threat and made and made[0].step == 1 and threat.bucket in made[0].taken:
        return Forestalls(made[0], threat)
    own = [each for each in made if not any(_repeats(each, other) for other in anyway)]
    if own and _won(made) > _won(anyway):
        return Floods(max(own, key=_weight))
    for rival in better[0].race.running:
        if rival != seat and (out := _runs_out(better, worse, rival)):
            return out
    return Keeps(_taken(_suffered(better, seat))) if threat else None


def _floods(line: Line, mover: int) -> Iterator[Flood]:
    for step in range(1, len(line)):
        before, board, played = line[step - 1].board, line[step].board, line[step].recent[-1]
        if played.filled:
            taken = tuple(
                name
                for name, old, new in zip(board.names, before.owners, board.owners, strict=True)
                if old not in (None, new) and mover in (old, new)
            )
            yield Flood(step, played.seat, str(played.bucket), played.filled, taken)


def _suffered(line: Line, seat: int) -> list[Flood]:
    return [each for each in _floods(line, seat) if each.seat != seat and each.taken]


def _made(line: Line, seat: int) -> list[Flood]:
    return [each for each in _floods(line, seat) if each.seat == seat]


def _taken(floods: list[Flood]) -> int:
    return sum(len(each.taken) for each in floods)


def _won(floods: list[Flood]) -> int:
    return _taken(floods) + sum(each.filled for each in floods)


def _repeats(flood: Flood, other: Flood) -> bool:
    same = (flood.seat, flood.bucket) == (other.seat, other.bucket)
    return same and len(other.taken) >= len(flood.taken)


def _weight(flood: Flood) -> float:
    """A large flood matters most, but the later it comes, the less it has to do with the move."""
    return (2 * len(flood.taken) + flood.filled) / (flood.step + 3)


def _runs_out(line: Line, other: Line, seat: int) -> RunsOut | None:
    """Only if several buckets are still open, and that does not happen in the other line too."""
    found = _when_out(line, seat)
    return None if _when_out(other, seat) else found


def _when_out(line: Line, seat: int) -> RunsOut | None:
    for game in line:
        if seat in game.race.out:
            return RunsOut(seat, game.board.unfilled) if game.board.unfilled > 1 else None
    return None


def _forced_to_allow(line: Line, flood: Flood) -> int | None:
    """The mover's later filling that let this flood happen, if every other would have let one."""
    seat = line[0].turn
    step = max(step for step in range(1, flood.step) if line[step - 1].turn == seat)
    game = line[step - 1]
    if step == 1 or _is_threatened(game.board, seat, game.resigned):
        return None
    boards = (game.board.fill(each, seat)[0] for each in game.board.fillable(seat))
    return step if all(_is_threatened(each, seat, game.resigned) for each in boards) else None


def _is_threatened(board: Board, seat: int, resigned: frozenset[int]) -> bool:
    return any(
        board.owners[board.index(reached)] == seat
        for source, flood in board.floods.items()
        if board.owners[source] != seat and board.owners[source] not in resigned
        for reached in flood
    )
