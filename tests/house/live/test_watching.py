"""Following one game, change by change."""

import pytest

from tests.direct import CONFLUX, DAILY_FLUT, FLUT
from tidehall.house.flut.coach import hint_and_undo
from tidehall.house.live.watching import Watchers


def test_a_watcher_gets_the_game_now_and_after_each_change(house, ada, bo):
    game = ada.open(FLUT)
    with house.watching(game) as changes:
        assert next(changes).status == "waiting"
        ada.fill(bo.join(game), "a1")
        assert [ada.view(next(changes)).due for _ in range(2)] == [(0,), (1,)]


@pytest.mark.both_databases
def test_moves_made_through_another_process_arrive_one_by_one(house, ada):
    game = ada.start(CONFLUX, "Ada", "Bo")
    squares = [house.squares(game, card)[0] for card in ("100", "200", "300")]
    with house.sweeping(), house.watching(game) as changes:
        next(changes)
        ada.through(house.another_process()).pick(game, *squares)
        assert [next(changes).position.last.kind for _ in squares] == ["pick", "miss", "pick"]


def test_a_watcher_that_falls_far_behind_skips_no_move(house, ada):
    game = ada.start(FLUT, "Ada", "Bo")
    with house.watching(game) as changes:
        next(changes)
        last = house.fill_to_the_end(game, ada).seq
        assert [next(changes).position.seq for _ in range(last)] == list(range(1, last + 1))


def test_watchers_follow_an_undo_and_the_moves_after_it(house, ada):
    game = ada.fill(ada.start(FLUT, "Ada", "Bo"), "a1", "b1")
    with house.watching(game) as changes:
        next(changes)
        ada.fill(ada.act(hint_and_undo.undo, game), "e5")
        assert [next(changes).position.recent[-1].bucket for _ in range(2)] == ["a1", "e5"]


def test_an_undo_in_another_process_arrives_as_the_game_now_stands(house, ada):
    game = ada.fill(ada.start(FLUT, "Ada", "Bo"), "a1", "b1")
    elsewhere = ada.through(house.another_process())
    with house.watching(game) as changes:
        next(changes)
        elsewhere.fill(elsewhere.act(hint_and_undo.undo, game), "e5", "a1")
        with house.sweeping():
            assert next(changes) == house.load(game)


def test_a_watcher_is_sent_the_game_when_a_daily_turn_falls_due(house, ada, bo):
    game = ada.fill(ada.open(DAILY_FLUT, bo), "a1")
    with house.watching(game) as changes:
        assert ada.view(next(changes)).due == (1,)
        house.after(hours=12)
        assert ada.view(next(changes)).due == (0, 1)


def test_a_shutdown_ends_every_watch_and_any_that_begins_later(house, ada):
    game = ada.open(FLUT)
    with house.watching(game) as earlier, house.watching(game) as later:
        next(earlier)
        house.core.parts[Watchers].close()
        next(later)
        assert list(earlier) == list(later) == []
