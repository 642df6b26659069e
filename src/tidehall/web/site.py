"""The site: a house with its address, translations and other settings for the web."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from ipaddress import ip_network
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from tidehall.errors import Refusal
from tidehall.house.accounts import accounts, look_alikes
from tidehall.house.accounts.accounts import Account
from tidehall.house.club import settings as club_settings
from tidehall.house.club.backups import NightlyBackups
from tidehall.house.house import House
from tidehall.house.ids import AccountId
from tidehall.house.notices import channels, push
from tidehall.house.notices.delivery import Delivery
from tidehall.house.notices.mail import Mail
from tidehall.i18n.catalogues import Catalogue, Catalogues
from tidehall.web import addresses
from tidehall.web.encoding import EncodedViews
from tidehall.web.party_events import EncodedRooms
from tidehall.web.senders import Senders

if TYPE_CHECKING:
    from tidehall.web.metrics import Metrics

SCOPE_KEY = "tidehall.site"


@dataclass(frozen=True)
class Site:
    house: House
    url: str
    """Where other people reach the house, with its path if it has one, and no final slash."""
    catalogues: Catalogues
    home: Account | None = None
    """In a private house, who a request without a token is from."""
    delivery: Delivery | None = None
    trusted_proxies: tuple[str, ...] = ()
    streams: Counter[str] = field(default_factory=Counter)
    """How many are open, by address."""
    streams_of_accounts: Counter[AccountId | None] = field(default_factory=Counter)
    metrics: "Metrics | None" = None
    for_network: "Site | None" = None
    """While a private house has a party, the site that all other machines get in its place."""
    parties_only: bool = False
    nightly_backup: bool = False
    rlogin_at: tuple[str, int] | None = None
    """The address and port on which this server listens for RLogin, if it does."""

    @cached_property
    def path(self) -> str:
        """Such as `/games`. Empty for a house at the root."""
        return urlsplit(self.url).path

    @cached_property
    def origin(self) -> str:
        return self.url.removesuffix(self.path)

    @cached_property
    def cookie_name(self) -> str:
        """A house under a path is also sent the cookie of any house above it."""
        return "tidehall" + self.path.replace("/", ".")

    @cached_property
    def backups(self) -> NightlyBackups:
        return NightlyBackups(self.house, on=self.nightly_backup)

    @cached_property
    def views(self) -> EncodedViews:
        return EncodedViews(self.house)

    @cached_property
    def rooms(self) -> EncodedRooms:
        return EncodedRooms(self.house)

    @cached_property
    def senders(self) -> Senders:
        return Senders(self.house)

    @property
    def public(self) -> bool:
        return self.home is None


def site_of(request: HTTPConnection) -> Site:
    site: Site = request.scope[SCOPE_KEY]
    return site


def catalogue_of(request: HTTPConnection) -> Catalogue:
    # Browsers list their languages best first, so the weights add nothing.
    accepted = request.headers.get("accept-language", "").split(",")
    return site_of(request).catalogues.best(each.partition(";")[0] for each in accepted)


async def party_site(house: House, url: str, catalogues: Catalogues) -> Site:
    """The private house for this machine, and nothing but its parties for the network."""
    for_network = Site(house, url, catalogues, parties_only=True)
    home = await house.write(accounts.home)
    return replace(for_network, home=home, for_network=for_network, parties_only=False)


@dataclass(frozen=True)
class PublicSettings:
    """What only a public house has: how people reach it, how it reaches them, and backups."""

    public_url: str | None = None
    trusted_proxies: str | None = None
    smtp_url: str | None = field(default=None, repr=False)
    mail_from: str | None = None
    push_services: tuple[str, ...] = push.KNOWN_SERVICES
    nightly_backup: bool = True


async def public_site(
    house: House, listening_url: str, given: PublicSettings, catalogues: Catalogues
) -> Site:
    url = addresses.public_url(given.public_url) if given.public_url else listening_url
    sender = given.mail_from and channels.checked_address(given.mail_from)
    if given.smtp_url and not sender:
        raise Refusal("bad_request", "--smtp-url needs --mail-from, the address to send from")
    mail = Mail.at(given.smtp_url, sender, url) if given.smtp_url and sender else None
    contact = push.contact_for(sender, url)
    pushing = push.Push(await house.write(push.signing_key), contact, given.push_services)
    # Made now, so that no guest can take its name.
    await house.write(accounts.home)
    # Now, so that the first sign-up after an upgrade holds up nobody's move.
    await house.write(look_alikes.store_missing_outlines)
    delivery = Delivery(house, catalogues, pushing, mail, club_settings.house_name)
    return Site(
        house,
        url,
        catalogues,
        delivery=delivery,
        trusted_proxies=_proxies(given),
        nightly_backup=given.nightly_backup,
    )


def _proxies(given: PublicSettings) -> tuple[str, ...]:
    """Unless the operator names them, a public address implies a proxy on this machine."""
    if given.trusted_proxies is None:
        return ("127.0.0.1", "::1") if given.public_url else ()
    proxies = tuple(given.trusted_proxies.replace(",", " ").split())
    for proxy in proxies:
        try:
            ip_network(proxy)
        except ValueError:
            raise Refusal(
                "bad_request",
                "--trusted-proxies: {proxy} is not an address or network",
                proxy=proxy,
            ) from None
    return proxies
