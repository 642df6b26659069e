"""The bytes of one e-mail."""

from email.header import Header
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP, EmailPolicy
from email.utils import formatdate, make_msgid

from tidehall.house.notices.outbox import NoticeBatch
from tidehall.house.notices.wording import Wording

# The limit of RFC 2045 and RFC 2047 for a line with encoded text.
_ENCODED_LINE = 76
_UNFOLDED = SMTP.clone(max_line_length=None)


class _Policy(EmailPolicy):
    def header_store_parse(self, name: str, value: str) -> tuple[str, str]:
        """A subject holds typed names. Parsing would decode `=?utf-8?q?=0A?=` to a line break."""
        return (name, value) if name == "Subject" else super().header_store_parse(name, value)

    def fold_binary(self, name: str, value: str) -> bytes:
        """Folding would encode a long link or address, after which no mail program knows it."""
        if name == "Subject":
            charset = "ascii" if value.isascii() and "=?" not in value else "utf-8"
            header = Header(value, charset, _ENCODED_LINE, header_name=name)
            return f"{name}: {header.encode(linesep=self.linesep)}{self.linesep}".encode()
        return _UNFOLDED.fold_binary(name, value)


_POLICY = _Policy(max_line_length=_ENCODED_LINE, linesep="\r\n", cte_type="7bit")


def compose(batch: NoticeBatch, wording: Wording, sender: str, site_url: str) -> bytes:
    """A batch of notices."""
    unsubscribe = f"/mail/unsubscribe/{batch.secret}"
    lines = (*wording.lines, (wording.footer, unsubscribe))
    text = "\n\n".join(f"{said}\n{site_url}{path}" for said, path in lines)
    origin = named(wording.house, sender)
    return plain(batch.address, wording.subject, text, origin, site_url + unsubscribe)


def named(name: str, address: str) -> Address:
    user, _, domain = address.rpartition("@")
    return Address(name, user, domain)


def plain(
    address: str, subject: str, text: str, sender: Address, unsubscribe_url: str = ""
) -> bytes:
    message = EmailMessage(_POLICY)
    message["From"] = sender
    message["To"] = address
    message["Subject"] = subject
    message["Date"] = formatdate(usegmt=True)
    message["Message-ID"] = make_msgid(domain=sender.domain)
    message["Auto-Submitted"] = "auto-generated"
    if unsubscribe_url:
        message["List-Unsubscribe"] = f"<{unsubscribe_url}>"
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    message.set_content(text, cte="quoted-printable")
    return message.as_bytes()
