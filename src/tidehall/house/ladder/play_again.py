"""The next game against the computer, at the same level or at another."""

from tidehall.bots.levels import Level
from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import lists, players, rematch
from tidehall.house.games.hosted_game import HostedGame, Seat
from tidehall.house.games.hosting import kind_of
from tidehall.house.games.players import Player
from tidehall.house.games.terms import next_terms
from tidehall.house.ladder.records import level_faced
from tidehall.house.transaction import Transaction


def start(
    tx: Transaction, account: Account, game_id: str, level: Level | None = None
) -> HostedGame:
    """A reign goes on if its champion stays. While the next game runs, that is returned."""
    game = rematch.load_played_by(tx, account, game_id)
    if game.status != "over":
        raise Refusal("not_over", "the game is not over yet")
    faced = level_faced(game.seats)
    if faced is None:
        raise Refusal("not_offered", "this is only for one player against bots of one level")
    level = level or faced
    if running := running_successor(tx, game):
        return running
    kind = kind_of(tx, game)
    reigning = kind.reigning_seat(game)
    champion = None if reigning is None else game.seats[reigning]
    if level == faced and not champion:
        return rematch.ask(tx, account, game_id)
    if level != faced:
        seats = _against(account, game.seats, level)
    elif champion and champion.level:
        # Its reign is in the top ten under the name that it has.
        seats = game.seats
    else:
        seats = players.with_present_names(account, game.seats)
    options, terms = kind.next_options(tx, game), next_terms(tx.settings, game.terms)
    if champion not in seats:
        options, terms = kind.set_up(tx, account, options, terms)
    return rematch.add_successor(tx, account, game_id, options, seats, terms)


def running_successor(tx: Transaction, game: HostedGame) -> HostedGame | None:
    following = lists.readable(tx, [game.successor] if game.successor else [])
    return next((each for each in following if each.active), None)


def _against(host: Account, seats: tuple[Seat, ...], level: Level) -> tuple[Seat, ...]:
    person = [seat for seat in seats if not seat.level]
    placed: list[Seat] = []
    for seat in seats:
        bot = Player("bot", level=level)
        placed.append(players.seat_for(host, bot, [*person, *placed]) if seat.level else seat)
    return tuple(placed)
