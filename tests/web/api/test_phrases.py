"""The routes for an account's own packs."""

import pytest

SAYINGS = "phrase;category\nIm goldenen Käfig;Oma\nkurz;Oma\nRock & Roll auf der Straße;Opa\n"


@pytest.fixture
def pack(ada):
    return ada.ok("POST", "/packs?name=Sprüche&language=de", content=SAYINGS.encode("cp1252"))


def test_a_file_becomes_a_pack_that_only_its_owner_is_offered(ada, bo, pack):
    assert [(each["line"], each["error"]) for each in pack.pop("problems")] == [(3, "too_short")]
    assert (pack["name"], pack["language"], pack["count"]) == ("Sprüche", "de", 2)
    assert [each.ok("GET", "/puzzles")["packs"] for each in (ada, bo)] == [[pack], []]
    assert bo.refused("GET", f"/packs/{pack['id']}") == (404, "not_found")
    first, _ = ada.ok("GET", f"/packs/{pack['id']}")["phrases"]
    assert first == {"phrase": "Im goldenen Käfig", "category": "Oma", "also": []}


def test_a_game_takes_its_phrase_from_the_language_pack_and_categories_in_the_body(club, ada, pack):
    game = ada.open("conflux", pack=pack["id"], categories=["Oma"])
    assert (game["pack"], game["categories"]) == ({"name": "Sprüche", "by": 0}, ["Oma"])
    assert club.deal(game).phrase == "Im goldenen Käfig"
    assert ada.open("conflux", language="de")["language"] == "de"


def test_a_pack_is_replaced_by_a_file_of_up_to_two_megabytes_and_removed(ada, pack):
    path = f"/packs/{pack['id']}"
    assert ada.refused("PUT", f"{path}?name=x", content="short") == (422, "bad_pack")
    assert ada.refused("PUT", f"{path}?name=x", content=bytes(2**21 + 1)) == (413, "too_large")
    replaced = ada.ok("PUT", f"{path}?name=New", content="A long list of one\n" * 2000)
    assert (replaced["id"], replaced["name"], replaced["count"]) == (pack["id"], "New", 1)
    ada.ok("DELETE", path)
    assert ada.refused("GET", path) == (404, "not_found")
