"""Telling a caller on any screen of a challenge, a rematch, a round, or a game's start or end."""

from contextlib import aclosing, suppress
from dataclasses import dataclass, replace

from tidehall.errors import Refusal
from tidehall.house.games import following, hosting, lists
from tidehall.house.games.organisers import GameOfRound
from tidehall.house.ids import AccountId
from tidehall.house.live import topics
from tidehall.house.notices import alerts
from tidehall.house.notices.alerts import Alert
from tidehall.house.notices.wording import ending_in_words
from tidehall.house.transaction import Transaction
from tidehall.i18n import messages
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.display import cells
from tidehall.term.screens import terms

# More would not fit in the three rows of a message.
_TOLD_AT_ONCE = 3
_QUOTED_COLUMNS = 100


@dataclass(frozen=True)
class _Paired:
    """A season's new game. It has days, so the house has no alert for it."""

    game_id: str
    tournament: GameOfRound
    others: tuple[str, ...]


async def current(call: Call) -> list[Alert]:
    """Without the appointments at which nobody waits for the caller."""
    return _without_quiet(call, await call.house.read(alerts.of_account, call.account.id))


def _without_quiet(call: Call, found: list[Alert]) -> list[Alert]:
    found = [
        each for each in found if each.kind != "appointment" or (each.awaits_you and each.present)
    ]
    return [each for each in found if call.public or each.kind not in ("challenge", "declined")]


async def keep_telling(call: Call) -> None:
    house, account_id, told = call.house, call.account.id, set[tuple[object, ...]]()
    known: set[str] | None = None
    playing: list[Alert] = []
    latest_posts: dict[str, int] = {}
    changes = following.follow(house, [topics.of_account(account_id)])
    async with aclosing(changes):
        async for _updates in changes:
            # If the database is unavailable, the next change brings what was missed.
            with suppress(Refusal):
                everything = await house.read(alerts.of_account, account_id)
                found = _without_quiet(call, everything)
                known, paired = await house.read(_newly_paired, account_id, known)
                call.new_games |= {each.game_id: each.tournament.id for each in paired}
                call.new_games = {game: of for game, of in call.new_games.items() if game in known}
                new = [each for each in found if _identity(each) not in told]
                told, before = set(map(_identity, found)), told
                if told != before or paired:
                    call.alerts_changed.set()
                # Whoever was away must not come back to the word that a lost game is ready.
                new += [
                    replace(each, kind="over") for each in playing if _identity(each) not in told
                ]
                playing = [each for each in found if each.tournament and each.kind == "playing"]
                _remind(call, found)
                _tell(call, new, paired)
                _tell_of_posts(call, everything, latest_posts)


def _newly_paired(
    tx: Transaction, account_id: AccountId, known: set[str] | None
) -> tuple[set[str], list[_Paired]]:
    """The ids of all unfinished games, and the seasons' among them that were not known."""
    ids = set(lists.open_ids(tx, account_id))
    paired = []
    for game in lists.readable(tx, [] if known is None else sorted(ids - known)):
        if (game.daily or game.by_appointment) and (found := hosting.round_of(tx, game)):
            own = game.seats_of(account_id)
            others = tuple(name for seat, name in enumerate(game.names) if seat not in own)
            paired.append(_Paired(game.id, found, others))
    return ids, paired


def _identity(alert: Alert) -> tuple[object, ...]:
    """A second refusal of the same challenge is news again."""
    return alert.kind, alert.game_id, alert.declined if alert.kind == "declined" else ()


def _remind(call: Call, found: list[Alert]) -> None:
    """A message goes with the next key, which a busy caller may be about to press."""
    running = {each.game_id for each in found if each.kind == "playing"}
    challenges = {each.game_id for each in found if each.kind == "challenge"}
    pressing = {
        each.game_id: each.tournament.id for each in found if each.tournament and _presses(each)
    }
    if (running, challenges, pressing) != (
        call.running_online,
        call.challenges,
        call.pressing_games,
    ):
        call.running_online, call.challenges, call.pressing_games = running, challenges, pressing
        call.challenges_opened &= challenges
        call.terminal.wake()


def _presses(alert: Alert) -> bool:
    return alert.tournament is not None and alert.kind in ("playing", "appointment")


def _tell(call: Call, new: list[Alert], paired: list[_Paired]) -> None:
    messages.catalogue.set(call.catalogue)
    elsewhere = [each for each in new if not _on_screen(call, each)]
    # The corner and the first screen still have the rest.
    ready = [_in_words(call, each) for each in elsewhere if _presses(each)]
    ready += [_is_ready(each.tournament, each.others) for each in paired]
    if ready or any(each.kind == "playing" for each in elsewhere):
        call.terminal.ring()
    if ready:
        call.console.say(f"{ready[0]} {_('Tab goes there.')}")
    elif said := list(filter(None, (_in_words(call, each) for each in elsewhere))):
        where = (
            _("See Your games in the main menu.") if call.entrance.game else _("See Your games.")
        )
        call.console.say(" ".join([*said[:_TOLD_AT_ONCE], where]))


def _tell_of_posts(call: Call, found: list[Alert], latest: dict[str, int]) -> None:
    """Each once. `latest` has the id of the last post told of, for each game."""
    said = []
    for each in found:
        post, tournament = each.post, each.tournament
        if not post or not tournament or post.id <= latest.get(each.game_id, 0):
            continue
        # It keeps until the caller is no longer awaited at another game, where Tab would go.
        if call.pressing_games.keys() - {each.game_id}:
            continue
        latest[each.game_id] = post.id
        if not _on_screen(call, each):
            call.new_games = {each.game_id: tournament.id} | call.new_games
            text = cells.shortened(post.text, _QUOTED_COLUMNS, call.terminal.display.charset)
            said.append(_('{name} wrote: "{text}"', name=post.name, text=text))
    if said:
        call.console.say(f"{said[-1]} {_('Tab goes there.')}")


def _is_ready(found: GameOfRound, others: tuple[str, ...]) -> str:
    return _(
        "Round {round} of {tournament}: your game with {names} is ready.",
        round=found.round,
        tournament=found.name,
        names=terms.some_of(others),
    )


def _of_a_round(alert: Alert, found: GameOfRound) -> str:
    if alert.kind == "playing":
        return _is_ready(found, alert.others)
    where = {"round": found.round, "tournament": found.name}
    if alert.kind == "appointment":
        return ngettext(
            "{ready} is waiting for you in round {round} of {tournament}.",
            "{ready} are waiting for you in round {round} of {tournament}.",
            len(alert.present),
            ready=terms.some_of(alert.present),
            **where,
        )
    if alert.kind == "won":
        return _("You have won your game in round {round} of {tournament}.", **where)
    if alert.kind == "timed_out":
        return _("You ran out of time in round {round} of {tournament}.", **where)
    if alert.kind == "called_off":
        return _("Your game in round {round} of {tournament} was called off.", **where)
    return _("Your game in round {round} of {tournament} is over.", **where)


def _on_screen(call: Call, alert: Alert) -> bool:
    return call.game_id is not None and call.game_id in (alert.game_id, alert.follows)


def _in_words(call: Call, alert: Alert) -> str:
    names = ", ".join(alert.others)
    if alert.tournament:
        return _of_a_round(alert, alert.tournament)
    if alert.kind in ("waiting", "appointment"):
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
