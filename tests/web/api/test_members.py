"""The routes of a club's owners."""

from tidehall.house.admin import members


def test_an_owner_keeps_order_and_nobody_else_can(club, ada, bo):
    club.run(members.change(club.house, "Ada", members.Changes(owner=True)))
    game = bo.move(ada.open("flut", bo), "resign")
    post = bo.ok("POST", "/wall", {"text": "Rude"})
    listed = ada.ok("GET", "/members?search=B")
    (member,) = listed["members"]
    assert (member["name"], member["guest"], member["has_mail"]) == ("Bo", True, False)
    assert listed["total"] == 1
    path, season = f"/members/{member['number']}", {"ledger": "live", "season": 1}
    for request in (
        ("GET", "/members"),
        ("PATCH", path, {"owner": True}),
        ("DELETE", path),
        ("GET", "/moderation/posts"),
        ("POST", f"/moderation/posts/{post['id']}/remove"),
        ("GET", "/moderation/games"),
        ("POST", f"/games/{game['id']}/void"),
        ("POST", "/seasons", season),
        ("GET", "/club/log"),
    ):
        assert bo.refused(*request) == (403, "forbidden")
        assert club.client().refused(*request) == (401, "unauthorized")

    changed = ada.ok("PATCH", path, {"name": "Bob", "standing": "muted"})
    assert changed == member | {"name": "Bob", "standing": "muted"}
    assert ada.refused("PATCH", path, {"name": "ADA"}) == (409, "name_taken")
    assert ada.refused("PATCH", path, {"name": ""}) == (422, "bad_name")
    assert ada.refused("PATCH", path, {"standing": "deleted"}) == (422, "bad_request")
    assert ada.ok("GET", "/moderation/posts")["posts"] == [
        post | {"name": "Bob", "number": member["number"]}
    ]
    ada.ok("POST", f"/moderation/posts/{post['id']}/remove")
    assert ada.ok("GET", "/wall")["posts"] == []

    voided = ada.ok("POST", f"/games/{game['number']}/void")
    assert voided == {"number": game["number"], "names": ["Ada", "Bob"], "damaged": False}
    (found,) = ada.ok("GET", "/moderation/games?search=bob")["games"]
    assert (found["id"], found["status"], found["voided"]) == (game["id"], "over", True)

    started = ada.ok("POST", "/seasons", season)
    assert (started["live"]["season"], started["daily"]["season"]) == (2, 1)
    assert ada.ok("POST", "/seasons", season) == started == bo.ok("GET", "/seasons")

    ada.ok("DELETE", path)
    assert ada.refused("DELETE", path) == (404, "not_found")
    entries = ada.ok("GET", "/club/log")["entries"]
    assert [(each["owner"], each["action"], each["member"]) for each in entries] == [
        ("Ada", "delete", "(deleted)"),
        ("Ada", "new_season", None),
        ("Ada", "void", None),
        ("Ada", "remove_post", "(deleted)"),
        ("Ada", "mute", "(deleted)"),
        ("Ada", "rename", "(deleted)"),
        (None, "promote", "Ada"),
    ]
    assert ada.refused("DELETE", "/me") == (409, "last_owner")
