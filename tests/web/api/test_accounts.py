"""The routes for signing in and for looking after an account."""

import pytest

SIGN_IN = {"name": "Ada", "password": "correct horse"}


@pytest.fixture
def member(ada):
    assert ada.put("/me/password", json={"new_password": SIGN_IN["password"]}).status_code == 204
    return ada


def test_a_public_house_signs_nobody_in_by_itself(club):
    anyone, home = club.client(), {"name": "Home", "password": ""}
    assert anyone.refused("POST", "/games", {"game": "flut"}) == (401, "unauthorized")
    assert anyone.refused("POST", "/session", home) == (401, "unauthorized")
    assert anyone.refused("POST", "/guests", {"name": "home"}) == (409, "name_taken")


def test_a_password_keeps_a_guests_name_and_games(club, member):
    game = member.open("flut")
    elsewhere = club.client(club.client().ok("POST", "/session", SIGN_IN)["token"])
    me = {
        "number": 2,
        "name": "Ada",
        "guest": False,
        "muted": False,
        "bot": False,
        "owner": False,
        "reports": 0,
    }
    assert (elsewhere.ok("GET", "/me"), elsewhere.ok("GET", "/games")["games"]) == (me, [game])


def test_a_browser_gets_a_cookie_that_scripts_cannot_read_and_signing_out_ends_it(club):
    browser = club.client()
    response = browser.post("/guests", json={"name": "Ada", "cookie": True})
    assert response.json() == {"token": None, "name": "Ada"}
    assert {"HttpOnly", "SameSite=lax"} <= set(response.headers["Set-Cookie"].split("; "))
    token = browser.cookies["tidehall"]
    browser.ok("DELETE", "/session")
    assert club.client(token).refused("GET", "/me") == (401, "unauthorized")


def test_a_guests_cookie_is_replaced_only_on_request(club, member):
    browser = club.client()
    browser.ok("POST", "/guests", {"name": "Di", "cookie": True})
    for path, body in [("/guests", {"name": "Ed"}), ("/session", SIGN_IN)]:
        assert browser.refused("POST", path, body | {"cookie": True}) == (409, "other_account")
    assert browser.ok("GET", "/me")["name"] == "Di"
    browser.ok("POST", "/session", SIGN_IN | {"cookie": True, "replace_guest": True})
    assert browser.ok("GET", "/me")["name"] == SIGN_IN["name"]


def test_a_tab_that_shows_another_account_changes_nothing(club):
    browser, old_tab = club.client(), {"Tidehall-Account": "Di"}
    browser.ok("POST", "/guests", {"name": "Jörg", "cookie": True})
    game = browser.start("flut", "Jörg", "Al")
    for request in [
        ("DELETE", "/me", {"password": ""}),
        ("DELETE", "/session"),
        ("PUT", "/me/password", {"new_password": "another one"}),
        ("POST", f"/games/{game['id']}/moves", {"action": "resign"}),
    ]:
        assert browser.refused(*request, headers=old_tab) == (409, "other_account")
    assert browser.ok("GET", "/me", headers={"Tidehall-Account": "J%C3%B6rg"})["guest"]
    assert browser.show(game) == game


def test_changing_the_password_needs_the_old_one_and_keeps_only_this_sign_in(club, member):
    other = club.client(club.client().ok("POST", "/session", SIGN_IN)["token"])
    change = {"password": "wrong", "new_password": "another one"}
    assert member.refused("PUT", "/me/password", change) == (403, "forbidden")
    member.ok("PUT", "/me/password", change | {"password": SIGN_IN["password"]})
    assert (member.get("/me").status_code, other.get("/me").status_code) == (200, 401)


def test_too_many_wrong_passwords_are_told_how_long_to_wait(club, member):
    anyone = club.client()
    replies = [anyone.post("/session", json=SIGN_IN | {"password": "no"}) for _ in range(11)]
    assert [reply.status_code for reply in replies] == [401] * 10 + [429]
    assert replies[-1].headers["Retry-After"] == "60"


def test_an_api_token_is_shown_once_and_works_until_it_is_revoked(club, ada):
    made = ada.ok("POST", "/me/tokens", {"label": "my bot"})
    program = club.client(made.pop("token"))
    assert program.ok("GET", "/me/tokens") == {"tokens": [made]}
    ada.ok("DELETE", f"/me/tokens/{made['id']}")
    assert program.refused("GET", "/me") == (401, "unauthorized")


def test_an_export_is_one_json_object(ada, bo):
    ada.fill(ada.open("flut", bo), "c3")
    conflux, post = ada.open("conflux", bo), ada.ok("POST", "/wall", {"text": "Hello"})
    ada.ok("PUT", "/me/language", headers={"Accept-Language": "de"})
    export = ada.ok("GET", "/me/export")
    assert [record["moves"][0]["bucket"] for record in export["records"]] == ["c3"]
    assert (export["posts"], export["unfinished_conflux"]) == ([post], [conflux])
    assert export["preferences"]["language"] == "de"


def test_deleting_an_account_needs_its_password_if_it_has_one(member, bo):
    assert member.refused("DELETE", "/me", {"password": "wrong"}) == (403, "forbidden")
    member.ok("DELETE", "/me", {"password": SIGN_IN["password"]})
    bo.ok("DELETE", "/me")
    assert member.refused("GET", "/me") == bo.refused("GET", "/me") == (401, "unauthorized")
