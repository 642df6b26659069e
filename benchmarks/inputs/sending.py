"""The ways to send an input. Each returns the server's answer, once it has dealt with it all."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import count
from threading import Thread

from tests.serving import Client
from tidehall.term.transports.ssh import asyncssh  # Imported there without its warnings.

_PATIENCE = 120
_numbers = count()


def _bytes_to(port, data, *, then_hang_up):
    with socket.create_connection(("127.0.0.1", port), _PATIENCE) as line:

        def send():
            with suppress(OSError):
                line.sendall(data)
                if then_hang_up:
                    line.shutdown(socket.SHUT_WR)

        sending, received = Thread(target=send), bytearray()
        sending.start()
        with suppress(ConnectionError):
            while piece := line.recv(1 << 16):
                received += piece
        sending.join()
    return received


def request(path, *headers, method="GET", body=b""):
    lines = [f"{method} /api/v1{path} HTTP/1.1", "Host: localhost", "Connection: close", *headers]
    return "\r\n".join([*lines, "Accept-Encoding: gzip", "", ""]).encode() + body


def http(server, data):
    return _bytes_to(server.ports["web"], data, then_hang_up=False)[9:12].decode() or "dropped"


def posting_to(path):
    def post(server, body):
        headers = [f"Content-Length: {len(body)}", f"Authorization: Bearer {server.token}"]
        headers += ["Content-Type: application/json"]
        named = path.format(number=next(_numbers))
        return http(server, request(named, *headers, method="POST", body=body))

    return post


def pack_to_play(server, file):
    """Save it, and play from it until the master bot has moved."""
    players = [{"kind": "person"}, {"kind": "bot", "level": "master"}]
    with Client(server.url, server.token) as host:
        pack = host.ok("POST", f"/packs?name=P{next(_numbers)}", content=file)
        game = host.ok(
            "POST", "/games", {"game": "conflux", "pack": pack["id"], "players": players}
        )
        while game["legal"]:
            game = host.pick(game, game["legal"][0])
        host.wait_until(game, lambda view: view["seq"] > game["seq"])
        return host.delete(f"/games/{game['id']}").status_code


def ten_at_once(send):
    def send_ten(server, data):
        with ThreadPoolExecutor(10) as senders:
            return " ".join(set(senders.map(send, [server] * 10, [data] * 10)))

    return send_ten


def a_connection_for_each_line(server, lines):
    with ExitStack() as stack:
        for begun in lines.splitlines():
            line = socket.create_connection(("127.0.0.1", server.ports["web"]), _PATIENCE)
            stack.enter_context(line).sendall(begun)
        return http(server, request("/house"))


def telnet(server, data):
    as_xterm = b"\xff\xfb\x18\xff\xfa\x18\0xterm\xff\xf0"
    _bytes_to(server.ports["telnet"], as_xterm + data, then_hang_up=True)
    return "read"


def ssh(server, data):
    return _by_ssh(server, lambda shell: shell.stdin.write(data))


def ssh_resizes(server, data):
    """As many as make that many bytes on the line."""

    def resize(shell):
        for number in range(len(data) // 70):
            shell.change_terminal_size(80 + number % 2, 24)

    return _by_ssh(server, resize)


def _by_ssh(server, act):
    async def call():
        unknown = {"known_hosts": None, "client_keys": None, "config": None, "agent_path": None}
        port = server.ports["ssh"]
        async with asyncssh.connect("127.0.0.1", port, username="New", **unknown) as connection:
            shell = await connection.create_process(term_type="xterm", encoding=None)
            await shell.stdout.readuntil(b"Your name")
            act(shell)
            shell.stdin.write_eof()
            await shell.stdout.read()
        return "read"

    return asyncio.run(call())
