"""The options that commands share. Each is also an environment variable."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from tidehall.errors import BadRecord
from tidehall.flut.calendar import time_zone

_Command = TypeVar("_Command", bound=Callable[..., Any])

# TIDE on a telephone's keys.
DEFAULT_PORT = 8433


def env(name: str) -> dict[str, Any]:
    return {"envvar": f"TIDEHALL_{name}", "show_envvar": True}


def _data_folder() -> Path:
    context = click.get_current_context()
    if context.parent:
        # `tidehall --data DIR COMMAND` means the same as `tidehall COMMAND --data DIR`.
        return Path(context.parent.params["data"])
    from platformdirs import user_data_path

    return user_data_path("tidehall", appauthor=False)


def _checked_zone(context: click.Context, option: click.Parameter, name: str) -> str:
    try:
        return time_zone(name).key
    except BadRecord as fault:
        raise click.BadParameter(str(fault)) from None


data = click.option(
    "--data",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    default=_data_folder,
    help="Where games and scores are kept; by default your user's data folder.",
    **env("DATA"),
)

port = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=DEFAULT_PORT,
    show_default=True,
    help="The port to listen on; 0 takes any free one.",
    **env("PORT"),
)

_SETTINGS = (
    click.option(
        "--timezone",
        metavar="ZONE",
        default="UTC",
        show_default=True,
        callback=_checked_zone,
        help="Where the days of daily games are counted, such as Europe/Berlin.",
        **env("TIMEZONE"),
    ),
    click.option(
        "--bot-pace",
        type=click.FloatRange(0, 10),
        metavar="FACTOR",
        default=1.0,
        show_default=True,
        help="Stretches or shortens the pause before a bot's move.",
        **env("BOT_PACE"),
    ),
)


def settings(command: _Command) -> _Command:
    """One option for each field of the house's `Settings`."""
    for option in reversed(_SETTINGS):
        command = option(command)
    return command
