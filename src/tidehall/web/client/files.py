"""The replies for the client's static files."""

import asyncio
from pathlib import PurePosixPath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from tidehall.web.client.release import MEDIA_TYPES, STATIC, Release, Releases
from tidehall.web.site import site_of

releases = Releases(STATIC)

_FOREVER = "public, max-age=31536000, immutable"
_A_DAY = "public, max-age=86400"

# Home screens, notifications and links hold these addresses, so they also work without a hash.
# Scripts and styles never do: a tab from an older release would mix them with its own.
_UNHASHED = (".png", ".svg", ".webmanifest", ".LICENSE")


async def current_release(request: Request) -> Release:
    return await asyncio.to_thread(releases.current, site_of(request).catalogues)


async def static_file(request: Request) -> Response:
    path: str = request.path_params["path"]
    wanted_hash, _, name = path.partition("/")
    release = releases.latest
    # Another server of this house may have seen an edited file first, so look before refusing.
    if not release or release.hash != wanted_hash:
        release = await current_release(request)
    if release.hash == wanted_hash:
        return _reply(release, name, _FOREVER)
    if path.endswith(_UNHASHED):
        return _reply(release, path, _A_DAY)
    raise HTTPException(404)


async def service_worker(request: Request) -> Response:
    """It is served from the house's root, because it controls only the addresses below its own."""
    return _reply(await current_release(request), "worker/worker.js", "no-cache")


def _reply(release: Release, name: str, caching: str) -> Response:
    if name not in release.files:
        raise HTTPException(404)
    media_type = MEDIA_TYPES[PurePosixPath(name).suffix]
    return Response(release.files[name], headers={"Cache-Control": caching}, media_type=media_type)
