"""A review's reasons and lines, trying a move again, and that neither helps in a running game."""

import pytest

from tests.bots.flut.reviewing import THROWN_AWAY
from tests.direct import ADDRESS, SMALL_DAILY_FLUT, SMALL_FLUT, refused
from tests.house.flut.asking import asker
from tidehall.bots.flut import judging
from tidehall.house import rate_limits
from tidehall.house.flut.coach import review_views, trying_again

MOVES = THROWN_AWAY.split()


def finished(person, moves=MOVES, names=("Ada", "Al")):
    game = person.fill(person.start(SMALL_FLUT, *names), *moves)
    return game if game.over else person.resign(game, seat=1)


def review(house, game, *who):
    return house.run(review_views.review(house.core, game.id, asker(*who)))


def lines(house, game, move, *who):
    return house.run(review_views.lines(house.core, game.id, move, asker(*who)))


def position(house, game, move, *who):
    return house.run(trying_again.position(house.core, game.id, move, asker(*who)))


def tried(house, game, move, bucket, *who):
    return house.run(trying_again.judge(house.core, game.id, move, bucket, asker(*who)))


def test_a_turning_point_is_explained_played_out_and_tried_again(house, ada):
    game = finished(ada, names=("{name}", "<b>{0}"))
    point = review(house, game).turning_points[-1]
    name, move = game.players[point.seat].name, point.move
    assert f"With best play {name} now loses, while {point.better} wins" in point.reason
    assert f"verliert {name} jetzt" in review(house, game, None, "de").turning_points[-1].reason

    assert (point.result_played, point.result_better) == ("loss", "win")
    assert point.played_reason.endswith(f"With best play {name} now loses.")
    assert point.better_reason.endswith(f"{point.better} wins by force.")

    both, before = lines(house, game, move), position(house, game, move)
    assert (both.played.moves, both.better.moves) == (point.played_line, point.better_line)
    assert both.played.views[0].levels == both.better.views[0].levels == before.levels
    assert both.better.views[-1].winners == (point.seat,) != both.played.views[-1].winners

    best, same = (tried(house, game, move, each) for each in (point.better.upper(), point.played))
    assert (best.verdict, best.chance, best.line.moves) == ("best", 0.97, point.better_line)
    assert (same.verdict, same.chance, same.line.moves) == ("played", 0.03, point.played_line)
    assert same.reason.endswith(f"With best play {name} now loses.")
    assert f"ith {point.better}" not in same.reason

    with refused("off_board"):
        tried(house, game, move, "k9")
    with refused("bad_record"):
        tried(house, game, move, "")
    with refused("not_found"):
        lines(house, game, len(MOVES))
    with refused("not_found"):
        position(house, game, game.seq + 1)


def test_a_try_is_judged_once_and_only_a_new_one_counts_against_the_rate(house, ada, monkeypatch):
    game, real, judged = finished(ada), judging.judge, []
    move = review(house, game).turning_points[-1].move
    first, second, *_ = position(house, game, move).legal
    monkeypatch.setattr(judging, "judge", lambda *given: judged.append(given) or real(*given))
    rate = rate_limits.SECOND_TRIES
    house.core.rate_limits.spend(rate, ADDRESS, rate.count - 1)
    twice = [trying_again.judge(house.core, game.id, move, first, asker()) for _ in range(2)]
    assert house.at_once(*twice) == ["ok", "ok"]
    assert tried(house, game, move, first).line.moves[0] == first
    assert len(judged) == 1
    with refused("too_many"):
        tried(house, game, move, second)


def test_in_a_daily_double_turn_the_line_has_the_seat_fill_twice(house, ada, bo):
    game = ada.open(SMALL_DAILY_FLUT, bo)
    house.clock.advance(days=3)
    game = bo.resign(bo.fill(game, "b2"))
    assert position(house, game, 1).due == (1,)
    line = tried(house, game, 1, "a1").line
    assert [view.recent[-1].seat for view in line.views[1:4]] == [1, 1, 0]
    with refused("not_found"):
        tried(house, game, 2, "a1")


def play_online(first, second, moves):
    game = first.open(SMALL_FLUT, second)
    for n, bucket in enumerate(moves):
        (first, second)[n % 2].fill(game, bucket)
    return game


def mirrored(moves):
    return [each.translate(str.maketrans("abc", "cba")) for each in moves]


@pytest.mark.parametrize("copied", [list, mirrored])
def test_a_copy_of_a_running_game_gets_no_help_until_that_is_over(house, ada, bo, cy, copied):
    own, others = finished(ada), finished(cy)
    whole = review(house, own)
    point = whole.turning_points[-1]
    online = play_online(ada, bo, copied(MOVES[: point.move - 1]))
    for game, who in ((own, None), (others, bo)):
        shown = review(house, game, who)
        assert shown.moments[point.move - 1].best is None
        assert point.move not in [each.move for each in shown.turning_points]
        for ask in (position, lines, lambda *given: tried(*given[:3], point.better, given[3])):
            with refused("forbidden"):
                ask(house, game, point.move, who)
    with refused("not_over"):
        position(house, online, 1)
    assert review(house, others).moments == whole.moments
    ada.resign(online)
    assert review(house, own) == whole


def test_a_line_that_leads_through_a_running_games_position_is_withheld(house, ada, bo):
    game = finished(ada)
    point = review(house, game).turning_points[-1]
    play_online(ada, bo, MOVES[: point.move])
    assert point.move not in [each.move for each in review(house, game).turning_points]
    with refused("forbidden"):
        lines(house, game, point.move)
    with refused("forbidden"):
        tried(house, game, point.move, point.played)
