"""The routes for reports, blocks and who is here."""

from urllib.parse import quote


def test_a_post_is_reported_to_the_owners(ada, bo, club):
    post = bo.ok("POST", "/wall", {"text": "Rude"})
    path = f"/posts/{post['id']}/reports"
    assert club.client().refused("POST", path) == (401, "unauthorized")
    assert ada.post(path, json={"reason": "Very"}).status_code == 204
    assert ada.post(path).status_code == 204
    assert ada.refused("GET", "/reports") == (403, "forbidden")
    assert ada.refused("DELETE", f"/reports/{post['id']}") == (403, "forbidden")
    club.sql("UPDATE accounts SET owner = true WHERE name = 'Ada'")
    ((number,),) = club.sql("SELECT id FROM accounts WHERE name = 'Bo'")
    reporter = {"name": "Ada", "reason": "Very", "at": post["at"]}
    report = {"post": post, "author": number, "reporters": [reporter]}
    assert ada.ok("GET", "/reports") == {"reports": [report], "total": 1}
    assert ada.delete(f"/reports/{post['id']}").status_code == 204
    assert ada.ok("GET", "/reports") == {"reports": [], "total": 0}


def test_a_player_with_an_awkward_name_is_here_is_blocked_and_hides(ada, club):
    name = "AC/DC? 100%"
    other, path = club.guest(name), f"/me/blocks/{quote(name, safe='')}"
    game = other.open("flut")
    walls = ("/wall", f"/games/{game['id']}/wall")
    for wall in walls:
        other.ok("POST", wall, {"text": "Rude"})
    only_them = f"/here?name={quote(name)}"
    assert ada.ok("GET", only_them) == {"players": [{"name": name, "playing": False}], "total": 1}

    assert ada.put(path).status_code == 204
    assert ada.ok("GET", "/me/blocks") == {"blocks": [{"name": name}]}
    assert [ada.ok("GET", wall)["posts"] for wall in walls] == [[], []]
    assert ada.delete(path).status_code == 204
    assert ada.ok("GET", "/here")["total"] == 2

    assert other.ok("PUT", "/me/visibility", {"hidden": True}) == {"hidden": True}
    assert other.ok("GET", "/me/visibility") == {"hidden": True}
    assert club.client().ok("GET", only_them) == {"players": [], "total": 0}
