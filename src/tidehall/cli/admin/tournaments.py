"""`tidehall admin tournaments`: for an operator who does without the owners' page."""

from typing import TYPE_CHECKING

import click

from tidehall.cli import options
from tidehall.cli.admin.house import in_existing_house, print_row
from tidehall.rules import fields
from tidehall.store.place import Place

if TYPE_CHECKING:
    from tidehall.house.house import House
    from tidehall.house.tournaments.summaries import TournamentSummary
    from tidehall.house.tournaments.tournament import Tournament

DEEDS = {
    "change": "changed the set-up",
    "start": "started it",
    "next": "began the next round",
    "pause": "paused it",
    "resume": "resumed it",
    "finish": "made the round the last",
    "cancel": "called it off",
    "result": "decided a result",
    "replay": "had a game played again",
    "remove": "removed a player",
    "take_back": "took a player back",
}
"""How the owners' log words what was done in a tournament."""


@click.group(invoke_without_command=True)
@options.place
def tournaments(place: Place) -> None:
    """List the unfinished tournaments, with their ids."""
    from tidehall.house.admin.tournaments import unfinished

    if click.get_current_context().invoked_subcommand:
        return
    found = in_existing_house(place, lambda house: house.read(unfinished))
    for tournament_id, each in found.items():
        columns = _columns(each) if each else ("damaged",)
        print_row(tournament_id, *columns)
    click.echo(f"Unfinished tournaments: {len(found):,}.", err=True)


def _columns(each: "TournamentSummary") -> tuple[str, ...]:
    return (
        "paused" if each.paused else each.status,
        f"{each.pace} {each.game} {each.format}",
        f"round {each.round} of {each.last_round}",
        f"players: {each.players}",
        each.director,
        each.name,
    )


@tournaments.command()
@click.argument("tournament_id", metavar="ID")
@options.place
def cancel(tournament_id: str, place: Place) -> None:
    """Call off the tournament with this ID, and its unfinished games. It has no winner."""
    from tidehall.house.tournaments import directing, history

    async def cancel_wholly(house: "House") -> "Tournament":
        tournament = await house.write(directing.cancel, None, tournament_id)
        # No server may be running to stop the rest of a big league's games.
        while await house.read(history.any_running, tournament):
            await house.write_step(directing.stop_some_games, tournament)
        return tournament

    called_off = in_existing_house(place, cancel_wholly)
    click.echo(f"Tournament {called_off.id} ({fields.printable(called_off.name)}) is called off.")
