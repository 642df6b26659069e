"""How the house's backups stand. No route hands one out: it holds everyone's secrets."""

from dataclasses import dataclass
from datetime import datetime

from fastapi import Request

from tidehall.web.api.dependencies import Owner, TheSite
from tidehall.web.api.routers import router_for
from tidehall.web.site import catalogue_of

router = router_for("house")


@dataclass(frozen=True)
class LastBackup:
    at: datetime
    bytes: int


@dataclass(frozen=True)
class Backups:
    nightly: bool
    last: LastBackup | None
    """The latest nightly one, or a later one by `tidehall backup`."""
    kept: int
    """How many nightly ones are in the data folder."""
    failure: str | None
    """Why the last try failed, until one succeeds."""
    next_at: datetime | None


@router.get("/backups")
async def show_backups(request: Request, site: TheSite, owner: Owner) -> Backups:
    """For owners."""
    status = await site.backups.status()
    return Backups(
        nightly=status.nightly,
        last=LastBackup(status.last.at, status.last.bytes) if status.last else None,
        kept=status.kept,
        failure=status.failure.message(catalogue_of(request).gettext) if status.failure else None,
        next_at=status.next_at,
    )
