"""What an account may do to the games that it has to itself."""

from tests.direct import FLUT, SMALL_FLUT, refused
from tidehall.house.flut import rankings
from tidehall.house.games import local_games


def test_a_player_can_be_renamed_until_the_game_is_scored(house, ada):
    game = ada.start(SMALL_FLUT, "Player 1", "Bo")
    with refused("not_found"):
        ada.act(local_games.rename, game, {2: "Eve"})
    house.fill_to_the_end(ada.act(local_games.rename, game, {0: "Ada"}), ada)
    ranked = house.read(rankings.read_rankings, ada.ledger, 0, None)
    assert {row.name for row in ranked} == {"Ada", "Bo"}
    with refused("name_fixed"):
        ada.act(local_games.rename, game, {0: "Eve"})


def test_a_discarded_game_takes_no_more_moves(ada):
    game = ada.act(local_games.discard, ada.start(FLUT, "Ada", "Bo"))
    with refused("game_over"):
        ada.fill(game, "a1")


def test_only_ones_own_unfinished_local_game_can_be_discarded(ada, bo):
    for game, code in (
        (bo.start(FLUT, "Bo", "Al"), "forbidden"),
        (ada.open(FLUT, bo), "forbidden"),
        (ada.resign(ada.start(FLUT, "Ada", "Al")), "game_over"),
    ):
        with refused(code):
            ada.act(local_games.discard, game)
