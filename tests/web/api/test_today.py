"""The routes of the day's puzzles, for programs and for browsers with or without a name."""

from tests.house.today.playing import winning_line, wrong_move
from tests.serving import serve
from tidehall import records
from tidehall.problems import collection

KEY = "puzzles.tidehall"
PASSWORD = "correct horse"


def tries_at(number):
    return f"/flut/problems/{number}/tries"


def solve(client):
    number = client.ok("GET", "/today")["flut"]["problem"]
    return client.ok("POST", tries_at(number), {"moves": winning_line(number)})


def stands(client):
    today = client.ok("GET", "/today")
    return today["flut"]["state"], today["streak"]


def test_a_program_plays_the_days_problem_in_a_private_house_without_a_token(home):
    today = home.ok("GET", "/today")
    assert (today["date"], today["next_at"]) == ("2027-01-05", "2027-01-06T00:00:00Z")
    assert (today["streak"], today["share"], today["conflux"]["state"]) == (0, None, "new")
    number = today["flut"]["problem"]
    shown = home.ok("GET", f"/flut/problems/{number}")
    assert (shown["number"], shown["grade"]) == (number, today["flut"]["grade"])
    position = records.Record.from_json(shown["record"]).replay()
    assert position.board == collection.problem(number).position.board

    line, moves, answer = winning_line(number), [], {"state": "going"}
    while answer["state"] == "going":
        moves.append(line[len(moves)])
        answer = home.ok("POST", tries_at(number), {"moves": moves})
        moves += answer["replies"]
    assert (answer["state"], answer["counted"], moves) == ("solved", True, line)
    # Any other try is still answered.
    again = home.ok("POST", tries_at(number), {"moves": [wrong_move(number)]})
    assert (again["state"], again["counted"]) == ("failed", False)
    assert stands(home) == ("solved", 1)
    assert "http" not in home.ok("GET", "/today")["share"]
    assert not home.cookies

    for missing in (0, collection.count() + 1):
        assert home.refused("GET", f"/flut/problems/{missing}") == (404, "not_found")
        assert home.refused("POST", tries_at(missing), {"moves": []}) == (404, "not_found")
    for bad in ({}, {"moves": "a1"}, {"moves": [1]}, {"moves": ["a1"] * 61}):
        assert home.refused("POST", tries_at(number), bad) == (422, "bad_request")
    beyond = home.post(tries_at(number), json={"moves": [*line, "a1"]})
    assert (beyond.status_code, beyond.json()["move"]) == (409, len(line) + 1)
    for path in ("/today", "/today/results"):
        assert home.ok("GET", f"{path}?date=0001-01-01")["date"] == "0001-01-01"
        assert home.refused("GET", f"{path}?date=9999-12-31") == (409, "not_yet")
        assert home.refused("GET", f"{path}?date=Monday") == (422, "bad_request")
    assert home.refused("POST", "/today/flut", {"date": "2027-01-04"}) == (409, "day_over")


def test_a_visitor_plays_without_a_name_takes_one_and_leaves_nothing_behind(club):
    browser = club.client()
    for path in ("/today", "/today/results"):
        reply = browser.get(path)
        assert reply.headers["cache-control"] == "no-store"
        assert "set-cookie" not in reply.headers
    assert club.sql("SELECT id FROM puzzlers") == []

    begun = browser.post("/today/flut")
    assert begun.headers["cache-control"] == "no-store"
    assert {"HttpOnly", "SameSite=lax", "Path=/"} < set(begun.headers["set-cookie"].split("; "))
    key, number = browser.cookies[KEY], begun.json()["number"]
    assert key not in str(club.sql("SELECT * FROM puzzlers"))
    going = browser.ok("POST", tries_at(number), {"moves": winning_line(number)[:1]})

    browser.ok("POST", "/guests", {"name": "Ada", "cookie": True})
    browser.ok("GET", "/me")
    assert KEY not in browser.cookies
    assert browser.ok("POST", "/today/flut")["moves"] == going["moves"]
    assert solve(browser)["counted"]
    assert browser.ok("GET", "/today/results")["flut"]["solvers"] == ["Ada"]
    share = browser.ok("GET", "/today", headers={"Accept-Language": "de"})["share"]
    assert share.endswith(f" {club.url}/today")

    browser.ok("PUT", "/me/password", {"new_password": PASSWORD})
    browser.ok("DELETE", "/session")
    assert stands(browser) == ("new", 0)
    assert club.client().ok("GET", "/today", headers={"Cookie": f"{KEY}={key}"})["streak"] == 0
    old_tab = {"Tidehall-Account": "Ada"}
    assert browser.refused("POST", "/today/flut", headers=old_tab) == (401, "unauthorized")

    # A try is stored only for someone who sends a key back.
    assert not browser.ok("POST", tries_at(number), {"moves": [], "give_up": True})["counted"]
    # A second try without the name does not replace the first.
    browser.ok("POST", tries_at(number), {"moves": [], "give_up": True})
    assert stands(browser) == ("failed", 1)
    browser.ok("POST", "/session", {"name": "Ada", "password": PASSWORD, "cookie": True})
    assert stands(browser) == ("solved", 1)
    assert KEY not in browser.cookies
    assert club.faults() == []


def test_a_browser_goes_on_with_whichever_key_it_kept_of_two_first_requests(club):
    first, second = club.client(), club.client()
    first.ok("POST", "/today/flut")
    second.ok("POST", tries_at(1), {"moves": []})
    assert solve(second)["counted"]
    assert stands(second) == ("solved", 1)
    # A cookie that the house cannot have set is replaced.
    reply = club.client().post("/today/flut", headers={"Cookie": f"{KEY}=short"})
    assert len(reply.cookies[KEY]) == 43


def test_a_house_by_invitation_has_no_puzzles_for_strangers_or_a_partys_guests(tmp_path, clock):
    with serve(tmp_path, clock, public={}, sign_up="invite") as club:
        olga, stranger = club.first_owner(), club.client()
        code = olga.ok("POST", "/parties", {"options": {"game": "conflux"}})["code"]
        guest = club.client(stranger.ok("POST", f"/parties/{code}/guests", {"name": "Al"})["token"])
        for request in (
            ("GET", "/today"),
            ("GET", "/today/results"),
            ("POST", "/today/flut"),
            ("GET", "/flut/problems/1"),
            ("POST", tries_at(1), {"moves": []}),
        ):
            assert stranger.refused(*request) == (401, "unauthorized")
            assert guest.refused(*request) == (403, "forbidden")
        assert solve(olga)["counted"]


def test_a_house_under_a_path_has_a_cookie_of_its_own(tmp_path, clock):
    with serve(tmp_path, clock, public={"public_url": "https://club.example/games"}) as club:
        browser, route = club.client(), f"{club.url}/games/api/v1/today"
        reply = browser.post(f"{route}/flut", headers={"Host": "club.example"})
        cookie, *attributes = reply.headers["set-cookie"].split("; ")
        assert cookie.startswith(f"{KEY}.games=")
        assert {"Path=/games", "Secure"} < set(attributes)
        of_the_house_above = cookie.replace(f"{KEY}.games", KEY)
        for sent, state in ((cookie, "going"), (of_the_house_above, "new")):
            assert browser.ok("GET", route, headers={"Cookie": sent})["flut"]["state"] == state
