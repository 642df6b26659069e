from playwright.sync_api import expect

from tests.browser.conflux.games import solved


def test_rematch_leaves_the_old_games_date_as_it_was(screen, home, clock):
    old = home.move(home.start("flut", "Ada", "Bo"), "resign")
    clock.advance(days=3)
    page = screen.open(old)
    screen.button("Rematch").click()
    screen.button("Resign").wait_for()
    screen.navigate("/games")
    expect(page.locator(f"a[href$='{old['id']}'] time")).to_contain_text("Jan 5")


def test_rematch_starts_a_new_game_after_one_that_was_discarded_or_finished(screen, home):
    old = home.move(home.start("flut", "Ada", "Bo"), "resign")
    page = screen.page

    def rematch():
        screen.navigate(f"/games/{old['id']}")
        screen.button("Rematch").click()
        expect(page.locator(".turn h2")).to_contain_text("turn")
        return screen.game()

    discarded = home.act(old, "rematch")
    home.ok("DELETE", f"/games/{discarded['id']}")
    home.move(rematch(), "resign")
    assert home.show(rematch())["status"] == "running"


def test_rematch_is_offered_again_once_one_is_declined_or_over_but_never_at_a_party(
    club, open_screen, ada, bo
):
    old = bo.move(ada.open("flut", bo), "resign")
    screen = open_screen(club).sign_in_as(ada)
    page = screen.open(old)
    declined = bo.act(old, "rematch")
    screen.button("Decline").click()
    expect(screen.button("Rematch")).to_be_visible()

    bo.act(old, "rematch")
    second = ada.act(old, "rematch")
    expect(screen.link("To the next game")).to_be_visible()
    bo.move(second, "resign")
    screen.button("Rematch").click()
    expect(page.get_by_role("heading", name="A rematch is on offer")).to_be_visible()

    screen.navigate(f"/games/{declined['id']}")
    expect(page.locator(".failure")).to_contain_text("Rematch declinedAda has declined.")

    party = f"/parties/{ada.ok('POST', '/parties', {'options': {'game': 'conflux'}})['code']}"
    for name in ("Cy", "Di"):
        ada.ok("POST", f"{party}/members", {"name": name})
    game = ada.move({"id": ada.ok("POST", f"{party}/next")["game_id"]}, "resign")
    screen.navigate(f"/games/{game['id']}")
    expect(page.locator(".result .buttons > *")).to_have_text(["Scores"])


def test_challenge_again_goes_when_someone_else_takes_the_seat(club, open_screen, ada, bo, cy):
    game = ada.open("conflux", bo)
    winner, loser = (ada, bo) if game["due"] == [0] else (bo, ada)
    defence = winner.act(solved(club, winner, game), "continue", {"kind": "open"})
    screen = open_screen(club).sign_in_as(loser)
    screen.open(game)
    expect(screen.button("Challenge again")).to_be_visible()
    cy.act(defence, "join")
    expect(screen.link("Watch the next game")).to_be_visible()
    expect(screen.button("Challenge again")).to_have_count(0)


def test_accepting_the_offer_of_someone_who_has_left_says_why_no_game_starts(
    club, clock, open_screen, ada, bo
):
    old = bo.move(ada.open("flut", bo), "resign")
    bo.act(old, "rematch")
    clock.advance(minutes=25)
    screen = open_screen(club).sign_in_as(ada)
    page = screen.open(old)
    screen.button("Accept the rematch").click()
    expect(page.get_by_text("Whoever has left in the meantime is asked again.")).to_be_visible()
    expect(page.locator(".seated li")).to_contain_text(["Bo", "Ada"])
