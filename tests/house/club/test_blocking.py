import pytest

from tests.direct import FLUT, HOST, refused
from tidehall.house import personal_data, walls
from tidehall.house.accounts import blocks
from tidehall.house.club import blocking
from tidehall.house.games import challenges, seeking
from tidehall.house.games.players import Player


def texts(reader, game_id=None, offset=0, limit=50):
    found = reader.house.read(walls.read, game_id, offset, limit, reader.account)
    return [post.text for post in found]


@pytest.mark.both_databases
def test_a_block_hides_posts_from_the_blocker_alone_and_pages_stay_full(ada, bo, cy):
    for number in "123":
        cy.write(walls.write, None, f"Cy {number}")
        bo.write(walls.write, None, f"Bo {number}")
    ada.write(walls.write, None, "Ada")
    ada.write(blocking.block, "Bo")
    assert texts(ada, limit=2) == ["Ada", "Cy 3"]
    assert texts(ada, offset=2, limit=2) == ["Cy 2", "Cy 1"]
    assert texts(bo, limit=2) == texts(cy, limit=2) == ["Ada", "Bo 3"]
    ada.write(blocking.unblock, "Bo")
    assert texts(ada, limit=2) == ["Ada", "Bo 3"]


def test_a_running_game_goes_on_without_the_blocked_players_posts(ada, bo):
    game = ada.open(FLUT, bo)
    ada.write(blocking.block, "Bo")
    bo.write(walls.write, game.id, "Hurry up")
    assert texts(ada, game.id) == []
    assert ada.fill(game, "c3").status == "running"


def test_a_block_ends_a_waiting_challenge_and_keeps_the_two_from_being_paired(ada, bo):
    bo.start(FLUT, HOST, Player("invited", "Ada"))
    assert len(ada.house.read(challenges.awaiting, ada.id)) == 1
    ada.write(blocking.block, "Bo")
    assert ada.house.read(challenges.awaiting, ada.id) == []
    assert ada.write(seeking.seek, FLUT).id != bo.write(seeking.seek, FLUT).id


def test_blocking_or_unblocking_twice_is_the_same_as_once(ada, bo, cy):
    for name in ("Cy", "Bo", " bo "):
        ada.write(blocking.block, name)
    assert ada.read(blocking.blocked_names) == ["Bo", "Cy"]
    assert bo.read(blocking.blocked_names) == []
    ada.write(blocking.unblock, "Bo")
    ada.write(blocking.unblock, "Bo")
    assert ada.read(blocking.blocked_names) == ["Cy"]


def test_a_block_needs_another_player_and_room_on_the_list(monkeypatch, ada, bo, cy):
    monkeypatch.setattr(blocking, "MAX_BLOCKS", 1)
    ada.write(blocking.block, "Bo")
    for name, code in {"Ada": "bad_request", "Di": "not_found", "Cy": "too_many"}.items():
        with refused(code):
            ada.write(blocking.block, name)
    ada.write(blocking.block, "Bo")
    assert ada.read(blocking.blocked_names) == ["Bo"]


def test_ones_own_blocks_are_exported_and_all_are_erased(house, ada, bo, cy):
    ada.write(blocking.block, "Bo")
    cy.write(blocking.block, "Ada")
    assert ada.export()["blocks"] == ["Bo"]
    assert "Ada" not in str(bo.export())
    ada.write(personal_data.erase)
    assert house.read(blocks.kept_apart_from, ada.id) == set()
