"""Making a new game, with or without a host."""

from collections.abc import Sequence

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import lists, storage
from tidehall.house.games.hosted_game import HostedGame, Mode, Pace, Seat, Terms, Timing
from tidehall.house.games.hosting import kinds_in
from tidehall.house.games.kind import AnyKind, Options
from tidehall.house.games.players import Player, check_names, seat_for
from tidehall.house.settings import Settings
from tidehall.house.transaction import Transaction

MAX_OPEN_GAMES = 200

_DAY_SECONDS = 24 * 60 * 60


def open_game(
    tx: Transaction,
    host: Account,
    options: Options,
    players: Sequence[Player],
    *,
    listed: bool = True,
    table: int | None = None,
) -> HostedGame:
    """A game that an account sets up: online if it has an open seat, and otherwise local."""
    wanted = [player.kind for player in players]
    if "open" in wanted:
        if "person" not in wanted:
            raise Refusal("bad_request", "a game with open seats needs a seat for you")
        # Online, people go by their account's name, so that nobody passes for another.
        first = wanted.index("person")
        players = [*players[:first], Player("person", host.name), *players[first + 1 :]]
    seats: tuple[Seat, ...] = ()
    for player in players:
        seats += (seat_for(host, player, [*seats, *players]),)
    mode: Mode = "online" if "open" in wanted else "local"
    terms = usual_terms(tx.settings, mode, options.pace, listed=listed, table=table)
    options, terms = kinds_in(tx)[options.kind].set_up(tx, host, options, terms)
    allow_new_game(tx, host)
    return create(tx, options, seats, terms)


def create(
    tx: Transaction,
    options: Options,
    seats: tuple[Seat, ...],
    terms: Terms,
    predecessor: str | None = None,
) -> HostedGame:
    """Deal and store a game. It needs no host, and starts at once if no seat is open."""
    kind = kinds_in(tx)[options.kind]
    check_seats(kind, seats)
    start = kind.deal(tx, options, seats, None)
    follows = storage.load(tx, predecessor) if predecessor else None
    draft = HostedGame(
        number=0,
        id=storage.new_id(),
        status="waiting" if any(seat.open for seat in seats) else "running",
        terms=terms,
        seats=seats,
        start=start,
        position=start,
        state=kind.first_state(options, follows),
        timing=Timing(tx.now),
        changed_at=tx.now,
        predecessor=predecessor,
    )
    game = storage.add(tx, draft)
    return (
        game if game.status == "waiting" else storage.save_state(tx, game, kind.started(tx, game))
    )


def usual_terms(
    settings: Settings, mode: Mode, pace: Pace, *, listed: bool = False, table: int | None = None
) -> Terms:
    """An online game has the house's clock, and is rated. A local one has neither."""
    if mode == "local":
        return Terms(mode, pace)
    if pace == "daily":
        return Terms(mode, pace, settings.absence_days * _DAY_SECONDS, rated=True, table=table)
    return Terms(mode, pace, settings.move_seconds, rated=True, listed=listed)


def allow_new_game(tx: Transaction, host: Account) -> None:
    """Refuse an account that makes games too fast, or has too many."""
    tx.spend(rate_limits.NEW_GAMES, host.id)
    check_room(tx, host)


def check_room(tx: Transaction, account: Account) -> None:
    if lists.count_open(tx, account.id) >= MAX_OPEN_GAMES:
        raise Refusal(
            "too_many",
            "you have {limit} unfinished games; finish or discard one first",
            limit=MAX_OPEN_GAMES,
        )


def check_seats(kind: AnyKind, seats: tuple[Seat, ...]) -> None:
    check_names(seats)
    for seat in seats:
        if seat.level:
            kind.check_level(seat.level)
