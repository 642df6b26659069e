"""`tidehall replay`: the result of a record."""

import json
from pathlib import Path

import click

from tidehall import conflux, flut
from tidehall.cli import options, record_files
from tidehall.errors import Refusal
from tidehall.i18n.messages import _, dollars, ngettext
from tidehall.records import Record
from tidehall.rules import fields
from tidehall.rules.game import Game


@click.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the result, or the error, as JSON.")
@options.data
def replay(file: str, as_json: bool, data: Path) -> None:
    """Print the result of the game record in FILE.

    With - for FILE, read a record from each line of input and answer each with a line of JSON.
    """
    if file == "-":
        record_files.answer_each_line(lambda record: record.replay().result())
        return
    with record_files.moves_numbered():
        try:
            record = record_files.read(Path(file))
            game = record.replay()
        except Refusal as refusal:
            if as_json:
                click.echo(json.dumps(refusal.as_json()))
            raise
    click.echo(json.dumps(game.result()) if as_json else _report(record, game))


def _report(record: Record, game: Game) -> str:
    names = [fields.printable(name) for name in record.players]
    lines = [str(game), ""]
    if isinstance(game, flut.Game):
        scores = [ngettext("{n} point", "{n} points", points) for points in game.points]
    else:
        assert isinstance(game, conflux.Game)
        scores = [dollars(money) for money in game.money]
    for seat, (name, score) in enumerate(zip(names, scores, strict=True)):
        lines.append(f"{seat} {name}: {score}")
    moves = ngettext("{n} move", "{n} moves", game.seq)
    winners = f" {_('and')} ".join(names[seat] for seat in game.winners)
    if winners:
        return "\n".join([*lines, _("Won by {names} after {moves}.", names=winners, moves=moves)])
    ending = (
        _("A draw after {moves}.", moves=moves)
        if game.over
        else _("Not over after {moves}.", moves=moves)
    )
    return "\n".join([*lines, ending])
