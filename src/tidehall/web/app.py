"""Putting the web application together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

import tidehall
from tidehall.house import sweeper
from tidehall.web import pages, refusals
from tidehall.web.api import games, languages, people, records, scores
from tidehall.web.guard import Guard
from tidehall.web.site import Site

API = "/api/v1"


def create_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def sweeping(app: FastAPI) -> AsyncIterator[None]:
        task = asyncio.create_task(sweeper.keep_sweeping(site.house))
        yield
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task

    app = FastAPI(
        title="Tidehall",
        version=tidehall.__version__,
        openapi_url=f"{API}/openapi.json",
        # Both documentation pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        lifespan=sweeping,
        responses={"4XX": {"model": refusals.Error, "description": "A refusal"}},
    )
    app.state.site = site

    @app.get("/healthz", tags=["house"])
    async def show_health() -> dict[str, str]:
        return {"status": "ok"}

    for subject in (people, games, records, scores, languages):
        app.include_router(subject.router, prefix=API)
    pages.install(app)
    refusals.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard)
    return app
