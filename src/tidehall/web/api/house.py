"""What a client needs to know before anything else: the kind of house, and its words."""

from dataclasses import dataclass
from datetime import datetime

from fastapi import Request

from tidehall.house.accounts import preferences
from tidehall.house.bbs import affiliations
from tidehall.house.club import owners
from tidehall.house.club import settings as club_settings
from tidehall.house.club.settings import Club
from tidehall.house.settings import SignUp
from tidehall.house.transaction import Transaction
from tidehall.i18n.catalogues import Catalogue
from tidehall.web.api.dependencies import Caller, TheHouse, TheSite
from tidehall.web.api.routers import router_for
from tidehall.web.party_guests import JOIN_PAGE
from tidehall.web.site import catalogue_of

router = router_for("house")


@dataclass(frozen=True)
class About:
    name: str
    welcome: str
    sign_up: SignUp
    owners: list[str]
    """Whom to ask for help. A house by invitation does not name them here."""
    boards: bool
    """Whether BBSes send callers here, and so have a league."""
    public: bool
    url: str
    party_url: str
    """What guests type to join a party."""
    now: datetime
    timezone: str
    tables: int
    move_seconds: float
    absence_days: float
    holiday_days: int
    waiting_days: float
    mail: bool
    push_key: str | None
    languages: tuple[str, ...]


def _club(tx: Transaction) -> tuple[Club, list[str], bool]:
    club = club_settings.read(tx)
    return club, owners.names(tx) if club.sign_up == "open" else [], affiliations.are_shown(tx)


@router.get("/house")
async def show_house(site: TheSite) -> About:
    settings, delivery = site.house.settings, site.delivery
    is_club = site.public and not site.parties_only
    club, named, boards = await site.house.read(_club) if is_club else (Club(), [], False)
    return About(
        **vars(club),
        owners=named,
        boards=boards,
        public=site.public,
        url=site.url,
        party_url=site.url + ("" if site.for_network or site.parties_only else JOIN_PAGE),
        now=site.house.now(),
        timezone=settings.timezone,
        tables=settings.tables,
        move_seconds=settings.move_seconds,
        absence_days=settings.absence_days,
        holiday_days=settings.holiday_days,
        waiting_days=settings.waiting_days,
        mail=bool(delivery and delivery.mail),
        push_key=delivery.push.public_key if delivery else None,
        languages=site.catalogues.languages,
    )


@router.get("/catalogue")
async def show_catalogue(request: Request) -> Catalogue:
    """The translations for the best language in `Accept-Language`."""
    return catalogue_of(request)


@router.put("/me/language", status_code=204)
async def choose_language(request: Request, house: TheHouse, caller: Caller) -> None:
    """Make the best language in `Accept-Language` that of the caller's notices and text screen."""
    await house.write(preferences.change, caller, language=catalogue_of(request).language)
