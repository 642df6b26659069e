"""The HTML of every page: `static/index.html`, filled in for one request."""

import json
from collections.abc import Iterator, Mapping
from string import Template

from starlette.requests import Request
from starlette.responses import HTMLResponse

from tidehall.i18n.catalogues import SOURCE_LANGUAGE
from tidehall.web.client import bundles, files
from tidehall.web.client.release import Release, messages_address
from tidehall.web.site import catalogue_of


def response(
    request: Request,
    release: Release,
    module: str | None,
    replies: Mapping[str, object],
    status: int = 200,
) -> HTMLResponse:
    static, language = f"/static/{release.hash}", catalogue_of(request).language
    entries = [bundles.MAIN, module] if module else [bundles.MAIN]
    html = Template(release.files["index.html"].decode()).substitute(
        static=static,
        language=language,
        preloads="\n    ".join(_preloads(release, static, language, entries)),
        # Without this escape, a player named </script> would end the element.
        replies=json.dumps(replies, separators=(",", ":")).replace("<", "\\u003c"),
    )
    # The replies are one visitor's own, and one of them has the time of day.
    return HTMLResponse(html, status, {"Cache-Control": "no-store"})


async def not_found(request: Request) -> HTMLResponse:
    """The client itself says that there is no such page."""
    return response(request, await files.current_release(request), None, {}, 404)


def _preloads(release: Release, static: str, language: str, entries: list[str]) -> Iterator[str]:
    """Name every file at once, so that the browser need not fetch one to learn of the next."""
    for entry in entries:
        for name in (bundles.address(entry), *release.bundles[entry].separate):
            yield f'<link rel="modulepreload" href="{static}/{name}">'
        if language != SOURCE_LANGUAGE:
            name = messages_address(language, entry)
            yield f'<link rel="preload" href="{static}/{name}" as="fetch" crossorigin>'
