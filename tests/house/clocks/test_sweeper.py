import asyncio
from datetime import timedelta
from itertools import chain, repeat

import pytest

from tests.direct import BOT, FLUT
from tidehall.house.clocks import sweeper
from tidehall.house.games import lists


@pytest.mark.both_databases
def test_an_unreadable_game_blocks_no_other(house, ada):
    broken, sound = (ada.start(FLUT, BOT, "Ada") for _ in range(2))
    house.sql("UPDATE games SET setup = '{}' WHERE id = ?", broken.id)
    house.catch_up()
    assert [(game.id, game.position.seq) for game in house.read(lists.open_games, ada.id)] == [
        (sound.id, 1)
    ]


def test_a_machine_that_slept_counts_as_an_outage(house, clock, ada, bo):
    game = ada.open(FLUT, bo)
    clock.advance(seconds=100)
    real_times = chain([0], repeat(3600))

    async def wake_up():
        return asyncio.create_task(sweeper.keep_sweeping(house.core, lambda: next(real_times)))

    with house.watching(game) as changes:
        next(changes)
        sweeping = house.run(wake_up())
        forgiven = next(changes)
    sweeping.cancel()
    house.run(asyncio.wait([sweeping]))
    assert ada.view(forgiven).deadlines == (clock.now + timedelta(minutes=2), None)
