"""Games as the tests need them: played through the text screen, or brought to a point."""


def picks(*squares):
    return "".join(f"{square}\r" for square in squares)


def won_at_one_screen(club, client, **options):
    """A game of CONFLUX after which Cy reigns with $900."""
    game = client.start("conflux", "Cy", "Di", **options)
    if game["due"] == [1]:
        client.pick(game, club.squares(game, "100")[0], club.squares(game, "200")[0])
    client.pick(game, *club.squares(game, "900"))
    return client.move(game, "resign", seat=1)


def play_to_the_end(caller, opponent):
    game = opponent.open("flut", width=3, height=3)
    caller.press("o", "a seat is free").press("1", "J joins").type("j")
    while not (game := opponent.wait_until(game, lambda view: view["status"] != "waiting"))["over"]:
        if game["legal"]:
            opponent.fill(game, game["legal"][0])
            continue
        played = game["recent"][-1]
        row = 2 + played["seat"]
        caller.until(
            lambda r=row, b=played["bucket"]: (
                b in caller.rows[r][46:] and "Your turn" in caller.text
            )
        )
        cells = zip("".join(game["levels"]), "".join(game["owners"]), strict=True)
        index = next(n for n, (level, owner) in enumerate(cells) if level != "3" and owner != "0")
        caller.until(
            lambda g=game: (
                caller.rows[2][55:67].split() == list(map(str, g["standings"][0]["thirds"]))
            )
        )
        caller.type(f"f{'abc'[index % 3]}{index // 3 + 1}\r")
        opponent.wait_until(game, lambda view, seq=game["seq"]: view["seq"] > seq)
    caller.sees(f"{game['players'][game['winners'][0]]['name']} wins.").type("qq")
    assert "Goodbye" in caller.to_the_end()
