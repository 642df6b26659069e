"""A tournament's page, for a player on a phone and for whoever directs."""

from playwright.sync_api import expect

from tests.browser.screen import PHONE


def tournament_of(director, players, **setup):
    wanted = {"name": "The Cup", "format": "swiss", "options": {"game": "flut"}, **setup}
    path = f"/tournaments/{director.ok('POST', '/tournaments', wanted)['id']}"
    for player in players:
        player.ok("POST", f"{path}/join")
    return path


def enter(director, path, **places):
    """The result of these players' latest game."""
    games = [game for each in director.ok("GET", path)["rounds"] for game in each["games"]]
    *_, game = (each for each in games if set(each["players"]) == set(places))
    body = {"places": [places[name] for name in game["players"]]}
    director.ok("PUT", f"{path}/results/{game['id']}", body)


def test_a_latecomer_joins_by_the_short_link_withdraws_and_sees_what_each_round_gave(
    club, open_screen
):
    olga = club.guest("Olga")
    others = [club.guest("Bo"), club.guest("Cy")]
    path = tournament_of(olga, others, rounds=3)
    olga.ok("POST", f"{path}/join")
    [first] = olga.ok("POST", f"{path}/start")["rounds"]
    (winner, loser), [lucky] = first["games"][0]["players"], first["byes"]
    screen = open_screen(club, **PHONE)
    page = screen.visit(path.replace("tournaments", "t").upper())
    own = page.locator(".own-part")
    expect(own).to_contain_text("You play from round 2, and start with ½ point")
    assert page.url.endswith(path)

    screen.button("Join the tournament").click()
    screen.give_name("Ada", "Come in")
    expect(own.get_by_role("heading")).to_have_text("You are in")
    expect(own.locator(".where")).to_have_text("Round 1 of 3 · ½ point")
    expect(page.locator("td.place")).to_have_text(["–"] * 4)
    enter(olga, path, **{winner: 1, loser: 2})
    expect(own.get_by_role("timer")).to_contain_text("Round 2 begins in")
    [_, second] = olga.ok("POST", f"{path}/next")["rounds"]
    [game] = [each for each in second["games"] if "Ada" in each["players"]]
    assert set(game["players"]) == {"Ada", loser}
    expect(own.get_by_role("link")).to_have_attribute("href", f"/games/{game['id']}")

    screen.button("Withdraw from the tournament").click()
    expect(page.get_by_role("dialog")).to_contain_text("You lose your unfinished game.")
    screen.answer("Yes, withdraw")
    expect(screen.button("Come back")).to_be_visible()
    expect(page.locator("tr[aria-current=true]")).to_contain_text("Ada withdrawn")
    enter(olga, path, **{"Ada": 1, loser: 2})
    enter(olga, path, **{lucky: 1, winner: 2})
    olga.ok("POST", f"{path}/finish")
    expect(own).to_contain_text("You finish in place 2 of 4, with 1½ points.")
    expect(own.locator("[data-place='1']")).to_contain_text(lucky)

    page.get_by_role("row", name="Ada").locator(".total").click()
    expect(page.get_by_role("dialog").locator("tbody tr, tfoot tr")).to_have_text(
        ["1Joined late½", f"2{loser}Entered by the director11 × 0 = 0", "Total1½0"]
    )
    last_words = f"{lucky} wins the tournament"
    assert screen.hear(last_words).endswith(last_words)
    page.keyboard.press("Escape")
    expect(page.locator(".tournament-about")).not_to_contain_text("You are called")

    path = tournament_of(olga, [olga, *others], options={"game": "flut", "seats": 3})
    olga.ok("POST", f"{path}/start")
    enter(olga, path, Olga=1, Bo=2, Cy=3)
    expect(screen.navigate(path).locator("td.total")).to_have_text(["1", "0.5", "0"])


