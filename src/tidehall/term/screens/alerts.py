"""Telling a caller on any screen of a challenge, a rematch, or a game's beginning or end."""

from contextlib import aclosing, suppress

from tidehall.errors import Refusal
from tidehall.house.games import following
from tidehall.house.live import topics
from tidehall.house.notices import alerts
from tidehall.house.notices.alerts import Alert
from tidehall.house.notices.wording import ending_in_words
from tidehall.i18n import messages
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.screens import terms

# More would not fit in the three rows of a message.
_TOLD_AT_ONCE = 3


async def current(call: Call) -> list[Alert]:
    found = await call.house.read(alerts.of_account, call.account.id)
    return [each for each in found if call.public or each.kind not in ("challenge", "declined")]


async def keep_telling(call: Call) -> None:
    house, account_id, told = call.house, call.account.id, set[tuple[object, ...]]()
    changes = following.follow(house, [topics.of_account(account_id)])
    async with aclosing(changes):
        async for _updates in changes:
            # If the database is unavailable, the next change brings what was missed.
            with suppress(Refusal):
                found = await current(call)
                new = [each for each in found if _identity(each) not in told]
                told, before = set(map(_identity, found)), told
                if told != before:
                    call.alerts_changed.set()
                _remind(call, found)
                _tell(call, new)


def _identity(alert: Alert) -> tuple[object, ...]:
    """A second refusal of the same challenge is news again."""
    return alert.kind, alert.game_id, alert.declined if alert.kind == "declined" else ()


def _remind(call: Call, found: list[Alert]) -> None:
    """A message goes with the next key, which a busy caller may be about to press."""
    running = {each.game_id for each in found if each.kind == "playing"}
    challenges = {each.game_id for each in found if each.kind == "challenge"}
    if (running, challenges) != (call.running_online, call.challenges):
        call.running_online, call.challenges = running, challenges
        call.challenges_opened &= challenges
        call.terminal.wake()


def _tell(call: Call, new: list[Alert]) -> None:
    messages.catalogue.set(call.catalogue)
    elsewhere = (each for each in new if not _on_screen(call, each))
    if said := list(filter(None, (_in_words(call, each) for each in elsewhere))):
        call.console.say(" ".join([*said[:_TOLD_AT_ONCE], _("See Your games.")]))


def _on_screen(call: Call, alert: Alert) -> bool:
    return call.game_id is not None and call.game_id in (alert.game_id, alert.follows)


def _in_words(call: Call, alert: Alert) -> str:
    names = ", ".join(alert.others)
    if alert.kind == "waiting":
        return ""
    if alert.kind == "playing":
        return _("Your game with {names} is on.", names=names)
    if alert.kind == "offer":
        return _("A rematch is offered by {names}.", names=names)
    if alert.kind == "challenge":
        return _(
            "{name} challenges you to {game} ({terms}).",
            name=alert.challenger,
            game=terms.title(alert.game, alert.pace),
            terms=terms.in_words(alert.move_seconds, alert.rated),
        )
    if alert.kind == "declined":
        return _("Your game was declined by {names}.", names=", ".join(alert.declined))
    return ending_in_words(alert.kind, call.catalogue.gettext).format(table=f"{alert.table:02}")
