"""What every `Kind` must do. A game is covered by being listed in `KINDS`."""

from dataclasses import replace
from datetime import timedelta
from random import Random
from typing import get_args, get_type_hints

import msgspec
import pytest
from pydantic import TypeAdapter

from tests.direct import refused
from tests.rules.playouts import with_other_secrets
from tidehall.bots.levels import LEVELS
from tidehall.house.games import creating, move_log, moves, records, results, rows, storage
from tidehall.house.games.cache import GameCache
from tidehall.house.games.hosted_game import Seat, Terms
from tidehall.house.games.kind import Kind
from tidehall.house.kinds import KINDS, View
from tidehall.records import NOTATIONS
from tidehall.store.tables import metadata

# A kind with secrets must add here how to draw all that a position has not shown again.
REDRAW = {"conflux": lambda position, chance: with_other_secrets([position], chance)[0]}

ONLINE = Terms("online", move_seconds=120, rated=True)
# These hold the game itself. Any other table that its end changes is part of the scores.
NOT_SCORES = {"games", "seats", "moves", "results", "topics", "heartbeats"}
# This one keeps a row at zero for a rating that nobody has any more. The audit checks it.
NOT_SCORES |= {"rating_counts"}
# A number in the News is not given out twice.
NOT_SCORES |= {"news_counts"}


@pytest.fixture(params=KINDS)
def kind(request):
    return KINDS[request.param]


@pytest.fixture
def options(kind):
    return get_type_hints(kind.options_of)["return"]()


@pytest.fixture
def seats(ada, bo):
    return Seat("Ada", ada.id), Seat("Bo", bo.id)


@pytest.fixture
def game(house, options, seats):
    """Between two people, and made with no host."""
    return house.write(creating.create, options, seats, ONLINE)


@pytest.fixture
def steps(house, kind, game):
    """The game at its start and after each move to its end."""
    return house.write(play_out, kind, game)


def bot_move(tx, kind, game, level="medium"):
    return kind.bot_move(tx, game, game.due(tx.now)[0], level)(0.01)


def play_out(tx, kind, game):
    steps = [game]
    while game.active:
        game = moves.apply(tx, game, bot_move(tx, kind, game))
        steps.append(game)
    return steps


