"""Where a request has its token: in a header, or in a browser's cookie."""

from starlette.requests import Request
from starlette.responses import Response

from tidehall.errors import Refusal
from tidehall.web.site import site_of

# The longest that browsers keep a cookie. Every visit renews it.
_COOKIE_SECONDS = 400 * 24 * 60 * 60


def token_of(request: Request) -> str:
    if (header := request.headers.get("authorization")) is not None:
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Refusal("unauthorized", "the Authorization header must read: Bearer TOKEN")
        return token.strip()
    site = site_of(request)
    # Cookies ignore ports, so a private house also gets those of a public one on this machine.
    return request.cookies.get(site.cookie_name, "") if site.public else ""


def set_cookie(request: Request, response: Response, token: str) -> None:
    """An empty token removes the cookie."""
    site = site_of(request)
    reached_at = request.headers.get("origin") or f"https://{request.headers.get('host')}"
    secure = site.url.startswith("https:") and reached_at == site.origin
    seconds = _COOKIE_SECONDS if token else 0
    response.set_cookie(
        site.cookie_name,
        token,
        seconds,
        path=site.path or "/",
        secure=secure,
        httponly=True,
        samesite="lax",
    )
