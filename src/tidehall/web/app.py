"""Putting the web application together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

import tidehall
from tidehall.house import absence, sweeper
from tidehall.web import pages, refusals
from tidehall.web.api import (
    bots,
    coach,
    daily,
    games,
    house,
    notices,
    people,
    records,
    scores,
    walls,
)
from tidehall.web.guard import Guard
from tidehall.web.site import Site

API = "/api/v1"


Beside = Callable[[], AbstractAsyncContextManager[None]]
"""Whatever else runs for as long as the application does."""


def create_app(site: Site, beside: Beside) -> FastAPI:
    @asynccontextmanager
    async def upkeep(app: FastAPI) -> AsyncIterator[None]:
        await site.house.write(absence.forgive_outage)
        stopping = asyncio.Event()
        async with sweeper.sweeping(site.house), asyncio.TaskGroup() as tasks, beside():
            if site.courier:
                tasks.create_task(site.courier.keep_delivering(stopping))
            yield
            stopping.set()

    app = FastAPI(
        title="Tidehall",
        version=tidehall.__version__,
        openapi_url=f"{API}/openapi.json",
        # Both documentation pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        lifespan=upkeep,
        responses={"4XX": {"model": refusals.Error, "description": "A refusal"}},
    )
    app.state.site = site

    @app.get("/healthz", tags=["house"])
    async def show_health() -> dict[str, str]:
        return {"status": "ok"}

    for subject in (house, people, games, records, coach, bots, daily, scores, walls, notices):
        app.include_router(subject.router, prefix=API)
    pages.install(app)
    refusals.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard)
    return app
