"""The HTML of every page: `static/index.html`, filled in for one request."""

import json
from collections.abc import Iterator, Mapping
from html import escape
from string import Template

from starlette.requests import Request
from starlette.responses import HTMLResponse

from tidehall.i18n.catalogues import SOURCE_LANGUAGE, Catalogue
from tidehall.web.client import bundles, files
from tidehall.web.client.release import Release, messages_address
from tidehall.web.site import catalogue_of, site_of

# The linters take the same versions from `browserslist` in package.json.
OLDEST_BROWSERS = {"safari": "16.5", "ios_saf": "16.5", "chrome": "112", "firefox": "121"}


def response(
    request: Request,
    release: Release,
    module: str | None,
    replies: Mapping[str, object],
    status: int = 200,
) -> HTMLResponse:
    catalogue, house_path = catalogue_of(request), site_of(request).path
    static, language = f"{house_path}/static/{release.hash}", catalogue.language
    entries = [bundles.MAIN, module] if module else [bundles.MAIN]
    html = Template(release.files["index.html"].decode()).substitute(
        _notices(catalogue),
        house_path=house_path,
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


def _notices(catalogue: Catalogue) -> dict[str, str]:
    """For a browser that cannot run the client, and so cannot translate them itself."""
    needed = catalogue.gettext(
        "Please update it, or use another. Tidehall needs at least Safari {safari}, Firefox "
        "{firefox}, or Chrome or Edge {chrome}. An iPhone or iPad needs iOS {ios_saf} or later, "
        "whichever browser you use."
    )
    texts = {
        "too_old": catalogue.gettext("This browser is too old for Tidehall"),
        "browsers_needed": needed.format_map(OLDEST_BROWSERS),
        "script_needed": catalogue.gettext("Tidehall needs JavaScript."),
    }
    return {name: escape(text) for name, text in texts.items()}


def _preloads(release: Release, static: str, language: str, entries: list[str]) -> Iterator[str]:
    """Name every file at once, so that the browser need not fetch one to learn of the next."""
    for entry in entries:
        for name in (bundles.address(entry), *release.bundles[entry].separate):
            yield f'<link rel="modulepreload" href="{static}/{name}">'
        if language != SOURCE_LANGUAGE:
            name = messages_address(language, entry)
            yield f'<link rel="preload" href="{static}/{name}" as="fetch" crossorigin>'
