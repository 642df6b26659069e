"""The ways in which a notice fails to go out."""

from typing import Literal

Failure = Literal["refused", "unsent"]
"""What an account is told: its address was refused, or something else kept the mail back."""


class Undeliverable(Exception):
    """A message was not accepted, but may be later. The text is for the log: it names nobody."""


class Gone(Undeliverable):
    """The push subscription has ended."""


class AddressRefused(Undeliverable):
    """The mail server's last word on this recipient."""


class HouseRefused(Undeliverable):
    """The mail server's last word on the house's login, sender or message."""
