"""`tidehall arena`: bots against each other."""

import json
import os
import re
import secrets
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import asdict
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

from tidehall.cli import options
from tidehall.errors import Refusal
from tidehall.flut.board import SIZES, Direction
from tidehall.flut.game import PLAYERS
from tidehall.records import Record
from tidehall.rules import fields

if TYPE_CHECKING:
    from tidehall.arena.matches import Match, Result
    from tidehall.arena.standings import Standing

_Command = TypeVar("_Command", bound=Callable[..., Any])

_DIRECTIONS: dict[str, tuple[Direction, ...]] = {
    "normal": ("normal",),
    "diagonal": ("diagonal",),
    "both": ("normal", "diagonal"),
}
_BORDERS = {"yes": (True,), "no": (False,), "both": (True, False)}
_FORFEITS_SHOWN = 10


def _sizes(context: click.Context, option: click.Parameter, typed: Sequence[str]) -> Any:
    sizes = []
    for each in ",".join(typed).split(","):
        found = re.fullmatch(r"\s*([0-9]{1,2})(?:[xX×]([0-9]{1,2}))?\s*", each)
        size = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not set(size) <= set(SIZES):
            raise click.BadParameter(f"{fields.quoted(each)} is not a size from 3x3 to 11x11")
        sizes.append(size)
    return sizes


def _option(name: str, meaning: str, **more: Any) -> Callable[[_Command], _Command]:
    return click.option(*name.split(), help=meaning, show_default=True, **more)


@click.command()
@click.argument("players", nargs=-1, required=True)
@_option("--game", "Which game.", type=click.Choice(["flut", "conflux"]), default="flut")
@_option("--games", "How many to play.", type=click.IntRange(1, 1_000_000), default=24, metavar="N")
@options.seconds
@_option(
    "--timeout",
    "How long a program may take over a move, its start included.",
    type=options.Finite(0.01, 3600),
    default=10.0,
    metavar="S",
)
@_option(
    "--size sizes",
    "Flut! boards, such as 7x7,9x9.",
    multiple=True,
    default=["7x7"],
    callback=_sizes,
    metavar="WxH",
)
@_option("--direction", "Of floods.", type=click.Choice(list(_DIRECTIONS)), default="both")
@_option("--borders", "Round the board.", type=click.Choice(list(_BORDERS)), default="both")
@_option("--jobs", "Games at once.", type=click.IntRange(1, 64), default=1, metavar="N")
@_option("--seed", "For the deals and the bots' random choices.", type=int, metavar="N")
@_option(
    "--records",
    "Where each game's record goes; by default a new folder in the data folder.",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
)
@_option("--stderr", "Show what programs write to standard error.", is_flag=True)
@_option("--json as_json", "Print the table as JSON.", is_flag=True)
@options.data
def arena(players: tuple[str, ...], **chosen: Any) -> None:
    """Let PLAYERS play each other, taking each seat in turn.

    A player is a level (beginner, easy, medium, hard, master), or cmd:PROGRAM for a program that
    talks like `tidehall hint -`. All of them sit in each game: two, or for Flut! up to six.
    """
    from tidehall.arena import matches, standings

    match = _match(players, chosen)
    started = datetime.now().astimezone()
    folder = (
        chosen["records"] or chosen["data"] / "arena" / f"{started:%Y-%m-%d-%H%M%S}-{os.getpid()}"
    )
    record_folder, results = _RecordFolder(folder), []
    bar = click.progressbar(length=match.games, label="Playing", show_pos=True, file=sys.stderr)
    try:
        with closing(matches.run(match, chosen["jobs"])) as arriving, bar:
            for result in arriving:
                results.append((result, record_folder.save(result.played.record)))
                bar.update(1)
    except KeyboardInterrupt:
        if not results:
            raise
    table = standings.standings(match.names, [result for result, _ in results])
    forfeits = [each for result, path in results for each in _forfeits(result, path)]
    if chosen["as_json"]:
        report = {"players": list(map(asdict, table)), "forfeits": forfeits}
        click.echo(json.dumps(report | {"seed": match.seed, "records": str(folder)}))
    else:
        click.echo(_report(table, forfeits, match.seed, folder))
    if len(results) < match.games:
        raise click.Abort


def _match(players: tuple[str, ...], chosen: dict[str, Any]) -> "Match":
    from tidehall.arena import matches
    from tidehall.arena.players import player

    start: matches.Start = matches.conflux_deals
    if len(players) not in (PLAYERS if chosen["game"] == "flut" else [2]):
        raise click.UsageError("name two players, or for Flut! up to six")
    for name in players:
        player(name, chosen["seconds"], chosen["timeout"])
    given = click.get_current_context().get_parameter_source
    for option in ("sizes", "direction", "borders") if chosen["game"] == "conflux" else ():
        if given(option) is ParameterSource.COMMANDLINE:
            raise click.UsageError("--size, --direction and --borders are for Flut!")
    if chosen["game"] == "flut":
        directions, borders = _DIRECTIONS[chosen["direction"]], _BORDERS[chosen["borders"]]
        start = matches.flut_boards(len(players), chosen["sizes"], directions, borders)
    seed = secrets.randbelow(1_000_000) if chosen["seed"] is None else chosen["seed"]
    return matches.Match(
        players,
        start,
        chosen["games"],
        chosen["seconds"],
        chosen["timeout"],
        seed,
        chosen["stderr"],
    )


class _RecordFolder:
    """A folder of numbered records, in which none is overwritten."""

    def __init__(self, folder: Path) -> None:
        self._paths = (folder / f"{number:04}.json" for number in count(1))
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise _unwritable(folder, error) from None

    def save(self, record: Record) -> Path:
        path = next(path for path in self._paths if not path.exists())
        try:
            path.write_text(record.dumps() + "\n", encoding="utf-8")
        except OSError as error:
            raise _unwritable(path.parent, error) from None
        return path


def _unwritable(folder: Path, error: OSError) -> Refusal:
    return Refusal(
        "unwritable",
        "cannot save records in {folder} ({cause}); choose another with --records",
        folder=folder,
        cause=error.strerror,
    )


def _forfeits(result: "Result", path: Path) -> list[dict[str, Any]]:
    names = result.played.record.players
    return [
        {"record": path.name, "move": each.move, "player": names[each.seat], "reason": each.reason}
        for each in result.played.forfeits
    ]


def _report(
    table: list["Standing"], forfeits: list[dict[str, Any]], seed: int, folder: Path
) -> str:
    rows = [("Player", "Won", "Drawn", "Lost", "Score", "95% interval", "Mean move", "Longest")]
    rows += [
        (
            fields.printable(each.player),
            str(each.wins),
            str(each.draws),
            str(each.losses),
            f"{each.score:.1%}",
            "{:.0%} to {:.0%}".format(*each.interval),
            f"{each.mean_seconds:.3f} s",
            f"{each.max_seconds:.3f} s",
        )
        for each in table
    ]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = ["  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in rows]
    lines += [""] * bool(forfeits) + [
        fields.printable("{record}, move {move}: {player} {reason}".format(**each))
        for each in forfeits[:_FORFEITS_SHOWN]
    ]
    if len(forfeits) > _FORFEITS_SHOWN:
        lines.append(f"There were {len(forfeits)} forfeits in all. Each record gives its reason.")
    return "\n".join([*lines, "", f"The records are in {folder}. The seed was {seed}."])
