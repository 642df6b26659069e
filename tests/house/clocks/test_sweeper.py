import pytest

from tests.direct import BOT, FLUT
from tidehall.house.games import lists


@pytest.mark.both_databases
def test_an_unreadable_game_blocks_no_other(house, ada):
    broken, sound = (ada.start(FLUT, BOT, "Ada") for _ in range(2))
    house.sql("UPDATE games SET setup = '{}' WHERE id = ?", broken.id)
    house.catch_up()
    assert [(game.id, game.position.seq) for game in house.read(lists.open_games, ada.id)] == [
        (sound.id, 1)
    ]
