"""`tidehall admin reports`: reported posts, for an operator who does without the owner's page."""

import click

from tidehall.cli import options
from tidehall.cli.admin.house import in_existing_house
from tidehall.store.place import Place


@click.command("reports")
@click.option("--limit", type=click.IntRange(1, 1000), default=30, show_default=True)
@options.place
def list_reports(limit: int, place: Place) -> None:
    """List the reported posts with their numbers, and under each who has reported it."""
    from tidehall.house.club import reports

    found = in_existing_house(place, lambda house: house.read(reports.waiting, None, 0, limit))
    for each in found.reports:
        post, wall = each.post, each.post.game_id or "global"
        click.echo(f"{post.id}\t{post.at:%Y-%m-%d %H:%M}\t{wall}\t{post.name}\t{post.text}")
        for by in each.reporters:
            click.echo(f"\t{by.at:%Y-%m-%d %H:%M}\treported by\t{by.name}\t{by.reason}")
    click.echo(f"Reported posts waiting: {found.total:,}.", err=True)


@click.command()
@click.argument("number", type=click.IntRange(1, 2**31 - 1))
@options.place
def dismiss_report(number: int, place: Place) -> None:
    """Keep the reported post with this NUMBER, and take it off the list of reports."""
    from tidehall.house.club import reports

    in_existing_house(place, lambda house: house.write(reports.dismiss, None, number))
    click.echo(f"Post {number} stays, and is off the list of reports.")
