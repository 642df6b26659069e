"""A game that starts from a position, on the text screen."""

import re


def levels(caller):
    """Each bucket's, in reading order."""
    return "".join(re.findall(r"[(+]([_123])[)+]", "".join(row[:45] for row in caller.rows[1:23])))


def test_it_is_shown_played_and_started_again_from_its_position(member, caller):
    daily = member.start("flut", "Ada", "Al", width=3, height=3, pace="daily")
    member.move(member.fill(daily, "a1", "c3"), "resign", seat=0)
    game = member.act(daily, "play-on", {"move": 2})
    caller.press("g1", "Your turn").sees("practice")
    assert levels(caller) == "1________"
    member.move(member.fill(game, "b2"), "resign")
    caller.sees("M: play again").press("m", "Your turn")
    assert levels(caller) == "1________"
