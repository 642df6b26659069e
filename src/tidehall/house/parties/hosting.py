"""What a party's host does: opening it, choosing its games, pausing and ending it."""

from dataclasses import asdict, dataclass, replace

from sqlalchemy import func, select

from tidehall.errors import Refusal
from tidehall.house import rate_limits
from tidehall.house.accounts import accounts
from tidehall.house.accounts.accounts import Account
from tidehall.house.games import pausing, seating
from tidehall.house.games.hosting import kinds_in
from tidehall.house.games.kind import Options
from tidehall.house.parties import codes, joining, playing, storage
from tidehall.house.parties.party import Format, Party, Setup
from tidehall.house.transaction import Transaction
from tidehall.store.tables import parties

MAX_OF_A_HOST = 20
# About one code in a hundred.
MAX_IN_HOUSE = 500


@dataclass(frozen=True)
class WantedGame:
    options: Options
    seats: int = 2


def open_party(tx: Transaction, host: Account, format: Format, wanted: WantedGame) -> Party:
    return _add(tx, host, _checked(tx, host, format, wanted))


def open_again(tx: Transaction, account: Account, number: int) -> Party:
    """A new party like one that is over, whose phones are told of it. Asking twice makes one."""
    party = storage.load(tx, number)
    if account.id != party.host_id:
        raise _not_the_host()
    if not party.over:
        raise Refusal("not_over", "the party is not over yet")
    if opened := [each for each in hosted_by(tx, account) if each.code == party.successor]:
        return opened[0]
    successor = _add(tx, account, party.setup)
    storage.save(tx, party, replace(party, successor=successor.code))
    return successor


def _add(tx: Transaction, host: Account, setup: Setup) -> Party:
    if len(hosted_by(tx, host)) >= MAX_OF_A_HOST:
        raise Refusal("too_many", "you have {limit} parties; end one first", limit=MAX_OF_A_HOST)
    if tx.db.execute(select(func.count()).select_from(parties)).scalar_one() >= MAX_IN_HOUSE:
        raise Refusal("too_many", "the server has no room for another party just now")
    tx.spend(rate_limits.NEW_PARTIES, host.id)
    draft = Party(
        number=0,
        code=codes.new_code(tx),
        key=codes.new_key(tx),
        host_id=host.id,
        changed_at=tx.now,
        setup=setup,
    )
    return storage.add(tx, draft)


def hosted_by(tx: Transaction, host: Account) -> list[Party]:
    """Those that are neither over nor about to be cleared away, the newest first."""
    found = storage.found_by(tx, parties.c.host_id == host.id)
    return [party for party in found if not party.over and playing.idle_at(tx, party) > tx.now]


def load_as_host(tx: Transaction, account: Account, number: int) -> Party:
    party = storage.load(tx, number)
    check_host(party, account)
    return joining.unless_over(party)


def check_host(party: Party, account: Account) -> None:
    if not party.is_host(account.id):
        raise _not_the_host()


def start_next(tx: Transaction, account: Account, number: int) -> Party:
    """While a game is running, this changes nothing: the countdown may just have started it."""
    party = load_as_host(tx, account, number)
    return party if party.running else playing.start(tx, party)


def change(
    tx: Transaction,
    account: Account,
    number: int,
    *,
    format: Format | None = None,
    wanted: WantedGame | None = None,
    paused: bool | None = None,
    locked: bool | None = None,
) -> Party:
    """Whatever is None stays as it is. A new format or game holds from the next game on."""
    stored = party = load_as_host(tx, account, number)
    setup = replace(party.setup, format=format or party.setup.format)
    if wanted:
        # A co-host chooses among the host's packs.
        setup = _checked(tx, accounts.current(tx, party.host_id), setup.format, wanted)
    if setup != party.setup:
        party = replace(party, setup=setup, next_at=None)
    party = replace(
        party,
        paused=party.paused if paused is None else paused,
        locked=party.locked if locked is None else locked,
    )
    if party.running and (game := playing.load_game(tx, party)):
        (pausing.pause if party.paused else pausing.resume)(tx, game)
    return storage.save(tx, stored, party)


def call_off(tx: Transaction, account: Account, number: int, game_id: str) -> Party:
    """Stop a game without a winner. It is named, so that an old tab cannot stop a later one."""
    party = load_as_host(tx, account, number)
    return _without_game(tx, party) if party.game and party.game.id == game_id else party


def end(tx: Transaction, account: Account, number: int) -> Party:
    party = storage.load(tx, number)
    check_host(party, account)
    return finish(tx, party)


def finish(tx: Transaction, party: Party) -> Party:
    party = _without_game(tx, party)
    return storage.save(tx, party, replace(party, over=True, paused=False))


def _without_game(tx: Transaction, party: Party) -> Party:
    if not party.running:
        return party
    # The party comes first, so that it has nothing left to do when it hears of the game's end.
    stopped = replace(playing.called_off(party, party.running), paused=False)
    stopped = storage.save(tx, party, stopped)
    if game := playing.load_game(tx, party):
        seating.call_off(tx, game)
    return stopped


def _checked(tx: Transaction, host: Account, format: Format, wanted: WantedGame) -> Setup:
    if wanted.options.pace != "live":
        raise Refusal("bad_request", "a party plays live games, not daily ones")
    kind = kinds_in(tx)[wanted.options.kind]
    options, _ = kind.set_up(tx, host, wanted.options, playing.terms_of(0))
    return Setup(format, kind.name, wanted.seats, asdict(options))


def _not_the_host() -> Refusal:
    return Refusal("forbidden", "that is for the party's host to decide")
