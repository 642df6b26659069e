"""What a batch of notices says, by e-mail or push."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from tidehall.errors import worded_moment
from tidehall.house.notices import round_wording
from tidehall.house.notices.endings import Ending
from tidehall.house.notices.invitations import Invitation
from tidehall.house.notices.outbox import Notice, NoticeBatch
from tidehall.i18n.catalogues import Catalogue


@dataclass(frozen=True)
class Wording:
    subject: str
    lines: tuple[tuple[str, str], ...]
    """Each sentence with the path that it leads to."""
    footer: str
    house: str = "Tidehall"
    """The name that it comes from."""


def wording_of(batch: NoticeBatch, catalogue: Catalogue, timezone: str, house: str) -> Wording:
    gettext = catalogue.gettext
    kinds = {notice.kind for notice in batch.notices}
    if "confirm" in kinds:
        asks = gettext("{name} wants to be told at this address when it is their turn. To agree:")
        return Wording(
            gettext("Confirm your address for {house}").format(house=house),
            ((asks.format(name=batch.name), f"/mail/confirm/{batch.secret}"),),
            gettext("If that was not you, do nothing, or remove the address:"),
            house,
        )

    def when(limit: datetime | None) -> str:
        return worded_moment(limit.astimezone(ZoneInfo(timezone)), gettext) if limit else ""

    def line(notice: Notice) -> tuple[str, str]:
        path = f"/games/{notice.game_id}"
        if found := notice.tournament:
            return round_wording.sentence(notice, found, when(notice.limit), catalogue), path
        sentence = gettext("It is your turn at table {table}.")
        if notice.kind == "warning":
            sentence = gettext("Move at table {table} by {limit}, or you lose on time.")
        elif notice.ending:
            sentence = ending_in_words(notice.ending, gettext)
        values = {"names": ", ".join(notice.decliners), "limit": when(notice.limit)}
        if asked := notice.invitation:
            sentence = _invitation_in_words(asked, gettext)
            values = {"name": asked.by, "game": asked.title, "limit": when(asked.lapses)}
        return sentence.format(table=str(notice.table).zfill(2), **values), path

    # Several accounts may share an address, and the link stops the mail of only one.
    footer = gettext("To get no more of these mails for {name}:").format(name=batch.name)
    return Wording(_subject(batch, catalogue), tuple(map(line, batch.notices)), footer, house)


def _subject(batch: NoticeBatch, catalogue: Catalogue) -> str:
    """That of the most pressing notice."""
    gettext, notices = catalogue.gettext, batch.notices
    kinds = {notice.kind for notice in notices}
    if notices[0].lapses and (call := round_wording.subject(notices[0], catalogue)):
        return call
    if "warning" in kinds:
        return gettext("Your time in Flut! is running out")
    if first := next((notice.invitation for notice in notices if notice.invitation), None):
        if first.rematch:
            return gettext("A rematch in {game}").format(game=first.title)
        return gettext("{name} challenges you to {game}").format(name=first.by, game=first.title)
    for notice in notices:
        if new_round := round_wording.subject(notice, catalogue):
            return new_round
    if all(notice.ending == "declined" for notice in notices):
        return gettext("Your game of Flut! was declined")
    if "turn" in kinds:
        return gettext("Your turn in Flut!")
    return gettext("Your game of Flut! has ended")


def ending_in_words(ending: Ending, gettext: Callable[[str], str]) -> str:
    """A sentence with a place for `{table}`, and for the `{names}` of those who declined."""
    return {
        "won": gettext("You have won the game at table {table}."),
        "over": gettext("Your game at table {table} is over."),
        "timed_out": gettext("You ran out of time at table {table}."),
        "called_off": gettext("The game at table {table} was called off."),
        "declined": gettext("The game at table {table} was declined by {names}."),
    }[ending]


def _invitation_in_words(invitation: Invitation, gettext: Callable[[str], str]) -> str:
    if invitation.rematch:
        return gettext("A rematch at table {table} is offered by {name}.")
    if invitation.lapses:
        return gettext("{name} challenges you to a live game of {game}. Answer by {limit}.")
    return gettext("{name} challenges you to a daily game of {game} at table {table}.")
