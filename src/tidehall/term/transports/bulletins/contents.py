"""What each bulletin says."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from tidehall.house.club import settings
from tidehall.house.games.ledgers import DAILY, LIVE
from tidehall.house.transaction import Transaction
from tidehall.i18n.messages import _
from tidehall.term.display.cells import Charset, Text
from tidehall.term.screens import art, bbs_league, scores
from tidehall.term.transports.bulletins import puzzles


@dataclass(frozen=True)
class Bulletin:
    name: str
    """Of its files. It has eight letters at most, for DOS."""
    title: str
    picture: Sequence[Text]
    lines: Sequence[Text]
    publisher: str
    """The name of the board, or else of the house."""
    at: datetime


def read(tx: Transaction, charset: Charset, board: str) -> list[Bulletin]:
    def local(at: datetime) -> datetime:
        return at.astimezone(ZoneInfo(tx.settings.timezone))

    publisher = board or settings.house_name(tx)

    def bulletin(name: str, title: str, picture: Sequence[Text], lines: list[Text]) -> Bulletin:
        return Bulletin(name, title, picture, lines, publisher, local(tx.now))

    daily, live = (scores.ranking_lines(tx, each, local, charset) for each in (DAILY, LIVE))
    news, hall = (
        scores.bulletin_lines(tx, DAILY, local),
        scores.hall_lines(tx, DAILY, local, charset),
    )
    reigns = scores.top_ten_lines(tx, LIVE, local, charset)
    boards = bbs_league.lines(tx, local, charset)
    return [
        bulletin("rankings", _("Flut! rankings"), art.over_the_sea("FLUT!", charset), daily),
        bulletin("live", _("Live Flut! rankings"), art.over_the_sea("FLUT! LIVE", charset), live),
        bulletin("news", _("Flut! news"), art.news(charset), news),
        bulletin("hall", _("Hall of Flut"), art.hall(charset), hall),
        bulletin("topten", _("CONFLUX top ten"), art.top_ten(charset), reigns),
        bulletin("boards", _("BBS league"), art.over_the_sea("INTER-BBS", charset), boards),
        bulletin("puzzles", _("Today’s puzzles"), art.title(charset), puzzles.lines(tx, charset)),
    ]
