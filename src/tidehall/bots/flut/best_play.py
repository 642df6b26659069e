"""How a game goes on after a filling when every side plays the engine's moves."""

from collections.abc import Generator
from functools import lru_cache
from random import Random

from tidehall.bots.flut import exact, outlook, proving, supposing
from tidehall.bots.flut.kernel import Position
from tidehall.bots.flut.supposing import Line

# The first reply decides whether a line shows a mistake at all.
_CARE_IN_REPLYING, _CARE = 2, 0.4


class BestPlay:
    """One line, worked out only as far as it is asked for. It is the same every time."""

    def __init__(self, position: Position, bucket: int) -> None:
        first = supposing.after(position, position.board.name(bucket))
        self._games = [supposing.game_at(position), first]
        if proving.proofs(position):
            for reply in exact.best_line(first) or ():
                self._games.append(self._games[-1].fill(reply))
        self.proven = self._games[-1].over
        """Whether the solver has chosen every reply, to the end of the game."""

    def cut(self, length: int) -> Generator[None, None, Line | None]:
        """The first so many fillings, or None if that would break off an exchange of floods.

        A line that is proven, or ends sooner, is whole. Yields after each search.
        """
        games = self._games
        while len(games) <= length + 1 and not games[-1].over:
            game, care = games[-1], _CARE_IN_REPLYING if len(games) == 2 else _CARE
            games.append(game.fill(_reply(Position.of(game, game.turn), care)))
            yield
        if games[-1].over and (self.proven or len(games) <= length + 2):
            return games
        last, following = (game.recent[-1] for game in games[length : length + 2])
        if following.taken or (last.filled and following.filled):
            return None
        return games[: length + 1]


@lru_cache(1024)
def _reply(position: Position, care: float) -> str:
    """Kept because every second try is compared with the same line."""
    return position.board.name(outlook.advise(position, care, Random(0)))
