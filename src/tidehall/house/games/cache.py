"""The games that this process saved last, so that the next move need not read them again."""

from threading import Lock

from cachetools import LRUCache

from tidehall.house.games.hosted_game import HostedGame

_GAMES_KEPT = 2000


class GameCache:
    """Holds only what has been committed. Any thread may use it."""

    def __init__(self) -> None:
        self._games: LRUCache[str, HostedGame] = LRUCache(_GAMES_KEPT)
        self._lock = Lock()

    def put(self, game: HostedGame) -> None:
        with self._lock:
            self._games[game.id] = game

    def get(self, game_id: str) -> HostedGame | None:
        """It may be out of date, since another process may have changed the game."""
        with self._lock:
            return self._games.get(game_id)

    def clear(self) -> None:
        with self._lock:
            self._games.clear()
