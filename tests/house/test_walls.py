import pytest

from tests.direct import CONFLUX, FLUT, refused
from tidehall.house import walls


def texts(house, game_id=None, offset=0, limit=50):
    return [post.text for post in house.read(walls.read, game_id, offset, limit)]


@pytest.mark.both_databases
def test_walls_keep_plain_text_newest_first_and_in_pages(house, ada, bo):
    game = ada.open(FLUT, bo)
    ada.write(walls.write, game.id, "Good luck")
    for text in ("first", " <b>two</b>\n\x1b[2J\N{RIGHT-TO-LEFT OVERRIDE}lines "):
        bo.write(walls.write, None, text)
    assert texts(house) == ["<b>two</b> [2Jlines", "first"]
    assert texts(house, offset=1, limit=1) == ["first"]
    assert texts(house, game.id) == ["Good luck"]
    assert [post.name for post in house.read(walls.latest, 3)] == ["Bo", "Bo", "Ada"]


def test_posts_are_limited_in_length_and_number(ada, bo):
    for text in ("", "x" * 501):
        with refused("bad_request"):
            ada.write(walls.write, None, text)
    for _ in range(20):
        bo.write(walls.write, None, "x" * 500)
    with refused("too_many"):
        bo.write(walls.write, None, "more")


def test_only_its_author_removes_a_post(house, ada, bo):
    post, _ = (bo.write(walls.write, None, text) for text in ("Oops", "Hello"))
    with refused("forbidden"):
        house.write(walls.remove, post.id, ada.account)
    house.write(walls.remove, post.id, bo.account)
    assert texts(house) == ["Hello"]
    with refused("not_found"):
        house.write(walls.remove, post.id, bo.account)


def test_a_spectator_cannot_call_out_the_squares(ada, bo, cy):
    game = ada.open(CONFLUX, bo)
    with refused("forbidden"):
        cy.write(walls.write, game.id, "7 is $400")
    bo.resign(game)
    assert cy.write(walls.write, game.id, "Well played").name == "Cy"
