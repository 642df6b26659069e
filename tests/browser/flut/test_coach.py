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
    assert "The coach would fill a1." in screen.announced()
    screen.button("Undo").click()
    expect(page.get_by_role("heading", name="Bo’s turn")).to_be_visible()
    expect(page.locator(".advised")).to_have_count(0)
    assert home.show(game)["seq"] == 3


def test_a_game_online_offers_no_help(club, ada, bo, open_screen):
    screen = open_screen(club).sign_in_as(ada)
    screen.open(ada.open("flut", bo))
    expect(screen.button("Resign")).to_be_visible()
    expect(screen.button("Hint").or_(screen.button("Undo"))).to_have_count(0)


def test_the_review_shows_the_turning_point_and_the_better_move(screen, home):
    game = home.start("flut", "Ada", "Bo", width=4, height=4)
    page = screen.open(home.move(home.fill(game, "b2", "c2", "b2", "c2", "b2"), "resign", seat=1))
    screen.link("Review with the coach").click()
    expect(page.get_by_role("img", name="who stood better")).to_be_visible()
    page.get_by_role("button", name="Move 4:").click()
    better = home.ok("GET", f"/games/{game['id']}/review")["moments"][3]["best"]
    expect(page.locator(".mistaken")).to_have_attribute("data-bucket", "c2")
    expect(page.locator(".advised")).to_have_attribute("data-bucket", better)
    assert f"Bo filled c2. With {better}" in screen.announced()
