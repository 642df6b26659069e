"""Flut! as JSON: the options that open a record, and a position that saves replaying one."""

from dataclasses import replace
from operator import attrgetter
from typing import Any

from tidehall.flut import from_position
from tidehall.flut.board import Spill
from tidehall.flut.game import Game, Played
from tidehall.rules import fields
from tidehall.rules.fields import Fields

_PLAYED, _SPILL = attrgetter(*Played.__match_args__), attrgetter(*Spill.__match_args__)


def read_setup(record: Fields, players: int) -> Game:
    keys = ["width", "height", "direction", "borders", "pace"]
    if record.get("pace") == "daily":
        keys += ["timezone", "started"]
    empty = Game(players=players, **{key: fields.required(record, key) for key in keys})
    if from_position.KEY in record:
        return from_position.read(empty, record[from_position.KEY])
    return empty


def write_setup(game: Game) -> dict[str, Any]:
    setup: dict[str, Any] = {
        "width": game.board.width,
        "height": game.board.height,
        "direction": game.board.direction,
        "borders": game.board.borders,
        "pace": game.pace,
    }
    if game.calendar:
        setup["timezone"] = game.calendar.zone.key
        setup["started"] = fields.write_moment(game.calendar.started)
    elif any(game.board.levels) or game.turn or game.resigned:
        setup[from_position.KEY] = from_position.write(game)
    return setup


def write_position(game: Game) -> dict[str, Any]:
    position = {
        "levels": "".join(game.board.level_rows),
        "owners": "".join(game.board.owner_rows),
        "turn": game.turn,
        "resigned": sorted(game.resigned),
        "seq": game.seq,
        "recent": list(map(_PLAYED, game.recent)),
        "waves": [list(map(_SPILL, wave)) for wave in game.waves],
        "trail": game.trail,
    }
    if game.calendar and game.latest:
        position["last"] = [at and fields.write_moment(at) for at in game.calendar.last]
        position["spare"] = sorted(game.calendar.spare)
        position["latest"] = fields.write_moment(game.latest)
    return position


def read_position(start: Game, position: Fields) -> Game:
    game = start._with(
        board=replace(
            start.board,
            levels=tuple(map(int, position["levels"])),
            owners=tuple(None if owner == "." else int(owner) for owner in position["owners"]),
        ),
        turn=position["turn"],
        resigned=frozenset(position["resigned"]),
        seq=position["seq"],
        recent=tuple(Played(*played) for played in position["recent"]),
        waves=tuple(tuple(Spill(*spill) for spill in wave) for wave in position["waves"]),
    )
    if start.calendar:
        last = tuple(at and fields.moment("last", at) for at in position["last"])
        game = game._with(
            calendar=replace(start.calendar, last=last, spare=frozenset(position["spare"])),
            latest=fields.moment("latest", position["latest"]),
        )
    outcome = game.race.outcome(game.board.size)
    # Release 0.1.0 stored no trail. Only its unfinished games need replaying for that.
    trail = tuple(map(tuple, position["trail"])) if game.seq and not outcome else ()
    return game._with(outcome=outcome, trail=trail)
