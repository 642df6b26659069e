"""The line and the exit status of a command that has failed."""

import click

from tidehall.errors import Refusal
from tidehall.i18n import messages


def line(error: Refusal | click.ClickException) -> str:
    if isinstance(error, Refusal):
        return f"tidehall: {error.message(messages.catalogue.get().gettext)}"
    return f"tidehall: {error.format_message()}"


def status(error: Exception) -> int:
    return error.exit_code if isinstance(error, click.ClickException) else 1
