from playwright.sync_api import expect


def test_the_level_chosen_at_home_is_the_opponents_and_is_remembered(screen, home):
    page = screen.visit("/")
    poster = page.get_by_role("region", name="Flut!")
    poster.get_by_label("The computer’s level").select_option("hard")
    poster.get_by_role("button", name="Play the computer").click()
    assert home.show(screen.game())["players"][1]["bot"] == "hard"
    expect(page.locator(".players")).to_contain_text("Hard")
    expect(screen.visit("/new/flut").get_by_label("Player 2: level")).to_have_value("hard")


def test_a_game_is_resumed_from_the_home_page_and_can_be_discarded_there(screen, home):
    home.fill(home.start("flut", "Ada", "Bo"), "b2")
    page = screen.visit("/")
    page.get_by_role("link", name="Bo’s turn").click()
    expect(screen.bucket("b2")).to_have_accessible_name("b2, one third, Ada.")
    page.go_back()
    screen.button("Discard").click()
    page.get_by_role("dialog").get_by_role("button", name="Discard").click()
    expect(page.get_by_role("heading", name="Resume")).to_have_count(0)


def test_names_given_during_a_game_are_used_for_the_next(screen):
    page = screen.visit("/")
    play = page.get_by_label("Flut!").get_by_role("button", name="Play the computer")
    play.click()
    screen.button("Names").click()
    page.get_by_label("Player 1").fill("Ada")
    screen.button("Save").click()
    expect(page.locator(".players tbody th").first).to_have_text("Ada")
    screen.link("Play").click()
    play.click()
    expect(page.locator(".players tbody th").first).to_have_text("Ada")


def test_play_a_friend_keeps_a_longer_time_to_solve(screen, home):
    page = screen.visit("/new/conflux")
    page.get_by_label("60 s").check()
    screen.link("Play").click()
    page.get_by_label("CONFLUX").get_by_role("button", name="Play a friend").click()
    assert home.show(screen.game())["solve_seconds"] == 60
