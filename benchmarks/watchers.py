"""What idle watchers cost, on Linux: `python -m benchmarks.watchers`."""

import resource
import socket
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.servers import public_house
from tests.serving import Client

WATCHERS, GAMES_AN_ACCOUNT = 5000, 200
STREAMS = {
    "a game's stream": "/games/{id}/events",
    "a tab's stream": "/events?topic=game:{id}&topic=wall:{id}&topic=me",
}


def memory(process):
    return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * resource.getpagesize()


def watch(stack, client, address):
    line = stack.enter_context(socket.create_connection(("127.0.0.1", client.base_url.port)))
    request = f"GET /api/v1{address} HTTP/1.1\r\nHost: localhost\r\n"
    line.sendall(
        f"{request}Authorization: Bearer {client.token}\r\nAccept-Encoding: gzip\r\n\r\n".encode()
    )
    await_move(line, 0)
    return line


def await_move(line, seq):
    heard = b""
    while b'"seq":%d,' % seq not in heard:
        heard += line.recv(65536)


def measure(games, stream):
    with TemporaryDirectory() as folder, ExitStack() as stack:
        server, visitor = stack.enter_context(public_house(folder))

        def guest(name):
            token = visitor.ok("POST", "/guests", {"name": name})["token"]
            return stack.enter_context(Client(visitor.url, token))

        started = []
        for number in range(games):
            if number % GAMES_AN_ACCOUNT == 0:
                host = guest(f"Host {number}")
            started.append(host.start("flut", "Ada", "Bo", width=11, height=11))
        watcher, before = guest("Watcher"), memory(server)
        addresses = [STREAMS[stream].format_map(game) for game in started]
        lines = [watch(stack, watcher, addresses[number % games]) for number in range(WATCHERS)]
        each = (memory(server) - before) / WATCHERS / 1000
        print(f"{WATCHERS:,} watchers of {games:,} 11×11 game(s), {stream}: {each:.1f} KB each")
        if games == 1:
            began = time.perf_counter()
            host.fill(started[0], "a1")
            for line in lines:
                await_move(line, 1)
            print(f"  a move has reached them all after {time.perf_counter() - began:.2f} s")


if __name__ == "__main__":
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 2 * WATCHERS), most))
    for stream in STREAMS:
        for count in (1, WATCHERS // 2):
            measure(count, stream)
