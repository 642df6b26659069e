"""The router that each subject's routes go on."""

from typing import Any

from fastapi import APIRouter

from tidehall.web import refusals
from tidehall.web.addresses import API

RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": refusals.Error, "description": "A refusal"}
}


def router_for(tag: str, prefix: str = "") -> APIRouter:
    """Its routes are complete, so that the application can take them as they are."""
    return APIRouter(prefix=API + prefix, tags=[tag], responses=RESPONSES)
