"""Games against the computer that end as a test wants them to."""

from dataclasses import astuple

from tests.direct import CONFLUX, HOST
from tidehall.house.games import moves, storage
from tidehall.house.games.players import Player
from tidehall.house.ladder import opponents, records
from tidehall.rules.moves import Resign


def bot(level, name=None):
    return Player("bot", name, level)


def won(person, game):
    """The bots resign, which no request can make them do."""

    def resign(tx, seat):
        moves.apply(tx, storage.load(tx, game.id, lock=True), Resign(seat, at=tx.now))

    for seat, player in enumerate(game.players):
        if not player.yours:
            person.house.write(resign, seat)
    return person.show(game)


def win(person, level):
    return won(person, person.start(CONFLUX, HOST, bot(level)))


def lose(person, level):
    return person.resign(person.start(CONFLUX, HOST, bot(level)))


def record(person, kind="conflux"):
    """Wins, draws and losses against each level that has been played."""
    found = person.house.read(records.in_game, person.id, kind)
    return {level: astuple(each) for level, each in found.items() if any(astuple(each))}


def offer(person, game):
    after = person.house.read(opponents.after, person.id, game.id)
    other = after.harder or after.easier
    return "the top" if after.beat_the_top else other and other.name
