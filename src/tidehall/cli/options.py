"""The options that commands share. Each is also an environment variable, and a key in a file."""

import errno
import math
import os
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import click
from click.core import ParameterSource

from tidehall.cli import settings_file
from tidehall.errors import BadRecord
from tidehall.flut.calendar import time_zone
from tidehall.house.settings import Settings
from tidehall.i18n import messages
from tidehall.store.place import Place

_Command = TypeVar("_Command", bound=Callable[..., Any])

# TIDE on a telephone's keys.
DEFAULT_PORT = 8433
_MAX_FOLDERS = 100
_INHERITED = ("data", "database", "config", "language")
# Keys of what the contexts of one command line share.
_GIVEN, _FILE_READ = "tidehall.given", "tidehall.settings_file"


class _Setting(click.Option):
    """Checks the text, from wherever it came, before its type or the system gets to see it."""

    def type_cast_value(self, ctx: click.Context, value: Any) -> Any:
        for text in value if isinstance(value, list | tuple) else [value]:
            if isinstance(text, str) and (fault := self._fault_in(text)):
                raise click.BadParameter(fault, ctx, self)
        return super().type_cast_value(ctx, value)

    def _fault_in(self, text: str) -> str | None:
        """The text is not quoted, since it may hold a password."""
        if len(text) > settings_file.MAX_LENGTH:
            return f"it may have {settings_file.MAX_LENGTH:,} characters at most"
        if "\0" in text:
            return "it holds a NUL character"
        if isinstance(self.type, click.Path):
            return _fault_in_path(text)
        if self.name == "database" and text.startswith("sqlite:///"):
            return _fault_in_path(text.removeprefix("sqlite:///"))
        if str(self.envvar).endswith("_HOST"):
            return _fault_in_host(text)
        try:
            text.encode()
        except UnicodeError:
            return "it holds bytes that are not text in this locale's encoding"
        return None


def _fault_in_path(text: str) -> str | None:
    if len(Path(text).parts) > _MAX_FOLDERS:
        return f"it may lead through {_MAX_FOLDERS} folders at most"
    try:
        Path(text).stat()
    except OSError as error:
        # Whatever else is wrong with it is explained by the command that uses it.
        return error.strerror if error.errno == errno.ENAMETOOLONG else None
    except UnicodeError:
        return "it holds a character that no file's name can have in this locale"
    return None


def _fault_in_host(text: str) -> str | None:
    try:
        text.encode("idna")
    except UnicodeError:
        return "it is neither an IP address nor a machine's name"
    return None


def env(name: str) -> dict[str, Any]:
    return {"cls": _Setting, "envvar": f"TIDEHALL_{name}", "show_envvar": True}


def _users_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("tidehall", appauthor=False)


def data_folder(context: click.Context, given: str | None = None) -> Path:
    """As far as it is known without the file of settings."""
    inherited = context.meta.get(_GIVEN, {}).get("data")
    return Path(given or inherited or os.environ.get("TIDEHALL_DATA") or _users_folder())


def settings_file_read() -> Path | None:
    path: Path | None = click.get_current_context().meta.get(_FILE_READ)
    return path


def was_given(name: str) -> bool:
    """By a flag, a variable or the file."""
    return click.get_current_context().get_parameter_source(name) is not ParameterSource.DEFAULT


class _Config(click.Option):
    """Handled before the other options, whose defaults it replaces with the file's values."""

    def handle_parse_result(
        self, ctx: click.Context, opts: Mapping[str, Any], args: list[str]
    ) -> tuple[Any, list[str]]:
        # `tidehall --data DIR COMMAND` means the same as `tidehall COMMAND --data DIR`.
        given = ctx.meta.setdefault(_GIVEN, {})
        given |= {name: opts[name] for name in _INHERITED if isinstance(opts.get(name), str)}
        # A group leaves this to its subcommand, which may name another data folder.
        if not (args and isinstance(ctx.command, click.Group)):
            named = given.get("config") or os.environ.get("TIDEHALL_CONFIG")
            path = Path(named) if named else data_folder(ctx) / settings_file.FILE_NAME
            found = ctx.meta[_FILE_READ] = path if named or os.access(path, os.F_OK) else None
            ctx.default_map = settings_file.read(path, ctx) if found else {}
            # The parser hands this same mapping to the other options.
            cast("dict[str, Any]", opts).update(given)
        return super().handle_parse_result(ctx, opts, args)


