"""Play online, which pairs only those who are still there."""

from dataclasses import replace

import pytest

from tests.direct import CONFLUX, DAILY_FLUT, FLUT, SMALL_FLUT, names
from tests.house.conflux.test_packs import dealt_from, save
from tidehall.house.conflux.state import PhraseChoice
from tidehall.house.games import lists, rematch, seeking
from tidehall.house.live import presence
from tidehall.house.live.presence import Visitors


def seek(person, options=FLUT):
    return person.view(person.write(seeking.seek, options))


def visitors(person):
    return person.house.core.parts[Visitors]


def lobby(house):
    return [game.id for game in house.read(lists.lobby, "waiting", 0, 10)]


def test_the_second_to_seek_sits_down_with_the_first(ada, bo, cy):
    waiting, paired, next_one = seek(ada), seek(bo), seek(cy)
    assert (waiting.status, names(waiting)) == ("waiting", ["Ada", None])
    assert (paired.id, paired.status, names(paired)) == (waiting.id, "running", ["Ada", "Bo"])
    assert names(next_one) == ["Cy", None]


def test_seeking_again_gives_the_same_game_until_one_has_moved_in_it(ada, bo):
    game = seek(ada)
    assert [seek(each).id for each in (ada, bo, ada, bo)] == [game.id] * 4
    ada.fill(game, "a1")
    assert seek(bo).id == game.id != seek(ada).id


@pytest.mark.both_databases
def test_a_class_that_presses_together_and_twice_is_paired_off(house):
    processes = [house, house.another_process()]
    pupils = [processes[n % 2].guest(f"Pupil {n}") for n in range(35)]
    presses = [each.house.core.write(seeking.seek, each.account, FLUT) for each in pupils * 2]
    assert house.at_once(*presses) == ["ok"] * 70
    seated = [house.read(lists.open_games, each.id) for each in pupils]
    assert sorted(game.status for (game,) in seated) == ["running"] * 34 + ["waiting"]


@pytest.mark.parametrize(("seconds", "paired"), [(29, True), (31, False), (25 * 60, False)])
def test_a_request_keeps_a_player_there_for_thirty_seconds(clock, ada, bo, seconds, paired):
    game = seek(ada)
    clock.advance(hours=1)
    visitors(ada).note_request(ada.id, clock.now)
    clock.advance(seconds=seconds)
    assert (seek(bo).id == game.id) is paired


def test_an_open_stream_keeps_a_player_in_the_lobby_however_long_they_wait(house, ada, bo):
    game = seek(ada)
    with visitors(ada).connected(ada.id):
        with visitors(ada).connected(ada.id):
            house.after(minutes=45)
        house.write(presence.store)
        assert lobby(house) == [game.id]
    house.after(seconds=16)
    house.write(presence.store)
    assert lobby(house) == []
    assert seek(bo).id != game.id


@pytest.mark.both_databases
def test_a_player_who_waits_at_another_process_is_there(house, clock, ada, bo):
    caller = ada.through(house.another_process())
    game = seek(caller)
    with visitors(caller).connected(ada.id):
        clock.advance(minutes=5)
        caller.house.write(presence.store)
        assert seek(bo).id == game.id


def test_two_who_missed_each_other_meet_when_one_comes_back(house, clock, ada, bo):
    hers = seek(ada)
    clock.advance(minutes=5)
    his = seek(bo)
    assert seek(ada).id == his.id
    assert (ada.show(hers).status, lobby(house)) == ("discarded", [])


def test_a_game_that_was_set_up_is_joined_but_not_given_up(clock, ada, bo, cy):
    own = ada.open(SMALL_FLUT)
    clock.advance(minutes=5)
    his = seek(bo)
    assert (seek(ada).id, ada.show(own).status) == (his.id, "waiting")
    visitors(ada).note_request(ada.id, clock.now)
    assert seek(cy).id == own.id


def test_nobody_is_seated_in_a_game_that_is_not_for_any_one_opponent(ada, bo, cy, robby):
    ada.act(rematch.ask, ada.resign(ada.open(FLUT, cy)))
    ada.open(FLUT, listed=False), ada.open(FLUT, seats=3), ada.open(DAILY_FLUT), seek(robby)
    ada.open(dealt_from(save(ada)))
    german = replace(CONFLUX, phrases=PhraseChoice("de"))
    assert [names(seek(bo, each)) for each in (FLUT, german)] == [["Bo", None]] * 2
    assert names(seek(cy, CONFLUX)) == ["Cy", None]


def test_programs_are_paired_with_each_other(house, robby):
    assert seek(robby).id == seek(house.guest("Marvin", bot=True)).id


@pytest.mark.parametrize("wishes", [(10, 60), (60, 10)])
def test_the_longer_time_to_solve_holds_for_both(house, ada, bo, wishes):
    for person, seconds in zip((ada, bo), wishes, strict=True):
        game = seek(person, replace(CONFLUX, solve_seconds=seconds))
    assert (game.status, game.solve_seconds, house.faults()) == ("running", 60, [])
