"""Running the `tidehall` command, in this process or as a process of its own."""

import io
import logging
import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from contextvars import copy_context
from pathlib import Path
from unittest.mock import patch

from tests.cli.forks import can_fork, piped_fork
from tests.postgres import options_for
from tests.serving import PATIENCE, Client, skip_migrations
from tidehall import cli
from tidehall.web.server import Server

COMMAND = (sys.executable, "-m", "tidehall")


def tidehall(*arguments, input="", env=None):
    """Run a command to its end in this process, which saves a second or two of imports.

    `env` is added to the environment. For a command that serves, use `started`.
    """
    argv = ["tidehall", *map(str, arguments)]
    stdin, stdout, stderr = (
        io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", write_through=True)
        for text in (input, "", "")
    )
    with (
        patch.multiple(sys, argv=argv, stdin=stdin, stdout=stdout, stderr=stderr),
        patch.dict(os.environ, env or {}),
        # No time-out could end a server that started here by mistake.
        patch.object(Server, "serve", side_effect=AssertionError("the command started a server")),
        _logging_and_signals_restored(),
    ):
        # The command sets its language in a context variable.
        status = copy_context().run(_exit_status, cli.main)
    out, err = (stream.buffer.getvalue().decode() for stream in (stdout, stderr))
    return subprocess.CompletedProcess(argv, status, out, err)


def _exit_status(main):
    """Treat `SystemExit` as the interpreter does."""
    try:
        main()
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
            return 1
        return stop.code or 0
    return 0


@contextmanager
def _logging_and_signals_restored():
    logger = logging.getLogger("tidehall")
    with ExitStack() as stack:
        # Without pytest's handlers, the log goes to standard error as it would for a user.
        stack.enter_context(patch.object(logging.root, "handlers", []))
        stack.callback(logger.setLevel, logger.level)
        stack.callback(signal.signal, signal.SIGTERM, signal.getsignal(signal.SIGTERM))
        yield


def run_process(*command):
    return subprocess.run(
        list(map(str, command)), capture_output=True, encoding="utf-8", timeout=3 * PATIENCE
    )


@contextmanager
def _fresh_process(command, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(list(map(str, command)), **pipes, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def started(*arguments, command=None, **options):
    """A server process and a client of it. The process is killed at the end.

    It is a fork, unless a `command` such as `COMMAND` is given.
    """
    if command or not can_fork():
        starting = _fresh_process([*(command or COMMAND), *arguments], **options)
    else:
        starting = piped_fork(arguments, **options)
    with starting as process:
        url = re.search(r"http://\S+", process.stdout.readline())
        assert url, process.stderr.read()
        with Client(url[0]) as client:
            yield process, client


def private_house(folder, **options):
    return started("--data", folder, "--port", 0, "--no-browser", **options)


def public_house(folder, *more, **options):
    skip_migrations(Path(folder))
    return started(
        "serve", *options_for(folder), "--port", 0, "--rate-limits", "off", *more, **options
    )


def error_line(finished):
    """The only line on standard error of a command that has failed."""
    assert finished.returncode != 0
    (line,) = finished.stderr.splitlines()
    return line
