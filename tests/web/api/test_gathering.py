"""Which requests count as opening a tournament's game, and saying that one is ready."""

from tests.serving import events_in


def first_game(*players, **wanted):
    """The one table of a Swiss of three."""
    options = {"game": "flut", "seats": 3}
    body = {"name": "The Cup", "format": "swiss", "options": options, **wanted}
    path = f"/tournaments/{players[0].ok('POST', '/tournaments', body)['id']}"
    for player in players:
        player.ok("POST", f"{path}/join")
    return players[0].ok("POST", f"{path}/start")["rounds"][0]["games"][0]


def first_event(client, path, **parameters):
    with client.stream("GET", path, params=parameters) as response:
        return next(events_in(response))


def test_a_game_is_opened_by_asking_for_it_and_by_its_own_streams(club, ada, bo, cy):
    game = first_game(ada, bo, cy)
    path = f"/games/{game['id']}"

    def missing():
        view = club.client().show(game)
        return {game["players"][seat] for seat in view["gathering"]["missing"]}

    for elsewhere in (f"{path}?peek=true", f"{path}/wall", "/games", "/me/alerts"):
        ada.ok("GET", elsewhere)
    first_event(ada, "/events", topic=["me", "alerts", f"board:{game['id']}", f"wall:{game['id']}"])
    first_event(ada, "/me/events", all=True)
    assert missing() == {"Ada", "Bo", "Cy"}
    ada.show(game)
    first_event(bo, f"{path}/events")
    assert missing() == {"Cy"}
    view = first_event(cy, "/events", topic=f"game:{game['id']}")["view"]
    assert view["gathering"] is None
    assert view["deadlines"][0]


def test_a_program_that_listens_is_there_and_ready_when_the_people_are(club, ada, bo):
    program = club.client(ada.ok("POST", "/bots", {"name": "Robo"})["token"])
    evening = first_game(ada, bo, program)
    with program.stream("GET", "/me/events?all=true") as response:
        views = events_in(response)
        next(views)
        assert evening["players"].index("Robo") not in next(views)["gathering"]["missing"]

        game = first_game(ada, bo, program, occasion="season")
        assert len(ada.act(game, "ready")["gathering"]["missing"]) == 2
        assert ada.ok("DELETE", f"/games/{game['id']}/ready")["gathering"]["missing"] == [0, 1, 2]
        assert ada.show(game)["due"] == []
        ada.act(game, "ready"), bo.act(game, "ready")
        assert next(view for view in views if not view["gathering"])["id"] == game["id"]
