"""The `tidehall` command. Each command imports what it needs only when it runs."""

import gc
import sys
from typing import Any

import click
from click.core import ParameterSource

import tidehall
from tidehall.cli import failures, options
from tidehall.cli.admin.command import admin
from tidehall.cli.arena import arena
from tidehall.cli.backups import backup, restore
from tidehall.cli.door.command import door
from tidehall.cli.hint import hint
from tidehall.cli.party import party
from tidehall.cli.puzzles import puzzles
from tidehall.cli.replay import replay
from tidehall.cli.serve import serve
from tidehall.cli.terminals import play
from tidehall.errors import Refusal
from tidehall.i18n import messages
from tidehall.i18n.catalogues import wanted_here
from tidehall.store.place import Place


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@options.port
@options.no_browser
@options.place
@options.log_level
@options.settings
@click.version_option(tidehall.__version__, prog_name="tidehall")
@click.pass_context
def command(
    context: click.Context,
    /,
    port: int,
    no_browser: bool,
    place: Place,
    log_level: str,
    **settings: Any,
) -> None:
    """Play CONFLUX and Flut!. Without a command, opens your private house in the browser."""
    if context.invoked_subcommand is None:
        from tidehall.cli import houses, logs

        logs.start(log_level)
        private = options.private_settings(**settings, rate_limits=False)
        houses.run_private(place, port, private, not no_browser)
        return
    for name in ("port", "no_browser", "log_level", *settings):
        if context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            flag = "--" + name.replace("_", "-")
            raise click.UsageError(f"put {flag} after {context.invoked_subcommand}")


for subcommand in (party, serve, play, door, puzzles, admin, backup, restore, replay, hint, arena):
    command.add_command(subcommand)


def main() -> None:
    # At the default of 700, collecting slows the imports, and a server would do it once a move.
    gc.set_threshold(20_000)
    # A console in a legacy encoding should garble a name, not fail on it.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    messages.catalogue.set(messages.CATALOGUES.best(wanted_here()))
    try:
        sys.exit(command(prog_name="tidehall", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except (Refusal, click.ClickException) as error:
        click.echo(failures.line(error), err=True)
        sys.exit(failures.status(error))
    except click.Abort:
        sys.exit(130)
