"""What every request is served from."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from starlette.requests import HTTPConnection

from tidehall.catalogues import Catalogue, Catalogues
from tidehall.house.accounts import Account
from tidehall.house.house import House
from tidehall.house.notices.courier import Courier

if TYPE_CHECKING:
    from tidehall.web.metrics import Metrics

SCOPE_KEY = "tidehall.site"


@dataclass(frozen=True)
class Site:
    house: House
    url: str
    """Where other people reach the house."""
    catalogues: Catalogues
    home: Account | None = None
    """In a private house, who a request without a token is from."""
    courier: Courier | None = None
    trusted_proxies: tuple[str, ...] = ()
    streams: Counter[str] = field(default_factory=Counter)
    """How many are open, by address."""
    metrics: "Metrics | None" = None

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
