"""A game that waits for players who were seated in their absence, and pausing one with a clock."""

from datetime import timedelta

import pytest

from tests.direct import CONFLUX, FLUT, refused
from tests.house.clocks.processes import server
from tidehall.house import walls
from tidehall.house.club import blocking
from tidehall.house.games import creating, gathering, next_turns, pausing, records, storage
from tidehall.house.games.hosted_game import Gathering, Seat, Terms
from tidehall.house.live import presence, topics
from tidehall.house.live.presence import Visitors
from tidehall.house.notices import alerts, channels

CLOCK, FIVE_MINUTES = timedelta(seconds=120), timedelta(minutes=5)


def paired(*people, options=FLUT, by_appointment=False):
    seats = tuple(Seat(each.account.name, each.id) for each in people)
    terms = Terms("online", move_seconds=120, event="test:1")
    wait = Gathering(tuple(range(len(people))), by_appointment)
    return people[0].house.write(creating.create, options, seats, terms, gathering=wait)


def pause(house, game):
    house.write(lambda tx: pausing.pause(tx, storage.load(tx, game.id, lock=True)))


def resume(house, game):
    house.write(lambda tx: pausing.resume(tx, storage.load(tx, game.id, lock=True)))


def alert_of(person):
    (alert,) = person.house.read(alerts.of_account, person.id)
    return alert


def test_the_clock_starts_when_the_last_player_has_opened_the_game(house, clock, ada, bo, cy):
    game, until = paired(ada, bo), clock.now + FIVE_MINUTES
    assert cy.act(gathering.arrive, game).gathering == Gathering((0, 1), until=until)
    view = ada.act(gathering.arrive, game)
    assert (view.gathering.missing, view.deadlines, view.clock_starts) == ((1,), (), None)
    assert ada.act(gathering.arrive, game).revision == view.revision
    house.after(seconds=299)
    view = bo.act(gathering.arrive, game)
    assert (view.gathering, view.deadlines) == (None, (clock.now + CLOCK, None))
    house.after(seconds=120)
    assert (ada.show(game).timed_out, ada.show(game).no_shows) == ((0,), ())


def test_a_move_counts_as_coming_and_buys_the_others_no_time(house, clock, ada, bo):
    game, until = paired(ada, bo), clock.now + FIVE_MINUTES
    house.after(minutes=3)
    view = ada.fill(game, "a1")
    assert (view.gathering, view.deadlines) == (Gathering((1,), until=until), ())
    view = bo.fill(game, "e5")
    assert (view.gathering, view.deadlines[0] - view.clock_starts) == (None, CLOCK)


@pytest.mark.parametrize("options", [FLUT, CONFLUX])
@pytest.mark.parametrize("comes", [0, 1])
def test_whoever_has_not_come_after_five_minutes_has_resigned(house, ada, bo, options, comes):
    game, absent = paired(ada, bo, options=options), 1 - comes
    (ada, bo)[comes].act(gathering.say_ready, game)
    house.after(seconds=299)
    assert not ada.show(game).over
    house.after(seconds=1)
    view = ada.show(game)
    assert (view.winners, view.timed_out, view.no_shows) == ((comes,), (absent,), (absent,))
    assert view.gathering is None
    assert house.read(records.public, game.id).to_json()["moves"][-1]["reason"] == "timeout"
    assert house.faults() == []


def test_a_game_lapses_if_nobody_is_there_to_win_it(house, ada, bo, cy):
    empty, left = paired(ada, bo), paired(ada, bo, cy)
    assert cy.resign(left).gathering.missing == (0, 1)
    house.after(minutes=5)
    for view in map(ada.show, (empty, left)):
        assert (view.status, view.called_off, view.no_shows) == ("discarded", "lapsed", (0, 1))
    with refused("game_over"):
        ada.act(gathering.say_ready, empty)


def test_at_a_bigger_table_the_rest_get_a_whole_clock(house, clock, ada, bo, cy):
    game = paired(cy, ada, house.guest("Di"), bo)
    ada.act(gathering.arrive, game), bo.act(gathering.arrive, game)
    house.after(minutes=5)
    view = ada.show(game)
    assert (view.timed_out, view.gathering) == ((0, 2), None)
    assert view.deadlines == (None, clock.now + CLOCK, None, None)


