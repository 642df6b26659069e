"""The caller's own games, and the live games that anyone may join or watch."""

from collections.abc import Sequence

from tidehall.house import kinds
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.games import lists, seeking
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.games.kind import Options
from tidehall.house.ids import AccountId
from tidehall.house.kinds import View
from tidehall.house.transaction import Transaction
from tidehall.i18n.catalogues import own_name
from tidehall.i18n.messages import _
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, GOLD, KEY, PLAIN, Text
from tidehall.term.display.consoles import Keys
from tidehall.term.screens import alerts, asking, feed, terms, tournament_game
from tidehall.term.screens.conflux import setup as conflux_setup
from tidehall.term.screens.players import lists as player_lists

_LISTED = 9


async def own(call: Call) -> None:
    alerted = [each.game_id for each in await alerts.current(call)]
    await _choose(
        call, _("Your games"), await call.house.read(_own_games, call.account.id, alerted)
    )


async def among(call: Call, title: str, game_ids: Sequence[str]) -> None:
    """Some of the caller's games. Those in which it is their turn come first."""
    games, now = await call.house.read(lists.readable, game_ids), call.house.now()
    in_order = sorted(games, key=lambda game: game.due_seat_of(call.account.id, now) is None)
    await _choose(call, title, in_order[:_LISTED])


async def online(call: Call) -> None:
    waiting = await call.house.read(lists.lobby, "waiting", 0, _LISTED)
    running = await call.house.read(lists.lobby, "running", 0, _LISTED - len(waiting))
    ways = {"F": _("Play Flut! online"), "C": _("Play CONFLUX online")}
    ways |= {"R": _("See who is here, and challenge them")} if call.public else {}
    chosen = await _choose(call, _("Online now"), [*waiting, *running], ways)
    if chosen == "r":
        await player_lists.players(call)
    elif chosen:
        await _play_online(call, chosen)


def _own_games(tx: Transaction, account_id: AccountId, alerted_ids: list[str]) -> list[HostedGame]:
    """Those with an alert come first, so also a challenge, a rematch and a game that has ended."""
    alerted = lists.readable(tx, alerted_ids)
    found = {game.id: game for game in (*alerted, *lists.open_games(tx, account_id, 0, _LISTED))}
    return list(found.values())[:_LISTED]


async def _choose(
    call: Call, title: str, games: Sequence[HostedGame], other_keys: Keys | None = None
) -> str:
    """Open the game that the caller picks, or else return which of the other keys they chose."""
    shown = {str(number): game for number, game in enumerate(games, 1)}
    lines: list[Text] = [
        [(key, KEY), *_described(call, kinds.view(game, call.account.id, call.house.now()))]
        for key, game in shown.items()
    ]
    others: list[Text] = [
        [(key, KEY), (f"  {way}", BOLD)] for key, way in (other_keys or {}).items()
    ]
    lines = [*others, "", *lines] if others and lines else others or lines
    keys = dict.fromkeys([*shown, *(other_keys or ())], "")
    key = await call.console.page(title, lines or [_("There are none just now.")], keys)
    if key not in shown:
        return key
    await call.games.show(shown[key])
    return ""


async def _play_online(call: Call, key: str) -> None:
    options: Options = FlutOptions() if key == "f" else conflux_setup.for_strangers(call)
    if game := await asking.act(call, seeking.seek, options):
        await call.games.show(game)


def _state(view: View) -> str:
    if view.paused and view.status == "running":
        return _("paused")
    if tournament_game.by_appointment(view):
        return _("to be arranged")
    if feed.acting_seat(view) is not None:
        return _("your turn")
    if view.invited and not view.by_name:
        return _("a challenge")
    if feed.is_challenger(view) and any(player.declined for player in view.players):
        return _("declined")
    if view.status == "waiting" and feed.awaits_answer(view):
        return _("no answer yet")
    if view.joinable:
        return _("a rematch") if view.by_name else _("a seat is free")
    return _("has ended") if view.status in ("over", "discarded") else ""


def _described(call: Call, view: View) -> list[tuple[str, str]]:
    game = "CONFLUX" if view.game == "conflux" else f"Flut! {view.width}x{view.height}"
    place = _("table {number:02}", number=view.table) if view.table else ""
    if view.game == "flut" and view.pace == "daily":
        place = place or _("daily")
    elif not view.local and feed.own_seats(view):
        place = _("online")
    if view.game == "conflux":
        place = _("own pack") if view.pack else own_name(view.language)
    if tournament_game.belongs(view):
        place = _("tournament")
    names = ", ".join(
        feed.name_of(view, seat) if player.name else player.kept_for or ""
        for seat, player in enumerate(view.players)
        if player.name or player.kept_for
    )
    offered = call.public and view.status == "waiting"
    return [
        (f"  {game:12}", BOLD),
        (f"{place:11}", DIM),
        (f"{_state(view):16}", GOLD),
        (names, PLAIN),
        (f"  {terms.in_words(view.move_seconds, view.rated)}" if offered else "", DIM),
    ]
