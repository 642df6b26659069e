"""Why one move is worse than another: choosing among the facts that their two lines show."""

from collections.abc import Collection, Sequence

from tidehall.bots.flut import happenings, proving
from tidehall.bots.flut.facts import (
    Allows,
    Ending,
    Flood,
    FloodsIntoReach,
    Forestalls,
    Gain,
    Harm,
    LosesNothing,
    NoSafeMove,
    Reason,
    RunsOut,
    TakesBack,
    Tally,
    Threat,
    TooEarly,
)
from tidehall.bots.flut.proving import WORST_FIRST
from tidehall.bots.flut.supposing import Line
from tidehall.flut.game import Game

# A flood that comes later in its line has little to do with the move, so it is never named.
_ROUNDS_THAT_TELL = 2


def reason(
    worse: Line, better: Line, *, proven: bool, gainers: Collection[int] | None = None
) -> Reason | None:
    """None unless the better line really ends better for the mover, in a way that can be named.

    If `gainers` are given, it names no other opponent.
    """
    seat = worse[0].turn
    rivals = [
        each
        for each in worse[0].race.running
        if each != seat and (gainers is None or each in gainers)
    ]
    ending = _ending(worse[-1], better[-1], seat, proven)
    if not ending and not _ends_better(worse[-1], better[-1], seat):
        return None
    harm = _harm(worse, better, rivals)
    gain = _gain(worse, better, harm, rivals)
    if isinstance(harm, Flood | Threat) and _is_allowed(harm, worse, better):
        harm = Allows(harm)
    upshot = ending or _tally(worse, better)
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
    return happenings.lead(better, seat) > happenings.lead(worse, seat)


def _tally(worse: Line, better: Line) -> Tally | None:
    seat = worse[0].turn
    more = better[-1].board.owners.count(seat) - worse[-1].board.owners.count(seat)
    return Tally(more) if more > 0 and len(worse) == len(better) else None


def _harm(worse: Line, better: Line, rivals: Sequence[int]) -> Harm | None:
    """The fact that is nearest to the move comes first."""
    flood = _only_here(_suffered(worse), _suffered(better), worse[0].players, rivals)
    if flood and _ran_into_reach(worse, flood):
        return FloodsIntoReach(flood)
    if flood and flood.step <= worse[0].players:
        return flood
    if dead_end := _no_safe_move(worse, better, rivals):
        return dead_end
    if flood and flood.step <= worse[0].players + 2:
        return flood
    out = _runs_out(worse, better, worse[0].turn)
    return out or _new_threat(worse, better, rivals) or flood or _too_early(worse, better)


def _is_allowed(reply: Flood | Threat, worse: Line, better: Line) -> bool:
    """That the better line goes another way is not enough: the reply may be open there too."""
    seat = worse[0].turn
    if isinstance(reply, Flood) and reply.step > worse[0].players:
        return False
    return happenings.is_open(reply, worse[1], seat) and happenings.is_prevented(
        reply, better[1], seat
    )


def _gain(worse: Line, better: Line, harm: Harm | None, rivals: Sequence[int]) -> Gain | None:
    seat, made = better[0].turn, _made(better)
    suffered = harm.flood if isinstance(harm, FloodsIntoReach | NoSafeMove) else harm
    at_once = made[0] if made and made[0].step == 1 else None
    if at_once and isinstance(suffered, Flood | Threat) and suffered.bucket in at_once.taken:
        return Forestalls(suffered.bucket)
    if at_once and len(at_once.taken) > worse[1].recent[-1].taken:
        return at_once
    if isinstance(suffered, Flood) and (answer := _takes_back(suffered, worse, better)):
        return answer
    threat, anyway = happenings.threat(better, 1), happenings.threat(worse, 1)
    if threat and not (anyway and len(anyway.targets) >= len(threat.targets)):
        return threat
    flood = _only_here(made, _made(worse), better[0].players, [seat])
    if flood and (flood.taken or flood.step == 1):
        return flood
    for rival in rivals:
        if out := _runs_out(better, worse, rival):
            return out
    is_safe = not (_suffered(better) or happenings.is_threatened(better[1], seat))
    return LosesNothing() if isinstance(suffered, Flood) and is_safe else None


