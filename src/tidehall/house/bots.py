"""The turns of the house's own bots."""

import asyncio
from collections.abc import Callable
from functools import partial

from tidehall import conflux, flut
from tidehall.conflux import bots as conflux_bots
from tidehall.conflux.view import view
from tidehall.flut import bots as flut_bots
from tidehall.house import games, playing, puzzles
from tidehall.house.house import House
from tidehall.house.sitting import Sitting
from tidehall.house.transaction import Transaction
from tidehall.moves import Fill, Move, Resign


async def take_turn(house: House, game_id: str) -> None:
    """Think away from the event loop and the writer, then move as anyone else would."""
    sitting, think = await house.read(_question, game_id)
    if think:
        await house.write(_answer, sitting, await asyncio.to_thread(think))


def _question(tx: Transaction, game_id: str) -> tuple[Sitting, Callable[[], Move] | None]:
    sitting = games.load(tx, game_id)
    game = sitting.game
    seat = next((seat for seat in sitting.due(tx.now) if sitting.seats[seat].bot), None)
    if seat is None:
        return sitting, None
    if isinstance(game, flut.Game):
        return sitting, lambda: Fill(seat, flut_bots.choose(game, seat, tx.chance))
    if game.seq >= playing.MAX_MOVES:
        return sitting, partial(Resign, seat)
    *past, _ = games.record(tx, sitting).positions()
    views = [view(each, seat) for each in past if isinstance(each, conflux.Game)]
    # The last move as it was shown, then as it stands: a miss may have turned back since.
    views += [view(game, seat), view(game, seat, tx.now)]
    return sitting, partial(conflux_bots.choose, views, puzzles.built_in(), tx.chance)


def _answer(tx: Transaction, asked: Sitting, move: Move) -> None:
    sitting = games.load(tx, asked.id, lock=True)
    # A reply to an old position is dropped; the bot is asked again if it is still due.
    if (sitting.status, sitting.game.seq) == (asked.status, asked.game.seq):
        playing.apply(tx, sitting, move)