def test_after_an_outage_there_are_five_minutes_again(house, clock, ada, bo):
    game, empty = paired(ada, bo), paired(ada, bo)
    bo.act(gathering.arrive, game)
    house.after(minutes=4)
    clock.advance(hours=1)
    house.restart()
    house.after(seconds=299)
    assert [ada.show(each).status for each in (game, empty)] == ["running", "running"]
    house.after(seconds=1)
    assert [ada.show(each).status for each in (game, empty)] == ["over", "discarded"]


def test_nobody_is_given_up_whose_server_may_have_died(house, ada, bo):
    game, empty, doomed = paired(ada, bo), paired(ada, bo), server(house)
    ada.act(gathering.arrive, game)
    doomed.after(seconds=299.9)
    house.after(seconds=0.1)
    house.after(seconds=4)
    for view in map(ada.show, (game, empty)):
        assert view.gathering.until == house.clock.now + FIVE_MINUTES


def test_the_limits_follow_a_clock_that_is_set_back(house, clock, ada, bo):
    house.restart()
    evening, appointment = paired(ada, bo), paired(ada, bo, by_appointment=True)
    ada.act(gathering.say_ready, appointment)
    house.after(minutes=1)
    clock.skip(hours=-1)
    house.catch_up()
    assert ada.show(evening).gathering.until == clock.now + timedelta(minutes=4)
    assert ada.show(appointment).gathering.ready_until == (clock.now + timedelta(minutes=14), None)


def test_no_limit_runs_in_a_pause_and_a_whole_one_follows_it(house, clock, ada, bo):
    running, waiting, filled = ada.open(FLUT, bo), paired(ada, bo), paired(ada, bo)
    games = running, waiting, filled
    house.after(seconds=100)
    for game in games:
        pause(house, game)
    ada.act(gathering.arrive, filled), bo.act(gathering.arrive, filled)
    assert [house.load(game).wake_at for game in games] == [None] * 3
    assert (ada.show(running).deadlines, ada.show(waiting).gathering.until) == ((), None)
    assert not any(turn.due for turn in house.read(next_turns.of_account, ada.id))
    with refused("paused"):
        ada.fill(running, "a1")
    house.after(days=1)
    for game in games:
        resume(house, game)
    assert ada.show(running).deadlines == ada.show(filled).deadlines == (clock.now + CLOCK, None)
    assert ada.show(waiting).gathering.until == clock.now + FIVE_MINUTES


def test_a_pause_keeps_the_offer_to_solve(house, ada, bo):
    game = ada.open(CONFLUX, bo, move_seconds=15)
    player = (ada, bo)[game.due[0]]
    offered = player.pick(game, *house.squares(game, "100")).offer_seconds
    pause(house, game)
    house.after(hours=1)
    resume(house, game)
    view = player.show(game)
    assert view.offer_seconds == offered
    assert view.clock_starts >= house.clock.now + timedelta(seconds=offered)


def test_an_appointment_takes_no_move_until_all_are_ready(house, clock, ada, bo, cy):
    game = paired(ada, bo, by_appointment=True)
    house.after(days=5)
    view = ada.act(gathering.arrive, game)
    assert (view.gathering, view.legal) == (Gathering((0, 1), by_appointment=True), ())
    assert ada.act(gathering.say_ready, game).gathering.missing == (1,)
    with refused("not_your_turn"):
        ada.fill(game, "a1")
    with refused("forbidden"):
        cy.act(gathering.say_ready, game)
    view = bo.act(gathering.say_ready, game)
    assert (view.gathering, view.deadlines) == (None, (clock.now + CLOCK, None))
    assert bo.act(gathering.say_ready, game) == view
    with refused("not_waiting"):
        bo.act(gathering.take_back, game)


def test_an_appointment_can_be_resigned(ada, bo):
    assert bo.resign(paired(ada, bo, by_appointment=True)).winners == (0,)


