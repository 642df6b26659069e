"""Finished games of Flut!, for tests that need many."""

from tidehall.house.games import moves, storage
from tidehall.rules.moves import Fill


def played_out(person, game):
    """Every seat, a bot's too, fills its first legal bucket, all in one write."""

    def play(tx):
        played = storage.load(tx, game.id, lock=True)
        while played.active:
            seat = played.due(tx.now)[0]
            played = moves.apply(tx, played, Fill(seat, played.position.buckets(seat)[0]))
        return played

    return person.view(person.house.write(play))
