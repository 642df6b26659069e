"""The league of the boards that send callers to the house."""

from tidehall.house.bbs import standings
from tidehall.web.api.dependencies import Paged, TheHouse, Viewer
from tidehall.web.api.routers import router_for

router = router_for("scores")


@router.get("/board-standings")
async def show_board_standings(house: TheHouse, viewer: Viewer, page: Paged) -> standings.League:
    """The present season's, best first. Boards that have not played come last."""
    return await house.read(standings.read, viewer.id if viewer else None, page.offset, page.limit)
