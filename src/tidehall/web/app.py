"""The web application: its routes, and nothing of any one house."""

from functools import cache

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount, Router
from starlette.types import ASGIApp

import tidehall
from tidehall.house.accounts.accounts import any_at_all
from tidehall.web import pages, refusals
from tidehall.web.addresses import API
from tidehall.web.api import (
    accounts,
    backups,
    bbs,
    bbs_league,
    blocks,
    bot_accounts,
    callers,
    club,
    coach,
    daily,
    direct_routes,
    events,
    floods,
    games,
    house,
    ladder,
    links,
    members,
    moderation,
    moves,
    notices,
    parties,
    phrases,
    players,
    practice,
    presence,
    problems,
    records,
    reports,
    reviews,
    scores,
    seasons,
    today,
    today_conflux,
    tournament_files,
    tournament_plans,
    tournaments,
    walls,
)
from tidehall.web.api.dependencies import TheHouse
from tidehall.web.api.routers import RESPONSES
from tidehall.web.client import document

_SUBJECTS = (
    moves,
    events,
    house,
    accounts,
    links,
    club,
    games,
    parties,
    tournament_plans,
    tournament_files,
    tournaments,
    phrases,
    records,
    coach,
    reviews,
    floods,
    today_conflux,
    bot_accounts,
    daily,
    today,
    problems,
    practice,
    scores,
    ladder,
    players,
    seasons,
    bbs_league,
    members,
    bbs,
    moderation,
    walls,
    reports,
    blocks,
    callers,
    presence,
    notices,
    backups,
)


@cache
def routes() -> ASGIApp:
    """Everything that a request can reach, once it has passed the guard."""
    rest = application()
    return Router([*direct_routes.ROUTES, Mount("", rest)], redirect_slashes=False, default=rest)


@cache
def application() -> FastAPI:
    app = FastAPI(
        title="Tidehall",
        version=tidehall.__version__,
        openapi_url=f"{API}/openapi.json",
        # Both documentation pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        responses=RESPONSES,
    )

    @app.get("/healthz", tags=["house"])
    async def show_health(house: TheHouse) -> dict[str, str]:
        """503 while the database cannot be read."""
        await house.read(any_at_all)
        return {"status": "ok"}

    for subject in _SUBJECTS:
        # `include_router` would build every route a second time, during the first requests.
        app.router.routes.extend(subject.router.routes)
    pages.install(app, API)
    refusals.install(app, document.not_found)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    return app
