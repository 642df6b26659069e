"""The `tidehall` command as a fork of a process that has done the imports already.

A fork is a real process, with its own signals, limits and connections. It shows neither that a
command imports all that it needs nor how the interpreter ends, so a few tests start a new
interpreter instead.
"""

import multiprocessing
import os
import signal
from contextlib import ExitStack, contextmanager
from multiprocessing.connection import Connection
from pathlib import Path

from tests.cli import forked

_FORKS = multiprocessing.get_context("forkserver")
# multiprocessing runs pytest's script again in each fork, which should find it imported.
_FORKS.set_forkserver_preload(["pytest", "tests.cli.forked_imports"])


def can_fork():
    """Only in a test. The benchmarks share these helpers, and measure what a user would start."""
    return "PYTEST_VERSION" in os.environ


class Fork:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, process):
        self._process, self.pid = process, process.pid

    def send_signal(self, number):
        if self._process.is_alive():
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self._process.kill()

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self._process.exitcode is not None, "the process did not end"
        return self._process.exitcode


@contextmanager
def fork(arguments, descriptors, env=None):
    """`descriptors` become its standard input, output and error. It is killed at the end."""
    with ExitStack() as stack:
        # A `Connection` takes its descriptor along into the other process.
        streams = [stack.enter_context(Connection(os.dup(each))) for each in descriptors]
        environment = dict(os.environ if env is None else env)
        process = _FORKS.Process(
            target=forked.run, args=(list(map(str, arguments)), streams, environment)
        )
        process.start()
    try:
        yield Fork(process)
    finally:
        process.kill()
        process.join()
        process.close()


@contextmanager
def piped_fork(arguments, env=None):
    """A fork with no input, whose `stdout` and `stderr` can be read as text."""
    with ExitStack() as stack:
        (out, their_out), (err, their_err) = os.pipe(), os.pipe()
        readers = [stack.enter_context(os.fdopen(each, encoding="utf-8")) for each in (out, err)]
        with (
            Path(os.devnull).open() as nothing,
            os.fdopen(their_out, "wb"),
            os.fdopen(their_err, "wb"),
        ):
            descriptors = nothing.fileno(), their_out, their_err
            process = stack.enter_context(fork(arguments, descriptors, env))
        process.stdout, process.stderr = readers
        yield process
