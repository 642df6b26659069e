"""Finished games by player, kind and opponent, and who may see which."""

import pytest

from tests.direct import ADDRESS, BOT, CONFLUX, FLUT, refused
from tidehall.house.conflux import packs
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.conflux.state import PhraseChoice
from tidehall.house.players import finding, of_a_game, past_games, records
from tidehall.house.players.past_games import Filter


@pytest.mark.both_databases
def test_each_viewer_finds_the_games_that_are_theirs_to_see(house, ada, bo, cy):
    file = house.run(packs.read_file(house.core, b"Rock and roll in the street", ADDRESS))
    pack = ada.write(packs.save, "Mine", "en", file.phrases, None)
    played = {
        "flut": ada.open(FLUT, bo),
        "conflux": ada.open(CONFLUX, bo, listed=False),
        "casual": cy.open(FLUT, ada, rated=False),
        "quiet": ada.open(FLUT, bo, rated=False, listed=False),
        "pack": ada.open(ConfluxOptions(phrases=PhraseChoice(pack=pack.id)), bo),
        "bot": ada.start(FLUT, "Ada", BOT),
    }
    assert house.read(of_a_game.read, played["pack"].id).why_not == "own_phrases"
    for game in played.values():
        ada.resign(game)
    label = {game.id: name for name, game in played.items()}

    def found(viewer, offset=0, limit=10, **wanted):
        games = house.read(past_games.find, viewer and viewer.id, Filter(**wanted), offset, limit)
        return " ".join(label[game.id] for game in games)

    assert found(ada) == "bot pack quiet casual conflux flut"
    assert found(ada, kind="flut") == "bot quiet casual flut"
    assert found(ada, opponent="bo") == "pack quiet conflux flut"
    assert found(ada, opponent="Bo", kind="conflux") == "pack conflux"
    assert found(ada, player="Ada") == "pack quiet casual conflux flut"
    assert found(ada, 1, 2, player="Ada") == "quiet casual"
    assert found(None, player="Ada") == found(cy, player="Ada") == "casual conflux flut"
    assert found(cy, player="Ada", kind="conflux") == "conflux"
    assert found(cy, player="Ada", opponent="Bo") == "conflux flut"
    assert found(bo, player="Ada", opponent="Bo") == "pack quiet conflux flut"
    with refused("not_found"):
        found(ada, opponent="Nobody")
    assert [each.name for each in house.read(records.opponents, ada.id, 9)] == ["Bo", "Cy"]
    assert [each.name for each in house.read(finding.search, "y", 9)] == ["Cy"]
