"""Which changes raise the revision of a game, a wall and an account, and who hears of them."""

import pytest

from tests.direct import FLUT, refused
from tidehall.house import personal_data, walls
from tidehall.house.games import following, seating
from tidehall.house.live import topics
from tidehall.house.live.watching import Change, Watchers

GLOBAL_WALL = topics.of_wall(None)


def follow(house, *wanted, account_id=None):
    return house.iterating(following.follow(house.core, wanted, account_id))


@pytest.mark.both_databases
def test_each_change_raises_only_its_own_topics(house, ada, bo, cy):
    game = ada.open(FLUT)
    named = {
        "game": topics.of_game(game.id),
        "its wall": topics.of_wall(game.id),
        "global wall": GLOBAL_WALL,
        "Ada": topics.of_account(ada.id),
        "Bo": topics.of_account(bo.id),
        "Cy": topics.of_account(cy.id),
    }

    def raised_by(change, *arguments):
        before = house.read(topics.revisions, named.values())
        change(*arguments)
        after = house.read(topics.revisions, named.values())
        return [name for name, topic in named.items() if after[topic] > before[topic]]

    assert raised_by(bo.join, game) == ["game", "Ada", "Bo"]
    assert raised_by(ada.fill, game, "a1") == ["game"]
    assert raised_by(cy.write, walls.write, game.id, "Nice") == ["its wall"]
    assert raised_by(cy.write, walls.write, None, "Hello") == ["global wall"]
    assert raised_by(house.write, walls.remove, 1) == ["its wall"]
    assert raised_by(bo.resign, game) == ["game", "Ada", "Bo"]
    assert raised_by(cy.open, FLUT) == ["Cy"]
    assert raised_by(house.write, walls.remove, 2) == ["global wall"]


def test_a_post_does_not_save_its_game_but_shows_in_its_view(house, clock, ada, bo):
    game = ada.open(FLUT, bo)
    stored = house.sql("SELECT * FROM games")
    ada.show(game)
    clock.advance(seconds=10)
    bo.write(walls.write, game.id, "Good luck")
    after = ada.show(game)
    assert house.sql("SELECT * FROM games") == stored
    assert (after.wall_changes, after.revision) == (1, game.revision + 1)


def test_a_move_after_a_post_keeps_the_count_of_the_wall(house, ada, bo):
    game = ada.open(FLUT, bo)
    bo.write(walls.write, game.id, "Good luck")
    assert ada.fill(game, "a1").wall_changes == 1


def test_a_follower_gets_how_its_topics_stand_and_then_only_their_changes(house, ada, bo):
    game, other = ada.open(FLUT, bo), ada.open(FLUT, bo)
    ada.write(walls.write, None, "Before")
    with follow(house, topics.of_game(game.id), GLOBAL_WALL) as changes:
        assert next(changes) == [house.load(game), Change(GLOBAL_WALL, 1)]
        ada.write(walls.write, ada.fill(other, "a1").id, "Elsewhere")
        ada.fill(game, "c3")
        ada.write(walls.write, None, "After")
        assert next(changes) == [house.load(game)]
        assert next(changes) == [Change(GLOBAL_WALL, 2)]
    assert house.core.parts[Watchers].watched() == []


def test_a_change_that_is_rolled_back_is_not_announced(house, ada):
    def post_twice(tx):
        for text in ("Never seen", ""):
            walls.write(tx, ada.account, None, text)

    game = ada.open(FLUT)
    with follow(house, GLOBAL_WALL, topics.of_wall(game.id)) as changes:
        next(changes)
        with refused("bad_request"):
            house.write(post_twice)
        ada.write(walls.write, game.id, "Seen")
        assert next(changes) == [Change(topics.of_wall(game.id), 1)]


def test_following_an_account_brings_each_game_from_when_it_sits_down(house, ada, bo):
    known, later = ada.open(FLUT, bo), bo.open(FLUT)
    with follow(house, account_id=ada.id) as changes:
        assert next(changes) == [house.load(known)]
        ada.join(later)
        assert next(changes) == [house.load(later)]
        bo.fill(later, "a1")
        assert next(changes) == [house.load(later)]


@pytest.mark.both_databases
def test_an_accounts_follower_lets_go_of_a_game_that_it_has_left(house, ada, bo):
    game = bo.open(FLUT, ada, seats=3)
    with follow(house, topics.of_account(ada.id), account_id=ada.id) as changes:
        next(changes)
        ada.act(seating.leave, game)
        assert next(changes)[0].names == ("Bo", "", "")
        assert next(changes)[0].topic == topics.of_account(ada.id)
        assert house.core.parts[Watchers].watched() == [topics.of_account(ada.id)]


@pytest.mark.both_databases
def test_each_kind_of_topic_reaches_a_follower_in_another_process(house, ada, bo):
    watched, other = bo.start(FLUT, "Bo", "Al"), house.another_process()
    wall = topics.of_wall(watched.id)
    wanted = topics.of_game(watched.id), wall, GLOBAL_WALL
    with other.sweeping(), follow(other, *wanted, account_id=ada.id) as changes:
        next(changes)
        bo.fill(watched, "a1")
        assert next(changes) == [house.load(watched)]
        bo.write(walls.write, watched.id, "Hello")
        assert next(changes) == [Change(wall, 1), house.load(watched)]
        bo.write(walls.write, None, "Hello")
        assert next(changes) == [Change(GLOBAL_WALL, 1)]
        own = ada.open(FLUT)
        assert next(changes) == [house.load(own)]


@pytest.mark.both_databases
def test_the_topic_of_a_wall_goes_with_its_game(house, ada, bo):
    game = ada.start(FLUT, "Ada", "Al")
    bo.write(walls.write, game.id, "Hello")
    ada.write(personal_data.erase)
    assert house.sql("SELECT name FROM topics WHERE name = ?", topics.of_wall(game.id)) == []


def test_a_change_that_is_heard_of_twice_is_handed_on_once(house, ada):
    with follow(house, GLOBAL_WALL) as changes:
        next(changes)
        ada.write(walls.write, None, "One")
        house.core.parts[Watchers].publish(Change(GLOBAL_WALL, 1))
        ada.write(walls.write, None, "Two")
        assert [next(changes)[0].revision for _ in range(2)] == [1, 2]


def test_a_damaged_game_does_not_end_the_following_of_an_accounts_others(house, ada, bo):
    damaged, sound = ada.open(FLUT, bo), ada.open(FLUT, bo)
    with follow(house, account_id=ada.id) as changes:
        next(changes)
        bo.write(walls.write, damaged.id, "Hello")
        house.sql("UPDATE games SET setup = '7' WHERE id = ?", damaged.id)
        ada.fill(sound, "a1")
        assert next(changes) == [house.load(sound)]
