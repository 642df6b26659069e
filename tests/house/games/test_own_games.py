"""The order of an account's open games on Home."""

from tests.direct import DAILY_FLUT, FLUT
from tests.house.games.test_gathering import paired, pause
from tidehall.house.games import gathering, own_games, storage


def urgent(person, offset=0, limit=20):
    found = person.house.read(own_games.most_urgent_first, person.id, offset, limit)
    return [game.id for game in found]


def awaits(person, game):
    return person.house.read(
        lambda tx: own_games.awaits(storage.load(tx, game.id), person.id, tx.now)
    )


def test_live_then_daily_then_local_games_come_before_those_that_wait_for_others(clock, ada, bo):
    sooner = ada.open(DAILY_FLUT, bo)
    clock.advance(days=2)
    games = [sooner]
    for make in (
        lambda: ada.open(FLUT, bo),
        lambda: ada.open(DAILY_FLUT, bo),
        lambda: ada.start(FLUT, "Ada", "Al"),
        lambda: ada.fill(ada.open(DAILY_FLUT, bo), "a1"),
        lambda: ada.open(DAILY_FLUT),
    ):
        clock.advance(seconds=1)
        games.append(make())
    _, live, later, local, moved, unfilled = (game.id for game in games)
    assert urgent(ada) == [live, sooner.id, later, local, unfilled, moved]
    assert urgent(ada, 1, 2) == [sooner.id, later]
    assert [awaits(ada, game) for game in games] == [True] * 4 + [False] * 2


def test_a_tournaments_game_awaits_whoever_has_not_come_unless_it_is_paused(house, ada, bo):
    game = paired(ada, bo)
    assert awaits(bo, game)
    bo.act(gathering.arrive, game)
    assert (awaits(ada, game), awaits(bo, game)) == (True, False)
    pause(house, game)
    assert not awaits(ada, game)


def test_an_appointment_awaits_a_player_once_another_is_ready(ada, bo):
    game = paired(ada, bo, by_appointment=True)
    assert not awaits(ada, game)
    bo.act(gathering.say_ready, game)
    assert (awaits(ada, game), awaits(bo, game)) == (True, False)
