"""A party's games: starting them, following their moves, and keeping their seats filled."""

from dataclasses import replace
from datetime import datetime

from tidehall.errors import Refusal
from tidehall.house.games import creating, lists, moves, organisers, rows
from tidehall.house.games import storage as game_storage
from tidehall.house.games.hosted_game import HostedGame, Seat, Terms
from tidehall.house.games.hosting import kinds_in
from tidehall.house.live import topics, watching
from tidehall.house.parties import line, storage
from tidehall.house.parties.kind import party_kind
from tidehall.house.parties.party import Party, PartyGame, PartySeat
from tidehall.house.transaction import Transaction
from tidehall.rules.moves import Resign

ORGANISER = "party"
MAX_GAMES = 500


def terms_of(party_number: int) -> Terms:
    return Terms("online", event=organisers.event_of(ORGANISER, party_number), scored=False)


def start(tx: Transaction, party: Party) -> Party:
    """Start the next game. If that is refused, nothing has been stored."""
    if len(party.here) < storage.FEWEST_PLAYERS:
        raise Refusal("too_few", "a game needs two players; wait for someone to join")
    if party.games_started >= MAX_GAMES:
        raise Refusal("too_many", "a party may have {limit} games at most", limit=MAX_GAMES)
    setup = party.setup
    kind = kinds_in(tx)[setup.kind]
    options = kind.avoiding(rows.decode(kind.options_type, setup.options), party.secrets_dealt)
    seats = line.next_seats(party, first_move_matters=kind.rematch_rotates_seats)
    taken = tuple(_game_seat(party, seat, Seat()) for seat in seats)
    game = creating.create(tx, options, taken, terms_of(party.number))
    secret = kind.secret_of(game.start)
    started = replace(
        party.with_members(replace(each, guessed_in=0, earned=0) for each in party.members),
        game=_following(tx, PartyGame(game.id, game.kind, seats), game),
        games_started=party.games_started + 1,
        secrets_dealt=(*party.secrets_dealt, secret) if secret else party.secrets_dealt,
        paused=False,
    )
    return storage.save(tx, party, started)


def follow(tx: Transaction, number: int, before: HostedGame, after: HostedGame) -> HostedGame:
    """Bring a party up to date with its game. Returns the game, with whoever has its seats now."""
    kind, was, now = party_kind(tx, after.kind), before.position, after.position
    turn_is_over = now.seq > was.seq and kind.turn_is_over(now)
    same_round = kind.guessing_round(now) == kind.guessing_round(was)
    only_a_step = after.active and same_round and now.resigned == was.resigned and not turn_is_over
    if only_a_step or not before.active:
        return after
    stored = party = storage.load(tx, number)
    if not (shown := party.running):
        return after
    mover = before.due(tx.now)[0]
    if not after.active:
        if shown.in_teams:
            party = line.to_the_back(party, [shown.seats[mover].member])
        storage.save(tx, stored, _ended(party, shown, after))
        return after
    shown = _following(tx, shown, after)
    party = replace(party, game=shown)
    if turn_is_over and shown.in_teams:
        party = line.after_turn(party, replace(shown, seated_at=now.seq), mover)
    return _seated(tx, storage.save(tx, stored, party), after)


def save_members(tx: Transaction, before: Party, after: Party) -> Party:
    """Save a change to the members, and carry it over to the seats of the party's game.

    A seat resigns if its player has gone and nobody can take over.
    """
    game = load_game(tx, after)
    if game is None:
        return storage.save(tx, before, after)
    after = line.with_substitutes(after, resigned=game.position.resigned)
    party = storage.save(tx, before, after)
    if (seated := _seated(tx, party, game)) != game:
        game = game_storage.save(tx, game, seated)
    for number, seat in enumerate(party.running.seats if party.running else ()):
        if seat.member is None and game.active and number not in game.position.resigned:
            game = moves.apply(tx, game, Resign(number))
            # The party has followed that move, which may have ended the game.
            party = storage.load(tx, party.number)
    return party


def load_game(tx: Transaction, party: Party) -> HostedGame | None:
    """None also if it is damaged or erased, which must not keep the party from going on."""
    return next(iter(lists.readable(tx, [party.game.id] if party.game else [])), None)


def idle_at(tx: Transaction, party: Party) -> datetime:
    """When it will have been unused for too long. Many moves change nothing in the party itself."""
    game = load_game(tx, party) if party.running else None
    return max(party.changed_at, (game or party).changed_at) + storage.KEPT_IDLE


def called_off(party: Party, shown: PartyGame) -> Party:
    """The players keep their places, and the host decides what comes next."""
    return replace(
        _with_guess_points(party), game=replace(shown, status="called_off"), goes_on=False
    )


def _ended(party: Party, shown: PartyGame, game: HostedGame) -> Party:
    if game.status != "over":
        return called_off(party, shown)
    party = line.after_game(_with_guess_points(party), shown, game.position.winners)
    return replace(party, goes_on=True)


def _with_guess_points(party: Party) -> Party:
    return party.with_members(
        replace(member, guess_points=member.guess_points + member.earned)
        for member in party.members
    )


def _following(tx: Transaction, shown: PartyGame, game: HostedGame) -> PartyGame:
    return replace(
        shown,
        team_on_turn=shown.seats[game.due(tx.now)[0]].team,
        round=party_kind(tx, game.kind).guessing_round(game.position),
    )


def _seated(tx: Transaction, party: Party, game: HostedGame) -> HostedGame:
    """A seat is held by the account that makes its next turn, so that moves need no other check."""
    assert party.game
    pairs = zip(party.game.seats, game.seats, strict=True)
    after = replace(game, seats=tuple(_game_seat(party, seat, was) for seat, was in pairs))
    for account_id in sorted(game.account_ids - after.account_ids):
        watching.mark_changed(tx, topics.of_account(account_id))
    return after


def _game_seat(party: Party, seat: PartySeat, was: Seat) -> Seat:
    if (member := party.member(seat.member)) is None:
        return Seat(was.name)
    name = member.name if seat.team is None else line.TEAM_NAMES[seat.team]
    return Seat(name, party.host_id if member.at_stage else member.account_id)
