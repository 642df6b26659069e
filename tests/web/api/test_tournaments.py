import pytest

from tests.serving import events_in

SWISS = {
    "name": "The Cup",
    "format": "swiss",
    "rounds": 2,
    "options": {"game": "flut", "width": 3, "height": 3},
}


@pytest.fixture
def people(ada, bo, cy):
    return {"Ada": ada, "Bo": bo, "Cy": cy}


def started(director, people, **wanted):
    reply = director.post("/tournaments", json=SWISS | wanted)
    assert (reply.status_code, reply.json()["status"]) == (201, "open")
    path = f"/tournaments/{reply.json()['id']}"
    for person in people.values():
        person.ok("POST", f"{path}/join")
    return path, director.ok("POST", f"{path}/start")


def test_a_program_runs_a_swiss_by_the_fixed_routes(club, ada, bo, people):
    path, view = started(ada, people)
    assert bo.refused("POST", f"{path}/next") == (403, "forbidden")
    assert ada.refused("POST", f"{path}/next") == (409, "not_over")
    points = dict.fromkeys(people, 0)
    while view["status"] == "running":
        (game,), (bye,) = view["rounds"][-1]["games"], view["rounds"][-1]["byes"]
        seated = [each["name"] for each in ada.show(game)["players"]]
        assert seated == game["players"]
        people[seated[0]].move(game, "resign")
        points[seated[1]] += 1
        points[bye] += 1
        view = ada.ok("POST", f"{path}/next")
    shown = club.client().ok("GET", path)
    assert (shown["status"], len(shown["rounds"]), shown["standings"][0]["place"]) == ("over", 2, 1)
    assert {each["name"]: each["points"] for each in shown["standings"]} == points
    assert [each["id"] for each in ada.ok("GET", "/tournaments?status=over")["tournaments"]] == [
        shown["id"]
    ]


def test_the_directors_routes_reach_their_operations(ada, bo, people):
    path, view = started(ada, people, first_day="2027-02-01", round_days=14, rounds=None)
    assert (view["occasion"], view["next_day"]) == ("season", "2027-01-19")
    result = f"{path}/results/{view['rounds'][0]['games'][0]['id']}"

    def state(method, route, body=None):
        return ada.ok(method, route, body)["rounds"][0]["games"][0]["state"]

    assert state("PUT", result, {"places": [2, 1]}) == "entered"
    assert state("DELETE", result) == "unplayed"
    assert state("POST", f"{result}/replay") == "gathering"
    assert ada.ok("PATCH", path, {"paused": True, "name": None})["paused"]
    view = ada.ok("PATCH", path, {"paused": False, "next_day": "2027-01-08", "name": "Renamed"})
    assert (view["paused"], view["next_day"], view["name"]) == (False, "2027-01-08", "Renamed")
    assert ada.ok("POST", f"{path}/finish")["last_round"] == 1
    resting = view["rounds"][0]["bye_numbers"][0]
    view = ada.ok("PATCH", f"{path}/players/{resting}", {"removed": True})
    assert view["standings"][0]["state"] == "removed"
    assert ada.ok("POST", f"{path}/cancel")["called_off"]
    assert bo.get(f"{path}/invitation.svg").headers["content-type"] == "image/svg+xml"


def test_bad_requests_name_their_cause(club, ada):
    assert club.client().refused("POST", "/tournaments", SWISS) == (401, "unauthorized")
    assert ada.refused("GET", "/tournaments/nosuch") == (404, "not_found")
    for key, value in [
        ("format", "knockout"),
        ("rounds", 0),
        ("rounds", 31),
        ("legs", 3),
        ("first_day", "1.2.2027"),
        ("first_day", 20270201),
        ("break_seconds", 9),
    ]:
        reply = ada.post("/tournaments", json=SWISS | {key: value})
        assert (reply.status_code, reply.json()["message"].split(":")[0]) == (422, key)


def test_a_board_shows_a_spectators_view_and_does_not_open_the_game(club, ada, people):
    path, view = started(ada, people)
    (game,) = view["rounds"][0]["games"]
    player, topics = people[game["players"][0]], [f"board:{game['id']}", f"tournament:{view['id']}"]
    with player.stream("GET", "/events", params={"topic": topics}) as response:
        events = events_in(response)
        board, revision = next(events), next(events)
        assert (board["topic"], board["view"]["legal"]) == (topics[0], [])
        assert revision == {"topic": topics[1], "revision": view["revision"]}
        assert ada.ok("GET", path)["rounds"][0]["games"][0]["missing"] == [0, 1]
        player.fill(game, "a1")
        changes = {event["topic"]: event for event in (next(events), next(events))}
    assert changes[topics[0]]["view"]["seq"] == 1
    assert changes[topics[1]]["revision"] > view["revision"]
