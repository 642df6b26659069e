"""A server in which someone keeps moving, and what a piece of work costs it. Linux only."""

import multiprocessing
import re
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.servers import public_house
from benchmarks.terminal import cpu_seconds
from tests.serving import Client

SECONDS_BETWEEN_MOVES = 0.02


@dataclass(frozen=True)
class Cost:
    answer: str
    cpu_seconds: float
    peak_megabytes: float
    slowest_move: float


def _keep_moving(url, token, asking):
    """Answers each question with the slowest move since the last, once the one in hand is made."""
    with Client(url, token) as mover:
        game, slowest = None, 0
        while True:
            began = time.perf_counter()
            if game is None or game["over"]:
                game = mover.start("flut", "Ada", "Bo", width=9, height=9)
            else:
                game = mover.fill(game, game["legal"][0])
            slowest = max(slowest, time.perf_counter() - began)
            if asking.poll(SECONDS_BETWEEN_MOVES):
                asking.recv()
                asking.send(slowest)
                slowest = 0


class Server:
    def __init__(self, process, anyone, folder):
        self.folder, self.url = folder, f"http://127.0.0.1:{anyone.base_url.port}"
        self._process, self._anyone = process, anyone
        self.ports = {"web": anyone.base_url.port}
        while len(self.ports) < 3:
            if found := re.search(r"(ssh) -p (\d+)|(telnet) \S+ (\d+)", process.stdout.readline()):
                way, port = filter(None, found.groups())
                self.ports[way] = int(port)
        self._cpu_for_moves = 0
        self.token = anyone.ok("POST", "/guests", {"name": "Sender"})["token"]

    def guest(self, name):
        return Client(self.url, self._anyone.ok("POST", "/guests", {"name": name})["token"])

    @contextmanager
    def with_a_player(self):
        """The player is a process, so that making and sending an input does not slow them."""
        self._asking, theirs = multiprocessing.Pipe()
        with self.guest("Mover") as mover:
            arguments = (self.url, mover.token, theirs)
        player = multiprocessing.Process(target=_keep_moving, args=arguments, daemon=True)
        player.start()
        try:
            self.cost_of(lambda: time.sleep(0.5))
            quiet = self.cost_of(lambda: time.sleep(2))
            self._cpu_for_moves = quiet.cpu_seconds / 2
            yield quiet
        finally:
            player.kill()

    def cost_of(self, work):
        files = Path(f"/proc/{self._process.pid}")
        # This resets the peak of resident memory.
        (files / "clear_refs").write_text("5")
        self._slowest_move()
        began, cpu = time.perf_counter(), cpu_seconds(self._process)
        answer = work()
        slowest = self._slowest_move()
        for_moves = self._cpu_for_moves * (time.perf_counter() - began)
        cpu = max(0, cpu_seconds(self._process) - cpu - for_moves)
        peak = int(re.search(r"VmHWM:\s*(\d+)", (files / "status").read_text())[1]) / 1024
        return Cost(str(answer or ""), cpu, peak, slowest)

    def _slowest_move(self):
        self._asking.send(None)
        assert self._asking.poll(120), "the player cannot move"
        return self._asking.recv()


@contextmanager
def server(folder):
    options = ("--ssh-port", 0, "--telnet-port", 0, "--bot-pace", 0)
    with public_house(folder, *options) as (process, anyone):
        yield Server(process, anyone, folder)
