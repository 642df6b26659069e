"""What a view of CONFLUX shows as time passes."""

from tests.direct import CONFLUX, refused


def test_a_missed_pair_is_not_shown_again(house, clock, ada):
    game = ada.start(CONFLUX, "Ada", "Bo")
    missed = ada.pick(game, house.squares(game, "100")[0], house.squares(game, "200")[0])
    assert [face.card for face in missed.last.faces] == ["100", "200"]
    clock.advance(seconds=3)
    assert ada.show(game).last.faces == ()


def test_looking_again_does_not_renew_the_time_to_solve(house, clock, ada):
    game = ada.start(CONFLUX, "Ada", "Bo")
    ada.pick(game, *house.squares(game, "500"))
    clock.advance(seconds=7)
    assert ada.show(game).offer_seconds == 3
    clock.advance(seconds=3.001)
    with refused("cannot_solve"):
        ada.move(game, "solve")
