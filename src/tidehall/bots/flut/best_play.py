"""How a game goes on after a filling when every side plays the engine's moves."""

from collections.abc import Generator
from random import Random

from tidehall.bots.flut import exact, outlook, proving, supposing
from tidehall.bots.flut.kernel import Position
from tidehall.bots.flut.supposing import Line
from tidehall.flut.game import Game

# The first reply decides whether a line shows a mistake at all.
_CARE_IN_REPLYING, _CARE = 3, 1


class BestPlay:
    """One line, worked out only as far as it is asked for. It is the same every time."""

    def __init__(self, position: Position, bucket: int) -> None:
        first = supposing.after(position, position.board.name(bucket))
        self._games = [supposing.game_at(position), first]
        self._dice = Random(0)
        if not first.over and proving.proofs(position):
            for reply in exact.best_line(first) or ():
                self._games.append(self._games[-1].fill(reply))
        self.proven = self._games[-1].over
        """Whether the solver has chosen every reply, to the end of the game."""

    def until_quiet(self, least: int) -> Generator[None, None, Line]:
        """At least so many fillings, unless the game ends. Yields after each piece of work."""
        length = len(self._games) - 1 if self.proven else least
        while True:
            while len(self._games) <= length + 1 and not self._games[-1].over:
                self._games.append(self._next())
                yield
            if len(self._games) <= length + 1 or self._is_quiet(length):
                return self._games[: length + 1]
            length += 1

    def _next(self) -> Game:
        game = self._games[-1]
        care = _CARE_IN_REPLYING if len(self._games) == 2 else _CARE
        bucket = outlook.advise(Position.of(game, game.turn), care, self._dice)
        return game.fill(game.board.name(bucket))

    def _is_quiet(self, length: int) -> bool:
        """No exchange is under way: nobody is about to take a bucket, or has to before another."""
        game, following = self._games[length : length + 2]
        return not (following.recent[-1].taken or following.over or _is_contested(game))


def _is_contested(game: Game) -> bool:
    """Whether two players have neighbours at two thirds, so that whoever fills first gets both."""
    board = game.board
    ready = {each for each in board.floods if board.owners[each] not in game.resigned}
    return any(
        other in ready and board.owners[other] != board.owners[each]
        for each in ready
        for other, _ in board.neighbours(each)
    )
