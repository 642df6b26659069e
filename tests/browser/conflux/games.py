"""CONFLUX games that are played through the API, for a page to start from."""


def solved(served, client, game, card="900"):
    """The player on turn matches a pair and solves the puzzle."""
    client.pick(game, *served.squares(game, card))
    client.move(game, "solve")
    return client.move(game, "guess", text=served.deal(game).phrase)


def drawn(served, client, game):
    """The second player solves the puzzle, and with the bonus has exactly the first one's money."""
    client.pick(game, *served.squares(game, "900"), *served.squares(game, "200"))
    client.pick(game, served.squares(game, "300")[0], served.squares(game, "400")[0])
    return solved(served, client, game, "100")
