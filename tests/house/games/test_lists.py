from tests.direct import CONFLUX, DAILY_FLUT, FLUT
from tidehall.house.admin import moderation
from tidehall.house.games import lists, local_games, rematch


def ids(games):
    return [game.id for game in games]


def test_the_lobby_lists_open_live_games_until_they_start_or_go_stale(house, ada, bo, clock):
    listed, stale = ada.open(CONFLUX), ada.open(FLUT)
    ada.open(FLUT, listed=False), ada.open(DAILY_FLUT), ada.start(FLUT, "A", "B")
    assert ids(house.read(lists.lobby, "waiting", 0, 10)) == [stale.id, listed.id]
    clock.advance(minutes=31)
    bo.join(listed)
    assert house.read(lists.lobby, "waiting", 0, 10) == []
    assert ids(house.read(lists.lobby, "running", 0, 10)) == [listed.id]


def test_an_accounts_games_are_listed_by_whether_they_have_ended(house, clock, ada):
    older, newer, over, discarded = games = [ada.start(FLUT, "Ada", "Al") for _ in range(4)]
    ada.resign(over)
    ada.act(local_games.discard, discarded)
    clock.advance(seconds=1)
    ada.fill(older, "a1")
    assert ids(house.read(lists.open_games, ada.id)) == [older.id, newer.id]
    assert ids(house.read(lists.finished_games, ada.id, 0, 10)) == [over.id]
    assert house.read(lists.all_ids, ada.id) == ids(games)


def test_a_finished_game_keeps_its_date_and_its_place(house, clock, ada):
    ended, older = clock.now, ada.resign(ada.start(FLUT, "Ada", "Al"))
    clock.advance(days=1)
    newer = ada.resign(ada.start(FLUT, "Ada", "Al"))
    clock.advance(days=1)
    ada.act(rematch.ask, older)
    assert ids(house.read(lists.finished_games, ada.id, 0, 10)) == [newer.id, older.id]
    assert ada.show(older).changed_at == ended


def test_a_voided_game_stays_among_the_finished_ones(house, ada, bo):
    game = ada.resign(ada.open(FLUT, bo))
    house.write(moderation.void, game.id)
    assert ids(house.read(lists.finished_games, ada.id, 0, 10)) == [game.id]
