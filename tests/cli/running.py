"""The `tidehall` command as a process of its own."""

import re
import subprocess
import sys
from contextlib import contextmanager

from tests.postgres import options_for
from tests.serving import PATIENCE, Client

COMMAND = (sys.executable, "-m", "tidehall")


def tidehall(*arguments, command=COMMAND, **options):
    return subprocess.run(
        [*command, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        timeout=3 * PATIENCE,
        **options,
    )


@contextmanager
def started(*arguments, command=COMMAND, **options):
    """A running house, and a client of it."""
    with subprocess.Popen(
        [*command, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        **options,
    ) as process:
        try:
            url = re.search(r"http://\S+", process.stdout.readline())
            assert url, process.stderr.read()
            with Client(url[0]) as client:
                yield process, client
        finally:
            process.kill()


def private_house(folder, **options):
    return started("--data", folder, "--port", 0, "--no-browser", **options)


def public_house(folder, *more, **options):
    return started(
        "serve", *options_for(folder), "--port", 0, "--rate-limits", "off", *more, **options
    )


def the_one_line(finished):
    assert finished.returncode != 0
    (line,) = finished.stderr.splitlines()
    return line
