import json
from contextlib import contextmanager

import pytest

from tests.serving import events_in
from tidehall.house import rate_limits
from tidehall.house.parties import codes

CONFLUX = {"game": "conflux"}


def open_party(host, format="queue", options=CONFLUX):
    party = host.ok("POST", "/parties", {"format": format, "options": options})
    return f"/parties/{party['code']}"


def join_as_guest(club, party, name):
    return club.client(club.client().ok("POST", f"{party}/guests", {"name": name})["token"])


def names_in(view):
    return [player["name"] for player in view["players"]]


def wrong_codes(party):
    letters = codes.LETTERS
    every = (f"/parties/B{a}{b}{c}" for a in letters for b in letters for c in letters)
    return (each for each in every if each != party)


@contextmanager
def streaming(client, *topics):
    with client.stream("GET", "/events", params={"topic": topics}) as response:
        assert response.status_code == 200
        yield events_in(response)


def test_a_program_plays_an_evening_by_the_fixed_routes(club, ada, bo, cy):
    host = club.guest("Host")
    pack = host.ok("POST", "/packs?name=Family", content=b"our summer in rome")
    party = open_party(host, options={"game": "conflux", "pack": pack["id"]})
    for player in (ada, bo, cy, cy):
        player.ok("POST", f"{party}/join")
    assert host.ok("GET", party)["queue"] == ["Ada", "Bo", "Cy"]
    assert ada.refused("POST", f"{party}/next") == (403, "forbidden")

    game = {"id": host.ok("POST", f"{party}/next")["game_id"]}
    assert host.ok("POST", f"{party}/next")["game_id"] == game["id"]
    assert names_in(host.show(game)) == ["Ada", "Bo"]
    mover, other = (ada, bo) if ada.show(game)["legal"] else (bo, ada)
    mover.pick(game, *club.squares(game, "900"))
    assert cy.ok("POST", f"{party}/guesses", {"text": "Our summer in Rome"}) == {"received": True}
    assert other.refused("POST", f"{party}/guesses", {"text": "x"}) == (409, "cannot_guess")
    mover.move(game, "solve")
    winner = names_in(won := mover.move(game, "guess", text="our summer in rome"))[
        won["winners"][0]
    ]

    shown = club.client().ok("GET", party.lower())
    loser = "Bo" if winner == "Ada" else "Ada"
    assert shown["queue"] == ["Cy", loser]
    scores = [(each["name"], each["wins"], each["guess_points"]) for each in shown["standings"]]
    assert scores == [(winner, 1, 0), ("Cy", 0, 23), (loser, 0, 0)]
    following = {"id": host.ok("POST", f"{party}/next")["game_id"]}
    assert names_in(host.show(following)) == [winner, "Cy"]
    assert club.faults() == []


def test_a_guest_takes_no_name_from_the_house_and_reaches_only_the_party(club, ada):
    party = open_party(ada)
    guest = join_as_guest(club, party, "Ada")
    assert join_as_guest(club, open_party(ada), "Ada").ok("GET", "/me")["name"] == "Ada"
    assert guest.ok("GET", party)["you"]["name"] == "Ada"
    for method, path, body in (
        ("POST", "/wall", {"text": "I am the real Ada"}),
        ("POST", "/games", CONFLUX),
        ("POST", "/parties", {"options": CONFLUX}),
        ("PUT", "/me/password", {"new_password": "for ever and ever"}),
        ("POST", "/me/tokens", {"label": "mine"}),
        ("GET", f"{party}/puzzles", None),
    ):
        assert guest.refused(method, path, body) == (403, "forbidden"), path


def test_the_room_holds_sixty_phones_on_one_address(club, ada):
    party, visitor = open_party(ada), club.client()
    for number in range(60):
        visitor.ok("POST", f"{party}/guests", {"name": f"Pupil {number}"})
    assert visitor.ok("GET", party)["full"]
    full = visitor.post(f"{party}/guests", json={"name": "One more"})
    assert (full.status_code, full.json()["error"]) == (409, "room_full")
    assert "the room is full" in full.json()["message"]


def test_trying_codes_is_stopped_without_shutting_the_room_out(club, ada, clock):
    party = open_party(ada)
    guest, visitor, key = (
        join_as_guest(club, party, "Bo"),
        club.client(),
        ada.ok("GET", party)["key"],
    )
    wrong = wrong_codes(party)
    for _ in range(rate_limits.WRONG_CODES.count):
        assert visitor.refused("GET", next(wrong)) == (404, "not_found")

    for asker in (visitor, club.guest("Eve")):
        for address in (next(wrong), party, f"{party}/invitation.svg", f"{party}?key=GUESS"):
            assert asker.refused("GET", address) == (429, "too_many")
        assert asker.refused("GET", f"/events?topic=party:{party[-4:]}") == (429, "too_many")
    assert guest.ok("GET", party)["queue"] == ada.ok("GET", party)["queue"] == ["Bo"]
    assert visitor.ok("POST", f"{party}/guests?key={key}", {"name": "Cy"})["token"]
    clock.advance(minutes=1)
    assert visitor.ok("GET", party)["queue"] == ["Bo", "Cy"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"format": "knockout", "options": CONFLUX}, "format"),
        ({"format": "queue"}, "options"),
        ({"options": {"game": "flut", "pace": "daily"}}, "live games"),
        ({"options": {"game": "conflux", "pack": 7}}, "no such pack"),
    ],
)
def test_a_party_that_cannot_be_played_is_refused_with_the_cause(ada, body, cause):
    reply = ada.post("/parties", json=body)
    assert reply.is_client_error
    assert cause in reply.json()["message"]
    assert ada.ok("GET", "/parties") == {"parties": []}


def test_a_stream_brings_each_change_and_of_a_guess_only_the_count(club, ada):
    party = open_party(ada)
    bo, cy, di = (join_as_guest(club, party, name) for name in ("Bo", "Cy", "Di"))
    game = {"id": ada.ok("POST", f"{party}/next")["game_id"]}
    topic = f"party:{party[-4:]}"
    with streaming(club.client(), topic) as stage, streaming(di, topic) as phone:
        assert next(stage)["party"] == club.client().ok("GET", party)
        assert next(phone)["party"] == di.ok("GET", party)
        (bo if bo.show(game)["legal"] else cy).pick(game, *club.squares(game, "900"))
        assert next(stage)["party"]["on_stage"]["round"] == 1
        assert next(phone)["party"]["you"]["may_guess"]

        phrase = club.deal(game).phrase
        di.ok("POST", f"{party}/guesses", {"text": phrase})
        counted, own = next(stage), next(phone)
        assert counted == {"topic": topic, "revision": own["party"]["revision"], "guesses": 1}
        assert own["party"]["you"]["has_guessed"]
        assert phrase.lower() not in json.dumps(own).lower()


def test_a_program_in_a_team_is_told_of_its_turn_and_again_after_a_pause(club, ada, bo, cy):
    party, robby = open_party(ada, "teams", {"game": "flut"}), club.guest("Robby")
    for player in (bo, cy, robby):
        player.ok("POST", f"{party}/join")
    game = {"id": ada.ok("POST", f"{party}/next")["game_id"]}
    with robby.stream("GET", "/me/events") as response:
        turns = events_in(response)
        bo.fill(game, "a1")
        cy.fill(game, "b1")
        assert next(turns)["seq"] == 2
        ada.ok("PATCH", party, {"paused": True})
        assert robby.refused_move(game, "fill", bucket="c1") == (409, "paused")
        ada.ok("PATCH", party, {"paused": False})
        assert not next(turns)["paused"]
