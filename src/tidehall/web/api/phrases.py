"""CONFLUX's phrases: the built-in ones, and the caller's own packs."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from tidehall.conflux.phrases import Language
from tidehall.house.conflux import packs
from tidehall.house.conflux.packs import Category, Pack, Phrase
from tidehall.phrases import built_in
from tidehall.phrases.reading import pack_file
from tidehall.web.api.dependencies import Address, Caller, RowId, TheHouse, Viewer
from tidehall.web.site import catalogue_of

router = APIRouter(tags=["puzzles"])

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
class Problem:
    line: int
    phrase: str
    error: str
    place: str
    message: str


@dataclass(frozen=True)
class Preview:
    phrases: list[Phrase]
    problems: list[Problem]


@dataclass(frozen=True)
class WholePack(Pack):
    phrases: list[Phrase]


@dataclass(frozen=True)
class Saved(Pack):
    problems: list[Problem]


async def _file(request: Request, house: TheHouse, address: Address) -> pack_file.Reading:
    return await packs.read_file(house, await request.body(), address)


_File = Annotated[pack_file.Reading, Depends(_file)]
_Name = Annotated[str, Query(max_length=200)]


def _problems(request: Request, file: pack_file.Reading) -> list[Problem]:
    said = catalogue_of(request).gettext
    return [
        Problem(
            each.line,
            each.phrase,
            fault.code,
            pack_file.place_of(each).message(said),
            fault.message(said),
        )
        for each, fault in file.problems
    ]


@router.get("/puzzles")
async def list_puzzles(house: TheHouse, viewer: Viewer) -> OnOffer:
    """What a new game of CONFLUX can take its phrase from."""
    languages = [BuiltIn(each, packs.built_in_categories(each)) for each in built_in.LANGUAGES]
    return OnOffer(languages, await house.read(packs.of_account, viewer) if viewer else [])


@router.post("/puzzles/preview", openapi_extra=_TAKES_A_FILE)
async def preview_pack(request: Request, file: _File) -> Preview:
    """How the text, CSV, TSV or xlsx file in the body is read. Stores nothing."""
    phrases = [Phrase(each.phrase, each.category) for each in file.phrases]
    return Preview(phrases, _problems(request, file))


@router.post("/packs", status_code=201, openapi_extra=_TAKES_A_FILE)
async def add_pack(
    request: Request,
    house: TheHouse,
    caller: Caller,
    file: _File,
    name: _Name,
    language: Language = "en",
) -> Saved:
    """Keep the phrases of the file in the body as a pack."""
    pack = await house.write(packs.save, caller, name, language, file.phrases)
    return Saved(**vars(pack), problems=_problems(request, file))


@router.put("/packs/{id}", openapi_extra=_TAKES_A_FILE)
async def replace_pack(
    request: Request,
    house: TheHouse,
    caller: Caller,
    id: RowId,
    file: _File,
    name: _Name,
    language: Language = "en",
) -> Saved:
    pack = await house.write(packs.save, caller, name, language, file.phrases, id)
    return Saved(**vars(pack), problems=_problems(request, file))


@router.get("/packs/{id}")
async def show_pack(house: TheHouse, caller: Caller, id: RowId) -> WholePack:
    return await house.read(
        lambda tx: WholePack(**vars(packs.by_id(tx, caller, id)), phrases=packs.phrases(tx, id))
    )


@router.delete("/packs/{id}", status_code=204)
async def remove_pack(house: TheHouse, caller: Caller, id: RowId) -> None:
    await house.write(packs.remove, caller, id)