def test_being_ready_can_be_taken_back_and_lapses(house, ada, bo):
    game = paired(ada, bo, by_appointment=True)
    ada.act(gathering.say_ready, game)
    for _ in range(2):
        assert ada.act(gathering.take_back, game).gathering.missing == (0, 1)
    ada.act(gathering.say_ready, game)
    house.after(minutes=14)
    assert ada.show(game).gathering.missing == (1,)
    house.after(minutes=1)
    assert (ada.show(game).gathering.missing, house.load(game).wake_at) == ((0, 1), None)


@pytest.mark.both_databases
def test_an_appointment_does_not_start_without_someone_who_has_left(house, clock, ada, bo):
    game, other = paired(ada, bo, by_appointment=True), house.another_process()
    ada.act(gathering.say_ready, game)
    clock.advance(minutes=1)
    assert bo.act(gathering.say_ready, game).gathering.missing == (0,)
    clock.advance(minutes=1)
    with other.core.parts[Visitors].connected(bo.id):
        other.write(presence.store)
        assert ada.act(gathering.say_ready, game).gathering is None


def test_nor_does_a_resignation_start_it_without_them(clock, ada, bo, cy):
    game = paired(ada, bo, cy, by_appointment=True)
    ada.act(gathering.say_ready, game)
    clock.advance(minutes=1)
    bo.act(gathering.say_ready, game)
    assert cy.resign(game).gathering.missing == (0,)


def test_those_who_are_waited_for_get_one_notice(monkeypatch, ada, bo, cy):
    sent = []
    monkeypatch.setattr(channels, "notify", lambda _tx, *notice: sent.append(notice))
    game = paired(ada, bo, cy, by_appointment=True)
    for each in (ada, ada, bo):
        each.act(gathering.say_ready, game)
    assert sent == [(bo.id, "ready", game.id), (cy.id, "ready", game.id)]


def test_alerts_follow_the_wait_and_a_pause(house, clock, ada, bo):
    game, topic = paired(ada, bo), topics.of_account(bo.id)
    seen = []
    for change in (
        lambda: ada.act(gathering.arrive, game),
        lambda: pause(house, game),
        lambda: resume(house, game),
        lambda: bo.act(gathering.arrive, game),
    ):
        before = house.read(topics.revisions, [topic])
        change()
        assert house.read(topics.revisions, [topic]) != before
        alert = alert_of(bo)
        seen.append((alert.kind, alert.awaits_you, alert.present, alert.until, alert.paused))
    until = clock.now + FIVE_MINUTES
    assert seen == [
        ("playing", True, ("Ada",), until, False),
        ("playing", True, ("Ada",), None, True),
        ("playing", True, ("Ada",), until, False),
        ("playing", False, (), None, False),
    ]


def test_an_appointment_is_an_alert_of_its_own_kind_until_it_starts(ada, bo):
    game = paired(ada, bo, by_appointment=True)
    assert (alert_of(bo).kind, alert_of(bo).present) == ("appointment", ())
    ada.act(gathering.say_ready, game)
    assert (alert_of(bo).present, alert_of(ada).awaits_you) == (("Ada",), False)
    bo.act(gathering.say_ready, game)
    assert alert_of(ada).kind == "playing"


def test_an_appointments_alert_has_the_post_that_awaits_an_answer(house, ada, bo, cy):
    game = paired(ada, bo, by_appointment=True)
    bo.write(walls.write, game.id, "Thursday at 7?")
    later = bo.write(walls.write, game.id, "Or Friday?")
    cy.write(walls.write, game.id, "I shall watch")
    assert (alert_of(ada).post.name, alert_of(ada).post.text) == ("Bo", "Or Friday?")
    assert alert_of(bo).post is None
    house.write(walls.remove, later.id)
    assert alert_of(ada).post.text == "Thursday at 7?"
    ada.write(walls.write, game.id, "Yes")
    assert (alert_of(ada).post, alert_of(bo).post.text) == (None, "Yes")
    bo.write(blocking.block, "Ada")
    assert alert_of(bo).post is None
