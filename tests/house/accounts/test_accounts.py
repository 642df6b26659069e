import pytest

from tidehall.house.accounts import accounts
from tidehall.store.tables import metadata

PASSWORD = "corrèct horse"


@pytest.fixture
def member(ada):
    ada.ok("PUT", "/me/password", {"new_password": PASSWORD})
    return ada


def credentials(name="Ada", password=PASSWORD):
    return {"name": name, "password": password}


def test_a_public_house_signs_nobody_in_by_itself(club):
    anyone = club.client()
    assert anyone.refused("POST", "/games", {"game": "flut"}) == (401, "unauthorized")
    assert anyone.refused("POST", "/session", credentials("Home", "")) == (401, "unauthorized")
    assert anyone.refused("POST", "/guests", {"name": "home"}) == (409, "name_taken")


@pytest.mark.parametrize(
    ("name", "same"), [("Юрий", "ЮРИЙ"), ("Σοφίας", "ΣΟΦΊΑΣ"), ("李明", " 李明")]
)
def test_names_in_any_script_are_unique_ignoring_case(club, name, same):
    assert club.guest(name).ok("GET", "/me")["name"] == name
    assert club.client().refused("POST", "/guests", {"name": same}) == (409, "name_taken")


def test_a_password_keeps_a_guests_name_and_games(club, member):
    game = member.open("flut")
    decomposed = "corre\N{COMBINING GRAVE ACCENT}ct horse"
    elsewhere = club.client(
        club.client().ok("POST", "/session", credentials("ADA", decomposed))["token"]
    )
    assert elsewhere.ok("GET", "/me") == {
        "name": "Ada",
        "guest": False,
        "muted": False,
        "bot": False,
    }
    assert [each["id"] for each in elsewhere.ok("GET", "/games")["games"]] == [game["id"]]
    assert club.sql("SELECT password_hash FROM accounts WHERE name = 'Ada'")[0][0].startswith(
        "$argon2id$"
    )


def test_a_browser_gets_a_cookie_that_scripts_cannot_read_and_signing_out_ends_it(club):
    browser = club.client()
    response = browser.post("/guests", json={"name": "Ada", "cookie": True})
    assert response.json() == {"token": None, "name": "Ada"}
    assert {"HttpOnly", "SameSite=lax"} <= set(response.headers["Set-Cookie"].split("; "))
    token = browser.cookies["tidehall"]
    browser.ok("DELETE", "/session")
    assert club.client(token).refused("GET", "/me") == (401, "unauthorized")


def test_changing_the_password_needs_the_old_one_and_ends_other_sign_ins(club, member):
    other = club.client(club.client().ok("POST", "/session", credentials())["token"])
    change = {"password": "wrong", "new_password": "another one"}
    assert member.refused("PUT", "/me/password", change) == (403, "forbidden")
    member.ok("PUT", "/me/password", change | {"password": PASSWORD})
    assert other.refused("GET", "/me") == (401, "unauthorized")
    assert member.ok("GET", "/me")["name"] == "Ada"


def test_a_short_password_is_refused(ada):
    assert ada.refused("PUT", "/me/password", {"new_password": "1234567"}) == (422, "bad_request")


def test_wrong_passwords_are_limited_and_the_limit_passes(club, member, clock):
    anyone = club.client()
    refusals = [
        anyone.refused("POST", "/session", credentials(password="no"))[0] for _ in range(11)
    ]
    assert refusals == [401] * 10 + [429]
    assert anyone.post("/session", json=credentials()).headers["Retry-After"] == "60"
    clock.advance(seconds=60)
    assert anyone.ok("POST", "/session", credentials())["name"] == "Ada"


def test_an_api_token_works_until_it_is_revoked_and_is_never_shown_again(club, ada, bo):
    made = ada.ok("POST", "/me/tokens", {"label": "my bot"})
    program = club.client(made["token"])
    assert made["token"] not in str(
        [program.ok("GET", "/me/tokens"), club.sql("SELECT * FROM tokens")]
    )
    assert bo.refused("DELETE", f"/me/tokens/{made['id']}") == (404, "not_found")
    ada.ok("DELETE", f"/me/tokens/{made['id']}")
    assert program.refused("GET", "/me") == (401, "unauthorized")


def test_api_tokens_are_limited(ada):
    for number in range(accounts.MAX_API_TOKENS):
        ada.ok("POST", "/me/tokens", {"label": f"bot {number}"})
    assert ada.refused("POST", "/me/tokens", {"label": "one more"}) == (429, "too_many")


def test_an_export_holds_games_and_posts_but_no_running_games_secrets(club, ada, bo):
    ada.fill(ada.open("flut", bo), "c3")
    conflux = ada.open("conflux", bo)
    ada.ok("POST", "/wall", {"text": "Hello"})
    export = ada.ok("GET", "/me/export")
    assert [record["moves"][0]["bucket"] for record in export["records"]] == ["c3"]
    assert [post["text"] for post in export["posts"]] == ["Hello"]
    assert [view["id"] for view in export["unfinished_conflux"]] == [conflux["id"]]
    assert club.deal(conflux).phrase not in str(export)


def test_deleting_an_account_resigns_its_games_and_leaves_its_name_nowhere(club, member, bo, cy):
    member.move(member.start("conflux", "Ada", None), "resign")
    bo.move(member.open("conflux", bo), "resign")
    running, waiting = member.open("flut", bo, pace="daily"), cy.open("flut", member, seats=3)
    member.ok("POST", "/wall", {"text": "Goodbye"})
    assert member.refused("DELETE", "/me", {"password": "wrong"}) == (403, "forbidden")
    member.ok("DELETE", "/me", {"password": PASSWORD})

    assert member.refused("GET", "/me") == (401, "unauthorized")
    assert bo.show(running)["winners"] == [1]
    assert [player["name"] for player in cy.show(waiting)["players"]] == ["Cy", None, None]
    for table in metadata.tables:
        values = {str(value) for row in club.sql(f"SELECT * FROM {table}") for value in row}
        assert not values & {"Ada", "ada", "Goodbye"}, table
    assert club.guest("Ada").ok("GET", "/games?status=over")["games"] == []
