"""CONFLUX as JSON: the deal that opens a record, and a position that saves replaying one."""

from dataclasses import asdict, astuple, replace
from typing import Any, get_args

from tidehall.conflux.deal import Deal
from tidehall.conflux.game import SOLVE_SECONDS, Event, Game, Outcome
from tidehall.conflux.guesses import Matching
from tidehall.errors import BadRecord
from tidehall.rules import fields
from tidehall.rules.fields import Fields


def read_setup(record: Fields, players: int) -> Game:
    if players != Game.players:
        raise BadRecord("CONFLUX is for two players, not {count}", count=players)
    dealt = {key: fields.required(record, key) for key in ("phrase", "cards", "take", "first")}
    matching = fields.one_of("matching", record.get("matching", 1), get_args(Matching))
    # The first rule knows no other spellings, so there the key is like any unknown one.
    also = record.get("also", ()) if matching > 1 else ()
    deal = Deal.given(**dealt, layout=record.get("layout"), also=also)
    return Game(deal, record.get("solve_seconds", SOLVE_SECONDS), matching=matching)


def write_setup(game: Game) -> dict[str, Any]:
    return {
        "phrase": game.deal.phrase,
        "cards": list(game.deal.cards),
        "take": game.deal.take,
        "first": game.deal.first,
        "layout": list(game.deal.layout),
        "solve_seconds": game.solve_seconds,
        **({"matching": game.matching} if game.matching > 1 else {}),
        **({"also": list(game.deal.also)} if game.deal.also else {}),
    }


def write_position(game: Game) -> dict[str, Any]:
    return {
        "money": game.money,
        "cleared": sorted(game.cleared),
        "misses": game.misses,
        "last": game.last and asdict(game.last) | {"at": fields.write_moment(game.last.at)},
        "outcome": game.outcome and astuple(game.outcome),
        "seq": game.seq,
    }


def read_position(start: Game, position: Fields) -> Game:
    last, outcome = position["last"], position["outcome"]
    if last:
        typed = {"at": fields.moment("at", last["at"]), "squares": tuple(last["squares"])}
        last = Event(**last | typed)
    return replace(
        start,
        money=tuple(position["money"]),
        cleared=frozenset(position["cleared"]),
        misses=position["misses"],
        last=last,
        outcome=outcome and Outcome(outcome[0], tuple(outcome[1])),
        seq=position["seq"],
    )
