"""The turns of the house's own bots."""

from collections.abc import Callable
from datetime import timedelta
from random import Random

from tidehall import conflux, flut
from tidehall.bots import conflux as conflux_bots
from tidehall.bots.flut import choosing as flut_bots
from tidehall.conflux.view import view
from tidehall.house.bots import threads
from tidehall.house.conflux import phrases
from tidehall.house.games import moves, storage
from tidehall.house.games.hosted_game import Sitting
from tidehall.house.house import House
from tidehall.house.transaction import Transaction
from tidehall.rules.moves import Fill, Move, Resign

_TAKEN_OVER_AFTER = timedelta(seconds=3)


async def take_turn(house: House, game_id: str) -> None:
    """Think, then move as anyone else would."""
    sitting, think = await house.read(_question, game_id)
    slow = sitting.kind == "flut" and any(seat.level == "master" for seat in sitting.seats)
    if think and (not slow or await house.move(_claim, sitting)):
        move = await threads.within(house.settings.bot_seconds, think)
        await house.move(_answer, sitting, move)


def _claim(tx: Transaction, asked: Sitting) -> bool:
    """Spare other processes the same long thought. If this one dies, they take over."""
    sitting = storage.load(tx, asked.id, lock=True)
    if sitting.game != asked.game or not sitting.wake_at or sitting.wake_at > tx.now:
        return False
    storage.postpone(tx, asked.id, timedelta(seconds=tx.settings.bot_seconds) + _TAKEN_OVER_AFTER)
    return True


def _question(tx: Transaction, game_id: str) -> tuple[Sitting, Callable[[float], Move] | None]:
    sitting = storage.load(tx, game_id)
    game, chance = sitting.game, Random(tx.chance.getrandbits(64))
    levels = ((seat, sitting.seats[seat].level) for seat in sitting.due(tx.now))
    seat, level = next((each for each in levels if each[1]), (0, None))
    if level is None:
        return sitting, None
    if isinstance(game, flut.Game):
        fillings = game.fillings(seat, tx.now)
        return sitting, lambda seconds: Fill(
            seat, flut_bots.choose(game, seat, chance, level, seconds, fillings)
        )
    if game.seq >= moves.MAX_MOVES:
        return sitting, lambda _: Resign(seat)
    *past, _ = storage.record(tx, sitting).positions()
    views = [view(each, seat) for each in past if isinstance(each, conflux.Game)]
    # The last move as it was shown, then as it stands: a miss may have turned back since.
    views += [view(game, seat), view(game, seat, tx.now)]
    known = phrases.known_to_bots(tx, sitting.notes.puzzles)
    return sitting, lambda _: conflux_bots.choose(views, known, chance, level)


def _answer(tx: Transaction, asked: Sitting, move: Move) -> None:
    sitting = storage.load(tx, asked.id, lock=True)
    # A reply to an old position is dropped; the bot is asked again if it is still due.
    if (sitting.status, sitting.game) == (asked.status, asked.game):
        moves.apply(tx, sitting, move)