def as_stored(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def scores(house):
    tables = sorted(set(metadata.tables) - NOT_SCORES)
    return {table: sorted(house.sql(f"SELECT * FROM {table}"), key=str) for table in tables}


def test_a_kind_implements_the_whole_protocol_under_its_games_name(kind, options, game):
    inherited = [
        name
        for name, member in vars(Kind).items()
        if not name.startswith("_") and getattr(type(kind), name, member) is member
    ]
    assert inherited == []
    assert [name for name in Kind.__annotations__ if not hasattr(kind, name)] == []
    assert kind.name == options.kind == game.position.kind


def test_the_same_chance_deals_the_same_game(house, kind, options):
    # No accounts, since a deal may avoid what an account has had before.
    seats = Seat("Pebble", bot="easy"), Seat("Kelp", bot="easy")

    def deal(tx, seed):
        return kind.deal(replace(tx, chance=Random(seed)), options, seats, None)

    first, again, other = (house.write(deal, seed) for seed in (1, 1, 2))
    assert (first, first.seq, first.over) == (again, 0, False)
    assert first != other or not kind.has_secrets


def test_a_games_options_are_those_that_it_was_made_with(kind, options, game):
    assert kind.options_of(game) == options


def test_every_position_and_state_is_read_back_as_it_was_stored(kind, steps):
    notation = NOTATIONS[kind.name]
    start = notation.read_setup(as_stored(notation.write_setup(steps[0].start)), 2)
    for game in steps:
        stored = as_stored(notation.write_position(game.position))
        assert notation.read_position(start, stored) == game.position
        assert rows.decode(kind.state_type, as_stored(game.state)) == game.state


def test_every_field_of_the_state_has_a_default(kind):
    assert rows.decode(kind.state_type, {}) == kind.state_type()


@pytest.mark.both_databases
def test_the_database_gives_back_the_game_that_was_saved(house, kind, game):
    for play in (
        lambda tx: game,
        lambda tx: moves.apply(tx, game, bot_move(tx, kind, game)),
        lambda tx: play_out(tx, kind, storage.load(tx, game.id))[-1],
    ):
        saved = house.write(play)
        house.core.parts[GameCache].clear()
        assert house.load(game) == saved


def test_the_log_replays_to_every_position(house, steps):
    game = steps[-1]
    assert house.read(move_log.replay, game.number, game.start) == game.position
    record = house.read(records.public, game.id)
    assert list(record.positions()) == [each.position for each in steps]


def test_every_viewers_view_is_of_the_declared_type(house, clock, kind, options, seats, steps, cy):
    declared = get_type_hints(kind.view)["return"]
    assert declared in get_args(View)
    waiting = house.write(creating.create, options, (seats[0], Seat()), ONLINE)
    voided = house.write(results.void, waiting.id)
    adapter = TypeAdapter(declared)
    for game in (waiting, voided, *steps):
        for viewer in (*game.account_ids, cy.id, None):
            view = kind.view(game, viewer, clock.now)
            # A dataclass checks nothing, but its JSON is checked field by field.
            assert adapter.validate_json(msgspec.json.encode(view), strict=True) == view
            assert (view.game, view.due) == (kind.name, game.due(clock.now))


@pytest.mark.parametrize("kind", [name for name in KINDS if KINDS[name].has_secrets], indirect=True)
def test_redrawing_the_secrets_changes_no_view(clock, kind, steps):
    chance, redraw = Random(1), REDRAW[kind.name]
    for game in steps[:-1]:
        start, position = redraw(game.start, chance), redraw(game.position, chance)
        other = replace(game, start=start, position=position)
        assert position != game.position
        for viewer in (*game.account_ids, None):
            assert kind.view(other, viewer, clock.now) == kind.view(game, viewer, clock.now)


def test_the_record_of_a_running_game_is_withheld_only_if_it_has_secrets(house, kind, game):
    if kind.has_secrets:
        with refused("forbidden"):
            house.read(records.public, game.id)
    else:
        assert house.read(records.public, game.id).start == game.start


def test_a_bot_of_any_level_makes_a_legal_move_for_its_seat(house, clock, kind, game):
    for seq, level in enumerate(LEVELS * 2, 1):
        kind.check_level(level)
        move = house.read(bot_move, kind, game, level)
        assert move.seat == game.due(clock.now)[0]
        assert move.action != "resign"
        game = house.write(moves.apply, game, move)
        assert game.position.seq == seq
        assert kind.bot_pause(game.position) > 0


def test_a_seats_turn_has_begun_exactly_when_it_is_due(clock, kind, steps):
    for game in steps:
        turns = {seat: kind.next_turn(game, seat, clock.now) for seat in game.seat_numbers}
        begun = tuple(seat for seat, at in turns.items() if at and at <= clock.now)
        assert begun == game.due(clock.now)


def test_the_next_turn_begins_with_the_move_before_it(house, clock, kind, game):
    clock.advance(seconds=30)
    game = house.write(moves.apply, game, house.read(bot_move, kind, game))
    later = clock.now + timedelta(seconds=30)
    assert kind.next_turn(game, game.due(later)[0], later) == clock.now


def test_nobody_has_a_turn_in_a_game_that_waits(house, clock, kind, options, seats):
    game = house.write(creating.create, options, (seats[0], Seat()), ONLINE)
    assert [kind.next_turn(game, seat, clock.now) for seat in (0, 1)] == [None, None]


@pytest.mark.both_databases
def test_bots_that_no_account_brought_play_to_the_end_and_count_nowhere(house, options):
    seats = Seat("Pebble", bot="medium"), Seat("Kelp", bot="medium")
    before = scores(house)
    game = house.write(creating.create, options, seats, Terms("online", event="exhibition"))
    house.catch_up()
    game = house.load(game)
    assert (game.status, len(game.results), game.counted) == ("over", 2, False)
    assert (scores(house), house.faults()) == (before, [])


def test_finishing_stores_one_result_for_each_seat(house, clock, kind, game):
    assert (house.sql("SELECT * FROM results"), house.faults()) == ([], [])
    clock.advance(seconds=90)
    game = house.write(play_out, kind, game)[-1]
    (winner,), points = game.position.winners, kind.scoring(game).scores
    stored = house.sql("SELECT seat, kind, account_id, place, score FROM results ORDER BY seat")
    assert stored == [
        (seat, kind.name, game.seats[seat].account_id, 1 if seat == winner else 2, points[seat])
        for seat in (0, 1)
    ]
    assert [
        (result.won, result.lost, result.ledger, result.rated, result.ended_at)
        for _, result in house.read(results.of_game, game.number)
    ] == [(seat == winner, seat != winner, "live", True, clock.now) for seat in (0, 1)]
    assert house.faults() == []


def test_a_game_is_credited_once(house, kind, game, ada, monkeypatch):
    credited, credit = [], type(kind).credit

    def counting(self, tx, game):
        credited.append(game.id)
        return credit(self, tx, game)

    monkeypatch.setattr(type(kind), "credit", counting)
    before = scores(house)
    house.write(play_out, kind, game)
    after = scores(house)
    with refused("game_over"):
        ada.resign(game)
    house.restart()
    house.after(days=30)
    assert credited == [game.id]
    assert scores(house) == after != before


@pytest.mark.both_databases
def test_voiding_takes_the_scores_back_and_is_harmless_twice(house, clock, kind, game):
    before = scores(house)
    finished = house.write(play_out, kind, game)[-1]
    for _ in range(2):
        clock.advance(hours=1)
        house.write(results.void, game.id)
        voided = house.load(game)
        assert (voided.voided, voided.status, voided.position) == (True, "over", finished.position)
        assert voided.results == tuple(
            replace(result, ledger=None, rated=False) for result in finished.results
        )
        assert (scores(house), house.faults()) == (before, [])


def test_voiding_a_running_game_stops_it_without_a_result(house, game):
    for _ in range(2):
        house.write(results.void, game.id)
        voided = house.load(game)
        assert (voided.status, voided.results, voided.wake_at) == ("discarded", (), None)
        assert house.faults() == []


@pytest.mark.parametrize(
    "change", ["place = 3", "score = score + 1", "won = NOT won", "ledger = 'daily'"]
)
def test_the_audit_finds_a_result_that_was_tampered_with(house, steps, change):
    house.sql(f"UPDATE results SET {change} WHERE place = 1")
    assert "its results are not those of its final position" in house.faults()[0]


def test_a_kinds_own_audit_finds_scores_that_differ_from_the_results(house, kind, steps):
    assert house.read(lambda tx: list(kind.audit(tx))) == []
    house.write(kind.strike, steps[-1].number)
    assert house.read(lambda tx: list(kind.audit(tx))) != []
