"""Making a new game, with or without a host."""

from collections.abc import Sequence
from dataclasses import replace

from tidehall.errors import Refusal
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import challenges, limits, move_log, seating, storage
from tidehall.house.games.hosted_game import Gathering, HostedGame, Mode, Seat, Terms, Timing
from tidehall.house.games.hosting import kinds_in
from tidehall.house.games.kind import Options
from tidehall.house.games.players import Player, check_seats, seat_for
from tidehall.house.games.terms import usual_terms, with_clock
from tidehall.house.ids import SeatNumber
from tidehall.house.transaction import Transaction
from tidehall.records import Record


def open_game(
    tx: Transaction,
    host: Account,
    options: Options,
    players: Sequence[Player],
    *,
    listed: bool = True,
    table: int | None = None,
    by_invitation: bool = False,
    move_seconds: int | None = None,
    rated: bool = True,
) -> HostedGame:
    """A game that an account sets up: online if it has an open or a kept seat, or else local."""
    seats = _seats(tx, host, players)
    mode: Mode = "online" if any(seat.open for seat in seats) else "local"
    terms = usual_terms(tx.settings, mode, options.pace, listed=listed, table=table)
    terms = with_clock(terms, move_seconds)
    if mode == "online":
        for_anyone = any(seat.for_anyone for seat in seats)
        terms = replace(terms, rated=rated, by_invitation=by_invitation or not for_anyone)
    if any(seat.awaited for seat in seats):
        return _challenge(tx, host, options, seats, terms)
    options, terms = kinds_in(tx)[options.kind].set_up(tx, host, options, terms)
    limits.allow_new_game(tx, host)
    return create(tx, options, seats, terms)


def create(
    tx: Transaction,
    options: Options,
    seats: tuple[Seat, ...],
    terms: Terms,
    predecessor: str | None = None,
    challenger: SeatNumber | None = None,
    gathering: Gathering | None = None,
) -> HostedGame:
    """Deal and store a game. It needs no host, and starts at once if no seat is open."""
    kind = kinds_in(tx)[options.kind]
    check_seats(kind, seats)
    start = kind.deal(tx, options, seats, None)
    opening = Record((), start, tuple(kind.opening(options)))
    follows = storage.load(tx, predecessor) if predecessor else None
    draft = HostedGame(
        number=0,
        id=storage.new_id(),
        status="waiting" if any(seat.open for seat in seats) else "running",
        terms=terms,
        seats=seats,
        start=start,
        position=opening.replay(),
        state=kind.first_state(options, follows),
        timing=Timing(tx.now, gathering=gathering),
        changed_at=tx.now,
        predecessor=predecessor,
        challenger=challenger,
    )
    game = storage.add(tx, draft)
    move_log.begin_with(tx, game, opening.moves)
    return (
        game if game.status == "waiting" else storage.save_state(tx, game, kind.started(tx, game))
    )


def _seats(tx: Transaction, host: Account, players: Sequence[Player]) -> tuple[Seat, ...]:
    wanted = [player.kind for player in players]
    if "open" in wanted or "invited" in wanted:
        if "person" not in wanted:
            raise Refusal("bad_request", "a game with open seats needs a seat for you")
        # Online, people go by their account's name, so that nobody passes for another.
        first = wanted.index("person")
        players = [*players[:first], Player("person", host.name), *players[first + 1 :]]
    seats: tuple[Seat, ...] = ()
    for player in players:
        if player.kind == "invited":
            seats += (challenges.kept_seat(tx, host, player.name),)
        else:
            seats += (seat_for(host, player, [*seats, *players]),)
    return seats


def _challenge(
    tx: Transaction, host: Account, options: Options, seats: tuple[Seat, ...], terms: Terms
) -> HostedGame:
    """Sent twice, it is made once. Sent to someone who has sent the same, it accepts theirs."""
    seats = tuple(seat if seat.open else seating.offered(seat, host) for seat in seats)
    challenges.check_names(seats)
    # Before the set-up, which would refuse the table that the first one took, and after it, when
    # the options are complete.
    same = challenges.like(tx, host, options, seats, terms)
    if not same:
        options, terms = kinds_in(tx)[options.kind].set_up(tx, host, options, terms)
        same = challenges.like(tx, host, options, seats, terms)
    if same:
        return seating.join(tx, host, same.id)
    limits.allow_new_game(tx, host)
    challenges.allow(tx, host, seats)
    own = next(number for number, seat in enumerate(seats) if seat.kept_for == host.id)
    return create(tx, options, seats, terms, challenger=SeatNumber(own))
