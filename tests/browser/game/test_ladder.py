from playwright.sync_api import expect


def test_the_ladder_leads_to_a_game_and_three_losses_to_the_level_below(screen, home):
    players = [{"kind": "person", "name": "Ada"}, {"kind": "bot", "level": "hard"}]
    for _ in range(2):
        old = home.ok("POST", "/games", {"game": "conflux", "players": players})
        home.move(old, "resign")
    home.ok("DELETE", "/conflux/saved-game")
    page = screen.visit("/ladder/conflux")
    expect(page.get_by_role("listitem").filter(has_text="Mako")).to_contain_text("2 losses")
    screen.button("Play Mako").click()
    third = screen.game()
    home.move(third, "resign")
    screen.hurry_until(page.locator(".result:not(:has(.suspense))"))
    expect(page.locator(".rival")).to_contain_text("0 wins · 3 losses")

    # It ends Mako's reign, which nobody needs to be asked about.
    screen.double_press(screen.button("Play Otter (Medium)"))
    expect(page.locator(".podium").last).to_contain_text("Otter")
    assert len(home.ok("GET", "/games?status=open")["games"]) == 1
    page.go_back()
    expect(screen.link("To the next game")).to_be_visible()
    expect(page.locator(".rival-offer")).to_have_count(0)
    screen.link("Play").click()
    expect(page.get_by_role("region", name="CONFLUX")).to_contain_text("Otter · Medium")
