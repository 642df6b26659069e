from playwright.sync_api import expect


def test_the_first_help_asks_then_a_hint_is_marked_and_a_move_is_undone(screen, home):
    game = home.fill(home.start("flut", "Ada", "Bo", width=3, height=3), "a1", "b1", "a1", "b1")
    page = screen.open(game)
    screen.button("Hint").click()
    screen.button("Cancel").click()
    assert not home.show(game)["practice"]
    screen.button("Hint").click()
    screen.button("Practise").click()
    expect(page.locator(".advised")).to_have_attribute("data-bucket", "a1")
    screen.hear("The coach would fill a1.")
    screen.button("Undo").click()
    expect(page.get_by_role("heading", name="Bo’s turn")).to_be_visible()
    expect(page.locator(".advised")).to_have_count(0)
    assert home.show(game)["seq"] == 3


def test_the_replay_of_a_practice_game_shows_no_points_either(screen, home):
    game = home.fill(home.start("flut", "Ada", "Bo", width=3, height=3), "a1", "b1", "a1", "b1")
    screen.open(game)
    screen.button("Hint").click()
    screen.button("Practise").click()
    expect(screen.page.locator(".advised")).to_be_visible()
    home.move(game, "resign")
    page = screen.visit(f"/games/{game['id']}/replay")
    screen.button("To the end").click()
    expect(page.locator(".result")).to_contain_text("not scored: a practice game")


def test_a_game_online_offers_no_help(club, ada, bo, open_screen):
    screen = open_screen(club).sign_in_as(ada)
    screen.open(ada.open("flut", bo))
    expect(screen.button("Resign")).to_be_visible()
    expect(screen.button("Hint").or_(screen.button("Undo"))).to_have_count(0)


def test_undo_after_a_lost_reply_takes_back_one_turn(screen, home):
    game = home.fill(home.start("flut", "Ada", "Bo"), "a1", "b1", "c1", "d1")
    home.act(game, "undo")
    page = screen.page
    page.route("**/events?*", lambda route: None)
    page.route("**/undo", lambda route: (route.fetch(), route.abort()), times=1)
    screen.open(game)
    screen.button("Undo").click()
    page.get_by_text("The server cannot be reached.").wait_for()
    screen.button("Undo").click()
    expect(page.get_by_role("heading", name="Ada’s turn")).to_be_visible()
    assert home.show(game)["seq"] == 2

    # As when a bot has replied, the game is further on than the page knows.
    home.fill(game, "e1", "e5")
    with page.expect_response(lambda reply: reply.url.endswith("/undo") and reply.ok):
        screen.button("Undo").click()
    assert home.show(game)["seq"] == 3
