"""Finding the floods, threats and dead ends in one line. Its first seat is "the mover"."""

from collections.abc import Iterator

from tidehall.bots.flut.facts import Flood, RunsOut, TakesBack, Threat
from tidehall.bots.flut.supposing import Line
from tidehall.flut.board import FULL, Board
from tidehall.flut.game import Game


def floods(line: Line) -> Iterator[Flood]:
    mover = line[0].turn
    for step in range(1, len(line)):
        played = line[step].recent[-1]
        if played.filled:
            taken = _changed_hands(line[step - 1].board, line[step].board, mover)
            yield Flood(step, played.seat, str(played.bucket), played.filled, taken)


def threat(line: Line, step: int) -> Threat | None:
    """The one that this filling makes, unless the line takes its bucket away at the next."""
    played, board = line[step].recent[-1], line[step].board
    at = board.index(str(played.bucket))
    if (
        board.levels[at] != FULL - 1
        or line[min(step + 1, len(line) - 1)].board.owners[at] != played.seat
    ):
        return None
    targets = _changed_hands(board, board.fill(at, played.seat)[0], line[0].turn)
    return Threat(played.seat, board.name(at), targets) if targets else None


def running_out(line: Line, seat: int) -> RunsOut | None:
    game = next((each for each in line if seat in each.race.out), None)
    return RunsOut(seat, game.board.unfilled) if game and game.board.unfilled > 1 else None


def was_forced_to_allow(line: Line, flood: Flood) -> bool:
    """Whether the mover was safe at the later turn before this flood, but had no safe move."""
    mover = line[0].turn
    turns = [game for game in line[1 : flood.step - 1] if game.turn == mover]
    if not turns or is_threatened(turns[-1], mover):
        return False
    return all(is_threatened(turns[-1].fill(each), mover) for each in turns[-1].buckets())


def lead(game: Game, seat: int) -> int:
    """Over the strongest rival, in thirds. Each bucket that one could take counts as one more."""
    board = game.board
    worth = {
        each: sum(level * count for level, count in enumerate(board.thirds(each), 1))
        + len({at for at in _in_reach(board, each) if board.owners[at] not in (None, each)})
        for each in game.race.running
    }
    return worth.pop(seat) - max(worth.values())


def is_threatened(game: Game, seat: int) -> bool:
    return bool(at_risk(game, seat))


def at_risk(game: Game, seat: int) -> set[str]:
    """The seat's buckets that any flood on the board would take from it."""
    return {
        game.board.name(at)
        for rival in game.race.running
        if rival != seat
        for at in _in_reach(game.board, rival)
        if game.board.owners[at] == seat
    }


def is_open(reply: Flood | Threat, game: Game, mover: int) -> bool:
    """Whether its seat could do just that here, if it were its turn."""
    return _takings(reply, game.board, game.board.index(reply.bucket), mover) == _aim(reply)


def is_prevented(reply: Flood | Threat, game: Game, mover: int) -> bool:
    """Whether its seat has no way here to do the same to those buckets, from wherever."""
    return not any(
        _takings(reply, game.board, at, mover) >= _aim(reply)
        for at in game.board.fillable(reply.seat)
    )


def taking_back(flood: Flood, game: Game, mover: int) -> TakesBack | None:
    """The mover's best answer to this flood as the next filling, if one wins back all it takes."""
    if game.over or game.turn != flood.seat or not is_open(flood, game, mover):
        return None
    game = game.fill(flood.bucket)
    if game.over or game.turn != mover:
        return None
    board = game.board
    answers = [
        at
        for at, reached in board.floods.items()
        if board.owners[at] == mover and reached.keys() >= _aim(flood)
    ]
    if not answers:
        return None
    best = max(answers, key=lambda at: len(board.floods[at]))
    return TakesBack(flood.bucket, board.name(best), flood.taken)


def _aim(reply: Flood | Threat) -> set[str]:
    return set(reply.taken if isinstance(reply, Flood) else reply.targets)


def _takings(like: Flood | Threat, board: Board, at: int, mover: int) -> set[str]:
    """What a flood, or a threat, of the same seat at this bucket would cost the mover."""
    missing = 1 if isinstance(like, Flood) else 2
    if board.owners[at] != like.seat or board.levels[at] != FULL - missing:
        return set()
    after = board
    for _ in range(missing):
        after = after.fill(at, like.seat)[0]
    return set(_changed_hands(board, after, mover))


def _in_reach(board: Board, seat: int) -> Iterator[int]:
    """The buckets that any of a seat's floods would run into."""
    for source, reached in board.floods.items():
        if board.owners[source] == seat:
            yield from map(board.index, reached)


def _changed_hands(before: Board, after: Board, mover: int) -> tuple[str, ...]:
    """The buckets that went from another seat to the mover, or the other way."""
    owners = zip(before.names, before.owners, after.owners, strict=True)
    return tuple(
        name for name, old, new in owners if old not in (None, new) and mover in (old, new)
    )
