"""One person's browser."""

import time
from contextlib import contextmanager
from copy import copy
from urllib.parse import urljoin

from playwright.sync_api import expect

from scripts.provide import system_browser
from tests.serving import PATIENCE

PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True}
# The options that can be changed once a screen is open, with their defaults.
DISPLAY = {
    "viewport": {"width": 1280, "height": 720},
    "color_scheme": "light",
    "reduced_motion": "no-preference",
}
# The usual values of what an open screen cannot change.
DEVICE = {"has_touch": False, "locale": "en-US"}

_RECORD_ANNOUNCEMENTS = """
window.announced = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.id === "announcements") announced.push(...[...addedNodes].map((n) => n.textContent));
  }
}).observe(document, { childList: true, subtree: true });
"""

# A test presses faster than a person can, and at a speed that depends on the machine. So presses
# have a clock of their own, on which each begins `pressGap` milliseconds after the one before.
_TIME_THE_PRESSES = """{
  window.pressGap = 1000;
  let now = 0;
  for (const type of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(type, (event) => {
      if (type !== "pointerup") now += pressGap;
      Object.defineProperty(event, "timeStamp", { value: now });
    }, { capture: true });
  }
}"""

# Once a page has made a sound, it sends silence to the speaker a hundred times a second.
_PLAY_TO_NO_SPEAKER = """
window.AudioContext = class extends AudioContext {
  constructor(options) {
    super({ ...options, sinkId: { type: "none" }, latencyHint: 1, sampleRate: 8000 });
  }
};
"""

# An animation that repeats for ever has sixty frames a second drawn for as long as it shows.
_REPEAT_NO_ANIMATION = """
addEventListener("animationiteration", ({ target }) => {
  for (const animation of target.getAnimations({ subtree: true })) {
    if (animation.effect.getTiming().iterations === Infinity) animation.pause();
  }
}, { capture: true });
"""

_FOLLOW_A_LINK = """(href) => new Promise((arrived) => {
  const main = document.querySelector("main");
  // The notice of an ended sign-in stays from page to page.
  const oldPage = main.querySelector(":scope > :not(.notice[role=status])");
  new MutationObserver(() => oldPage.isConnected || arrived()).observe(main, { childList: true });
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  link.click();
  link.remove();
})"""


def launch(playwright, *more):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    # A name that is not localhost makes a page as insecure as one on a LAN. No other resolves.
    names = "--host-resolver-rules=MAP club.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    options = [*quiet, names, *more]
    return playwright.chromium.launch(executable_path=system_browser(), args=options)


