"""Where a request has its token, in a header or a cookie, and a visitor's key to their puzzles."""

from starlette.requests import Request
from starlette.responses import Response

from tidehall.errors import Refusal
from tidehall.house.today import puzzlers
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
    _set(request, response, site_of(request).cookie_name, token, _COOKIE_SECONDS)


def puzzle_key_of(request: Request) -> str:
    """Empty unless a public house's visitor has played a puzzle without a name."""
    key = request.cookies.get(_puzzle_cookie(request), "")
    return key if site_of(request).public and puzzlers.is_key(key) else ""


def set_puzzle_key(request: Request, response: Response, key: str) -> None:
    """An empty key removes the cookie."""
    seconds = int(puzzlers.VISITORS_KEPT_FOR.total_seconds())
    _set(request, response, _puzzle_cookie(request), key, seconds)


def _puzzle_cookie(request: Request) -> str:
    # With the word in front, no house's path can give its other cookie this name.
    return f"puzzles.{site_of(request).cookie_name}"


def _set(request: Request, response: Response, name: str, value: str, seconds: int) -> None:
    site = site_of(request)
    reached_at = request.headers.get("origin") or f"https://{request.headers.get('host')}"
    secure = site.url.startswith("https:") and reached_at == site.origin
    response.set_cookie(
        name,
        value,
        seconds if value else 0,
        path=site.path or "/",
        secure=secure,
        httponly=True,
        samesite="lax",
    )
