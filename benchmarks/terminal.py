"""What the text screen costs, against real processes: python -m benchmarks.terminal

It reads /proc, so it runs on Linux only.
"""

import asyncio
import re
import socket
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random

from benchmarks.servers import started
from tests.cli.running import COMMAND, tidehall
from tests.samples import FOLDER
from tests.serving import Client
from tests.term.emulator import DOWN, LEFT, RIGHT, UP, by_rlogin, by_telnet, on_pty
from tests.term.sample import PASSWORD
from tidehall.store.sqlite import FILE_NAME
from tidehall.term.transports.ssh import asyncssh  # Imported there without its warnings.

CURSOR_MOVES = 2000
CONNECTIONS = 200
STARTS = 15
NODES = 4
DROPFILE = FOLDER / "dropfiles/synchronet-door32/DOOR32.SYS"


def cpu_seconds(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


@contextmanager
def house(folder):
    """A server with a half-played 11×11 game of six, and the ports of its ways in."""
    options = ("--port", 0, "--ssh-port", 0, "--telnet-port", 0, "--rlogin-port", 0)
    options += ("--rate-limits", "off")
    with started("serve", "--data", folder, *options) as (process, anyone):
        printed = "".join(process.stdout.readline() for _ in range(4))
        ports = {
            "ssh": int(re.search(r"ssh -p (\d+)", printed)[1]),
            "telnet": int(re.search(r"telnet \S+ (\d+)", printed)[1]),
            "rlogin": int(re.search(r"RLogin on \S+ port (\d+)", printed)[1]),
        }
        url = f"http://127.0.0.1:{anyone.base_url.port}"
        with Client(url, anyone.ok("POST", "/guests", {"name": "Ada"})["token"]) as ada:
            ada.ok("PUT", "/me/password", {"new_password": PASSWORD})
            game, chance = ada.start("flut", *"ABCDEF", width=11, height=11), Random(1)
            for _ in range(90):
                game = ada.fill(game, chance.choice(game["legal"]))
        yield process, ports


def at_the_board(caller):
    caller.answer("Your name", "Ada").answer("Password", PASSWORD).sees("Q:uit")
    return caller.press("g1", "Your turn")


def cursor_moves(process, port):
    with by_telnet(port) as caller:
        at_the_board(caller)
        walk = cycle([RIGHT] * 11 + [DOWN] + [LEFT] * 11 + [DOWN] * 2 + [UP])
        sizes, before = [], cpu_seconds(process)
        for key in islice(walk, CURSOR_MOVES):
            caller.received = b""
            caller.type(key)
            caller.read()
            sizes.append(len(caller.received))
        milliseconds = (cpu_seconds(process) - before) / CURSOR_MOVES * 1000
    print(f"A cursor move: {milliseconds:.2f} ms of CPU;", end=" ")
    print(
        f"bytes: mean {statistics.mean(sizes):.0f}, median {statistics.median(sizes):.0f},", end=" "
    )
    print(
        f"most {max(sizes)}; {sum(size >= 200 for size in sizes) / len(sizes):.0%} take 200 or more"
    )


def telnet_callers(process, port):
    with ExitStack() as stack:
        at_the_board(stack.enter_context(by_telnet(port)))
        before = megabytes(process)
        for _ in range(CONNECTIONS):
            at_the_board(stack.enter_context(by_telnet(port)))
        each = (megabytes(process) - before) / CONNECTIONS
    print(f"{CONNECTIONS} telnet callers at that board: {each:.2f} MB each")


def ssh_callers(process, port):
    async def call():
        connection = await asyncssh.connect(
            "127.0.0.1", port, username="Ada", password=PASSWORD, known_hosts=None, client_keys=None
        )
        shell = await connection.create_process(term_type="xterm", term_size=(80, 24))
        shell.stdin.write("g1")
        await shell.stdout.readuntil("Your turn")
        return connection

    async def measure():
        connections = [await call()]
        before = megabytes(process)
        connections += [await call() for _ in range(CONNECTIONS)]
        return (megabytes(process) - before) / CONNECTIONS

    print(f"{CONNECTIONS} SSH callers at that board: {asyncio.run(measure()):.2f} MB each")


def rlogin_callers(folder):
    secret = tidehall("admin", "boards", "add", "Harbour", "--data", folder).stdout.split()[-1]
    with house(folder) as (process, ports), ExitStack() as stack:

        def call():
            line = by_rlogin(ports["rlogin"], secret, "Ada", "ansi/38400")
            return stack.enter_context(line).sees("Q:uit")

        call()
        # The caller is linked to Ada's account, to sit at the same board as the others.
        with closing(sqlite3.connect(Path(folder, FILE_NAME))) as db, db:
            db.execute("UPDATE callers SET account_id = (SELECT id FROM accounts WHERE name='Ada')")
        call().press("g1", "Your turn")
        before = megabytes(process)
        for _ in range(CONNECTIONS):
            call().press("g1", "Your turn")
        each = (megabytes(process) - before) / CONNECTIONS
    print(f"{CONNECTIONS} RLogin callers at that board: {each:.2f} MB each")


def door_start(folder):
    def first_screen():
        ours, theirs = socket.socketpair()
        began, screen = time.perf_counter(), b""
        command = [*COMMAND, "door", DROPFILE, "--data", folder]
        with theirs, subprocess.Popen(command, stdin=theirs, stdout=theirs), ours:
            while b"uit" not in screen:
                screen += ours.recv(65536)
            return time.perf_counter() - began

    def importing():
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", "import sqlalchemy"], check=True)
        return time.perf_counter() - began

    pairs = [(first_screen(), importing()) for _ in range(STARTS)]
    door, baseline = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(
        f"A door's first screen: {door * 1000:.0f} ms, which is {door / baseline:.1f} times",
        end=" ",
    )
    print(f"the {baseline * 1000:.0f} ms of importing SQLAlchemy")


def door_memory(folder):
    """Nodes share the pages of Python and its libraries, so one more costs less than its size."""

    def own_megabytes(process):
        sizes = Path(f"/proc/{process.pid}/smaps_rollup").read_text()
        return sum(map(int, re.findall(r"Private_\w+:\s*(\d+)", sizes))) / 1024

    def report(when, nodes):
        whole, own = (
            statistics.median(size(node.process) for node in nodes)
            for size in (megabytes, own_megabytes)
        )
        print(f"Each of {len(nodes)} doors {when}: {whole:.0f} MB, of which {own:.0f} are its own")

    def call(stack):
        commands = (
            [*COMMAND, "door", DROPFILE, "--data", folder, "--board", number]
            for number in range(NODES)
        )
        doors = (stack.enter_context(on_pty(each, "cp437", fresh=True)) for each in commands)
        return [door.sees("Q:") for door in doors]

    with ExitStack() as stack:
        report("at the first screen", call(stack))
    Path(folder, "tidehall.toml").write_text('timezone = "Europe/Berlin"')
    with ExitStack() as stack:
        report("with a file of settings", nodes := call(stack))
        for node in nodes:
            node.press("1", "X:")
        report("with that and the engine, at the day's problem", nodes)


def main():
    # Each gets a fresh server, so that none is measured in memory that another has freed.
    for measure, way in (
        (cursor_moves, "telnet"),
        (telnet_callers, "telnet"),
        (ssh_callers, "ssh"),
    ):
        with tempfile.TemporaryDirectory() as folder, house(folder) as (process, ports):
            measure(process, ports[way])
    with tempfile.TemporaryDirectory() as folder:
        rlogin_callers(folder)
    with tempfile.TemporaryDirectory() as folder:
        door_start(folder)
        door_memory(folder)


if __name__ == "__main__":
    main()
