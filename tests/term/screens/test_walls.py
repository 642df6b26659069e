from tests.term.emulator import line_by_line

CLOSED = "Only the players can write here until the game is over."


def test_an_open_wall_gains_posts_and_loses_those_of_a_deleted_account(bo, cy, caller):
    bo.ok("POST", "/wall", {"text": "Soon gone"})
    caller.press("w", "Bo: Soon gone")
    cy.ok("POST", "/wall", {"text": "Staying"})
    caller.sees("Cy: Staying")
    bo.ok("DELETE", "/me")
    caller.until(lambda: "Soon gone" not in caller.text and "Cy: Staying" in caller.text)


def test_a_spectator_at_conflux_is_told_at_once_that_the_wall_is_the_players(bo, cy, caller):
    bo.open("conflux", cy)
    caller.press("o1", "W:all").press("w", CLOSED).sees("G:lobal wall")
    assert "W:rite" not in caller.text
    caller.press("wg", "W:rite").press("wHello\r", "Ada: Hello")


def test_a_player_writes_on_it(member, bo, caller):
    game = member.open("conflux", bo)
    caller.press("g1w", "This game's wall").press("wGood luck\r", "Ada: Good luck")
    posts = bo.ok("GET", f"/games/{game['id']}/wall")["posts"]
    assert [post["text"] for post in posts] == ["Good luck"]


def test_line_by_line_a_new_post_does_not_read_the_wall_out_again(club, member, bo):
    with line_by_line(club) as caller:
        caller.press("w\r", "Nothing is written here yet.")
        bo.ok("POST", "/wall", {"text": "Hello"})
        caller.press("x\r", "Type one of")
    assert caller.text.count("Global wall") == 1


def test_a_post_is_reported_and_its_author_blocked_by_the_number_shown(club, bo, cy, caller):
    rude = bo.ok("POST", "/wall", {"text": "Rude"})
    caller.press("w", "R reports a message.").press("r", "Report which message?")
    cy.ok("POST", "/wall", {"text": "Meanwhile"})
    caller.press("1\r", "Reason").press("Very\r", "The message is reported.").sees("Cy: Meanwhile")
    assert list(club.sql("SELECT post_id, reason FROM reports")) == [(rude["id"], "Very")]
    caller.press("b2\r", "Block Bo?").press("y\r", "U lists those you blocked.")
    assert "Rude" not in caller.text
    caller.press("u", "Blocked players").press("u1\r", "Bo: Rude")
