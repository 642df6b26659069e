"""All that a browser may fetch of the client, held in memory under one hash of its content."""

import hashlib
import json
import os
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from tidehall.i18n.catalogues import SOURCE_LANGUAGE, Catalogue, Catalogues
from tidehall.web.client import bundles, routes
from tidehall.web.client.bundles import Bundle
from tidehall.web.client.routes import Route

STATIC = Path(__file__).parents[1] / "static"

# Files of any other kind, such as type declarations or an editor's backups, are never read.
# Python's own table is not used: on Windows it can call .js plain text, which browsers refuse.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".LICENSE": "text/plain",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_BINARY = (".png", ".woff2")


@dataclass(frozen=True)
class Release:
    hash: str
    files: dict[str, bytes]
    bundles: dict[str, Bundle]
    routes: list[Route]


def messages_address(language: str, entry: str) -> str:
    return f"messages/{language}/{entry.removeprefix('js/').removesuffix('.js')}.json"


class Releases:
    """Reads the folder when it is first asked, and again whenever a file in it has changed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = Lock()
        self._read_from: object = None
        self.latest: Release | None = None

    def current(self, catalogues: Catalogues) -> Release:
        with self._lock:
            stamps = _stamps(self._folder)
            languages = [each for each in catalogues.languages if each != SOURCE_LANGUAGE]
            translations = [catalogues.best([language]) for language in languages]
            if self.latest is None or self._read_from != (stamps, translations):
                self.latest = _read(self._folder, [Path(each) for each in stamps], translations)
                self._read_from = (stamps, translations)
            return self.latest


def _stamps(folder: Path) -> dict[str, tuple[int, int]]:
    """Each file's time of change and size. Every page request does this, so it avoids `Path`."""
    found: dict[str, tuple[int, int]] = {}
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir():
                found |= _stamps(Path(entry))
            elif entry.name.endswith(tuple(MEDIA_TYPES)) and not entry.name.startswith("."):
                found[entry.path] = (entry.stat().st_mtime_ns, entry.stat().st_size)
    return found


def _read(folder: Path, paths: list[Path], translations: list[Catalogue]) -> Release:
    named = {path.relative_to(folder).as_posix(): path for path in paths}
    files = {name: path.read_bytes() for name, path in named.items() if name.endswith(_BINARY)}
    # Reading as text makes the line endings, and so the hash, the same on every system.
    texts = {name: path.read_text("utf-8") for name, path in named.items() if name not in files}
    pages = routes.parse(texts[routes.FILE])
    joined = bundles.join(texts, (page.module for page in pages))
    for entry, bundle in joined.items():
        texts[bundles.address(entry)] = bundle.code
        for catalogue in translations:
            texts[messages_address(catalogue.language, entry)] = _messages(catalogue, bundle)
    files |= {name: text.encode() for name, text in texts.items()}
    return Release(_hash(files), files, joined, pages)


def _messages(catalogue: Catalogue, bundle: Bundle) -> str:
    known = catalogue.messages
    part = {
        "messages": {each: known[each] for each in bundle.messages if each in known},
        "plural_forms": catalogue.plural_forms,
    }
    return json.dumps(part, ensure_ascii=False, separators=(",", ":"))


def _hash(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name} {len(content)}\n".encode() + content)
    return digest.hexdigest()[:16]