def _takes_back(flood: Flood, worse: Line, better: Line) -> TakesBack | None:
    seat = worse[0].turn
    if flood.step != 2 or happenings.taking_back(flood, worse[1], seat):
        return None
    return happenings.taking_back(flood, better[1], seat)


def _suffered(line: Line) -> list[Flood]:
    return [each for each in happenings.floods(line) if each.seat != line[0].turn and each.taken]


def _made(line: Line) -> list[Flood]:
    return [each for each in happenings.floods(line) if each.seat == line[0].turn]


def _only_here(
    floods: Sequence[Flood], anyway: Sequence[Flood], players: int, seats: Sequence[int]
) -> Flood | None:
    """These seats' weightiest flood that the other line lacks, if this line's come to more.

    One that comes in both lines explains nothing, unless it is larger here.
    """
    if sum(map(_size, floods)) <= sum(map(_size, anyway)):
        return None
    elsewhere = {(each.seat, each.bucket): _size(each) for each in anyway}
    own = [
        each
        for each in floods
        if each.seat in seats
        and each.step <= 1 + _ROUNDS_THAT_TELL * players
        and _size(each) > elsewhere.get((each.seat, each.bucket), 0)
    ]
    return max(own, key=lambda each: _size(each) / each.step, default=None)


def _size(flood: Flood) -> int:
    return len(flood.taken) + flood.filled


def _ran_into_reach(line: Line, flood: Flood) -> bool:
    reached = {spill.bucket for wave in line[1].waves for spill in wave}
    at_once = flood.step <= line[0].players and happenings.is_open(flood, line[1], line[0].turn)
    return at_once and reached.issuperset(flood.taken)


def _no_safe_move(worse: Line, better: Line, rivals: Sequence[int]) -> NoSafeMove | None:
    """However late it comes, since who must move first is settled long before."""
    if any(happenings.was_forced_to_allow(better, each) for each in _suffered(better)):
        return None
    anyway = {(each.seat, each.bucket) for each in _suffered(better)}
    for flood in _suffered(worse):
        is_new = flood.seat in rivals and (flood.seat, flood.bucket) not in anyway
        if is_new and happenings.was_forced_to_allow(worse, flood):
            return NoSafeMove(flood)
    return None


def _new_threat(worse: Line, better: Line, rivals: Sequence[int]) -> Threat | None:
    """The largest that an opponent makes in reply, and makes nowhere in the better line."""
    anyway = {each.bucket: len(each.targets) for each in _threats_faced(better, len(better) - 1)}
    found = _threats_faced(worse, min(worse[0].players, len(worse) - 1))
    own = [
        each
        for each in found
        if each.seat in rivals and len(each.targets) > anyway.get(each.bucket, 0)
    ]
    return max(own, key=lambda each: len(each.targets), default=None)


def _threats_faced(line: Line, last: int) -> list[Threat]:
    found = (happenings.threat(line, step) for step in range(2, last + 1))
    return [each for each in found if each and each.seat != line[0].turn]


def _too_early(worse: Line, better: Line) -> TooEarly | None:
    played = worse[1].recent[-1]
    if not played.filled or played.taken or better[1].recent[-1].filled:
        return None
    # The flood must not be lost by waiting.
    if played.bucket in happenings.at_risk(better[1], played.seat):
        return None
    at = worse[0].board.index(str(played.bucket))
    return TooEarly() if better[-1].board.owners[at] == played.seat else None


def _runs_out(line: Line, other: Line, seat: int) -> RunsOut | None:
    return None if happenings.running_out(other, seat) else happenings.running_out(line, seat)
