import json
from datetime import timedelta
from itertools import pairwise
from random import Random

from hypothesis import given

from tests.rules.playouts import conflux_records, flut_records, records, seeds, with_other_secrets
from tidehall.conflux.view import view
from tidehall.flut import view as flut_view
from tidehall.records import NOTATIONS, Record


@given(records)
def test_every_game_ends(record):
    assert record.replay().over


@given(records)
def test_a_record_round_trips(record):
    assert Record.loads(record.dumps()) == record


@given(records)
def test_a_stored_position_is_the_game_it_was_made_from(record):
    notation = NOTATIONS[record.start.kind]
    for game in record.positions():
        stored = json.loads(json.dumps(notation.write_position(game)))
        assert notation.read_position(record.start, stored) == game


@given(flut_records())
def test_a_full_bucket_never_changes_and_no_bucket_drains(record):
    for before, after in pairwise(game.board for game in record.positions()):
        for index, level in enumerate(before.levels):
            assert level <= after.levels[index] <= 3
            assert level < 3 or after.owners[index] == before.owners[index]


@given(flut_records(), seeds)
def test_a_flood_comes_out_the_same_in_any_order(record, seed):
    chance = Random(seed)
    for (before, after), move in zip(pairwise(record.positions()), record.moves, strict=True):
        levels = list(before.board.levels)
        pending = [before.board.index(move.bucket)] if move.action == "fill" else []
        while pending:
            index = pending.pop(chance.randrange(len(pending)))
            if levels[index] < 3:
                levels[index] += 1
                if levels[index] == 3:
                    pending += [neighbour for neighbour, _ in before.board.neighbours(index)]
        assert tuple(levels) == after.board.levels


@given(flut_records())
def test_a_preview_is_what_the_filling_then_does(record):
    for (before, after), move in zip(pairwise(record.positions()), record.moves, strict=True):
        if after.recent[-1].filled:
            levels = enumerate(zip(before.board.levels, after.board.levels, strict=True))
            changed = {after.board.name(index): now for index, (was, now) in levels if was != now}
            assert flut_view.view(before, at=move.at).floods[move.bucket] == changed


@given(conflux_records(), seeds)
def test_redrawing_the_covered_squares_and_letters_changes_no_view(record, seed):
    chance = Random(seed)
    *running, _ = record.positions()
    for game in running:
        other = with_other_secrets([game], chance)[0]
        assert (str(other), repr(other)) == (str(game), repr(game))
        for seat in (0, 1, None):
            assert view(other, seat) == view(game, seat)


@given(conflux_records())
def test_a_view_keeps_no_covered_face_from_an_earlier_turn(record):
    for game in record.positions():
        if game.last:
            later = view(game, at=game.latest + timedelta(seconds=2.001))
            assert {face.square for face in later.last.faces} <= game.cleared.union(game.picked)
