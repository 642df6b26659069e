"""CONFLUX's phrases: the built-in ones, and the caller's own packs."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from fastapi import Depends, Query, Request, Response
from starlette.requests import ClientDisconnect

from tidehall.conflux.phrases import Language
from tidehall.house.conflux import packs
from tidehall.house.conflux.packs import Category, Pack, Phrase
from tidehall.house.transaction import Transaction
from tidehall.phrases import built_in
from tidehall.phrases.reading import background, pack_file
from tidehall.phrases.reading.tables import Choices, Separator
from tidehall.web.api import previews
from tidehall.web.api.dependencies import Caller, RowId, Sender, TheHouse, Viewer
from tidehall.web.api.previews import Preview, Saved
from tidehall.web.api.routers import router_for
from tidehall.web.encoding import encoded
from tidehall.web.site import catalogue_of

router = router_for("puzzles")

_FILE = {"type": "string", "format": "binary"}
_TAKES_A_FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": _FILE}}}}


@dataclass(frozen=True)
class BuiltIn:
    language: Language
    categories: list[Category]


@dataclass(frozen=True)
class OnOffer:
    built_in: list[BuiltIn]
    packs: list[Pack]


@dataclass(frozen=True)
class WholePack(Pack):
    phrases: list[Phrase]


_Name = Annotated[str, Query(max_length=200)]
_Column = Annotated[
    str | None, Query(max_length=200, description="A header, a number from 1, or 0 for none")
]


async def _choices(
    *,
    column: _Column = None,
    category_column: _Column = None,
    also_column: _Column = None,
    header: bool | None = None,
    separator: Separator | None = None,
    encoding: Annotated[str | None, Query(max_length=20)] = None,
    format: Literal["file", "rows"] = "file",
) -> Choices:
    return Choices(column, category_column, also_column, header, separator, encoding, format)


async def _file(
    request: Request,
    house: TheHouse,
    sender: Sender,
    choices: Annotated[Choices, Depends(_choices)],
) -> pack_file.Reading:
    """Reading stops if the sender goes, so that others need not wait for it."""
    reading = asyncio.ensure_future(packs.read_file(house, await request.body(), sender, choices))
    # After the body, the only message left is that the sender has gone.
    gone = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([reading, gone], return_when=asyncio.FIRST_COMPLETED)
        if not reading.done():
            raise ClientDisconnect
        return reading.result()
    finally:
        reading.cancel()
        gone.cancel()


_File = Annotated[pack_file.Reading, Depends(_file)]


async def _reply(
    request: Request, make: Callable[[Callable[[str], str]], object], status: int = 200
) -> Response:
    """Thousands of rows are too many to word and encode on the event loop."""
    gettext, size = catalogue_of(request).gettext, len(await request.body())
    return _json(await background.run(size, lambda: encoded(make(gettext))), status)


def _json(body: bytes, status: int = 200) -> Response:
    return Response(body, status, media_type="application/json")


@router.get("/puzzles")
async def list_puzzles(house: TheHouse, viewer: Viewer) -> OnOffer:
    """What a new game of CONFLUX can take its phrase from."""
    return on_offer(await house.read(packs.of_account, viewer) if viewer else [])


def on_offer(own: list[Pack]) -> OnOffer:
    languages = [BuiltIn(each, packs.built_in_categories(each)) for each in built_in.LANGUAGES]
    return OnOffer(languages, own)


@router.post("/puzzles/preview", response_model=Preview, openapi_extra=_TAKES_A_FILE)
async def preview_pack(request: Request, file: _File) -> Response:
    """How the text, CSV, TSV, JSON or xlsx file in the body is read. Stores nothing."""
    return await _reply(request, partial(previews.preview, file))


@router.post("/packs", status_code=201, response_model=Saved, openapi_extra=_TAKES_A_FILE)
async def add_pack(
    request: Request,
    house: TheHouse,
    caller: Caller,
    file: _File,
    name: _Name,
    language: Language = "en",
) -> Response:
    """Keep the phrases of the file in the body as a pack."""
    pack = await house.write(packs.save, caller, name, language, file.phrases)
    return await _reply(request, partial(previews.saved, pack, file), 201)


@router.put("/packs/{id}", response_model=Saved, openapi_extra=_TAKES_A_FILE)
async def replace_pack(
    request: Request,
    house: TheHouse,
    caller: Caller,
    id: RowId,
    file: _File,
    name: _Name,
    language: Language = "en",
) -> Response:
    pack = await house.write(packs.save, caller, name, language, file.phrases, id)
    return await _reply(request, partial(previews.saved, pack, file))


@router.get("/packs/{id}", response_model=WholePack)
async def show_pack(house: TheHouse, caller: Caller, id: RowId) -> Response:
    def whole(tx: Transaction) -> bytes:
        return encoded(
            WholePack(**vars(packs.by_id(tx, caller, id)), phrases=packs.phrases(tx, id))
        )

    return _json(await house.read(whole))


@router.delete("/packs/{id}", status_code=204)
async def remove_pack(house: TheHouse, caller: Caller, id: RowId) -> None:
    await house.write(packs.remove, caller, id)
