"""A house with something in every table, and all that its people can see of it."""

from types import SimpleNamespace

PASSWORD = "correct horse"
PATHS = (
    *("/me", "/me/export", "/me/turns", "/games", "/games?status=over"),
    *("/tables", "/wall", "/lobby", "/today/results"),
    *(
        f"/{part}?ledger=live"
        for part in ("flut/rankings", "flut/news", "flut/hall", "conflux/top-ten")
    ),
)


def play_out(game, *players):
    while not game["over"]:
        player = players[game["due"][0]]
        game = player.fill(game, player.show(game)["legal"][0])
    return game


def furnish(club):
    ada, bo, cy = map(club.guest, ("Ada", "Bö", "李明"))
    ada.ok("PUT", "/me/password", {"new_password": PASSWORD})
    ada.ok("POST", "/me/tokens", {"label": "script"})
    ada.ok("POST", "/me/holidays", {"first": "2027-02-01", "last": "2027-02-03"})
    finished = [
        play_out(ada.open("flut", *others, width=3, height=3), ada, *others)
        for others in ([bo], [bo, cy])
    ]
    show = ada.open("conflux", bo)
    first, second = (bo, ada) if show["due"] == [1] else (ada, bo)
    finished.insert(1, second.move(first.pick(show, *club.squares(show, "900")), "resign"))
    finished.append(cy.move(cy.open("conflux", bo), "resign"))
    finished.append(
        cy.fill_to_the_end(cy.start("flut", "李明", "Al", width=3, height=4, borders=False))
    )
    daily = ada.fill(ada.open("flut", bo, pace="daily", direction="diagonal"), "c3")
    ada.ok("POST", f"/games/{daily['id']}/wall", {"text": "Grüße <b>aus</b> Köln"})
    bo.ok("POST", "/wall", {"text": "Who is up for a game?"})
    bo.open("flut", pace="daily", seats=3)
    sayings = "phrase;category\nIm goldenen Käfig;Oma\nAuf der Straße;Opa"
    pack = ada.ok("POST", "/packs?name=Sprüche&language=de", content=sayings)["id"]
    ada.pick(ada.start("conflux", "Ada", "Kim", pack=pack, categories=["Oma"]), 1)
    bo.ok("PUT", "/me/language", headers={"Accept-Language": "de"})
    ada.act(ada.fill(ada.start("flut", "Ada", "Kim"), "a1", "b2"), "undo")
    club.client(club.client().ok("POST", "/bots", {"name": "Robby"})["token"]).open("flut")
    for puzzler in (ada, club.client()):
        number = puzzler.ok("POST", "/today/flut")["number"]
        puzzler.ok("POST", f"/flut/problems/{number}/tries", {"moves": [], "give_up": True})
        puzzler.ok("POST", "/today/conflux/moves", {"action": "pick", "square": 1, "seq": 0})
    return SimpleNamespace(ada=ada, bo=bo, cy=cy, finished=finished, daily=daily)


def seen_by(client, paths=PATHS):
    seen = _without_clocks({path: client.ok("GET", path) for path in paths})
    seen["/games"]["games"].sort(key=lambda view: view["number"])
    seen["/me/export"]["unfinished_conflux"].sort(key=lambda view: view["number"])
    return seen


def _without_clocks(value):
    """A start winds the clocks up again, which also counts as a change to each game."""
    moving = {"revision", "changed_at", "deadline", "deadlines", "expires"}
    if isinstance(value, dict):
        return {key: _without_clocks(each) for key, each in value.items() if key not in moving}
    return [_without_clocks(each) for each in value] if isinstance(value, list) else value
