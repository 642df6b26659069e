"""A finished game of Flut!, as the coach reads it for someone who asks."""

from dataclasses import dataclass

from tidehall import flut
from tidehall.bots.flut.kernel import Position
from tidehall.bots.flut.review import position_before
from tidehall.errors import Refusal
from tidehall.house.flut import fair_play, finished_games
from tidehall.house.flut.fair_play import RunningBoards
from tidehall.house.games import records
from tidehall.house.ids import AccountId
from tidehall.house.transaction import Transaction
from tidehall.records import Record
from tidehall.rules.moves import Fill


@dataclass(frozen=True)
class ReviewedGame:
    id: str
    names: tuple[str, ...]
    record: Record
    positions: tuple[Position, ...]
    """The one before each move."""
    running: RunningBoards
    """The positions that the asker, or anyone who sat in this game, is playing online now."""

    @property
    def key(self) -> tuple[str, int]:
        """With the hash of the moves, since a practice game can be given another end."""
        return self.id, hash(self.record.moves)

    def filling(self, move: int) -> tuple[Position, str]:
        """The position before a move, counted from 1, and the bucket that was filled."""
        moves = self.record.moves
        played = moves[move - 1] if 1 <= move <= len(moves) else None
        if not isinstance(played, Fill):
            raise Refusal("not_found", "no bucket was filled in move {move}", move=move)
        position = self.positions[move - 1]
        self.running.check(position.board)
        return position, played.bucket


def load(tx: Transaction, game_id: str, asker: AccountId | None) -> ReviewedGame:
    game = finished_games.load(tx, game_id)
    running = fair_play.running_boards(tx, game.account_ids | ({asker} if asker else set()))
    record = records.whole(tx, game)
    games = (each for each in record.positions() if isinstance(each, flut.Game))
    positions = tuple(map(position_before, games, record.moves))
    return ReviewedGame(game.id, game.names, record, positions, running)
