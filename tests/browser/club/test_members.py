"""What a member sees of an owner's doings."""

from playwright.sync_api import expect


def test_a_renamed_members_move_still_counts_and_a_banned_one_is_told(club, ada, open_screen):
    olga, screen = club.first_owner(), open_screen(club)
    olga.ok("PATCH", "/club", {"sign_up": "invite"})
    game, member = ada.open("flut", olga), f"/members/{ada.ok('GET', '/me')['number']}"
    page = screen.sign_in_as(ada).open(game)
    olga.ok("PATCH", member, {"name": "Adele"})
    screen.bucket("a1").click()
    expect(page.locator(".toast")).to_have_text("An owner has renamed you. Your name is now Adele.")
    assert olga.wait_until(game, lambda view: view["seq"])["seq"] == 1
    olga.ok("PATCH", member, {"standing": "banned"})
    expect(page.locator("main")).to_contain_text("This account is banned from the house.")
    expect(page.locator("main")).to_contain_text("This house is by invitation.")
