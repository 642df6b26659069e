"""A caller's terminal, emulated by pyte, on a socket or on a program's pseudo-terminal."""

import codecs
import fcntl
import os
import re
import select
import socket
import struct
import subprocess
import sys
import termios
from contextlib import contextmanager

import pyte

from tests.cli.forks import can_fork, fork
from tests.cli.running import COMMAND
from tests.serving import PATIENCE
from tests.term.sample import PASSWORD

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
_TELNET_COMMAND = re.compile(rb"\xff[\xfb-\xfe].|\xff\xfa.*?\xff\xf0", re.S)


class Emulator:
    def __init__(self, descriptor, encoding="utf-8", columns=80, rows=24):
        self.descriptor = descriptor
        self.encoding = encoding
        self.screen = pyte.Screen(columns, rows)
        self.received = b""
        self._stream = pyte.Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder(encoding)("replace")

    @property
    def rows(self):
        # pyte's own `display` fails on a row in which half a wide character was overwritten.
        cells, columns = self.screen.buffer, range(self.screen.columns)
        return ["".join(cells[y][x].data for x in columns) for y in range(self.screen.lines)]

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.rows)

    def cell(self, x, y):
        return self.screen.buffer[y][x]

    def type(self, keys):
        os.write(self.descriptor, keys if isinstance(keys, bytes) else keys.encode(self.encoding))

    def read(self, timeout=PATIENCE):
        """Take in what has arrived. False once the other side has hung up."""
        assert select.select([self.descriptor], [], [], timeout)[0], f"stuck at:\n{self.text}"
        try:
            data = os.read(self.descriptor, 65536)
        except OSError:
            data = b""
        return self.take_in(data)

    def take_in(self, data):
        self.received += data
        self._stream.feed(self._decoder.decode(_TELNET_COMMAND.sub(b"", data)))
        return bool(data)

    def until(self, condition):
        while not condition():
            assert self.read(), f"hung up at:\n{self.text}"
        return self

    def sees(self, text):
        return self.until(lambda: text in self.text)

    def is_asked(self, question):
        """Wait for a prompt to be the line that the cursor is on."""
        return self.until(lambda: question in self.rows[self.screen.cursor.y])

    def answer(self, question, keys):
        self.is_asked(question).type(f"{keys}\r")
        return self

    def press(self, keys, then_sees):
        self.type(keys)
        return self.sees(then_sees)

    def to_the_end(self):
        while self.read():
            pass
        return self.text

    def sign_up(self, name, password=PASSWORD):
        self.answer("Your name", name).answer("Sign up?", "")
        self.answer("New password", password).answer("Once more", password)
        return self.sees("Welcome to Tidehall, ")


@contextmanager
def by_telnet(port, terminal_type="xterm", **options):
    """With `terminal_type=None`, the client ignores all of telnet's option requests."""
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if terminal_type:
            connection.sendall(b"\xff\xfb\x18\xff\xfa\x18\x00%b\xff\xf0" % terminal_type.encode())
        yield Emulator(connection.fileno(), **options)


@contextmanager
def by_rlogin(port, *fields, typed=b"", encoding="cp437"):
    """With the handshake's three fields, and keys in the same packet. Without, nothing is sent."""
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if fields:
            connection.sendall("\0".join(("", *fields, "")).encode(encoding) + typed)
        yield Emulator(connection.fileno(), encoding)


@contextmanager
def signed_in(club, name="Ada"):
    """By telnet, at the first screen."""
    with by_telnet(club.ports["telnet"]) as caller:
        yield caller.answer("Your name", name).answer("Password", PASSWORD).sees("Your games")


@contextmanager
def line_by_line(club):
    """Ada on a terminal without escape codes, at the first screen."""
    with by_telnet(club.ports["telnet"], "dumb", rows=100) as caller:
        yield caller.answer("Your name", "Ada").answer("Password", PASSWORD).sees("Q Quit")


def set_size(descriptor, columns, rows):
    fcntl.ioctl(descriptor, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))


@contextmanager
def _fresh_process(command, terminal, env):
    # Unlike a callback between fork and exec, this is safe in a process with threads.
    attach = (
        "import fcntl, os, signal, sys, termios; fcntl.ioctl(0, termios.TIOCSCTTY); "
        # `perf` starts the tests with the signal for a resize blocked, and ssh would inherit that.
        "signal.pthread_sigmask(signal.SIG_SETMASK, ()); "
        "os.execvp(sys.argv[1], sys.argv[1:])"
    )
    with subprocess.Popen(
        [sys.executable, "-Sc", attach, *map(str, command)],
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
        start_new_session=True,
        env=env,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def on_pty(command, encoding="utf-8", *, fresh=False, **environment):
    """Run a command on a pseudo-terminal. Tidehall's `COMMAND` is a fork, unless it is `fresh`.

    The emulator also has the `process`, the terminal's `settings` before it ran, and `hang_up()`.
    """
    ours, theirs = os.openpty()
    set_size(ours, 80, 24)
    emulator = Emulator(ours, encoding)
    emulator.settings = termios.tcgetattr(ours)
    env = os.environ | {"TERM": "xterm", "LANG": "C.UTF-8", "NO_COLOR": ""} | environment
    if can_fork() and not fresh and tuple(command[: len(COMMAND)]) == COMMAND:
        starting = fork(command[len(COMMAND) :], [theirs] * 3, env)
    else:
        starting = _fresh_process(command, theirs, env)
    with os.fdopen(ours, "rb", 0) as line, starting as process:
        os.close(theirs)
        emulator.process, emulator.hang_up = process, line.close
        yield emulator
