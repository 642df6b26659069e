"""Sending notices by Web Push, to the browsers' own push services and nowhere else."""

import asyncio
import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from threading import Thread
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tidehall.errors import Refusal
from tidehall.house.keys import kept_key
from tidehall.house.notices.failures import Gone, Undeliverable
from tidehall.house.notices.outbox import NoticeBatch
from tidehall.house.notices.wording import Wording
from tidehall.house.transaction import Transaction

# Chrome, Chromium, Firefox, Safari and Edge. A star stands for one part of a name.
KNOWN_SERVICES = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)

_CURVE = ec.SECP256R1()
_AUTH_BYTES = 16
_KEPT_SECONDS = 24 * 60 * 60
_TIMEOUT_SECONDS = 10
_LINES_SHOWN = 5

# The library signs for no host without a dot, and Apple takes none that only a LAN knows.
_PUBLIC_HOST = re.compile(r"([a-z\d-]+\.)+[a-z][a-z\d-]*")
_PRIVATE_ENDINGS = (".arpa", ".home", ".internal", ".invalid", ".lan", ".local", ".localhost")
_NO_CONTACT = "mailto:tidehall@example.org"


def signing_key(tx: Transaction) -> str:
    """The house's VAPID key. Subscriptions are bound to it, so it is made once and kept."""

    def generate() -> str:
        return _base64(ec.generate_private_key(_CURVE).private_numbers().private_value.to_bytes(32))

    return kept_key(tx, "vapid", generate)


def contact_for(sender: str | None, site_url: str) -> str:
    """Push services require a public contact address, which a house on a LAN does not have."""

    def public(host: str) -> bool:
        return bool(_PUBLIC_HOST.fullmatch(host)) and not host.endswith(_PRIVATE_ENDINGS)

    if sender and public(sender.rpartition("@")[2].lower()):
        return f"mailto:{sender}"
    site = urlsplit(site_url)
    if site.scheme == "https" and public(site.hostname or ""):
        return f"https://{site.hostname}"
    return _NO_CONTACT


@dataclass(frozen=True)
class Push:
    key: str = field(repr=False)
    contact: str
    """A mailto: or https: address at which a push service can reach the operator."""
    services: Sequence[str] = KNOWN_SERVICES

    @property
    def public_key(self) -> str:
        public = ec.derive_private_key(int.from_bytes(_bytes(self.key)), _CURVE).public_key()
        return _base64(public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))

    def check(self, endpoint: str, keys: dict[str, str]) -> None:
        if not self._known(endpoint):
            raise Refusal("bad_request", "that is not the address of a browser's push service")
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, _bytes(keys["p256dh"]))
            if len(_bytes(keys["auth"])) == _AUTH_BYTES:
                return
        except ValueError:
            pass
        raise Refusal("bad_request", "those are not the keys of a push subscription")

    async def send(self, batch: NoticeBatch, wording: Wording) -> None:
        await _in_the_background(partial(self._post, batch, wording))

    def _post(self, batch: NoticeBatch, wording: Wording) -> None:
        # These are slow to import, and many houses never push.
        from pywebpush import WebPushException, webpush
        from requests import RequestException, Session

        if not self._known(batch.address):
            raise Gone("not a known push service")
        said = "\n".join(sentence for sentence, _ in wording.lines[:_LINES_SHOWN])
        with Session() as session:
            # A redirect could lead anywhere.
            session.max_redirects = 0
            try:
                webpush(
                    {"endpoint": batch.address, "keys": dict(batch.push_keys or {})},
                    json.dumps(
                        {"title": wording.subject, "body": said, "path": wording.lines[0][1]}
                    ),
                    vapid_private_key=self.key,
                    vapid_claims={"sub": self.contact},
                    ttl=int(batch.useful_for.total_seconds())
                    if batch.useful_for
                    else _KEPT_SECONDS,
                    timeout=_TIMEOUT_SECONDS,
                    requests_session=session,
                )
            except WebPushException as error:
                status = getattr(error.response, "status_code", None)
                failure = Gone if status in (404, 410) else Undeliverable
                raise failure(f"{urlsplit(batch.address).hostname} answered {status}") from None
            except RequestException as error:
                raise Undeliverable(type(error).__name__) from None

    def _known(self, endpoint: str) -> bool:
        # The whole address is matched, not parsed: no two URL parsers agree on a crafted one.
        origins = "|".join(re.escape(each).replace(r"\*", "[a-z0-9-]+") for each in self.services)
        return bool(origins and re.fullmatch(rf"({origins})/[!-\[\]-~]*", endpoint))


async def _in_the_background(work: Callable[[], object]) -> None:
    """In a thread that, unlike an executor's, does not keep the process from ending."""
    done: Future[object] = Future()

    def run() -> None:
        if done.set_running_or_notify_cancel():
            try:
                done.set_result(work())
            except Exception as error:
                done.set_exception(error)

    Thread(target=run, daemon=True).start()
    await asyncio.wrap_future(done)


def _base64(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _bytes(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
