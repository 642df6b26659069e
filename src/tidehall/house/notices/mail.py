"""Sending notices through the operator's SMTP server."""

import smtplib
import ssl
from contextlib import closing
from dataclasses import dataclass, field
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formataddr, formatdate, make_msgid
from typing import Self
from urllib.parse import unquote, urlsplit

from tidehall.errors import Refusal
from tidehall.house.notices.outbox import NoticeBatch
from tidehall.house.notices.wording import Undeliverable, Wording

_TIMEOUT_SECONDS = 20
_PORTS = {"smtp": 587, "smtps": 465}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
# Folding would break the unsubscribe address across lines, after which no mail program knows it.
_POLICY = SMTP.clone(max_line_length=900, cte_type="7bit")


@dataclass(frozen=True)
class Mail:
    scheme: str
    host: str
    port: int
    user: str
    password: str = field(repr=False)
    sender: str
    site_url: str

    @classmethod
    def at(cls, smtp_url: str, sender: str, site_url: str) -> Self:
        try:
            url = urlsplit(smtp_url)
            port = url.port or _PORTS[url.scheme]
            if url.scheme in _PORTS and url.hostname:
                login = unquote(url.username or ""), unquote(url.password or "")
                return cls(url.scheme, url.hostname, port, *login, sender, site_url)
        except (KeyError, ValueError):
            pass
        # The value is not repeated, since it may hold a password.
        raise Refusal("bad_request", "--smtp-url must look like smtp://USER:PASSWORD@HOST:587")

    def send(self, batch: NoticeBatch, wording: Wording) -> None:
        try:
            # Not `with` the connection: a failing QUIT would make a sent mail look unsent.
            with closing(self._connect()) as server:
                self._secure(server)
                server.send_message(self._message(batch, wording))
        except OSError as error:
            # Only the kind of error: its text can hold the address.
            raise Undeliverable(type(error).__name__) from None

    def _connect(self) -> smtplib.SMTP:
        if self.scheme == "smtps":
            context = ssl.create_default_context()
            return smtplib.SMTP_SSL(self.host, self.port, timeout=_TIMEOUT_SECONDS, context=context)
        return smtplib.SMTP(self.host, self.port, timeout=_TIMEOUT_SECONDS)

    def _secure(self, server: smtplib.SMTP) -> None:
        """Nothing leaves this machine unencrypted."""
        if self.scheme == "smtp" and self.host not in _LOOPBACK:
            server.starttls(context=ssl.create_default_context())
        if self.user:
            server.login(self.user, self.password)

    def _message(self, batch: NoticeBatch, wording: Wording) -> EmailMessage:
        message = EmailMessage(_POLICY)
        message["From"] = formataddr(("Tidehall", self.sender))
        message["To"] = batch.address
        message["Subject"] = wording.subject
        message["Date"] = formatdate(usegmt=True)
        message["Message-ID"] = make_msgid(domain=self.sender.rpartition("@")[2])
        message["Auto-Submitted"] = "auto-generated"
        message["List-Unsubscribe"] = f"<{self.site_url}/mail/unsubscribe/{batch.secret}>"
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        lines = (*wording.lines, (wording.footer, f"/mail/unsubscribe/{batch.secret}"))
        message.set_content("\n\n".join(f"{said}\n{self.site_url}{path}" for said, path in lines))
        return message
