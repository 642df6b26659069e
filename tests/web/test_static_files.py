"""How the client's files are named, cached and joined, and what comes with a page."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.languages import bracketed
from tidehall.i18n.catalogues import Catalogues
from tidehall.web.client import bundles, files, modules
from tidehall.web.client.release import STATIC, Releases

ROOT = Path(__file__).parents[2]
HTML = {"Accept": "text/html"}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the client, which the server serves and the test may change."""
    copy = shutil.copytree(STATIC, tmp_path / "static")
    monkeypatch.setattr(files, "releases", Releases(copy))
    return copy


@pytest.fixture
def get(served, home):
    return lambda path, **options: home.get(served.url + path, **options)


def prefix_in(page):
    return re.search(r"/static/[0-9a-f]{16}", page.text)[0]


def embedded_in(page):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page.text)[1])


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def test_all_that_a_page_names_under_its_hash_is_immutable_and_the_page_is_not(get):
    page = get("/", headers={"Accept-Language": "de"})
    assert page.headers["Cache-Control"] == "no-store"
    named = set(re.findall(r'(?:href|src)="(/[^"]+)"', page.text))
    hashed = {each for each in named if each.startswith(prefix_in(page))}
    assert named - hashed == {"/static/manifest.webmanifest"}
    for address in hashed:
        assert get(address).headers["Cache-Control"] == "public, max-age=31536000, immutable"


def test_an_edit_shows_at_once_under_a_new_hash_and_the_old_hash_is_gone(folder, get):
    old = prefix_in(get("/"))
    before = get(f"{old}/bundles/pages/about.js").text
    append(folder / "js/pages/about.js", "const edited = true;\n")
    assert get(f"{old}/bundles/pages/about.js").text == before
    new = prefix_in(get("/"))
    assert "const edited" in get(f"{new}/bundles/pages/about.js").text
    gone = get(f"{old}/bundles/pages/about.js")
    assert (gone.status_code, gone.headers["Cache-Control"]) == (404, "no-cache")


def test_a_server_knows_the_hash_that_another_server_gave_out(folder, get):
    get("/")
    append(folder / "js/pages/about.js", "const edited = true;\n")
    other = Releases(folder).current(Catalogues())
    assert get(f"/static/{other.hash}/bundles/main.js").status_code == 200


def test_the_hash_depends_on_content_alone(folder, tmp_path):
    original = Releases(STATIC).current(Catalogues()).hash
    page = folder / "js/pages/about.js"
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    (folder / "js/types.d.ts").unlink()
    (folder / "js/.#main.js").symlink_to("an editor's lock")
    assert Releases(folder).current(Catalogues()).hash == original
    assert Releases(folder).current(bracketed(tmp_path)).hash != original


@pytest.mark.parametrize(
    ("address", "source", "media_type"),
    [
        ("/static/icon.svg", "icon.svg", "image/svg+xml"),
        ("/static/icon-192.png", "icon-192.png", "image/png"),
        ("/static/icon-512.png", "icon-512.png", "image/png"),
        ("/static/manifest.webmanifest", "manifest.webmanifest", "application/manifest+json"),
        ("/static/vendor/preact.LICENSE", "vendor/preact.LICENSE", "text/plain"),
        ("/worker.js", "worker/worker.js", "text/javascript"),
    ],
)
def test_addresses_that_outsiders_hold_work_without_a_hash(get, address, source, media_type):
    reply = get(address)
    assert reply.content == (STATIC / source).read_bytes()
    assert reply.headers["Content-Type"].startswith(media_type)
    assert "immutable" not in reply.headers["Cache-Control"]


def test_code_without_a_hash_type_declarations_and_other_files_are_not_served(get):
    prefix = prefix_in(get("/"))
    unhashed = ["/static/js/pages/about.js", "/static/css/lib/base.css", "/static/0/icon.svg"]
    for address in (*unhashed, f"{prefix}/js/types.d.ts", f"{prefix}/%2e%2e/pages.py"):
        assert get(address).status_code == 404, address


def test_the_pages_of_the_first_release_keep_their_status(get):
    found = """/ /about /replay /puzzles /puzzles/new /puzzles/7 /puzzles/x /games/a /games/a/replay
        /games/a/review /account /tables /tables/07 /tables/0 /join/a /mail/confirm/a /mail/x/a
        /new/flut /new/chess /learn/conflux /rules/flut /scores/conflux /scores/flut/daily"""
    expected = dict.fromkeys(found.split(), 200) | {"/nowhere": 404, "/new": 404, "/about/": 307}
    assert {path: get(path, headers=HTML).status_code for path in expected} == expected
    assert "bundles/main.js" in get("/nowhere", headers=HTML).text


