"""A tournament's standings as a file."""

from typing import Annotated
from urllib.parse import quote

from fastapi import Query, Response

from tidehall.house.tournaments import spreadsheet
from tidehall.web.api.dependencies import TheSite
from tidehall.web.api.routers import router_for

router = router_for("tournaments", prefix="/tournaments")

_Language = Annotated[
    str | None,
    Query(max_length=35, description="For Excel in this language, and not as plain RFC 4180."),
]


@router.get("/{id}/standings.csv", response_class=Response)
async def download_standings(site: TheSite, id: str, language: _Language = None) -> Response:
    """Places, points, tie-breaks, and each round's points and opponents."""
    catalogue = site.catalogues.best([language]) if language else None
    file = await site.house.read(spreadsheet.standings, id, catalogue)
    # The first name is for programs that do not read the second, such as curl.
    in_ascii = file.name if file.name.isascii() else "standings.csv"
    saved_as = f"attachment; filename=\"{in_ascii}\"; filename*=UTF-8''{quote(file.name)}"
    return Response(file.content, media_type="text/csv", headers={"Content-Disposition": saved_as})
