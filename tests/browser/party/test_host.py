"""The host's controls, while the party goes on round their open dialogs."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE

CONFLUX = {"options": {"game": "conflux"}}


@pytest.fixture
def party(club, ada):
    """The API path of Ada's party, at which Bo and Cy play and Di waits."""
    path = f"/parties/{ada.ok('POST', '/parties', CONFLUX)['code']}"
    for name in ("Bo", "Cy", "Di"):
        ada.ok("POST", f"{path}/members", {"name": name})
    ada.ok("POST", f"{path}/next")
    return path


@pytest.fixture
def stage(club, ada, party, open_screen):
    # Small and still, since drawing the stage is most of what these tests cost.
    screen = open_screen(club, viewport={"width": 800, "height": 600}, reduced_motion="reduce")
    screen.sign_in_as(ada).visit(f"{party.replace('parties', 'party')}/stage")
    return screen


def game_of(client, party):
    return client.show({"id": client.ok("GET", party)["game_id"]})


def test_the_next_game_waits_while_a_host_chooses_it(ada, party, stage):
    def paused():
        return ada.ok("GET", party)["paused"]

    pack = ada.ok("POST", "/packs?name=Ours", content="OUR SUMMER IN WALES\nGRANDMAS APPLE PIE")
    page = stage.page
    stage.button("Game").click()
    page.get_by_label("Phrases").select_option(label="Ours")
    assert not paused()

    with page.expect_response(lambda reply: reply.request.method == "PATCH"):
        ada.move(game_of(ada, party), "resign", seat=0)
    assert paused()
    ada.ok("PATCH", party, {"format": "teams"})
    expect(page.get_by_role("dialog")).to_contain_text("Another host has changed the next game")
    with page.expect_response(lambda reply: reply.request.post_data == '{"paused":false}'):
        stage.answer("Save")
    saved = ada.ok("GET", party)
    assert (saved["format"], saved["options"]["pack"]) == ("queue", pack["id"])
    assert saved["next_at"]

    with page.expect_response(lambda reply: reply.request.method == "PATCH"):
        stage.button("Game").click()
    expect(page.get_by_role("dialog")).not_to_contain_text("The next game starts in")
    assert paused()
    page.reload()

    # A pause that the dialog did not make is not the dialog's to end.
    stage.button("Pause").click()
    stage.button("Resume countdown").wait_for()
    stage.button("Game").click()
    stage.answer("Cancel")
    stage.button("Lock").click()
    stage.button("Unlock").wait_for()
    assert paused()


def test_a_dialog_stays_with_the_person_and_the_game_that_it_was_opened_for(
    club, ada, party, stage
):
    page = stage.page
    game = game_of(ada, party)
    first, second = (game["players"][seat]["name"] for seat in (game["due"][0], 1 - game["due"][0]))
    stage.button(f"Skip {first}").click()
    expect(page.get_by_role("dialog")).to_contain_text("Di takes over at once.")
    ada.pick(game, club.squares(game, "100")[0], club.squares(game, "900")[0])
    expect(page.get_by_role("dialog")).to_contain_text(f"It is no longer {first}’s turn.")
    stage.answer(f"Skip {first}")
    stage.button(f"Skip {second}").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"Nobody can take over, so {second} resigns")
    stage.answer("Cancel")
    assert [each["name"] for each in ada.ok("GET", party)["members"] if each["away"]] == [first]

    stage.button("End…").click()
    stage.answer("Call this game off")
    ada.move(game, "resign", seat=0)
    ada.ok("POST", f"{party}/next")
    expect(page.get_by_role("dialog").last).to_contain_text("That game has ended meanwhile.")
    stage.answer("Call it off")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert ada.ok("GET", party)["status"] == "playing"

    stage.button("People").click()
    page.get_by_role("button", name="Di No phone").click()
    page.get_by_label("Name", exact=True).fill("Diana")
    ada.ok("DELETE", f"{party}/members/3")
    expect(page.get_by_role("dialog").last).to_contain_text("Di is no longer at the party.")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Diana")

    page.keyboard.press("Escape")
    rude = club.guest("Bum")
    for action in ("join", "leave"):
        rude.ok("POST", f"{party}/{action}")
    stage.button("Bum Has left").click()
    page.get_by_label("Name", exact=True).fill("Ben")
    stage.answer("Rename")
    stage.button("Ben Has left").wait_for()
    stage.answer("Remove")
    page.get_by_role("dialog", name="Remove Ben?").last.locator(".danger").click()
    expect(page.get_by_role("dialog")).to_have_count(1)
    assert ada.ok("GET", party)["left"] == []


def test_a_party_is_opened_on_a_phone_and_home_leads_back_until_it_is_over(club, open_screen):
    phone = open_screen(club, reduced_motion="reduce", **PHONE)
    page = phone.visit("/")
    phone.link("Start a party").click()
    expect(page.locator("main h2").first).to_have_text("Phones cannot join yet")
    phone.button("Start the party").click()
    phone.give_name("Ada", "Come in")
    stage = phone.link("Show the big screen here").get_attribute("href")
    expect(page.get_by_role("dialog")).to_contain_text(stage)
    party = club.client().ok("GET", f"/parties/{stage.split('/')[2]}")
    assert (party["format"], party["options"]["solve_seconds"]) == ("queue", 20)
    phone.navigate("/")
    phone.link("Back to the party").click()
    page.get_by_label("Your name").press("Enter")
    page.get_by_label("Your name").wait_for(state="detached")

    phone.button("End…").click()
    phone.answer("End the party")
    phone.button("Start a new party").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("You’re in, Ada!")
    code = club.client().ok("GET", f"/parties/{party['code']}")["successor"]
    assert page.url.endswith(code)

    # From here on the browser is only the party's guest.
    page.context.clear_cookies()
    phone.visit("/")
    phone.link("Back to the party").click()
    phone.button("End…").click()
    phone.answer("End the party")
    expect(page.get_by_role("dialog")).to_have_count(0)
    with page.expect_response(f"**/parties/{code}") as reply:
        phone.navigate("/")
    reply.value.finished()
    phone.link("Start a party").hover()
    expect(phone.link("Back to the party")).to_have_count(0)