def _checked_zone(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        return None if name is None else time_zone(name).key
    except BadRecord as fault:
        raise click.BadParameter(str(fault)) from None


_config = click.option(
    "--config",
    is_eager=True,
    expose_value=False,
    metavar="FILE",
    help=f"Settings in TOML; by default any {settings_file.FILE_NAME} in the data folder.",
    **env("CONFIG") | {"cls": _Config},
)

_data = click.option(
    "--data",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    default=_users_folder,
    help="Where games and scores are kept; by default your user's data folder.",
    **env("DATA"),
)

_database = click.option(
    "--database",
    metavar="URL",
    help="Keep them in PostgreSQL instead: postgresql://USER:PASSWORD@HOST/NAME.",
    **env("DATABASE"),
)


def _set_language(context: click.Context, option: click.Parameter, language: str | None) -> None:
    if language:
        messages.catalogue.set(messages.CATALOGUES.best([language]))


_language = click.option(
    "--language",
    type=click.Choice(messages.CATALOGUES.languages, case_sensitive=False),
    callback=_set_language,
    expose_value=False,
    help="By default the locale's.",
    **env("LANGUAGE"),
)


def data(command: _Command) -> _Command:
    return _with((_data, _config, _language), command)


def place(command: Callable[..., Any]) -> Callable[..., Any]:
    """For a command that opens the house, and is given its `place`."""

    @wraps(command)
    def placed(*arguments: Any, data: Path, database: str | None, **more: Any) -> Any:
        if data.parts and data.parts[0].startswith("postgres") and data.parts[0].endswith(":"):
            raise click.UsageError("--data is a folder; a URL goes after --database")
        return command(*arguments, place=Place(data, database), **more)

    return _with((_data, _database, _config, _language), placed)


port = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=DEFAULT_PORT,
    show_default=True,
    help="The port to listen on; 0 takes any free one.",
    **env("PORT"),
)


no_browser = click.option(
    "--no-browser", is_flag=True, help="Do not open the browser.", **env("NO_BROWSER")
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


log_level = setting(
    "log-level",
    "LEVEL",
    "warning, or info for a line about each request.",
    type=click.Choice(["error", "warning", "info"], case_sensitive=False),
    default="warning",
)

charset = setting(
    "charset",
    "NAME",
    "utf-8, cp437 or ascii.",
    type=click.Choice(["utf-8", "cp437", "ascii"], case_sensitive=False),
)

seconds = setting(
    "seconds", "S", "How long a bot may think about a move.", type=Finite(0.001, 600), default=1.0
)


def _timezone(default: str | None) -> Callable[[_Command], _Command]:
    where = "Where the days of puzzles and daily games are counted, such as Europe/Berlin."
    return setting("timezone", "ZONE", where, default=default, callback=_checked_zone)


def _zone_of_this_machine() -> str:
    from babel.dates import get_timezone

    try:
        return time_zone(str(get_timezone())).key
    except BadRecord:
        # The machine has rules for its clock, but no name for them.
        return Settings.timezone


_SETTINGS = (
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
    return _with((_timezone(None), *_SETTINGS), command)


def private_settings(timezone: str | None, **others: Any) -> Settings:
    """Its players sit at this machine, so their midnight is its own. A server's may be anywhere."""
    return Settings(timezone or _zone_of_this_machine(), **others)


def public_settings(command: _Command) -> _Command:
    return _with((_timezone(Settings.timezone), *_SETTINGS, *_PUBLIC_SETTINGS), command)


def _with(options: Sequence[Callable[[_Command], _Command]], command: _Command) -> _Command:
    for option in reversed(options):
        command = option(command)
    return command
