"""Asking the coach about a finished game."""

from tests.direct import ADDRESS
from tidehall.house.flut.coach.review_views import Asker
from tidehall.i18n.catalogues import Catalogues


def asker(person=None, language="en"):
    return Asker(ADDRESS, person and person.account.id, Catalogues().best([language]))
