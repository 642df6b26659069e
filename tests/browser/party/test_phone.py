"""A guest's phone: getting in, and guessing and playing in a team."""

from playwright.sync_api import expect

from tidehall.house.parties import joining

SMALL_PHONE = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "reduced_motion": "reduce",
}

_COUNT_BUZZES_AND_SOUNDS = """
window.noticed = { buzzes: 0, sounds: 0 };
navigator.vibrate = () => noticed.buzzes++;
OscillatorNode.prototype.start = () => noticed.sounds++;
"""


def open_party(host, format):
    options = {"game": "conflux", "solve_seconds": 600}
    code = host.ok("POST", "/parties", {"format": format, "options": options})["code"]
    return code, f"/parties/{code}"


def lose_the_reply(route):
    route.fetch()
    route.abort()


def test_a_guest_gets_in_once_despite_slips_and_a_lost_reply(club, ada, open_screen, monkeypatch):
    monkeypatch.setattr(joining, "MAX_IN_ROOM", 2)
    code, party = open_party(ada, "queue")
    for name in ("Bo", "Cy"):
        ada.ok("POST", f"{party}/members", {"name": name})
    phone = open_screen(club, **SMALL_PHONE)
    page, asked = phone.visit("/party"), []
    page.on("request", lambda request: "/parties/" in request.url and asked.append(request.url))
    field, problem = page.get_by_label("The four letters"), page.locator(".problem")

    for typed, explanation in (("bn", "No code has “N”"), ("bcdb", "the same letter twice")):
        field.fill(typed)
        expect(problem).to_contain_text(explanation)
    field.fill("")
    field.press_sequentially(code[::-1].lower())
    expect(problem).to_contain_text(f"No party has the code {code[::-1]}")
    assert len(asked) == 1

    field.fill(f" {' '.join(code.lower())} ")
    expect(page.locator(".notice")).to_contain_text("The room is full.")
    ada.ok("DELETE", f"{party}/members/2")
    expect(page.locator(".notice")).to_be_hidden()
    phone.give_name("Bo", "Join")
    expect(problem).to_contain_text("If that is you on another phone, ask the host")
    page.route("**/guests?*", lose_the_reply, times=1)
    phone.give_name("Di", "Join")
    expect(problem).to_have_text("The server cannot be reached.")
    page.reload()
    phone.button("Join").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("You’re in, Di!")
    assert ada.ok("GET", party)["queue"] == ["Bo", "Di"]

    page.go_back()
    phone.link(f"Back to party {code} as Di").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("You’re in, Di!")

    ada.move({"id": ada.ok("POST", f"{party}/next")["game_id"]}, "resign", seat=0)
    phone.hurry_until(page.get_by_text("You stay on as the champion", exact=True), step=1)
    phone.button("Menu").click()
    phone.answer("Sit out")
    expect(page.get_by_role("dialog")).to_contain_text("End your winning streak?")
    phone.answer("Cancel")
    assert ada.ok("POST", f"{party}/end")["champion"]["name"] == "Di"
    expect(page.get_by_role("heading", level=1)).to_have_text("You win the evening!")

    successor = ada.ok("POST", f"{party}/again")["code"]
    phone.button("Join the new party").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("You’re in, Di!")
    assert ada.ok("GET", f"/parties/{successor}")["queue"] == ["Di"]


def test_a_half_typed_guess_outlasts_moves_a_reload_and_the_guests_own_turn(
    club, ada, bo, cy, open_screen
):
    code, party = open_party(ada, "teams")
    for member in (bo, cy):
        member.ok("POST", f"{party}/join")
    phone = open_screen(club, **SMALL_PHONE)
    phone.page.add_init_script(_COUNT_BUZZES_AND_SOUNDS)
    page = phone.visit(f"/party/{code}")
    phone.give_name("Di", "Join")
    expect(page.get_by_text("Team Orca: you are on after Bo", exact=True)).to_be_visible()
    game = {"id": ada.ok("POST", f"{party}/next")["game_id"]}
    miss = club.squares(game, "100")[0], club.squares(game, "200")[0]
    if cy.show(game)["legal"]:
        cy.pick(game, *miss)

    box = page.get_by_label("Your private guess")
    box.fill(club.deal(game).phrase)
    phone.show_keyboard(280)
    expect(page.locator(".phone-banner")).to_be_hidden()
    place = box.bounding_box()
    assert place["y"] + place["height"] <= 640 - 280
    bo.pick(game, *club.squares(game, "900"))
    phone.hurry_until(page.locator(".square.open").first)
    expect(phone.button("Send")).to_be_enabled()
    expect(box).to_be_focused()
    assert box.bounding_box() == place

    page.reload()
    box.click()
    bo.pick(game, *miss)
    cy.pick(game, *miss)
    phone.hurry_until(page.get_by_role("heading", name="Your turn!"), step=1)
    phone.pick(*club.squares(game, "800"))
    expect(phone.button("SOLVE PUZZLE")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") == 640
    phone.pick(*miss)
    page.route("**/guesses?*", lambda route: route.abort(), times=1)
    phone.button("Send").click()
    expect(page.locator("#guess-state")).to_contain_text("Your guess is not sent yet.")
    phone.button("Send").click()
    expect(page.locator("#guess-state")).to_contain_text("Sent!")
    assert page.evaluate("noticed") == {"buzzes": 1, "sounds": 0}

    cy.move(game, "resign")
    phone.hurry_until(page.get_by_role("heading", name="Your team wins!"), step=1)
    expect(page.locator(".phone-verdict")).to_have_text("Your guess was right: 21 points!")
    ada.ok("POST", f"{party}/end")
    expect(page.get_by_role("heading", level=1)).to_have_text("Your team wins the evening!")
    expect(page.locator(".phone-podium bdi")).to_have_text(["Team Orca", "Team Manta"])
