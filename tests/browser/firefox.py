"""An installed Firefox, driven through WebDriver BiDi, which it speaks without a driver program.

Playwright needs a Firefox build of its own, or newer BiDi commands than Firefox ESR has.
"""

import json
import os
import re
import signal
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from scripts.provide import system_firefox
from tests.serving import PATIENCE

ENTER = "\ue007"

# Remote control switches off updates and telemetry. As no name resolves, nothing else gets out.
_QUIET = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.volume_scale": "0.0",
}
# Firefox then starts fewer processes, and draws fewer frames.
_LEAN = {
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "browser.newtab.preload": False,
    "layout.frame_rate": 5,
}


@contextmanager
def open_firefox(profile, preferences):
    program = system_firefox()
    assert program, "Firefox is missing. Run: python3 scripts/provide.py firefox"
    chosen = (_QUIET | _LEAN | preferences).items()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in chosen)
    (profile / "user.js").write_text("".join(lines))
    options = ["--headless", "--profile", profile, "--remote-debugging-port=0", "about:blank"]
    log = profile / "log.txt"
    with (
        log.open("w") as output,
        subprocess.Popen(
            [program, *options], stdout=output, stderr=output, start_new_session=True
        ) as process,
    ):
        try:
            listening = _until(lambda: re.search(r"(ws://\S+)\n", log.read_text()), log.read_text)
            with connect(f"{listening[1]}/session", proxy=None, max_size=None) as connection:
                yield Firefox(connection)
        finally:
            # The whole group, because the program may be a script that starts Firefox.
            os.killpg(process.pid, signal.SIGKILL)


def _until(find, describe_failure):
    give_up = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < give_up, describe_failure()
        time.sleep(0.05)
    return found


class Firefox:
    """One tab. Elements are named by CSS selectors, and waited for."""

    def __init__(self, connection):
        self.faults = []
        self._connection = connection
        self._ids = count()
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        # In the first tab the address bar has the focus.
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **parameters):
        number = next(self._ids)
        self._connection.send(json.dumps({"id": number, "method": method, "params": parameters}))
        while (message := json.loads(self._connection.recv(PATIENCE))).get("id") != number:
            if message["params"]["level"] == "error":
                self.faults.append(message["params"]["text"])
        assert "error" not in message, message
        return message["result"]

    def visit(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self.tab}
        reply = self.send(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return reply["result"]

    def find(self, selector):
        def element():
            return self.evaluate(f"document.querySelector({json.dumps(selector)})").get("sharedId")

        return {"sharedId": _until(element, lambda: f"{selector} never showed: {self.faults}")}

    def text(self, selector):
        return self._read(selector, "element.innerText")

    def style(self, selector, name):
        """The computed value, once any transition has ended."""
        return self._read(selector, f"getComputedStyle(element)[{json.dumps(name)}]")

    def _read(self, selector, expression):
        self._wait_until_still(selector)
        return self._on(selector, expression)

    def _wait_until_still(self, selector):
        self.find(selector)
        _until(
            lambda: self._on(selector, "element.getAnimations().length === 0"),
            lambda: f"{selector} kept moving",
        )

    def _on(self, selector, expression):
        element = f"document.querySelector({json.dumps(selector)})"
        return self.evaluate(f"((element) => {expression})({element})").get("value")

    def click(self, selector):
        self._wait_until_still(selector)
        self._on(selector, "element.scrollIntoView({ block: 'nearest' })")
        origin = {"type": "element", "element": self.find(selector)}
        self._perform(
            "pointer",
            [
                {"type": "pointerMove", "x": 0, "y": 0, "origin": origin},
                {"type": "pointerDown", "button": 0},
                {"type": "pointerUp", "button": 0},
            ],
        )

    def type(self, text):
        self._perform(
            "key", [{"type": half, "value": key} for key in text for half in ("keyDown", "keyUp")]
        )

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.tab, actions=[source])
