"""The players whom the caller has blocked."""

from dataclasses import dataclass

from tidehall.house.club import blocking
from tidehall.web.api.dependencies import Caller, TheHouse
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Name

router = router_for("accounts")


@dataclass(frozen=True)
class Blocked:
    name: str


@dataclass(frozen=True)
class Blocks:
    blocks: list[Blocked]


@router.get("/me/blocks")
async def list_blocks(house: TheHouse, caller: Caller) -> Blocks:
    return Blocks([Blocked(name) for name in await house.read(blocking.blocked_names, caller)])


@router.put("/me/blocks/{name:path}", status_code=204)
async def block_player(house: TheHouse, caller: Caller, name: Name) -> None:
    """No more challenges, pairings or posts from this player, who is not told."""
    await house.write(blocking.block, caller, name)


@router.delete("/me/blocks/{name:path}", status_code=204)
async def unblock_player(house: TheHouse, caller: Caller, name: Name) -> None:
    await house.write(blocking.unblock, caller, name)
