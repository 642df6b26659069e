from tests.direct import refused
from tests.tournaments import Tournament
from tidehall.house.admin import moderation
from tidehall.house.tournaments import decisions, directing, entering


def placing(game, winner):
    return [1 if name == winner else 2 for name in game.players]


def test_a_result_for_a_running_game_calls_it_off_and_can_end_the_round(house):
    cup = Tournament.started(house, 3, games={"seats": 3}, rounds=2)
    (game,) = cup.games()
    with refused("bad_request"):
        cup.do(decisions.enter_result, game.id, [1, 2])
    with refused("forbidden"):
        cup.do(decisions.enter_result, game.id, [1, 2, 3], by=cup.people["Ada"])
    view = cup.do(decisions.enter_result, game.id, [2, 2, 5])
    (entered,) = view.rounds[0].games
    assert (entered.state, entered.places, entered.shares) == (
        "entered",
        (1, 1, 3),
        (0.75, 0.75, 0),
    )
    assert (house.load(game).status, bool(view.next_at)) == ("discarded", True)
    assert cup.do(decisions.enter_result, game.id, None).rounds[0].games[0].state == "unplayed"


def test_a_correction_after_the_end_changes_the_winner_and_can_be_taken_back(house):
    league = Tournament.started(house, 3, format="league")
    final = league.play_out()
    games = [game for each in final.rounds for game in each.games]
    top = next(game for game in games if set(game.players) == {"Ada", "Bo"})
    assert league.do(decisions.enter_result, top.id, placing(top, "Bo")).winners == ("Bo",)
    level = league.do(decisions.enter_result, top.id, [])
    assert (level.winners, level.standings[0].decided_by) == (("Ada", "Bo"), "level")
    assert league.do(decisions.enter_result, top.id, None).standings == final.standings
    assert house.load(top).position.winners == (top.players.index("Ada"),)
    assert house.faults() == []


def test_a_game_of_another_tournament_is_not_the_directors_to_decide(house):
    cup = Tournament.started(house, 4)
    other = Tournament(cup.people["Ada"], name="Mine")
    for game_id in (cup.games()[0].id, "nothing\x00"):
        with refused("not_found"):
            other.do(decisions.enter_result, game_id, [1, 2])
        with refused("not_found"):
            other.do(decisions.replay, game_id)


def test_a_voided_game_scores_for_nobody_also_after_the_end(house):
    cup = Tournament.started(house, 4, rounds=1)
    won, running = cup.games()
    cup.win(won)
    house.write(moderation.void, running.id)
    assert cup.view().winners == (min(won.players),)
    house.write(moderation.void, won.id)
    assert [game.state for game in cup.games()] == ["voided", "voided"]
    assert (cup.view().winners, set(cup.points().values())) == ((), {0})


def test_a_damaged_game_does_not_hold_up_the_round_once_it_is_voided_or_decided(house):
    cup = Tournament.started(house, 4, rounds=1)
    voided, decided = cup.games()
    house.sql("UPDATE games SET setup = '{\"width\": 0}', revision = revision + 1")
    house.write(moderation.void, voided.id)
    assert cup.games()[0].state == "voided"
    view = cup.do(decisions.enter_result, decided.id, [1, 2])
    assert view.winners == decided.players[:1]


def test_a_game_is_played_again_once_however_often_that_is_asked(house):
    cup = Tournament.started(house, 4, rounds=2)
    cup.play_round()
    first = cup.game_of("Ada")
    for _ in range(2):
        view = cup.do(decisions.replay, first.id)
    again = cup.game_of("Ada")
    assert (again.players, again.state, view.next_at) == (first.players, "gathering", None)
    assert cup.points()["Ada"] == 0
    assert house.sql("SELECT count(*) FROM games") == [(3,)]
    with refused("stale"):
        cup.do(decisions.enter_result, first.id, [1, 2])
    cup.win(again, max(again.players))
    cup.do(directing.pair_next)
    with refused("too_late"):
        cup.do(decisions.replay, again.id)


def test_a_running_game_that_is_played_again_stops_and_the_new_one_keeps_the_pause(house):
    cup = Tournament.started(house, 4)
    first, other = cup.games()
    cup.do(directing.set_paused, paused=True)
    again = cup.do(decisions.replay, first.id).rounds[0].games[0]
    assert house.load(first).status == "discarded"
    assert house.load(again).timing.paused_at
    cup.do(entering.leave, by=cup.people[other.players[0]])
    with refused("too_late"):
        cup.do(decisions.replay, other.id)


def test_a_table_gets_only_three_new_games_a_day(house):
    cup = Tournament.started(house, 4)
    house.restart(rate_limits=True)
    for _ in range(3):
        cup.do(decisions.replay, cup.games()[0].id)
    with refused("too_many"):
        cup.do(decisions.replay, cup.games()[0].id)
    other = cup.games()[1]
    assert cup.do(decisions.replay, other.id).rounds[0].games[1].id != other.id
