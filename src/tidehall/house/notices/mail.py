"""Sending notices through the operator's SMTP server."""

import asyncio
import socket
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import cache
from ipaddress import ip_address
from typing import Self, cast
from urllib.parse import unquote_to_bytes, urlsplit

from aiosmtplib import SMTP, SMTPException, SMTPResponseException

from tidehall.errors import Refusal
from tidehall.house.notices import mail_message, smtp_errors
from tidehall.house.notices.outbox import NoticeBatch
from tidehall.house.notices.wording import Wording

_TIMEOUT_SECONDS = 20
_QUIT_SECONDS = 2
_PORTS = {"smtp": 587, "smtps": 465}
# A URL's parser takes these for the end of the host, or for an IPv6 address.
_NEVER_IN_A_LOGIN = frozenset("/?#[]")


@dataclass(frozen=True)
class Mail:
    scheme: str
    host: str
    port: int
    on_this_machine: bool
    user: bytes
    password: bytes = field(repr=False)
    sender: str
    site_url: str

    @classmethod
    def at(cls, smtp_url: str, sender: str, site_url: str) -> Self:
        """No refusal repeats any of the URL, since it may hold a password."""
        if _NEVER_IN_A_LOGIN.intersection(smtp_url.partition("://")[2].rpartition("@")[0]):
            raise Refusal(
                "bad_request",
                "the user and password in --smtp-url must be percent-encoded: {codes}",
                codes=", ".join(f"{each} = %{ord(each):X}" for each in sorted(_NEVER_IN_A_LOGIN)),
            )
        with suppress(ValueError):
            url = urlsplit(smtp_url.strip())
            if url.scheme in _PORTS and url.hostname:
                return cls(
                    scheme=url.scheme,
                    host=url.hostname,
                    port=url.port or _PORTS[url.scheme],
                    on_this_machine=_is_loopback(url.hostname),
                    user=unquote_to_bytes(url.username or ""),
                    password=unquote_to_bytes(url.password or ""),
                    sender=sender,
                    site_url=site_url,
                )
        raise Refusal("bad_request", "--smtp-url must look like smtp://USER:PASSWORD@HOST:587")

    async def send(self, batch: NoticeBatch, wording: Wording) -> None:
        message = mail_message.compose(batch, wording, self.sender, self.site_url)
        await self.hand_over(batch.address, message)

    async def hand_over(self, address: str, message: bytes) -> None:
        server = SMTP(
            hostname=self.host,
            port=self.port,
            local_hostname=await asyncio.to_thread(_own_name),
            timeout=_TIMEOUT_SECONDS,
            use_tls=self.scheme == "smtps",
            start_tls=False,
            # No certificate names localhost, and nobody can come between two programs there.
            validate_certs=not self.on_this_machine,
        )
        with closing(server):
            try:
                await server.connect()
                await self._encrypt(server)
                if self.user:
                    await server.login(self.user, self.password)
                await server.mail(self.sender)
                await server.rcpt(address)
                await server.data(message)
            except (SMTPException, OSError) as error:
                await _quit(server)
                raise smtp_errors.explained(error) from None
            await _quit(server)

    async def _encrypt(self, server: SMTP) -> None:
        """Nothing leaves this machine unencrypted. A server on it may want TLS all the same."""
        if self.scheme == "smtps":
            return
        if not self.on_this_machine:
            await server.starttls()
            return
        with suppress(SMTPResponseException):
            await server.ehlo()
            if server.supports_extension("starttls"):
                await server.starttls()


async def _quit(server: SMTP) -> None:
    """A failure here must not make a sent mail look unsent."""
    line = server.transport
    with suppress(SMTPException, OSError):
        await server.quit(timeout=_QUIT_SECONDS)
    # TLS would wait for the server's goodbye in the background, and so hinder a shutdown.
    if line:
        cast(asyncio.Transport, line).abort()


@cache
def _own_name() -> str:
    """Strict servers refuse a greeting with a name that has no domain, as in a container."""
    name = socket.getfqdn()
    return name if "." in name and name.isascii() else "[127.0.0.1]"


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
