"""What `admin verify` checks of tournaments."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime

from sqlalchemy import select

from tidehall.errors import Refusal
from tidehall.house.games import storage as game_storage
from tidehall.house.tournaments import dealing, history, progress, storage
from tidehall.house.tournaments.history import PairedRound
from tidehall.house.tournaments.tournament import Tournament
from tidehall.house.transaction import Transaction
from tidehall.store.tables import games, pairings, seats, tournaments

# Damaged JSON can be of any shape.
_UNREADABLE = (Refusal, LookupError, TypeError, ValueError)


def faults(tx: Transaction) -> Iterator[str]:
    for tournament_id in tx.db.scalars(select(tournaments.c.id).order_by("number")).all():
        for fault in _check(tx, tournament_id):
            yield f"tournament {tournament_id}: {fault}"


def _check(tx: Transaction, tournament_id: str) -> list[str]:
    try:
        tournament = storage.load(tx, tournament_id)
        dealing.options_of(tx, tournament)
    except _UNREADABLE:
        return ["its set-up cannot be read"]
    try:
        so_far = history.read(tx, tournament)
        found = [*_check_rounds(tournament, so_far), *_check_games(tx, tournament, so_far)]
        # Standings from unsound rounds would only repeat the fault.
        found = found or list(_check_places(tournament, so_far))
    except _UNREADABLE:
        return ["its rounds cannot be read"]
    return [*found, *_check_row(tx, tournament)]


def _check_rounds(tournament: Tournament, so_far: Sequence[PairedRound]) -> Iterator[str]:
    if not _counts_from_one([each.number for each in so_far]):
        yield "a round is missing"
    field = {each.account_id for each in tournament.field}
    for each in so_far:
        if not _counts_from_one([table.number for table in each.pairings]):
            yield f"a table of round {each.number} is missing"
        seated = (player for table in each.pairings for player in table.players)
        for player, times in Counter([*seated, *each.byes, *each.resting]).items():
            if times > 1:
                yield f"account {player} is in round {each.number} more than once"
            if player not in field:
                yield f"account {player} is in round {each.number}, but not in the tournament"


def _counts_from_one(numbers: list[int]) -> bool:
    return numbers == list(range(1, len(numbers) + 1))


def _check_games(
    tx: Transaction, tournament: Tournament, so_far: Sequence[PairedRound]
) -> Iterator[str]:
    own = pairings.c.tournament_number == tournament.number
    query = select(games.c.id, games.c.status, seats.c.account_id).select_from(
        pairings.join(games).outerjoin(seats)
    )
    seated, removed = defaultdict[str, list[int]](list), set()
    for row in tx.db.execute(query.where(own).order_by(seats.c.seat)):
        seated[row.id].append(row.account_id)
        if row.status == game_storage.REMOVED:
            removed.add(row.id)
    tables = [(each.number, table) for each in so_far for table in each.pairings]
    for number, table in tables:
        where = f"table {table.number} of round {number}"
        if table.game_id not in removed and list(table.players) != seated[table.game_id]:
            yield f"the players at {where} are not those of its game"
        if len(table.places) not in (0, len(table.players)):
            yield f"the result at {where} does not have a place for each player"
    running = select(games.c.id).filter_by(event=tournament.event, status="running")
    for game_id in sorted(set(tx.db.scalars(running)) - {table.game_id for _, table in tables}):
        yield f"its game {game_id} is in no round"


def _check_places(tournament: Tournament, so_far: Sequence[PairedRound]) -> Iterator[str]:
    decided = tournament.status == "over" and not tournament.called_off
    expected = history.final_places(tournament, so_far) if decided else {}
    if any(each.place != expected.get(each.account_id) for each in tournament.entrants):
        yield "its stored places are not those of its final standings"


def _check_row(tx: Transaction, tournament: Tournament) -> Iterator[str]:
    query = select(*tournaments.c["kind", "pace", "wake_at"]).filter_by(number=tournament.number)
    kind, pace, wake_at = tx.db.execute(query).one()
    if (kind, pace) != (tournament.setup.games.kind, tournament.setup.games.pace):
        yield "it is filed under another game or pace than its set-up has"
    if _is_stuck(tx, tournament, wake_at):
        yield "it is stuck: nothing will make it go on"


def _is_stuck(tx: Transaction, tournament: Tournament, wake_at: datetime | None) -> bool:
    running = history.any_running(tx, tournament)
    if tournament.status == "open":
        return not wake_at
    if tournament.status == "over":
        return running and not wake_at
    if not running and not tournament.has_rounds_left:
        return True
    if progress.next_round_at(tournament, running):
        return not wake_at
    return not (running or tournament.paused_at)
