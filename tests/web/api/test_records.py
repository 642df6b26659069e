"""Stepping through a record."""

from tests.samples import CONFLUX


def test_a_long_record_comes_back_whole_with_a_view_for_each_move(home):
    misses = [
        {"seat": n // 2 % 2, "action": "pick", "square": 1 + n % 2, "at": "2027-01-05T20:00:00Z"}
        for n in range(120)
    ]
    replay = home.ok("POST", "/replays", CONFLUX | {"moves": misses, "note": "private"})
    assert [view["seq"] for view in replay["views"]] == list(range(121))
    assert replay["record"]["moves"] == misses
    assert "note" not in replay["record"]
    late_fault = CONFLUX | {"moves": [*misses, misses[-1]]}
    assert home.post("/replays", json=late_fault).json()["move"] == 121