def test_an_owner_steps_in_on_a_league_and_the_standings_explain_their_ties(
    club, clock, open_screen
):
    olga, people = (
        club.guest("Olga"),
        {name: club.guest(name) for name in ["Ada", "Bo", "Cy", "Di"]},
    )
    path = tournament_of(olga, people.values(), format="league", occasion="season")
    olga.ok("POST", f"{path}/start")
    clock.advance(days=7)
    club.catch_up()
    screen = open_screen(club).sign_in_as(club.first_owner("Otto"))
    page = screen.visit(path)
    dialog = page.get_by_role("dialog")
    expect(screen.button("Pause")).to_be_hidden()
    page.get_by_text("Step in").click()
    expect(page.locator(".director-panel")).to_contain_text("2 games were not played")

    screen.button("Decide the result of Ada and Di").click()
    screen.answer("Save")
    expect(dialog.get_by_role("alert")).to_have_text("Choose a result first.")
    dialog.get_by_label("Di wins").check()
    # The director is quicker, and the dialog says so.
    enter(olga, path, Ada=1, Di=1)
    expect(dialog).to_contain_text("It is now: Ada ½, Di ½.")
    screen.answer("Save")
    expect(page.locator(".director-panel")).to_contain_text("1 game was not played")

    screen.button("Decide the result of Bo and Cy").click()
    screen.answer("Play it again")
    page.get_by_role("dialog", name="played again").get_by_text("Play it again").click()
    expect(dialog).to_have_count(0)
    assert olga.ok("GET", path)["rounds"][0]["games"][1]["state"] == "gathering"
    screen.double_press(screen.button("Pause"), between=screen.button("Go on").wait_for)
    screen.button("Games and tie-breaks of Cy").click()
    screen.answer("Remove from the tournament")
    screen.answer("Remove")
    screen.answer("Take back into the tournament")
    expect(screen.button("Remove from the tournament")).to_be_visible()
    assert olga.ok("GET", path)["paused"]
    page.keyboard.press("Escape")

    olga.ok("PATCH", path, {"paused": False})
    enter(olga, path, Ada=1, Bo=2)
    enter(olga, path, Cy=1, Di=2)
    olga.ok("POST", f"{path}/next")
    enter(olga, path, Cy=1, Ada=2)
    enter(olga, path, Bo=1, Di=2)
    enter(olga, path, Bo=1, Cy=2)
    page.get_by_label("Cross-table").check()
    # Each row has the place, the name, the points, and the results against the others in order.
    rows = page.locator(".cross-table tbody tr")
    expect(rows).to_have_text(["1Bo2101", "2Cy2011", "3Ada1100", "4Di1001"])
    rows.get_by_role("button", name="Ada").click()
    comparisons = dialog.locator(".verdict li")
    expect(comparisons).to_have_text(["Ahead of Di by Sonneborn-Berger: 2 to 1."])
    enter(olga, path, Ada=1, Di=1)
    enter(olga, path, Bo=1, Cy=1)
    expect(comparisons).to_have_text(
        ["Ahead of Bo by the games between those tied: 1 to 0. Sonneborn-Berger is equal, at 1.75."]
    )
    page.keyboard.press("Escape")

    screen.button("Name and listing").click()
    dialog.get_by_label("Unlisted").check()
    screen.answer("Save")
    expect(dialog).to_have_count(0)
    assert not olga.ok("GET", path)["listed"]
    olga.ok("PATCH", path, {"name": "The <b>Plate"})
    latest = screen.navigate("/club/log").locator("main li").first
    expect(latest).to_contain_text("Changed a tournament · The <b>Plate")


def test_a_director_is_told_of_newcomers_moved_dates_and_no_shows(club, clock, open_screen):
    olga, people = club.first_owner(), {name: club.guest(name) for name in ["Ada", "Bo", "Cy"]}
    olga.ok("PATCH", "/club", {"sign_up": "invite"})
    daily = {"occasion": "season", "options": {"game": "flut", "pace": "daily"}}
    path = tournament_of(
        olga, [olga, *people.values()], format="league", first_day="2027-01-18", **daily
    )
    screen = open_screen(club).sign_in_as(olga)
    page = screen.visit(path)
    expect(screen.link("Make an invitation")).to_have_attribute("href", "/club")
    screen.button("Start early: 3 rounds").click()
    expect(page.get_by_role("dialog")).to_contain_text("move too. Round 2 begins on Tue, Jan 12.")
    screen.answer("Start")
    expect(page.locator(".own-part")).to_contain_text("Round 2 begins on Tue, Jan 12.")

    path = tournament_of(olga, people.values(), format="league")
    [game] = olga.ok("POST", f"{path}/start")["rounds"][0]["games"]
    present, absent = game["players"]
    people[present].fill(game, "a1")
    clock.advance(minutes=5, seconds=1)
    club.catch_up()
    tag = screen.navigate(path).get_by_role("row", name=absent).locator(".tag")
    expect(page.locator(".tournament-standings .tag")).to_have_text(["missed last game"])
    screen.button(f"Remove {absent}").click()
    screen.answer("Remove")
    expect(tag).to_have_text("removed")
    olga.ok("PATCH", path, {"paused": True})
    expect(page.locator(".own-part")).to_contain_text("until you go on")
