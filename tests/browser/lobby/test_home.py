from playwright.sync_api import expect

PHONE = {"width": 390, "height": 844}


def expect_both_games_on_the_first_screen(screen):
    """In English, and then in German."""
    page = screen.page
    for main in "Play the computer", "Gegen Computer":
        for game in "CONFLUX", "Flut!":
            poster = page.get_by_role("region", name=game, exact=True)
            expect(poster.get_by_role("button").first).to_contain_text(main)
            expect(poster.locator("a, button, select")).to_have_count(2)
            expect(poster).to_be_in_viewport(ratio=0.99)
        page.locator("footer [lang]").dispatch_event("click")


def test_a_new_visitor_to_a_private_house_sees_both_games_and_chooses_a_level(screen, home):
    screen.page.set_viewport_size(PHONE)
    page = screen.visit("/")
    expect_both_games_on_the_first_screen(screen)
    screen.more_ways("Flut!").get_by_label("The computer’s level").select_option("hard")
    screen.answer("Close")
    page.get_by_role("button", name="Play the computer Mako · Hard").click()
    assert home.show(screen.game())["players"][1]["bot"] == "hard"
    offer, game = page.get_by_role("link", name="First time?"), screen.game()
    expect(offer).to_be_in_viewport(ratio=0.99)
    offer.click()
    expect(screen.link("Leave the lesson")).to_have_attribute("href", f"/games/{game['id']}")
    expect(screen.navigate("/new/flut").get_by_label("Player 2: level")).to_have_value("hard")


def test_a_public_home_offers_company_when_there_is_some_and_leads_with_what_waits(
    club, clock, open_screen
):
    screen = open_screen(club, viewport=PHONE)
    page = screen.visit("/")
    expect_both_games_on_the_first_screen(screen)
    headings = page.locator("main h2")
    expect(headings).to_have_text(["Today’s puzzles", "CONFLUX", "Flut!", "Game night"])
    main = page.locator(".poster .primary").last
    before = main.bounding_box(), main.inner_text()

    ada, bo = club.guest("Ada"), club.guest("Bo")
    bo.open("flut")
    screen.pass_time(4)
    expect(page.get_by_label("Flut!").get_by_role("button", name="Play online")).to_be_visible()
    assert (main.bounding_box(), main.inner_text()) == before

    ada.open("flut", bo, pace="daily")
    clock.advance(seconds=1)
    ada.start("flut", "Kim", "Al")
    ada.fill(ada.open("flut", bo, pace="daily"), "a1")
    invited = [{"kind": "person"}, {"kind": "invited", "name": "Ada"}]
    bo.ok("POST", "/games", {"game": "conflux", "players": invited})
    screen.sign_in_as(ada).visit("/")
    expect(headings.first).to_have_text("Waiting for you")
    waiting = ["Bo challenges you to CONFLUX", "Your turn", "Kim’s turn"]
    expect(page.locator(".for-you strong")).to_have_text(waiting)
    due = page.get_by_role("link", name="Your turn")
    expect(due).to_have_accessible_name("Your turn Table 01 · Bo 13 days left")
    expect(page.locator(".challenge-alert")).to_have_count(1)
    expect(page.locator(".for-others strong")).to_contain_text(["Next turn"])
    screen.hear(waiting[0])

    ada.fill_to_the_end(ada.start("flut", "Kim", "Al", width=3, height=3))
    expect(screen.navigate("/scores/flut").locator(".table .progress")).to_have_count(2)


def test_a_game_is_resumed_from_the_home_page_and_can_be_discarded_there(screen, home):
    home.move(home.start("conflux", "Ada", "Bo"), "resign")
    home.fill(home.start("flut", "Ada", "Bo"), "b2")
    page = screen.visit("/")
    expect(page.locator("main")).not_to_contain_text("champion")
    page.get_by_role("link", name="Bo’s turn").click()
    expect(screen.bucket("b2")).to_have_accessible_name("b2, one third, Ada. Newly filled.")
    page.go_back()
    screen.button("Discard").click()
    screen.answer("Discard")
    expect(page.get_by_role("heading", name="Waiting for you")).to_have_count(0)


def test_names_given_during_a_game_are_used_for_the_next(screen, home):
    page = screen.open(home.start("flut", "Player 1", None))
    screen.button("Names").click()
    page.get_by_label("Player 1").fill("Ada")
    screen.button("Save").click()
    expect(page.locator(".players tbody th").first).to_have_text("Ada")
    screen.link("Play").click()
    page.get_by_label("Flut!").get_by_role("button", name="Play the computer").click()
    expect(page.locator(".players tbody th").first).to_have_text("Ada")


def test_two_at_this_screen_keeps_a_longer_time_to_solve(screen, home):
    page = screen.visit("/new/conflux")
    page.get_by_label("60 s").check()
    screen.link("Play").click()
    screen.more_ways("CONFLUX")
    screen.answer("Two at this screen")
    assert home.show(screen.game())["solve_seconds"] == 60