def test_a_page_names_only_its_own_code_and_text(get):
    page = get("/rules/conflux", headers={"Accept-Language": "de"})
    assert set(re.findall(r'/((?:bundles|messages)/[^"]+)', page.text)) == {
        "bundles/main.js",
        "bundles/conflux/rules.js",
        "messages/de/main.json",
        "messages/de/conflux/rules.json",
    }
    messages = get(f"{prefix_in(page)}/messages/de/conflux/rules.json").json()["messages"]
    assert "The last pair" in messages
    assert not {"Fill a bucket", "Settings", "there is no such game"} & set(messages)


def test_a_page_brings_its_visitors_own_replies_and_renews_the_cookie(club):
    ada, anyone = club.guest("</script>"), club.client()
    game = ada.open("flut")
    own_games = "/games?order=urgent&limit=13"
    assert embedded_in(anyone.get(club.url))[own_games]["status"] == 401
    page = anyone.get(club.url, headers={"Cookie": f"tidehall={ada.token}"})
    replies = embedded_in(page)
    assert replies["/me"] == {"status": 200, "body": ada.ok("GET", "/me")}
    assert replies[own_games]["body"]["games"] == [ada.show(game)]
    assert page.cookies["tidehall"] == ada.token


def test_a_page_comes_without_the_replies_that_fail(served, get):
    served.sql("ALTER TABLE games RENAME TO lost")
    replies = embedded_in(get("/"))
    served.sql("ALTER TABLE lost RENAME TO games")
    assert "/house" in replies
    assert not any(address.startswith("/games") for address in replies)


def test_a_bundle_has_its_modules_and_their_styles_except_those_of_the_main_bundle():
    sources = {
        "js/main.js": 'import { shared } from "./lib/shared.js";\n',
        "js/lib/shared.js": "export const shared = 1;\n",
        "js/a/page.js": 'import { shared } from "../lib/shared.js";\nimport("./later.js");\n',
        "js/a/later.js": 'export const text = () => t("Later");\n',
        "css/a/page.css": ".page {}",
        "css/components/layout.css": ".layout {}",
    }
    joined = bundles.join(sources, ["js/a/page.js"])
    found = {
        entry: re.findall(r'\.(?:define\("|addStyles\()(\d|[^"]+)', bundle.code)
        for entry, bundle in joined.items()
    }
    assert found == {
        "js/main.js": ["js/lib/shared.js", "js/main.js", "0"],
        "js/a/page.js": ["js/a/page.js", "1"],
        "js/a/later.js": ["js/a/later.js"],
    }
    assert joined["js/a/later.js"].messages == ("Later",)


def test_a_module_is_sent_without_the_comments_that_begin_a_line():
    source = """// Why.
/**
 * @param {string} to
 */
function go(to) {
  /** @type {URL} */ const url = new URL(to, "https://example.org/**/");
}
"""
    assert modules.parse("js/a.js", source).body.splitlines() == [
        "function go(to) {",
        ' const url = new URL(to, "https://example.org/**/");',
        "}",
        "return {  };",
    ]


def test_leaving_out_the_comments_changes_none_of_the_clients_code():
    """A line in a template may look like a comment. ESLint's parser knows the difference."""
    script = """
      import { readFileSync } from "node:fs";
      import { tokenizer } from "acorn";
      const tokens = (code) =>
        Array.from(tokenizer(code, { ecmaVersion: "latest", sourceType: "module" }), (token) =>
          code.slice(token.start, token.end)).join(" ");
      for (const [name, whole, sent] of JSON.parse(readFileSync(0, "utf8")))
        if (tokens(whole) !== tokens(sent)) console.log(name);
    """
    sources = {path.as_posix(): path.read_text("utf-8") for path in STATIC.glob("js/**/*.js")}
    sources["a template"] = "const text = `\n// kept\n`;"
    both = [(name, code, modules.without_comments(code)) for name, code in sources.items()]
    command = ["node", "--input-type=module", "--eval", script]
    changed = subprocess.check_output(command, cwd=ROOT, input=json.dumps(both), text=True)
    assert changed.splitlines() == ["a template"]


@pytest.mark.parametrize(
    "source",
    [
        "export let count = 0;",
        "export { a, b };",
        'export { a as b } from "./a.js";',
        'export * from "./a.js";',
        "export default 1;",
        'import "./a.js";',
        'import { h } from "preact";',
        "const page = import(name);",
        "await start();",
        "export const reply = await start();",
    ],
)
def test_a_form_that_cannot_be_bundled_is_refused_with_the_name_of_its_file(source):
    with pytest.raises(ValueError, match=r"^js/b\.js: "):
        modules.parse("js/b.js", source)
