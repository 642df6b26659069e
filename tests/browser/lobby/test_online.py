from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.mocks import free_port
from tests.samples import SHORTEST_FLUT
from tests.serving import serve


def test_two_browsers_play_flut_by_invitation_over_plain_http(open_screen, tmp_path, clock):
    port = free_port()
    with serve(
        tmp_path, clock, port=port, public={"public_url": f"http://club.test:{port}"}
    ) as club:
        ada, bo = screens = open_screen(club), open_screen(club, **PHONE)
        page = ada.visit("/new/flut")
        page.get_by_role("group", name="Player 2: played by").get_by_label("Online").check()
        page.get_by_label("By invitation").check()
        for name in ("Width: less", "Height: less") * 2:
            ada.button(name).click()
        ada.button("Start the game").click()
        ada.give_name("Ada", "Come in")
        ada.button("Copy").click()
        expect(ada.button("Copied")).to_be_focused()
        expect(ada.button("Share")).to_have_count(0)
        assert page.get_by_alt_text("QR code").evaluate("img => img.decode().then(() => true)")

        bo.visit(page.get_by_label("This link leads straight").input_value())
        bo.give_name("Bo", "Take a seat")
        game, anyone = bo.game(), club.client()
        for bucket in SHORTEST_FLUT:
            view = anyone.show(game)
            screen = screens[view["due"][0]]
            screen.hurry_until(
                screen.page.locator(f".last-moves ol[start='{view['seq']}']"), step=1
            )
            screen.press(screen.bucket(bucket))
        for screen in screens:
            screen.hurry_until(screen.page.locator(".result"))

        ada.button("Rematch").click()
        bo.button("Accept the rematch").click()
        expect(bo.page.locator(".turn h2")).to_have_text("Your turn")
        expect(page.locator(".turn h2")).to_have_text("Bo’s turn")
        expect(ada.visit("/scores/flut").locator(".table .progress")).to_have_count(2)
        expect(ada.visit("/account").locator(".notice")).to_contain_text("need HTTPS")


def test_two_browsers_play_conflux_from_the_lobby_while_a_third_watches(club, open_screen, ada, bo):
    screens = open_screen(club).sign_in_as(ada), open_screen(club).sign_in_as(bo)
    screens[0].visit("/")
    screens[0].more_ways("CONFLUX")
    screens[0].answer("Play online")
    screens[0].page.get_by_role("heading", name="Waiting for 1 more player").wait_for()
    screens[1].visit("/").get_by_role("link", name="Join", exact=True).click()
    game = ada.show(screens[1].game())
    spectator = open_screen(club)
    spectator.visit("/").get_by_role("link", name="Watch").click()
    spectator.game()

    first, second = screens[game["due"][0]], screens[1 - game["due"][0]]
    first.pick(club.squares(game, "100")[0], club.squares(game, "200")[0])
    second.pick(*club.squares(game, "500"))
    expect(first.button("SOLVE PUZZLE")).to_have_count(0)
    second.hurry_until(second.button("SOLVE PUZZLE"))
    second.button("SOLVE PUZZLE").click()
    second.hurry_until(second.page.get_by_label("Your guess"))
    second.page.get_by_label("Your guess").fill(club.deal(game).phrase)
    second.page.keyboard.press("Enter")
    for screen in (first, spectator):
        screen.hurry_until(screen.page.locator(".phrase"))
        screen.hear("$200. No match.")

    second.button("Winner stays on").click()
    first.button("Challenge again").click()
    expect(second.page.locator(".reign")).to_have_text("$1,500 in 1 win")


def test_play_online_pairs_with_whoever_waits_and_calls_them_back(club, open_screen, ada, bo):
    game = ada.open("flut")
    waiting, coming = open_screen(club).sign_in_as(ada), open_screen(club).sign_in_as(bo)
    waiting.visit("/about")
    page = coming.visit("/")
    # She is both here and in the lobby, and only the game that she waits for is offered.
    expect(coming.link("Ada")).to_have_count(2)
    expect(coming.button("Play online")).to_have_count(1)
    page.get_by_label("Flut!").get_by_role("button", name="Play online").click()
    assert coming.game()["id"] == game["id"]
    waiting.hurry_until(summons := waiting.link("It is your turn in a live game"))
    summons.click()
    assert waiting.game()["id"] == game["id"]
