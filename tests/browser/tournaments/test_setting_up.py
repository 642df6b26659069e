"""Making and changing a tournament, and finding one on the home page and in the list."""

from playwright.sync_api import expect

from tests.browser.screen import PHONE

CUP = {"name": "The <b>Cup", "format": "swiss", "rounds": 1, "options": {"game": "flut"}}


def arrive(screen, address):
    screen.page.wait_for_url(address)
    expect(screen.page.locator(".tournament-form, .home-tournaments")).to_have_count(0)
    screen.wait_for_content()


def test_a_visitor_sets_one_up_on_a_phone_and_changes_it_until_it_starts(club, open_screen):
    screen, anyone = open_screen(club, **PHONE), club.client()
    page = screen.visit("/new/tournament")
    suggestion = page.locator(".suggestion")
    expect(suggestion).to_contain_text("Swiss system: 5 rounds. The board is 6×6.About 1 hour 25")
    page.get_by_label("A season").check()
    page.get_by_role("slider").fill("6")
    expect(suggestion).to_contain_text("Everyone meets everyone twice: 10 rounds, one a week.")
    page.get_by_text("Format, board and more").click()
    page.get_by_label("Swiss").check()
    page.reload()
    expect(suggestion).to_contain_text("Swiss system: 4 rounds, one every 4 weeks.")
    screen.double_press(screen.button("Create the tournament"))
    screen.give_name("Ada", "Come in")
    arrive(screen, "**/tournaments/*")
    (made,) = anyone.ok("GET", "/tournaments")["tournaments"]
    path = f"/tournaments/{made['id']}"
    made = anyone.ok("GET", path)
    assert (made["name"], made["next_day"]) == ("Flut! Season, January 2027", "2027-01-11")
    assert (made["pace"], made["round_days"], made["wanted_rounds"]) == ("daily", 28, None)
    assert [each["name"] for each in made["standings"]] == ["Ada"]

    screen.navigate(f"{path}/edit")
    owner = club.first_owner()
    owner.ok("PATCH", path, {"name": "Renamed meanwhile"})
    page.get_by_label("An evening").check()
    screen.button("Rounds: less").click()
    expect(screen.button("Rounds: less").locator("+ output")).to_have_text("4")
    screen.button("Rounds: less").click()
    expect(suggestion).to_contain_text("several players may win every game")
    screen.button("Save").click()
    arrive(screen, f"**{path}")
    changed = anyone.ok("GET", path)
    assert (changed["name"], changed["next_day"]) == ("Renamed meanwhile", None)
    assert (changed["occasion"], changed["pace"], changed["last_round"]) == ("evening", "live", 3)

    owner.ok("PATCH", path, {"options": {"game": "flut", "move_seconds": 45}})
    screen.navigate(f"{path}/edit")
    expect(page.get_by_role("radio", name="Custom 45 s")).to_be_checked()
    for player in owner, club.guest("Bo"):
        player.ok("POST", f"{path}/join")
    owner.ok("POST", f"{path}/start")
    screen.hurry_until(screen.link("Back to the tournament"))
    expect(page.locator("main")).to_contain_text("It has started")


def test_a_member_joins_from_the_home_page_and_finds_their_game_and_the_winner(club, open_screen):
    ada, bo, cy, di = map(club.guest, ("Ada", "Bo", "Cy", "Di"))
    path = f"/tournaments/{ada.ok('POST', '/tournaments', CUP)['id']}"
    screen = open_screen(club).sign_in_as(bo)
    page = screen.visit("/")
    row = page.locator(".tournament-entry", has_text="The <b>Cup")
    row.get_by_role("button", name="Join").click()
    arrive(screen, f"**{path}")
    for player in ada, cy, di:
        player.ok("POST", f"{path}/join")
    games = ada.ok("POST", f"{path}/start")["rounds"][0]["games"]
    (own,) = (game for game in games if "Bo" in game["players"])
    screen.navigate("/")
    expect(row.get_by_role("link", name="To your game")).to_have_attribute(
        "href", f"/games/{own['id']}"
    )
    expect(page.locator(".for-you .game-card")).to_contain_text("The <b>Cup")
    expect(page.locator(".for-you .game-card strong")).to_have_text("Your game is ready")
    for game in games:
        places = [1 if name == "Bo" else 2 for name in game["players"]] if game == own else []
        ada.ok("PUT", f"{path}/results/{game['id']}", {"places": places})
    screen.navigate("/tournaments")
    expect(row.locator(".tournament-winners")).to_have_text("Bo")
    expect(page.locator(".no-tournament")).to_be_visible()
