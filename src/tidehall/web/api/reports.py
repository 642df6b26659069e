"""Reporting a post, and the owners' list of reported posts."""

from pydantic import Field

from tidehall.house.club import reports
from tidehall.house.club.reports import Reports
from tidehall.web.api.dependencies import Caller, Owner, Paged, RowId, TheHouse
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body

router = router_for("walls")


class NewReport(Body):
    reason: str | None = Field(None, max_length=reports.MAX_REASON_LENGTH)


@router.post("/posts/{id}/reports", status_code=204)
async def report_post(
    house: TheHouse, caller: Caller, id: RowId, body: NewReport | None = None
) -> None:
    """Reporting a post again changes nothing. Its author is not told."""
    await house.write(reports.report, caller, id, (body and body.reason) or "")


@router.get("/reports")
async def list_reported_posts(house: TheHouse, owner: Owner, page: Paged) -> Reports:
    """For owners. The post that has waited longest comes first."""
    return await house.read(reports.waiting, owner, page.offset, page.limit)


@router.delete("/reports/{post_id}", status_code=204)
async def dismiss_reports(house: TheHouse, owner: Owner, post_id: RowId) -> None:
    """For owners. The post stays on its wall."""
    await house.write(reports.dismiss, owner, post_id)
