"""`tidehall hint`: a bot's move in a record."""

import json
import time
from pathlib import Path
from random import Random
from typing import Any

import click

from tidehall import flut
from tidehall.bots.levels import LEVELS, Level
from tidehall.cli import options, record_files
from tidehall.errors import IllegalMove, Refusal
from tidehall.records import Record


@click.command()
@click.argument("file")
@options.setting(
    "level",
    "LEVEL",
    f"One of {', '.join(LEVELS)}.",
    type=click.Choice(LEVELS, case_sensitive=False),
    default="master",
)
@options.seconds
@click.option("--seat", type=int, metavar="N", help="In a daily game; by default who is due first.")
@options.data
def hint(file: str, level: Level, seconds: float, seat: int | None, data: Path) -> None:
    """Print a bot's move in the Flut! record in FILE, as JSON.

    With - for FILE, read a record from each line of input and answer each with a line of JSON.
    """
    from tidehall.bots.flut import choosing

    def answer(record: Record) -> dict[str, Any]:
        began = time.monotonic()
        game = record.replay()
        if not isinstance(game, flut.Game):
            raise Refusal("not_flut", "a CONFLUX record holds the secrets, so bots get none")
        mover, fillings = _seat_and_fillings(game, seat)
        left = seconds - (time.monotonic() - began)
        move = {
            "action": "fill",
            "bucket": choosing.choose(game, mover, Random(), level, left, fillings),
        }
        return {"seat": mover, **move} if game.calendar else move

    choosing.prepare(level)
    if file == "-":
        record_files.answer_each_line(answer)
        return
    with record_files.moves_numbered():
        click.echo(json.dumps(answer(record_files.read(Path(file)))))


def _seat_and_fillings(game: flut.Game, wanted: int | None) -> tuple[int, int]:
    """The seat to move for, and its fillings. In a daily game, its turn may be still to come."""
    if game.over:
        raise IllegalMove("game_over", "the game is over")
    calendar, turns = game.calendar, []
    for seat in range(game.players):
        at = game.latest
        if calendar and not game.fillings(seat, at):
            at = calendar.next_turn(seat)
        if wanted in (None, seat) and (fillings := game.fillings(seat, at)):
            turns.append((at, calendar and calendar.next_turn(seat), seat, fillings))
    if not turns:
        raise IllegalMove("not_your_turn", "seat {seat} cannot fill next", seat=wanted)
    return min(turns)[2:]
