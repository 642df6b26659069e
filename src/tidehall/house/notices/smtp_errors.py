"""Whose fault an SMTP error is, and whether trying again can help."""

import re

from aiosmtplib import (
    SMTPAuthenticationError,
    SMTPDataError,
    SMTPRecipientRefused,
    SMTPResponseException,
    SMTPSenderRefused,
)

from tidehall.house.notices.failures import AddressRefused, HouseRefused, Undeliverable

_LOGIN_REQUIRED = 530
# The enhanced status codes of RFC 3463, with which most replies begin.
_STATUS = re.compile(r"[45]\.\d{1,3}\.\d{1,3}")
_STATUS_OF_A_RECIPIENT = re.compile(r"5\.1\.([12346]|10)")
_STATUS_OF_A_SENDER = re.compile(r"5\.1\.[78]|5\.7\.\d+")
_WORDS_FOR_A_SENDER = re.compile(r"sender|relay|authenticat|helo|ehlo", re.IGNORECASE)

_REFUSED: dict[type[Exception], str] = {
    SMTPAuthenticationError: "the user and password in --smtp-url",
    SMTPSenderRefused: "the sender; check --mail-from, and the user in --smtp-url",
    SMTPRecipientRefused: "to relay for this house; check --mail-from, and the user in --smtp-url",
    SMTPDataError: "the message",
}


def explained(error: Exception) -> Undeliverable:
    """Of a reply, only the codes are repeated: its text can hold an address or the login."""
    if not isinstance(error, SMTPResponseException):
        return Undeliverable(f"the mail server could not be used: {error}")
    status = found[0] if (found := _STATUS.match(error.message)) else ""
    codes = f"{error.code} {status}".strip()
    if error.code // 100 != 5:
        return Undeliverable(f"the mail server answered {codes}")
    if _is_about_the_recipient(error, status):
        return AddressRefused(f"the mail server refused the recipient ({codes})")
    refused = _REFUSED.get(type(error), "the connection")
    return HouseRefused(f"the mail server refused {refused} ({codes})")


def _is_about_the_recipient(error: SMTPResponseException, status: str) -> bool:
    if _STATUS_OF_A_RECIPIENT.fullmatch(status):
        return isinstance(error, SMTPRecipientRefused | SMTPDataError)
    if not isinstance(error, SMTPRecipientRefused):
        return False
    # Postfix and Exim hold back what they have against a sender until it names a recipient.
    words = " ".join(word for word in error.message.split() if "@" not in word)
    return not (
        error.code == _LOGIN_REQUIRED
        or _STATUS_OF_A_SENDER.fullmatch(status)
        or _WORDS_FOR_A_SENDER.search(words)
    )
