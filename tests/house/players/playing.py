"""Short games between people that are just long enough to be rated."""

from tests.direct import FLUT
from tidehall.house.players import pages, ratings


def begun(host, *others, fillings=2, **terms):
    """A game of Flut! in which everyone has made that many fillings."""
    game = host.open(FLUT, *others, **terms)
    for row in range(1, fillings + 1):
        for column, player in zip("abcde", (host, *others), strict=False):
            player.fill(game, f"{column}{row}")
    return game


def beats(winner, *losers, **terms):
    game = begun(winner, *losers, **terms)
    return [loser.resign(game) for loser in losers][-1]


def listed(house, offset=0):
    return [
        (each.rank, each.name, each.rating)
        for each in house.read(ratings.best_first, "flut", offset, 50)
    ]


def page_of(player, viewer=None):
    return player.house.read(pages.page, player.account.name, viewer and viewer.id)
