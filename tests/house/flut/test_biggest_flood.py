"""Finding the flood to replay at a game's end."""

import asyncio

from tests.direct import ADDRESS
from tidehall.house.flut import biggest_flood as floods
from tidehall.house.flut.coach import hint_and_undo
from tidehall.house.flut.kind import FlutOptions

# Ada's a1 spills into two empty buckets, and Bo's e5 likewise.
TWO_EQUAL_FLOODS = ("a1", "e5") * 3


def biggest(house, game):
    return house.run(floods.biggest_flood(house.core, game.id, ADDRESS))


def ended_after(person, *buckets):
    game = person.fill(person.start(FlutOptions(5, 5), "Ada", "Bo"), *buckets)
    return person.resign(game, seat=0)


def test_more_full_buckets_count_first_then_more_taken_and_then_the_later_move(house, ada):
    assert biggest(house, ended_after(ada, *TWO_EQUAL_FLOODS)).move == 6

    takes_one = ("a1", "b1", "a1", "e5", "a1", "e5", "c3", "e5")
    flood = biggest(house, ended_after(ada, *takes_one))
    assert (flood.move, flood.filled, flood.taken) == (5, 1, 1)

    fills_two = (*takes_one[:-1], "e4", "c3", "e4", "a5", "e5")
    flood = biggest(house, ended_after(ada, *fills_two))
    assert (flood.move, flood.filled, flood.taken) == (12, 2, 0)


def test_sixty_screens_cause_one_search(house, ada, monkeypatch):
    game, searched, search = ended_after(ada, *TWO_EQUAL_FLOODS), [], floods.biggest_in
    monkeypatch.setattr(floods, "biggest_in", lambda each: searched.append(each) or search(each))

    async def all_ask():
        asked = (floods.biggest_flood(house.core, game.id, ADDRESS) for _ in range(60))
        return await asyncio.gather(*asked)

    assert {flood.bucket for flood in house.run(all_ask())} == {"e5"}
    assert len(searched) == 1


def test_a_practice_game_with_another_end_has_another_flood(house, ada):
    game = ada.fill(ada.start(FlutOptions(5, 5), "Ada", "Bo"), *TWO_EQUAL_FLOODS[:5], "c3")
    ada.write(hint_and_undo.undo, game.id, None)
    assert biggest(house, ada.resign(game, seat=0)).bucket == "a1"
    ada.write(hint_and_undo.undo, game.id, None)
    assert biggest(house, ada.resign(ada.fill(game, "e5"), seat=0)).bucket == "e5"
