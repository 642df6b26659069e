"""What a fork from `forks.py` does."""

import fcntl
import os
import sys
import termios

from tidehall import cli


def run(arguments, streams, environment):
    for number, stream in enumerate(streams):
        with stream:
            os.dup2(stream.fileno(), number)
    if os.isatty(0):
        os.setsid()
        fcntl.ioctl(0, termios.TIOCSCTTY)
    os.environ.clear()
    os.environ |= environment
    sys.argv = ["tidehall", *arguments]
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stderr = open(2, "w", buffering=1, encoding="utf-8", closefd=False)  # noqa: SIM115
    cli.main()
