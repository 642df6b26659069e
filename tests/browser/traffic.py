"""Measuring a visit at a relay in front of the server, where nothing from a cache is counted."""

import asyncio
import re
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from threading import Thread
from urllib.parse import urlsplit

_REQUEST_LINE = re.compile(rb"^[A-Z]+ (\S+) HTTP/1\.1\r$", re.M)

# Notes when the page last came to have its heading and nothing that is still loading.
_TIME_THE_PAGE = """
new MutationObserver(() => {
  const complete = document.querySelector("main h1") && !document.querySelector(".loading");
  window.completeAt = complete ? (window.completeAt ?? performance.now()) : undefined;
}).observe(document, { childList: true, subtree: true });
"""
_DRAWN = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  await document.fonts.ready;
}"""


@dataclass
class Traffic:
    requests: list[str] = field(default_factory=list)
    bytes: int = 0
    """All that the server sent, headers included."""
    seconds: float = 0


class Relay:
    def __init__(self, server_port, round_trip):
        self._server_port, self._round_trip = server_port, round_trip
        self.traffic = Traffic()
        self.url = ""

    async def connect(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        try:
            # The handshake of a new connection takes a round trip too.
            await asyncio.sleep(self._round_trip)
            await asyncio.gather(
                self._forward(from_browser, to_server, self._count_requests),
                self._forward(from_server, to_browser, self._count_bytes),
            )
        except asyncio.CancelledError:
            to_server.close()
            to_browser.close()

    async def _forward(self, reader, writer, count):
        later, delay = asyncio.get_running_loop().call_later, self._round_trip / 2
        with suppress(ConnectionError):
            while data := await reader.read(1 << 20):
                count(data)
                if delay:
                    later(delay, writer.write, data)
                else:
                    writer.write(data)
        await asyncio.sleep(delay)
        writer.close()

    def _count_requests(self, data):
        self.traffic.requests += [path.decode() for path in _REQUEST_LINE.findall(data)]

    def _count_bytes(self, data):
        self.traffic.bytes += len(data)


@contextmanager
def relay_to(url, round_trip=0.0):
    relay = Relay(urlsplit(url).port, round_trip)
    runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
    loop, stop = runner.get_loop(), asyncio.Event()
    listening = asyncio.start_server(relay.connect, "127.0.0.1", 0)

    def run():
        with runner:
            runner.run(stop.wait())

    (thread := Thread(target=run)).start()
    server = asyncio.run_coroutine_threadsafe(listening, loop).result()
    relay.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield relay
    finally:
        loop.call_soon_threadsafe(server.close)
        loop.call_soon_threadsafe(stop.set)
        thread.join()


def measure_visit(context, relay, path="/"):
    """Open a new tab, and return its traffic once no request is left but its stream."""
    relay.traffic = traffic = Traffic()
    page, waiting = context.new_page(), []
    page.add_init_script(_TIME_THE_PAGE)
    page.on("request", lambda request: waiting.append(request))
    page.goto(relay.url + path)
    while waiting:
        while waiting:
            response = waiting.pop().response()
            if not response.headers.get("content-type", "").startswith("text/event-stream"):
                response.finished()
        page.wait_for_function("() => window.completeAt")
        page.evaluate(_DRAWN)
    traffic.seconds = page.evaluate("completeAt") / 1000
    page.close()
    return traffic
