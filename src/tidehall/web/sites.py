"""Setting a public house's site up from what the operator has said."""

from dataclasses import dataclass, field
from ipaddress import ip_network

from tidehall.catalogues import Catalogues
from tidehall.errors import Refusal
from tidehall.house import accounts, channels
from tidehall.house.house import House
from tidehall.house.notices import push
from tidehall.house.notices.courier import Courier
from tidehall.house.notices.mail import Mail
from tidehall.web import addresses
from tidehall.web.site import Site

# Push services insist on a contact, and a house on a LAN has none to give.
_NO_CONTACT = "mailto:tidehall@example.org"


@dataclass(frozen=True)
class Reach:
    """How people reach the house, and how it reaches them."""

    public_url: str | None = None
    trusted_proxies: str | None = None
    smtp_url: str | None = field(default=None, repr=False)
    mail_from: str | None = None
    push_services: tuple[str, ...] = push.KNOWN_SERVICES


async def public(house: House, listening_url: str, reach: Reach, catalogues: Catalogues) -> Site:
    url = addresses.public_url(reach.public_url) if reach.public_url else listening_url
    sender = reach.mail_from and channels.checked_address(reach.mail_from)
    if reach.smtp_url and not sender:
        raise Refusal("bad_request", "--smtp-url needs --mail-from, the address to send from")
    mail = Mail.at(reach.smtp_url, sender, url) if reach.smtp_url and sender else None
    origin = url.startswith("https:") and addresses.host_name(url.removeprefix("https://"))
    contact = f"mailto:{sender}" if sender else f"https://{origin}" if origin else _NO_CONTACT
    pushing = push.Push(await house.write(push.signing_key), contact, reach.push_services)
    # Made now, so that no guest can take its name.
    await house.write(accounts.home)
    courier = Courier(house, catalogues, pushing, mail)
    return Site(house, url, catalogues, courier=courier, trusted_proxies=_proxies(reach))


def _proxies(reach: Reach) -> tuple[str, ...]:
    """Unless the operator names them, a public address implies a proxy on this machine."""
    if reach.trusted_proxies is None:
        return ("127.0.0.1", "::1") if reach.public_url else ()
    proxies = tuple(reach.trusted_proxies.replace(",", " ").split())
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
