"""The catalogue from which the browser client takes its words."""

from fastapi import APIRouter, Request

from tidehall.catalogues import Catalogue
from tidehall.web.site import catalogue_of

router = APIRouter(tags=["languages"])


@router.get("/catalogue")
async def show_catalogue(request: Request) -> Catalogue:
    """The translations for the best language in `Accept-Language`."""
    return catalogue_of(request)
