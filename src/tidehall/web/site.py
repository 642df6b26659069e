"""What every request is served from."""

from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from tidehall.catalogues import Catalogue, Catalogues
from tidehall.house.accounts import Account
from tidehall.house.house import House


@dataclass(frozen=True)
class Site:
    house: House
    home: Account
    """Who a request without a token is from."""
    catalogues: Catalogues = field(default_factory=Catalogues)


def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


def catalogue_of(request: HTTPConnection) -> Catalogue:
    # Browsers list their languages best first, so the weights add nothing.
    accepted = request.headers.get("accept-language", "").split(",")
    return site_of(request).catalogues.best(each.partition(";")[0] for each in accepted)
