from tests.term.sample import PASSWORD


def test_an_owner_closes_the_house_and_invites_a_person_and_a_program(club, ada):
    olga, stranger = club.first_owner(), club.client()
    for method, path in [("GET", "/club"), ("GET", "/invitations"), ("POST", "/invitations")]:
        assert ada.refused(method, path) == (403, "forbidden")
    wanted = {"name": "Chess Corner", "welcome": "Mondays at 8.", "sign_up": "invite"}
    assert olga.ok("PATCH", "/club", wanted) == wanted | {"fixed": []}
    assert stranger.ok("GET", "/house").items() >= (wanted | {"owners": []}).items()
    for bad in ({"uses": 0}, {"days": 366}, {"uses": "2"}):
        assert olga.refused("POST", "/invitations", bad) == (422, "bad_request")

    made = olga.ok("POST", "/invitations", {"uses": 3, "days": 2})
    assert made["url"] == f"{club.url}/invite/{made['code']}"
    assert (
        olga.get(f"/invitations/{made['id']}/code.svg").headers["content-type"] == "image/svg+xml"
    )
    for path, name in [("/guests", "Bo"), ("/bots", "Robby")]:
        token = stranger.ok("POST", path, {"name": name, "invitation": made["code"]})["token"]
        assert club.client(token).ok("GET", "/me")["name"] == name
    olga.ok("DELETE", f"/invitations/{made['id']}")
    late = {"name": "Cy", "invitation": made["code"]}
    assert stranger.refused("POST", "/guests", late) == (403, "bad_invitation")
    assert olga.ok("GET", "/invitations") == {"invitations": []}


def test_a_link_acts_only_when_it_is_posted_to_and_spares_a_guests_cookie(club, ada):
    olga, browser = club.first_owner(), club.client()
    [(number,)] = club.sql("SELECT id FROM accounts WHERE name = 'Ada'")
    link = olga.ok("POST", f"/members/{number}/sign-in-link")
    at = f"/links/{link['secret']}"
    assert browser.get(link["url"]).status_code == 200
    assert browser.ok("GET", at)["name"] == "Ada"
    browser.ok("POST", "/guests", {"name": "Cy", "cookie": True})
    wanted = {"cookie": True, "new_password": PASSWORD}
    assert browser.refused("POST", at, wanted) == (409, "other_account")
    browser.ok("POST", at, wanted | {"replace_guest": True})
    assert browser.ok("GET", "/me").items() >= {"name": "Ada", "guest": False}.items()
    assert browser.refused("GET", at) == (410, "link_used")
    assert browser.ok("POST", "/forgotten-password", {"name": "Ada"}) == {"mail": False}
    assert browser.ok("GET", "/house")["owners"] == ["Olga"]
