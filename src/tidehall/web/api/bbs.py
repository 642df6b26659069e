"""The BBSes that send callers to the house, for its owners."""

from dataclasses import dataclass
from ipaddress import ip_address
from typing import Annotated, Self
from urllib.parse import urlsplit

from fastapi import Query
from pydantic import Field, model_validator

from tidehall.house.admin import board_lists, boards, unlinking
from tidehall.house.admin.board_lists import ListedBoard, ListedCallers
from tidehall.house.admin.boards import STAMP_LENGTH, Address
from tidehall.house.transaction import Transaction
from tidehall.web.api.dependencies import Owner, Paged, RowId, TheHouse, TheSite
from tidehall.web.api.members import Search
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body, Name
from tidehall.web.site import Site

router = router_for("club", "/club")

Stamp = Annotated[
    str | None,
    Query(
        max_length=STAMP_LENGTH,
        description="The BBS's `stamp`. If it has another by now: `board_changed`.",
    ),
]
IpAddress = Annotated[str, Field(max_length=100)]
AliasField = Annotated[
    int, Field(ge=1, le=2, description="Which of RLogin's first two fields holds the alias.")
]


class BoardName(Body):
    name: Annotated[Name, Field(examples=["The Lighthouse"])]


class NewBoard(Body):
    name: Annotated[Name, Field(examples=["Harbour Light"])]
    address: IpAddress | None = Field(None, description="For a BBS that cannot send a secret.")
    alias_field: AliasField | None = None

    @model_validator(mode="after")
    def _field_only_with_an_address(self) -> Self:
        if self.alias_field and self.address is None:
            raise ValueError("alias_field needs an address")
        return self


class BoardAddress(Body):
    address: Annotated[IpAddress, Field(examples=["203.0.113.7"])]
    alias_field: AliasField | None = None


@dataclass(frozen=True)
class RloginPort:
    host: str
    port: int
    loopback: bool
    """Whether only the server's own machine can reach it."""


@dataclass(frozen=True)
class ListedBoards:
    boards: list[ListedBoard]
    rlogin: RloginPort | None
    """Null if this server does not offer RLogin."""


@dataclass(frozen=True)
class BoardAndSecret:
    board: ListedBoard
    secret: str | None
    """It is never given again. Null for a BBS with an address."""
    returned: bool = False
    """Whether it had been removed, so that its callers have their accounts back."""


def _rlogin_port(site: Site) -> RloginPort | None:
    if site.rlogin_at is None:
        return None
    host, port = site.rlogin_at
    listening = ip_address(host)
    if listening.is_unspecified:
        host = urlsplit(site.url).hostname or host
    return RloginPort(host, port, listening.is_loopback)


@router.get("/boards")
async def list_boards(site: TheSite, owner: Owner) -> ListedBoards:
    """In the order of their names."""
    found = await site.house.read(board_lists.all_boards, actor=owner)
    return ListedBoards(found, _rlogin_port(site))


@router.post("/boards", status_code=201)
async def add_board(house: TheHouse, owner: Owner, body: NewBoard) -> BoardAndSecret:
    """Also for a BBS that was removed, or has only run the door. Any other is `board_exists`."""
    address = None if body.address is None else Address(body.address, body.alias_field)

    def add(tx: Transaction) -> BoardAndSecret:
        added = boards.add(tx, body.name, address, actor=owner)
        returned = added.before is not None and added.before.removed
        return BoardAndSecret(board_lists.described(tx, added.board), added.secret, returned)

    return await house.write(add)


@router.patch("/boards/{id}")
async def rename_board(house: TheHouse, owner: Owner, id: RowId, body: BoardName) -> ListedBoard:
    board = await house.write(boards.rename, id, body.name, actor=owner)
    return await house.read(board_lists.described, board)


@router.post("/boards/{id}/secret", status_code=201)
async def replace_boards_secret(
    house: TheHouse, owner: Owner, id: RowId, stamp: Stamp = None
) -> BoardAndSecret:
    """The old secret or address stops working, and its calls end."""

    def replace(tx: Transaction) -> BoardAndSecret:
        board, secret = boards.replace_secret(tx, id, stamp, actor=owner)
        return BoardAndSecret(board_lists.described(tx, board), secret)

    return await house.write(replace)


@router.put("/boards/{id}/address")
async def set_boards_address(
    house: TheHouse, owner: Owner, id: RowId, body: BoardAddress, stamp: Stamp = None
) -> ListedBoard:
    """In place of its secret or its old address."""
    address = Address(body.address, body.alias_field)
    board = await house.write(boards.set_address, id, address, stamp, actor=owner)
    return await house.read(board_lists.described, board)


@router.delete("/boards/{id}", status_code=204)
async def remove_board(house: TheHouse, owner: Owner, id: RowId, stamp: Stamp = None) -> None:
    """Its calls by RLogin end, and its callers keep their accounts. Its door brings it back."""
    await house.write(boards.remove, id, stamp, actor=owner)


@router.get("/boards/{id}/callers")
async def list_boards_callers(
    house: TheHouse, owner: Owner, id: RowId, page: Paged, search: Search = ""
) -> ListedCallers:
    """The latest first. `search` is a user number, or part of an alias or an account's name."""
    return await house.read(
        board_lists.callers_of_board, id, search, page.offset, page.limit, actor=owner
    )


@router.delete("/callers/{id}", status_code=204)
async def unlink_boards_caller(house: TheHouse, owner: Owner, id: RowId) -> None:
    """Their next call gets a new account, and the old one keeps its games."""
    await house.write(unlinking.unlink, id, actor=owner)
