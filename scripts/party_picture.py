"""The README's picture of a game night: the stage, with two phones beside it."""

from base64 import b64encode

from tests.browser.screen import Screen
from tests.serving import NETWORK_NAME, Clock, serve

NAMES = ("Ada", "Grandpa", "Mia", "Bo", "Aunt Cy", "Tom", "Noor", "Leo", "Sam")
TV = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "color_scheme": "dark"}
PORT = 8433

PAGE = """
<style>
  body { margin: 0 }
  main { display: inline-flex; align-items: center; gap: 20px; padding: 4px }
  img { height: 440px; border: 7px solid #222; border-radius: 24px }
  img:first-child { height: 520px; border-radius: 12px }
</style>
<main>%s</main>
"""


def take(browser, folder, path):
    with serve(folder, Clock(), party=True, port=PORT, seed=3) as served:
        host, network = served.client(), served.client()
        network.headers["Host"] = NETWORK_NAME
        options = {"game": "conflux", "solve_seconds": 20, "categories": ["proverbs"]}
        code = host.ok("POST", "/parties", {"options": options})["code"]
        party = f"/parties/{code}"
        tokens = {
            name: network.ok("POST", f"{party}/guests", {"name": name})["token"] for name in NAMES
        }
        phones = {name: served.client(token) for name, token in tokens.items()}
        game = {"id": host.ok("POST", f"{party}/next")["game_id"]}
        first = host.show(game)["due"][0]
        starter, second = NAMES[first], NAMES[1 - first]

        def match(name, *cards):
            for card in cards:
                phones[name].pick(game, *served.squares(game, card))

        match(starter, "900", "600", "300")
        phones[starter].pick(game, *(served.squares(game, card)[0] for card in ("100", "200")))
        match(second, "800", "400", "700")
        for name in NAMES[3:7]:
            phones[name].ok("POST", f"{party}/guesses", {"text": "no idea"})

        screens = [Screen(browser, served.site.url, **TV)]
        screens[0].visit(f"/party/{code}/stage")
        for name in (second, NAMES[2]):
            screens.append(phone := Screen(browser, served.site.url, **PHONE))
            place = {"code": code, "name": name, "token": tokens[name]}
            phone.visit("/party").evaluate(
                "(place) => localStorage.setItem('tidehall-parties', JSON.stringify([place]))",
                place,
            )
            phone.visit(f"/party/{code}")
        for screen in screens:
            screen.page.locator(".square.open").first.wait_for()
        side_by_side(browser, screens, path)


def side_by_side(browser, screens, path):
    pictures = "".join(map(_as_image, screens))
    page = browser.new_page()
    page.set_content(PAGE % pictures)
    page.set_viewport_size({"width": 1600, "height": 600})
    page.locator("main").screenshot(path=path, omit_background=True)


def _as_image(screen):
    screen.pass_time(1)
    picture = screen.page.screenshot(animations="disabled")
    screen.page.context.close()
    return f'<img src="data:image/png;base64,{b64encode(picture).decode()}">'
