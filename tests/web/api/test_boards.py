"""The owners' routes for BBSes."""

from tidehall.house.bbs import boards, callers


def door_call(tx):
    key = callers.door_key("Harbour", 42, "Bob")
    return callers.let_in(tx, boards.of_door(tx, "Harbour"), "door", key, "Bob")


def test_only_an_owner_manages_boards_and_a_secret_is_given_once(club, ada):
    olga, call = club.first_owner(), club.run(club.house.write(door_call))
    added = olga.ok("POST", "/club/boards", {"name": "Harbour"})
    board = added["board"]
    path, unlink = f"/club/boards/{board['id']}", f"/club/callers/{call.caller_id}"
    for request in (
        ("GET", "/club/boards"),
        ("POST", "/club/boards", {"name": "Quay"}),
        ("PATCH", path, {"name": "Quay"}),
        ("POST", f"{path}/secret"),
        ("PUT", f"{path}/address", {"address": "192.0.2.7"}),
        ("DELETE", path),
        ("GET", f"{path}/callers"),
        ("DELETE", unlink),
    ):
        assert ada.refused(*request) == (403, "forbidden")
    assert olga.ok("GET", "/club/boards") == {"boards": [board], "rlogin": None}
    no_address = {"name": "Quay", "alias_field": 1}
    assert olga.refused("POST", "/club/boards", no_address) == (422, "bad_request")

    replace = f"{path}/secret?stamp={board['stamp']}"
    secret = olga.ok("POST", replace)["secret"]
    assert secret != added["secret"]
    assert olga.refused("POST", replace) == (409, "board_changed")

    (member,) = olga.ok("GET", "/members?search=Bob")["members"]
    assert olga.ok("GET", f"{path}/callers") == {"callers": member["callers"], "total": 1}
    olga.ok("DELETE", unlink)
    assert olga.ok("GET", f"{path}/callers")["total"] == 0
    for _ in range(2):
        olga.ok("DELETE", path)
    entries = olga.ok("GET", "/club/log")["entries"][:4]
    assert [(each["owner"], each["action"]) for each in entries] == [
        ("Olga", action)
        for action in ("remove_board", "unlink_caller", "board_secret", "add_board")
    ]
    assert secret not in str(entries)
