"""Loading a finished game of Flut!, for whatever goes over it afterwards."""

from tidehall.errors import Refusal
from tidehall.house.flut.state import FlutGame, is_flut
from tidehall.house.games import storage
from tidehall.house.transaction import Transaction


def load(tx: Transaction, game_id: str) -> FlutGame:
    game = storage.load(tx, game_id)
    if not is_flut(game):
        raise Refusal("not_found", "this is only for a game of Flut!")
    if game.status != "over":
        raise Refusal("not_over", "the game is not over yet")
    return game
