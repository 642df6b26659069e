"""A door that cannot open says why, and waits: the board clears the screen as soon as it ends."""

import logging
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from tidehall.cli import failures, options
from tidehall.errors import Refusal
from tidehall.i18n.messages import _

_log = logging.getLogger(__name__)


class DoorCommand(click.Command):
    """Does the same for a mistake in the board's menu line, or in the file of settings."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        given = list(args)
        try:
            return super().parse_args(ctx, args)
        except (Refusal, click.ClickException):
            if "--check" in given:
                raise
            with reported(_data_folder(ctx, given), waits="--turns" not in given):
                raise


def _data_folder(context: click.Context, arguments: list[str]) -> Path:
    """The arguments are read again, since one that is unknown stops the parser at once."""
    only_data = click.Command(None, params=[click.Option(["--data"])], add_help_option=False)
    tolerant = only_data.make_context(
        None, list(arguments), resilient_parsing=True, ignore_unknown_options=True
    )
    return options.data_folder(context, tolerant.params["data"])


@contextmanager
def reported(data: Path, socket: int | None = None, *, waits: bool = True) -> Iterator[None]:
    """Whatever goes wrong is logged, shown to the caller, and ends the program."""
    from tidehall.cli.door import log

    log.start(data)
    try:
        yield
    except (Refusal, click.ClickException) as error:
        cause = failures.line(error)
        _log.error("%s", cause.removeprefix("tidehall: "))
        _end(cause, failures.status(error), socket, waits)
    except Exception:
        _log.exception("the door ended in an error")
        cause = _("an unexpected error; {file} has the details", file=log.FILE_NAME)
        _end(f"tidehall: {cause}", 1, socket, waits)


def _end(cause: str, status: int, socket: int | None, waits: bool) -> None:
    # The line may have dropped.
    with suppress(OSError):
        click.echo(cause, err=True)
    if waits and (socket is not None or _caller_is_on_standard_io()):
        from tidehall.term.transports import door_notes

        advice = _("The game cannot open. Please tell your sysop.")
        # On standard I/O, boards pass on standard error too. The cause may be a missing socket.
        with suppress(Refusal):
            door_notes.show(["", advice] if socket is None else [cause, advice], socket, wait=True)
    sys.exit(status)


def _caller_is_on_standard_io() -> bool:
    """A script that reads the error from a pipe should not have to wait."""
    try:
        descriptor = sys.stdout.fileno()
        return os.isatty(descriptor) or stat.S_ISSOCK(os.fstat(descriptor).st_mode)
    except (OSError, ValueError):
        return False
