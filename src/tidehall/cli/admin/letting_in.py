"""`tidehall admin invite` and `sign-in-link`: links that let people in."""

import click

from tidehall.cli import options
from tidehall.cli.admin.house import by_number, in_existing_house, who_is
from tidehall.store.place import Place

_public_url = options.setting(
    "public-url",
    "URL",
    "The house's address, for the link.",
    default=f"http://localhost:{options.DEFAULT_PORT}",
)


@click.command()
@click.option("--uses", type=click.IntRange(1, 1000), default=1, show_default=True)
@click.option("--days", type=click.IntRange(1, 365), default=7, show_default=True)
@_public_url
@options.place
def invite(uses: int, days: int, public_url: str, place: Place) -> None:
    """Print a link with which new members can sign up."""
    from tidehall.house.club import invitations
    from tidehall.web import addresses

    url = addresses.public_url(public_url)
    made = in_existing_house(place, lambda house: house.write(invitations.add, None, uses, days))
    click.echo(f"{url}{invitations.PAGE}/{made.code}")


@click.command()
@click.argument("name")
@by_number
@_public_url
@options.place
def sign_in_link(name: str, number: bool, public_url: str, place: Place) -> None:
    """Print a link that lets NAME in once, and lets them choose a new password."""
    from tidehall.house.admin import moderation
    from tidehall.house.club import letting_in
    from tidehall.web import addresses

    url = addresses.public_url(public_url)
    who = who_is(place, name, number)
    secret = in_existing_house(
        place,
        lambda house: house.write(
            lambda tx: letting_in.sign_in_link(tx, None, moderation.named(tx, who))
        ),
    )
    click.echo(f"{url}{letting_in.PAGE}/{secret}")
