"""Play online."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def screen(club, open_screen, ada):
    return open_screen(club).sign_in_as(ada)


def play_online(screen):
    screen.visit("/")
    screen.more_ways("Flut!")
    screen.answer("Play online")


def wait_online(screen):
    """Press Play online with nobody else there, and return the game that waits."""
    with screen.page.expect_response("**/events?*game*"):
        play_online(screen)
    screen.page.get_by_role("heading", name="Waiting for 1 more player").wait_for()
    return {"id": screen.page.url.rpartition("/")[2]}


def seek(client):
    return client.ok("POST", "/seek", {"game": "flut"})


def test_two_who_press_together_meet(club, open_screen, screen, bo):
    screens, held = (screen, open_screen(club).sign_in_as(bo)), []
    for each in screens:
        each.page.route("**/seek?*", lambda route: held.append(route), times=1)
        play_online(each)
    while len(held) < 2:
        screen.pass_time(0.01)
    for route in held:
        route.continue_()
    assert screens[0].game() == screens[1].game()


def test_someone_who_has_left_is_passed_by_and_met_when_they_are_back(clock, screen, bo):
    left = seek(bo)
    clock.advance(minutes=25)
    assert wait_online(screen)["id"] != left["id"]

    bo.ok("GET", "/me")
    screen.hurry_until(screen.page.get_by_role("grid"), step=5)
    assert screen.game()["id"] == left["id"]


def test_someone_who_has_waited_for_an_hour_is_still_found(club, clock, screen, bo):
    waiting = wait_online(screen)
    clock.advance(hours=1)
    club.catch_up()
    assert seek(bo)["id"] == waiting["id"]
    assert screen.game() == waiting


def test_whoever_plays_the_computer_while_they_wait_is_called_back(screen, ada, bo):
    waiting, page = wait_online(screen), screen.page
    screen.button("Play the computer").click()
    assert ada.show(screen.game())["players"][1]["bot"]
    expect(page.locator(".toast")).to_contain_text("You stay in the lobby")
    assert seek(bo)["id"] == waiting["id"]
    screen.link("It is your turn in a live game").click()
    expect(page.locator(".players")).to_contain_text("Bo")


def test_a_wait_is_shown_on_other_pages_and_can_be_given_up_there(screen, ada):
    waiting = wait_online(screen)
    screen.navigate("/about")
    expect(screen.page.locator(".alert")).to_contain_text("You are in the lobby")
    screen.button("Stop waiting").click()
    expect(screen.page.locator(".alert")).to_have_count(0)
    assert ada.show(waiting)["status"] == "discarded"


def test_the_seats_of_a_game_by_invitation_are_filled_with_bots(screen, ada):
    screen.open(ada.open("flut", listed=False))
    screen.button("Add the computer").click()
    assert ada.show(screen.game())["players"][1]["bot"]


def test_an_invitation_waits_for_a_host_who_has_left_unless_told_not_to(screen, bo, clock):
    first, second = bo.open("flut"), bo.open("conflux")
    clock.advance(minutes=25)
    page = screen.visit(f"/games/{second['id']}")
    screen.button("Take a seat").click()
    screen.button("Start anyway").click()
    assert screen.game()["id"] == second["id"]

    screen.navigate(f"/join/{first['id']}")
    expect(page.locator(".join")).to_contain_text("Bo is not here just now.")
    assert bo.show(first)["status"] == "waiting"
    screen.hurry_until(page.get_by_role("grid"), step=3)
