"""The global wall, and each game's."""

from dataclasses import dataclass

from pydantic import Field

from tidehall.house import walls
from tidehall.house.walls import Post
from tidehall.web.api.dependencies import Caller, Paged, RowId, TheHouse, Viewer
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body

router = router_for("walls")


class NewPost(Body):
    text: str = Field(examples=["Good game!"])


@dataclass(frozen=True)
class Wall:
    posts: list[Post]


@router.get("/wall")
async def read_global_wall(house: TheHouse, viewer: Viewer, page: Paged) -> Wall:
    """Newest first, and without the posts of those whom the caller has blocked."""
    return Wall(await house.read(walls.read, None, page.offset, page.limit, viewer))


@router.post("/wall", status_code=201)
async def write_on_global_wall(house: TheHouse, caller: Caller, body: NewPost) -> Post:
    return await house.write(walls.write, caller, None, body.text)


@router.get("/games/{id}/wall")
async def read_game_wall(house: TheHouse, viewer: Viewer, id: str, page: Paged) -> Wall:
    """The game's view counts `wall_changes`, so its stream tells when to read this again."""
    return Wall(await house.read(walls.read, id, page.offset, page.limit, viewer))


@router.post("/games/{id}/wall", status_code=201)
async def write_on_game_wall(house: TheHouse, caller: Caller, id: str, body: NewPost) -> Post:
    return await house.write(walls.write, caller, id, body.text)


@router.delete("/posts/{id}", status_code=204)
async def remove_own_post(house: TheHouse, caller: Caller, id: RowId) -> None:
    await house.write(walls.remove, id, caller)
