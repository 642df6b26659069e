"""The group `tidehall admin`, with its commands for posts, games and the log."""

from typing import TYPE_CHECKING

import click

from tidehall.cli import options
from tidehall.cli.admin import accounts, boards, tournaments
from tidehall.cli.admin.house import in_existing_house, print_row, with_unclear_names
from tidehall.cli.admin.letting_in import invite, sign_in_link
from tidehall.cli.admin.reports import dismiss_report, list_reports
from tidehall.cli.backups import move_house
from tidehall.errors import Refusal
from tidehall.house.ids import Ledger
from tidehall.rules import fields
from tidehall.store.place import Place

if TYPE_CHECKING:
    from tidehall.house.games.hosted_game import HostedGame
    from tidehall.house.house import House


@click.group()
@options.place
def admin(place: Place) -> None:
    """Look after a house's accounts, posts, games, tournaments and BBSes."""


@admin.command("posts")
@click.option("--limit", type=click.IntRange(1, 100_000), default=30, show_default=True)
@options.place
def list_posts(limit: int, place: Place) -> None:
    """List the latest posts on every wall, with their numbers."""
    from tidehall.house import walls

    latest, unclear = with_unclear_names(place, lambda tx: walls.latest(tx, limit))
    for post in reversed(latest):
        wall = post.game_id or "global"
        line = f"{post.id}\t{post.at:%Y-%m-%d %H:%M}\t{wall}\t{post.name}\t{post.text}"
        click.echo(line + unclear.get(post.name, ""))


@admin.command()
@click.argument("number", type=click.IntRange(1, 2**31 - 1))
@options.place
def remove_post(number: int, place: Place) -> None:
    """Remove the post with this NUMBER."""
    from tidehall.house.admin import moderation

    in_existing_house(place, lambda house: house.write(moderation.remove_post, number))
    click.echo(f"Post {number} is removed.")


@admin.command()
@click.argument("game")
@options.place
def void(game: str, place: Place) -> None:
    """Make GAME, an id or a number, count nowhere, whether it is running or finished.

    The number is that on the owners' page, and not the game's No. in the News.
    """
    from tidehall.house.admin import moderation
    from tidehall.house.players import history

    async def void_wholly(house: "House") -> tuple[int, "HostedGame | None"]:
        done = await house.write(moderation.void, game)
        await history.catch_up(house)
        return done

    number, voided = in_existing_house(place, void_wholly)
    if voided:
        click.echo(f"Game {number} ({', '.join(filter(None, voided.names))}) is void.")
    else:
        click.echo(f"Game {number} was damaged, and is removed. Its log stays in the database.")


@admin.command()
@click.argument("ledger", type=click.Choice(["live", "daily"], case_sensitive=False))
@options.place
def new_season(ledger: str, place: Place) -> None:
    """Start the house's live or daily Rankings again, and any BBS league.

    The Hall, News and ratings stay.
    """
    from tidehall.house.admin.seasons import start_season
    from tidehall.house.bbs import affiliations

    async def start(house: "House") -> tuple[int, bool]:
        number = await house.write(start_season, Ledger(ledger))
        return number, await house.read(affiliations.are_shown)

    number, has_league = in_existing_house(place, start)
    click.echo(f"Season {number} of the {ledger} Rankings has begun.")
    if has_league:
        click.echo("The BBS league has started again too.")


@admin.command("log")
@click.option("--limit", type=click.IntRange(1, 100_000), default=30, show_default=True)
@options.setting("public-url", "URL", "The house's address, for links to tournaments.")
@options.place
def show_log(limit: int, public_url: str | None, place: Place) -> None:
    """List what the owners and these commands have done: when (UTC), who, what and to whom."""
    from tidehall.house.club import log
    from tidehall.web import addresses

    url = addresses.public_url(public_url) if public_url else ""
    for entry in reversed(in_existing_house(place, lambda house: house.read(log.read, 0, limit))):
        details = ", ".join(f"{name}: {value}" for name, value in entry.details.items())
        if entry.action == "tournament":
            deed = tournaments.DEEDS[str(entry.details["deed"])]
            details = f"{deed}: {url}/tournaments/{entry.details['id']}"
        elif entry.action in boards.DEEDS and entry.details:
            details = boards.in_words(entry.action, entry.details)
        about = entry.member or entry.tournament or ""
        columns = (entry.owner or "(command)", entry.action, about, details)
        print_row(f"{entry.at:%Y-%m-%d %H:%M}", *columns)


@admin.command()
@options.place
def verify(place: Place) -> None:
    """Replay every game's log against the stored positions, scores, ratings and tournaments."""
    from tidehall.house import personal_data, renaming
    from tidehall.house.admin import audit
    from tidehall.house.players import history

    async def check(house: "House") -> audit.Findings:
        # The scores of a half-erased or half-renamed account would not add up.
        await renaming.finish(house)
        await personal_data.finish_erasing(house)
        await history.catch_up(house)
        return await house.read(audit.verify)

    found = in_existing_house(place, check)
    for fault in found.faults:
        click.echo(fields.printable(fault))
    if found.faults:
        raise Refusal("damaged", "faults found in this house: {count}", count=len(found.faults))
    click.echo(f"All is well. Games replayed: {found.games:,}, with {found.moves:,} moves.")


for command in (
    *accounts.COMMANDS,
    boards.group,
    invite,
    sign_in_link,
    list_reports,
    dismiss_report,
    tournaments.tournaments,
    move_house,
):
    admin.add_command(command)
