from playwright.sync_api import expect


def test_posts_appear_as_text_on_the_wall_as_they_are_made(club, open_screen, ada, bo):
    game = ada.open("flut", bo, pace="daily")
    page = open_screen(club).sign_in_as(ada).open(game)
    bo.act(game, "wall", {"text": "<img src=x onerror=alert(1)>"})
    expect(page.locator(".posts")).to_contain_text("<img src=x onerror=alert(1)>")
    page.get_by_label("Write on the wall").fill("Nice try")
    page.keyboard.press("Enter")
    expect(page.locator(".posts li")).to_have_count(2)