def sign_in(context, client):
    token = client.headers["Authorization"].removeprefix("Bearer ")
    url = str(client.base_url.copy_with(path="/"))
    context.add_cookies([{"name": "tidehall", "value": token, "url": url}])


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Screen:
    def __init__(self, browser, url, **options):
        context = browser.new_context(base_url=url, **DEVICE | options)
        context.clock.install()
        self.faults = []
        self._open_tab(context)
        self.set_display(options)

    def new_tab(self):
        """Another tab of this browser, with the same cookies, storage and clock."""
        tab = copy(self)
        tab._open_tab(self.page.context)
        tab.set_display(self._display)
        return tab

    def _open_tab(self, context):
        self.page = page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._note_blocked_content)
        page.add_init_script(
            _RECORD_ANNOUNCEMENTS + _TIME_THE_PRESSES + _PLAY_TO_NO_SPEAKER + _REPEAT_NO_ANIMATION
        )
        self._needs_loading = True
        self._devtools = context.new_cdp_session(page)

    def set_display(self, options):
        self._display = chosen = {name: options.get(name, usual) for name, usual in DISPLAY.items()}
        if self.page.viewport_size != chosen["viewport"]:
            self.page.set_viewport_size(chosen["viewport"])
        motion = chosen["reduced_motion"]
        self.page.emulate_media(color_scheme=chosen["color_scheme"], reduced_motion=motion)
        # CSS animations ignore the page's clock, and drawing their frames is half a move's cost.
        # With reduced motion they keep their speed, so that a test can see that there are none.
        rate = 1 if motion == "reduce" else 1000
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": rate})

    def forget(self, url):
        """Leave the house at `url`, and keep nothing of it but the files in the cache."""
        page, context = self.page, self.page.context
        for tab in context.pages:
            if tab != page:
                tab.close()
        page.evaluate("addEventListener('pagehide', () => sessionStorage.clear())")
        for routed in page, context:
            routed.unroute_all(behavior="ignoreErrors")
        page.goto("about:blank")
        origin = urljoin(url, "/").removesuffix("/")
        self._devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        self._devtools.send("Page.resetNavigationHistory")
        context.clear_cookies()
        page.mouse.move(-1, -1)
        context.clock.install()
        context.clock.resume()
        self.faults.clear()
        self._needs_loading = True

    def sign_in_as(self, client):
        sign_in(self.page.context, client)
        self._needs_loading = True
        return self

    def _note_blocked_content(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def visit(self, path):
        self.page.goto(path)
        self._needs_loading = False
        self.wait_for_content()
        return self.page

    def navigate(self, path):
        """Go to another page as a link does, without loading the client again."""
        if self._needs_loading:
            return self.visit(path)
        self.page.evaluate(_FOLLOW_A_LINK, path)
        self.wait_for_content()
        return self.page

    def wait_for_content(self):
        self.page.locator("main h1").first.wait_for(state="attached")
        expect(self.page.locator(".loading")).to_have_count(0)

    def open(self, game):
        self.visit(f"/games/{game['id']}")
        # A board takes no clicks for its first moment.
        self.pass_time(0.5)
        return self.page

    def game(self):
        """The game that the page has gone to."""
        self.page.locator("[role=grid]").wait_for()
        return {"id": self.page.url.rpartition("/")[2]}

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def more_ways(self, game):
        """The dialog behind More on a game's card on Home."""
        self.button(f"More ways to play {game}").click()
        return self.page.get_by_role("dialog", name=game)

    def bucket(self, name):
        return self.page.locator(f"[data-bucket={name}]")

    def square(self, number):
        return self.page.locator(f"[data-square='{number}']")

    def give_name(self, name, button):
        self.page.get_by_label("Your name").fill(name)
        self.button(button).click()

    def give_password(self, name, password):
        form = self.page.locator("form", has=self.page.get_by_label("Your name"))
        form.get_by_label("Your name").fill(name)
        form.get_by_label("Password").fill(password)
        form.get_by_role("button", name="Sign in").click()

    def answer(self, button):
        self.page.get_by_role("dialog").get_by_role("button", name=button, exact=True).click()

    def stop_time(self):
        """From here on the page's timers run only in `pass_time`."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)

    def pass_time(self, seconds):
        self.page.clock.run_for(round(seconds * 1000))

    def hurry_until(self, locator, step=0.25):
        """Run the page's clock on through animations until something shows."""
        give_up = time.monotonic() + PATIENCE
        while not locator.count():
            assert time.monotonic() < give_up, f"{locator} never showed"
            self.pass_time(step)

    def press(self, locator):
        """Click a bucket or a square as soon as it can be played, and wait for the answer."""
        self.hurry_until(locator.and_(self.page.locator("[aria-disabled=false]")), step=1)
        with self.page.expect_response("**/moves"):
            locator.click()

    @contextmanager
    def quickly(self, gap=0.2):
        """Within this, each press comes `gap` seconds after the one before, and not a second."""
        before = self.page.evaluate("pressGap")
        self.page.evaluate("(gap) => { pressGap = gap }", gap * 1000)
        yield
        self.page.evaluate("(gap) => { pressGap = gap }", before)

    def double_press(self, locator, *, touch=False, gap=0.2, between=lambda: None):
        """Press something, call `between`, and press almost the same spot whatever is there."""
        locator.hover()
        x, y = middle(locator)
        press = self.page.touchscreen.tap if touch else self.page.mouse.click
        press(x, y)
        between()
        with self.quickly(gap):
            press(x + 2, y + 2)

    def pick(self, *squares):
        for square in squares:
            self.press(self.square(square))

    def show_keyboard(self, covered, *, scrolled=0):
        """Lay a keyboard over the page as iOS and Chrome do: only the visual viewport shrinks.

        A desktop browser has no such keyboard, so this only reports what a phone would.
        """
        self.page.evaluate(
            """([covered, scrolled]) => {
              Object.defineProperties(visualViewport, {
                height: { value: innerHeight - covered, configurable: true },
                offsetTop: { value: scrolled, configurable: true },
              });
              visualViewport.dispatchEvent(new Event("resize"));
            }""",
            [covered, scrolled],
        )

    def announced(self):
        """What screen readers have been told so far. To expect something, use `hear`."""
        return " ".join(self.page.evaluate("announced"))

    def hear(self, words):
        """Wait for an announcement, which may come a frame after what it tells. Gives them all."""
        give_up = time.monotonic() + PATIENCE
        while words not in (said := self.announced()):
            assert time.monotonic() < give_up, f"{words!r} was never announced, only: {said}"
            self.pass_time(0.05)
        return said
