"""A house under a path: what the server answers, and that no client code leaves the path out."""

import re
from urllib.parse import urljoin

import pytest

from tests.mocks import mail_server
from tests.serving import Client, serve
from tidehall import Refusal
from tidehall.web import addresses
from tidehall.web.client.release import STATIC

PUBLIC_URL = "https://example.org/games"


@pytest.mark.parametrize(
    ("given", "path"),
    [("/", ""), ("/games", "/games"), (":443/~Ada/v1.0/ ", "/~Ada/v1.0"), ("/games//", "/games")],
)
def test_a_public_url_keeps_its_path_without_the_final_slash(given, path):
    assert addresses.public_url(f"https://Example.org{given}") == f"https://example.org{path}"


@pytest.mark.parametrize("path", ["/a b", "/a/../b", "//a", "/a;b", "/würfel", '/"', "/a" * 11])
def test_a_path_that_a_browser_or_a_cookie_would_change_is_refused(path):
    with pytest.raises(Refusal, match="--public-url: the path may have"):
        addresses.public_url(f"https://example.org{path}")


def test_pages_files_and_redirects_stay_under_the_path_with_either_kind_of_proxy(tmp_path, clock):
    with serve(tmp_path, clock, public={"public_url": f"{PUBLIC_URL}/"}) as club:

        def get(path):
            return club.client().get(club.url + path, headers={"Accept": "text/html"})

        pages = {
            "/games": "home",
            "/games/": "home",
            "/games/about": "about",
            "/games/replay": "replay",
            "/games/games/abc": "game",
            "/games/games/about": "game",
            "/": "home",
            "/games/abc": "game",
            "/games/abc/review": "review",
        }
        assert {
            each: re.search(r"bundles/pages/(\w+)", get(each).text)[1] for each in pages
        } == pages
        statuses = {"/healthz": 200, "/games/healthz": 200, "/games/a-b": 404, "/gamesabout": 404}
        assert {each: get(each).status_code for each in statuses} == statuses
        assert get("/games/games/abc/?a=b").headers["Location"] == "/games/games/abc?a=b"
        assert get("/games/api/v1/openapi.json").json()["servers"] == [{"url": "/games"}]

        named = re.findall(r'(?:href|src)="([^"]+)"', get("/games/").text)
        assert {each[:14] for each in named} == {"/games/static/"}
        (address,) = (each for each in named if each.endswith(".webmanifest"))
        manifest = get(address).json()
        assert {urljoin(address, manifest[each]) for each in ("scope", "start_url")} == {"/games/"}
        assert urljoin(address, manifest["icons"][0]["src"]) == "/games/static/icon-192.png"


def test_the_cookie_and_a_mails_links_are_the_houses_own(tmp_path, clock):
    with mail_server() as box:
        mail = {"smtp_url": f"smtp://127.0.0.1:{box.port}", "mail_from": "house@example.org"}
        with (
            serve(tmp_path, clock, public={"public_url": PUBLIC_URL, **mail}) as club,
            Client(f"{club.url}/games") as ada,
        ):
            # As from a proxy that does not pass the Host header on.
            ada.headers["Origin"] = "https://example.org"
            cookie = ada.post("/guests", json={"name": "Ada", "cookie": True}).headers["Set-Cookie"]
            assert {"Path=/games", "Secure"} <= set(cookie.split("; "))
            own = cookie.partition(";")[0]
            ada.headers["Cookie"] = f"{own}; tidehall=of-the-house-at-the-root"
            assert ada.get("/me").headers["Set-Cookie"].startswith(own)

            ada.ok("PUT", "/me/mail", {"address": "ada@example.org"})
            club.catch_up()
            (message,) = box.take()
            confirm, unsubscribe = re.findall(r"https://\S+", message.get_content())
            assert confirm.startswith(f"{PUBLIC_URL}/mail/confirm/")
            assert ada.post(unsubscribe.replace("https://example.org", club.url)).is_success
            assert ada.ok("GET", "/me/notices")["mail"] is None


# What would miss the house's path, what to write instead, and the files that add the path to it.
ESCAPES = [
    (r"\blocation\b(?!\.(reload|search|hash)\b)(\.| =)", "currentPath, navigate or house.url",
     {"lib/house-path.js", "lib/router.js"}),
    (r"\bhistory\.(push|replace)State", "navigate", {"lib/router.js", "lib/kept-for-back.js"}),
    (r"\b(fetch|EventSource|WebSocket|sendBeacon|XMLHttpRequest|Worker|Audio|window\.open)\(",
     "request or fetchFromApi", {"lib/api.js", "lib/messages.js", "lib/upgrade.js"}),
    (r"\.(href|src) = |\b(srcset|formaction|poster)=|<form[^>]* action=|vendor/(preact|htm)\.js",
     "html, with href or src", {"lib/ui.js"}),
    (r"\b(localStorage|sessionStorage|indexedDB|caches)[.?]", "preferences or storeInTab",
     {"lib/preferences.js", "lib/tab-storage.js", "party/guest.js", "account/push.js", "theme.js"}),
    (r"BroadcastChannel\((?!ownName)", "ownName", set()),
    (r"\.getRegistration\(", "ownRegistration", {"account/service-worker.js"}),
    (r"""\burl\(["']?/""", "a relative address", set()),
]  # fmt: skip


def escapes(name, source):
    return [
        f"{name}: for {found[0]} use {instead}"
        for pattern, instead, allowed in ESCAPES
        if name not in allowed and (found := re.search(pattern, source))
    ]


def test_no_client_code_leaves_the_houses_path_out():
    sources = {
        path.relative_to(STATIC / kind).as_posix(): path.read_text("utf-8")
        for kind in ("js", "css")
        for path in (STATIC / kind).rglob(f"*.{kind}")
    }
    assert "main.js" in sources
    assert [each for name, source in sources.items() for each in escapes(name, source)] == []


@pytest.mark.parametrize(
    "source",
    [
        'location.pathname === "/x"',
        'location = "/x"',
        'history.replaceState(null, "", "/x")',
        "fetch(`${API}/x`)",
        'picture.src = "/x"',
        'localStorage.getItem("x")',
        'new BroadcastChannel("x")',
        "navigator.serviceWorker.getRegistration()",
        'background: url("/x.png")',
    ],
)
def test_code_that_leaves_it_out_is_found(source):
    assert len(escapes("pages/new.js", source)) == 1
