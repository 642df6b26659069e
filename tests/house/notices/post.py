"""Delivering the outbox without a network."""

from tidehall.house.club import settings
from tidehall.house.notices.delivery import Delivery
from tidehall.i18n.catalogues import Catalogues


class Post:
    """Stands in for both the mail server and the push service."""

    def __init__(self, house):
        self.failure = None
        self.sent = []
        """Every batch so far, with its letter."""
        self._house, self._letters = house, []

    async def send(self, batch, letter):
        if self.failure:
            raise self.failure
        self._letters.append(letter)
        self.sent.append((batch, letter))

    def after(self, **amount):
        """The letters that have gone out by then."""
        self._house.after(**amount)
        delivery = Delivery(self._house.core, Catalogues(), self, self, settings.house_name)
        while self._house.run(delivery.deliver()):
            pass
        letters, self._letters = self._letters, []
        return letters
