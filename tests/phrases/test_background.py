import asyncio
from itertools import count
from threading import Event

from tidehall.phrases.reading import background

LARGE, SMALL = 1_000_000, 100


def test_a_small_file_passes_a_large_one_whose_work_stops_once_it_is_unwanted():
    began = Event()

    def endless():
        for _ in background.paced(count()):
            began.set()

    async def scenario():
        first = asyncio.ensure_future(background.run(LARGE, endless))
        second = asyncio.ensure_future(background.run(LARGE, lambda: "large"))
        await asyncio.to_thread(began.wait)
        assert await background.run(SMALL, lambda: "small") == "small"
        assert not second.done()
        first.cancel()
        assert await second == "large"

    asyncio.run(asyncio.wait_for(scenario(), 30))
