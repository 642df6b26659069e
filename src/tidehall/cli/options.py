"""The options that commands share. Each is also an environment variable."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from tidehall.errors import BadRecord
from tidehall.flut.calendar import time_zone
from tidehall.house.settings import Settings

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


def setting(name: str, metavar: str, meaning: str, **more: Any) -> Callable[[_Command], _Command]:
    variable = env(name.upper().replace("-", "_"))
    return click.option(
        f"--{name}", metavar=metavar, help=meaning, show_default=True, **variable, **more
    )


def _within(name: str, metavar: str, meaning: str, least: float, most: float) -> Any:
    default = getattr(Settings, name.replace("-", "_"))
    kind = click.IntRange(int(least), int(most)) if metavar == "N" else Finite(least, most)
    return setting(name, metavar, meaning, type=kind, default=default)


class Finite(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail("nan is not a number", param, ctx)
        return number


seconds = setting(
    "seconds", "S", "How long a bot may think about a move.", type=Finite(0.001, 600), default=1.0
)

_SETTINGS = (
    setting(
        "timezone",
        "ZONE",
        "Where the days of daily games are counted, such as Europe/Berlin.",
        default=Settings.timezone,
        callback=_checked_zone,
    ),
    _within("bot-pace", "FACTOR", "Stretches or shortens the pause before a bot's move.", 0, 10),
    _within("bot-seconds", "SECONDS", "How long the master bot and hints think.", 0.01, 10),
)

_PUBLIC_SETTINGS = (
    _within("tables", "N", "How many tables daily Flut! has.", 1, 999),
    _within("move-seconds", "SECONDS", "The move clock of a live game.", 1, 86400),
    _within("absence-days", "DAYS", "How long a daily game waits for a player.", 1, 365),
    _within("holiday-days", "N", "The days of holiday that a player has a year.", 0, 366),
    _within("waiting-days", "DAYS", "How long a game that does not fill is kept.", 1, 365),
    setting("rate-limits", "on|off", "Off is for load tests.", type=bool, default="on"),
)


def settings(command: _Command) -> _Command:
    """The fields of the house's `Settings` that matter in a private house too."""
    return _with(_SETTINGS, command)


def public_settings(command: _Command) -> _Command:
    return _with((*_SETTINGS, *_PUBLIC_SETTINGS), command)


def _with(options: Sequence[Callable[[_Command], _Command]], command: _Command) -> _Command:
    for option in reversed(options):
        command = option(command)
    return command
