"""An outside program that answers a line of JSON with a line of JSON."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from tidehall.errors import Refusal
from tidehall.rules import fields

MAX_REPLY_BYTES = 64 * 1024
_LAST_WORDS = 200
_SECONDS_TO_LEAVE = 0.5


class Fault(Exception):
    """What a program did that loses it the game."""


def command_of(text: str) -> list[str]:
    try:
        command = (
            [part.strip('"') for part in shlex.split(text, posix=False)]
            if os.name == "nt"
            else shlex.split(text)
        )
    except ValueError as error:
        raise Refusal(
            "bad_player", "cannot read the command {text}: {cause}", text=text, cause=error
        ) from None
    if not command or not shutil.which(command[0]):
        raise Refusal(
            "bad_player",
            '{program} is not a program that can be run; for a script, try cmd:"python FILE"',
            program=fields.quoted(command[0] if command else ""),
        )
    return command


class Program:
    """It is started when first asked, and again after each fault."""

    def __init__(self, command: list[str], timeout: float, stderr_shown: bool) -> None:
        self._stderr_shown = stderr_shown
        self._command = command
        self._timeout = timeout
        self._running: _Running | None = None

    def ask(self, question: object) -> object:
        try:
            self._running = self._running or _Running(self._command, self._stderr_shown)
        except OSError as error:
            raise Fault(f"could not be started ({error.strerror})") from None
        line = self._running.exchange(json.dumps(question).encode(), self._timeout)
        if len(line) > MAX_REPLY_BYTES:
            raise Fault(f"wrote a line of more than {MAX_REPLY_BYTES} bytes")
        try:
            return json.loads(line)
        except (RecursionError, ValueError):
            text = line.decode(errors="replace").strip()
            raise Fault(f"answered {fields.quoted(text)}, which is not JSON") from None

    def stop(self) -> None:
        running, self._running = self._running, None
        if running:
            running.stop()


class _Running:
    """Each pipe has a thread, since a program can hang on any of them, and on any system."""

    def __init__(self, command: list[str], stderr_shown: bool) -> None:
        pipe = subprocess.PIPE
        # In a session of its own, so that whatever it starts can be stopped with it.
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._complaints = b""
        pipes = self._process.stdin, self._process.stdout
        self._listener = Thread(
            target=self._listen, args=(self._process.stderr, stderr_shown), daemon=True
        )
        self._talker = Thread(target=self._talk, args=pipes, daemon=True)
        self._listener.start()
        self._talker.start()

    def exchange(self, question: bytes, timeout: float) -> bytes:
        self._questions.put(question + b"\n")
        try:
            line = self._replies.get(timeout=timeout)
        except Empty:
            raise Fault(f"gave no answer in {timeout:g} s (is its output flushed?)") from None
        if not line:
            raise Fault(self._how_it_ended())
        return line

    def stop(self) -> None:
        """The end of its input is a program's cue to tidy up and leave."""
        self._questions.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_LEAVE)
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        for thread in (self._talker, self._listener):
            thread.join(_SECONDS_TO_LEAVE)

    def _talk(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        with suppress(OSError), stdout, stdin:
            while question := self._questions.get():
                stdin.write(question)
                stdin.flush()
                while (line := stdout.readline(MAX_REPLY_BYTES + 1)).isspace():
                    pass
                self._replies.put(line)
        self._replies.put(b"")

    def _listen(self, stderr: IO[bytes], shown: bool) -> None:
        with stderr:
            while line := stderr.readline(_LAST_WORDS):
                self._complaints = line.strip() or self._complaints
                if shown:
                    sys.stderr.write(line.decode(errors="replace"))

    def _how_it_ended(self) -> str:
        try:
            status = self._process.wait(_SECONDS_TO_LEAVE)
        except subprocess.TimeoutExpired:
            return "closed its input or output"
        self._listener.join(_SECONDS_TO_LEAVE)
        words = self._complaints.decode(errors="replace")
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        return f"{how}: {words}" if words else how
