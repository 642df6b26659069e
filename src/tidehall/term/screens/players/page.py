"""A player's page, from which they can be challenged or blocked."""

from dataclasses import dataclass

from tidehall.house.accounts.accounts import Account
from tidehall.house.club import blocking, who_is_here
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.players import finding, of_a_game, pages, past_games
from tidehall.house.players.pages import PlayerPage
from tidehall.house.transaction import Transaction
from tidehall.i18n.messages import _, day
from tidehall.term.call import Call
from tidehall.term.display import cells
from tidehall.term.display.cells import BOLD, DIM, GOLD, KEY, PLAIN, Text
from tidehall.term.screens import reporting
from tidehall.term.screens.players import record

_RECENT_GAMES = 9
_OPPONENTS_WIDTH = 37


@dataclass(frozen=True)
class _Played:
    game: HostedGame
    seat: int
    change: int | None


@dataclass(frozen=True)
class _Profile:
    player: PlayerPage
    recent: list[_Played]
    own: bool
    here: bool
    blocked: bool


async def show(call: Call, name: str) -> None:
    while True:
        profile = await call.house.read(_read, call.account, name)
        games = {str(number): each.game for number, each in enumerate(profile.recent, 1)}
        keys = {"B": _("Unblock")} if profile.blocked else {"C": _("Challenge"), "B": _("Block")}
        key = await call.console.page(
            profile.player.name,
            _lines(call, profile),
            dict.fromkeys(games, "") | ({} if profile.own else keys),
        )
        if not key:
            return
        with call.showing_refusals():
            if key in games:
                await call.games.show(games[key])
            elif key == "c":
                await call.games.challenge(name)
            elif profile.blocked:
                await reporting.unblock_player(call, name)
            else:
                await reporting.block_player(call, name)


def _read(tx: Transaction, viewer: Account, name: str) -> _Profile:
    account, recent = finding.named(tx, name), []
    for game in past_games.find(tx, viewer.id, past_games.Filter(name), 0, _RECENT_GAMES):
        seat = game.seats_of(account.id)[0]
        recent.append(_Played(game, seat, of_a_game.read(tx, game.id).players[seat].change))
    return _Profile(
        player=pages.page(tx, name, viewer.id),
        recent=recent,
        own=account.id == viewer.id,
        here=bool(who_is_here.read(tx, viewer, 0, 1, account.name).players),
        blocked=account.name in blocking.blocked_names(tx, viewer),
    )


def _lines(call: Call, profile: _Profile) -> list[Text]:
    player = profile.player
    facts = {
        _("Member since {date}", date=day(call.local_time(player.joined_at))): True,
        _("Plays for {board}", board=player.board): bool(player.board),
        _("Owner"): player.owner,
        _("bot"): player.bot,
        _("Here now"): profile.here,
        _("Blocked"): profile.blocked,
    }
    lines: list[Text] = [[(". ".join(fact for fact, holds in facts.items() if holds) + ".", DIM)]]
    if player.versus and not profile.own:
        lines.append([(record.versus(player.versus), BOLD)])
    lines += ["", *record.table(call, player), ""]
    if honours := record.honours(call, player):
        lines += [*honours, ""]
    if not profile.recent:
        return [*lines, _("Finished games against people online are listed here.")]
    recent = (_game_line(call, number, each) for number, each in enumerate(profile.recent, 1))
    return [*lines, [(_("Recent games"), DIM)], *recent]


def _game_line(call: Call, number: int, played: _Played) -> Text:
    game, result = played.game, played.game.results[played.seat]
    others = [seat for seat in game.seat_numbers if seat != played.seat]
    best_other = min(game.results[seat].place for seat in others)
    outcome = _("draw") if result.place == best_other else _("loss")
    outcome = _("win") if result.place < best_other else outcome
    change = "" if played.change is None else f"{played.change:+}"
    against = _("against {names}", names=", ".join(game.names[seat] for seat in others))
    return [
        (str(number), KEY),
        (f"  {day(call.local_time(result.ended_at))}  ", DIM),
        (f"{record.TITLES[game.kind]:9}", PLAIN),
        (f"{outcome:9}", BOLD),
        (f"{change:>3}  ", GOLD),
        (against if call.line_by_line else _shortened(call, against), PLAIN),
    ]


def _shortened(call: Call, text: str) -> str:
    """So that each game takes one row. The game itself has the names in full."""
    return cells.shortened(text, _OPPONENTS_WIDTH, call.terminal.display.charset)
