"""An account's own phrases, and the games that are dealt from them."""

import pytest

from tests.direct import ADDRESS, OPEN, refused
from tidehall.house import personal_data
from tidehall.house.conflux import champions, packs, winner_continues
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.conflux.state import PhraseChoice
from tidehall.house.conflux.views import OwnPhrases
from tidehall.house.games import rematch
from tidehall.house.games.players import Player

SAYINGS = "phrase;category\nIm goldenen Käfig;Oma\nkurz;Oma\nRock & Roll auf der Straße;Opa\n"


def save(person, text=SAYINGS, name="Sprüche", replacing=None):
    file = person.house.run(packs.read_file(person.house.core, text.encode(), ADDRESS))
    return person.write(packs.save, name, "de", file.phrases, replacing)


def dealt_from(pack, *categories):
    return ConfluxOptions(phrases=PhraseChoice(categories=categories, pack=pack.id))


@pytest.fixture
def pack(ada):
    return save(ada)


@pytest.mark.parametrize("guess", ["rock & roll auf der strasse", "ROCK UND ROLL AUF DER STRAßE"])
def test_a_pack_is_played_in_its_language_and_category(house, ada, pack, guess):
    game = ada.start(dealt_from(pack, "Opa"), "Ada", "Bo")
    assert "".join(house.deal(game).layout).replace(" ", "") == "ROCKUNDROLLAUFDERSTRAßE"
    ada.move(ada.pick(game, *house.squares(game, "100")), "solve")
    assert ada.move(game, "guess", text=guess).outcome.reason == "solved"


def test_a_pack_is_its_owners(ada, bo, pack):
    for attempt in (
        lambda: bo.read(packs.by_id, pack.id),
        lambda: bo.write(packs.remove, pack.id),
        lambda: save(bo, "All mine now", replacing=pack.id),
        lambda: bo.open(dealt_from(pack)),
    ):
        with refused("not_found"):
            attempt()
    assert (ada.read(packs.of_account), bo.read(packs.of_account)) == ([pack], [])


def test_a_game_says_that_its_host_wrote_the_phrases_and_stays_out_of_the_top_ten(
    house, ada, bo, pack
):
    game = bo.show(ada.open(dealt_from(pack)))
    assert (game.pack, game.language) == (OwnPhrases("Sprüche", by=0), "de")
    assert not house.load(game).terms.rated
    bo.beat(bo.join(game), ada)
    assert house.read(champions.top_ten, "live") == []
    assert [reign.name for reign in house.read(champions.top_ten, bo.ledger)] == ["Bo"]
    with refused("forbidden"):
        bo.act(winner_continues.against, game, OPEN)
    bo.act(rematch.ask, game)
    again = ada.act(rematch.ask, game)
    assert again.pack == game.pack
    assert house.deal(again).phrase != house.deal(game).phrase
    assert house.faults() == []


@pytest.mark.both_databases
def test_a_game_outlasts_its_pack(ada, bo, pack):
    game = ada.open(dealt_from(pack))
    ada.write(packs.remove, pack.id)
    assert bo.join(game).status == "running"
    assert ada.resign(game).phrase in SAYINGS
    with refused("not_offered"):
        ada.act(rematch.ask, game)


@pytest.mark.both_databases
def test_a_pack_is_replaced_only_when_that_is_asked_for(house, ada, pack):
    with refused("name_taken"):
        save(ada, "Something else", "SPRÜCHE")
    with refused("bad_pack"):
        save(ada, "short", replacing=pack.id)
    assert ada.read(packs.by_id, pack.id).count == 2
    save(ada, "A long list of one\n" * 2, "New", replacing=pack.id)
    assert house.read(packs.phrases, pack.id) == [packs.Phrase("A long list of one", "")]


def test_the_computer_solves_a_packs_phrase(house, ada):
    pack = save(ada, "Großmutters Käsekuchen ist der beste")
    game = ada.start(dealt_from(pack), *[Player("bot", level="master")] * 2)
    house.catch_up()
    assert ada.show(game).outcome.reason == "solved"


def test_packs_leave_with_their_account(house, ada, bo, pack):
    game = ada.open(dealt_from(pack, "Oma"), bo)
    assert ada.export()["packs"][0]["phrases"][0]["phrase"] == "Im goldenen Käfig"
    ada.write(personal_data.erase)
    assert house.sql("SELECT id FROM packs") == []
    assert (bo.show(game).pack.name, bo.show(game).categories) == ("", ())
    assert house.faults() == []


def test_the_winner_continues_in_a_category_that_has_been_renamed(house, ada, pack):
    won = ada.resign(ada.start(dealt_from(pack, "Opa"), "Ada", "Bo"), seat=1)
    save(ada, SAYINGS.replace("Opa", "Großvater"), name="Familie", replacing=pack.id)
    defence = ada.act(winner_continues.against, won, Player("person", "Cy"))
    assert (defence.categories, defence.pack.name) == (("Großvater",), "Familie")
    assert defence.champion == won.champion


def test_a_reign_at_one_screen_outlasts_its_pack(ada, pack):
    won = ada.resign(ada.start(dealt_from(pack, "Opa"), "Ada", "Bo"), seat=1)
    ada.write(packs.remove, pack.id)
    defence = ada.act(winner_continues.against, won, Player("person", "Cy"))
    assert (defence.pack, defence.language, defence.champion) == (None, "de", won.champion)


def test_a_pack_keeps_its_other_spellings(house, ada):
    pack = save(ada, "Begriff;Auch\nSankt Martin;St. Martin | Martin")
    (stored,) = house.read(packs.phrases, pack.id)
    assert stored == packs.Phrase("Sankt Martin", "", ("St. Martin", "Martin"))


def test_an_account_past_its_limit_of_phrases_can_edit_but_not_add(ada, pack, monkeypatch):
    monkeypatch.setattr(packs, "MAX_PHRASES_IN_ALL", 1)
    with refused("too_many"):
        save(ada, "One too many", "Another")
    assert save(ada, name="Renamed", replacing=pack.id).count == 2
