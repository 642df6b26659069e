"""Split each game's notes into columns and a typed state; add results, reign wins and topics.

Results are worked out here as the house worked them out at this revision, so that later changes to
the house leave this migration as it is. It reads positions with the rules, which the store
otherwise does not know. A damaged game is carried over as far as it can be read.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

from tidehall.errors import Refusal
from tidehall.records import NOTATIONS, Record, move_for

revision = "0007"
down_revision = "0006"

_GAMES_AT_ONCE = 500
_DAMAGE = (AttributeError, LookupError, TypeError, ValueError, Refusal)

_Row = sa.Row[*tuple[Any, ...]]
_Rows = list[dict[str, Any]]


def upgrade() -> None:
    _change_the_tables()
    db, tables = op.get_bind(), sa.MetaData()
    tables.reflect(db, only=["games", "seats", "moves", "results", "reign_wins", "topics"])
    table = tables.tables
    reign_ids = set(db.scalars(sa.text("SELECT id FROM reigns")))
    deleted = set(db.scalars(sa.text("SELECT id FROM accounts WHERE standing = 'deleted'")))
    update_game = table["games"].update().filter_by(number=sa.bindparam("which"))
    update_seat = (
        table["seats"]
        .update()
        .filter_by(game_number=sa.bindparam("which"), seat=sa.bindparam("which_seat"))
    )
    for batch in _batches(db, table["games"], table["seats"], table["moves"]):
        games: _Rows = []
        kept_seats: _Rows = []
        added = defaultdict[str, _Rows](list)
        for game, seats, log in batch:
            notes = game.state if isinstance(game.state, dict) else {}
            columns = _columns(game, seats, notes)
            kept_seats += _kept_seats(game, notes)
            results = _results(game, seats, log, notes, columns)
            added["results"] += results
            if results and game.kind == "conflux" and not columns["listed"]:
                # Its results are rated, but these terms keep it, with its wall, off its players'
                # pages. Nobody else could find it in 0.1.0, whereas Flut! was in the News.
                columns["rated"] = False
            games.append({"which": game.number, **columns})
            # A deleted account's reign is gone, and its id may have been given out again.
            won = any(r["won"] and r["ledger"] and r["account_id"] not in deleted for r in results)
            if won and (reign_id := _field(notes, "reign_id", int)) in reign_ids:
                added["reign_wins"].append({"game_number": game.number, "reign_id": reign_id})
            if wall_changes := _field(notes, "wall_changes", int):
                added["topics"].append({"name": f"wall:{game.id}", "revision": wall_changes})
        inserts = ((table[name].insert(), rows) for name, rows in added.items())
        for statement, rows in ((update_game, games), (update_seat, kept_seats), *inserts):
            if rows:
                db.execute(statement, rows)


def _change_the_tables() -> None:
    op.alter_column("games", "notes", new_column_name="state")
    for column in (
        sa.Column("mode", sa.Text, nullable=False, server_default="online"),
        sa.Column("pace", sa.Text, nullable=False, server_default="live"),
        sa.Column("move_seconds", sa.Float),
        sa.Column("rated", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("daily_table", sa.Integer),
        sa.Column("event", sa.Text),
        sa.Column("timed_out", sa.JSON),
        sa.Column("voided", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("predecessor", sa.Text),
        sa.Column("successor", sa.Text),
    ):
        op.add_column("games", column)
    op.add_column("seats", sa.Column("kept_for", sa.Integer))
    op.create_index(None, "seats", ["kept_for", "active"])
    op.create_table(
        "results",
        _game_number(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("account_id", sa.Integer, sa.ForeignKey("accounts.id", ondelete="SET NULL")),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("lost", sa.Boolean, nullable=False),
        sa.Column("ledger", sa.Text),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("ended_at", sa.BigInteger, nullable=False),
        sa.Index(None, "account_id", "ended_at"),
    )
    reign = sa.ForeignKey("reigns.id", ondelete="CASCADE")
    op.create_table(
        "reign_wins",
        _game_number(),
        sa.Column("reign_id", sa.Integer, reign, nullable=False, index=True),
    )
    op.create_table(
        "topics",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
    )


def _game_number() -> sa.Column[int]:
    game = sa.ForeignKey("games.number", ondelete="CASCADE")
    return sa.Column("game_number", sa.Integer, game, primary_key=True, autoincrement=False)


def _batches(
    db: sa.Connection, games: sa.Table, seats: sa.Table, moves: sa.Table
) -> Iterator[list[tuple[_Row, list[_Row], list[_Row]]]]:
    """Every game with its seats and its log, a few hundred at a time."""

    def by_game(table: sa.Table, order: str, first: int, last: int) -> dict[int, list[_Row]]:
        found = defaultdict(list)
        query = sa.select(table).where(table.c.game_number.between(first, last))
        for row in db.execute(query.order_by(table.c.game_number, table.c[order])):
            found[row.game_number].append(row)
        return found

    last, in_order = 0, sa.select(games).order_by(games.c.number).limit(_GAMES_AT_ONCE)
    while rows := db.execute(in_order.where(games.c.number > last)).all():
        first, last = rows[0].number, rows[-1].number
        seated, logs = by_game(seats, "seat", first, last), by_game(moves, "seq", first, last)
        yield [(row, seated[row.number], logs[row.number]) for row in rows]


def _field(stored: object, key: str, expected: type | tuple[type, ...]) -> Any:
    """None if the value is missing or of another type."""
    value = stored.get(key) if isinstance(stored, dict) else None
    return value if isinstance(value, expected) else None


def _columns(game: _Row, seats: list[_Row], notes: dict[str, Any]) -> dict[str, Any]:
    holders = {seat.account_id for seat in seats}
    local = len(holders) == 1 and None not in holders
    state_keys = {"champion": "champion", "reign_ended": "reign_ended", "puzzles": "phrases"}
    if game.kind == "flut":
        state_keys = {key: key for key in ("entered_hall", "hints", "undos")}
    allowance = _field(game.timing, "allowance", (int, float))
    return {
        "state": {new: notes[old] for old, new in state_keys.items() if old in notes},
        # A view's revision is the game's plus its wall's, and the two were counted together.
        "revision": game.revision - (_field(notes, "wall_changes", int) or 0),
        "mode": "local" if local else "online",
        "pace": "daily" if _field(game.setup, "pace", str) == "daily" else "live",
        # A waiting game has no clock yet, and gets the house's when it starts.
        "move_seconds": allowance if game.status == "running" else None,
        "rated": not local and not _field(notes.get("puzzles"), "pack", int),
        "listed": bool(notes.get("listed")),
        "daily_table": _field(notes, "table", int),
        "timed_out": _field(notes, "timed_out", list) or [],
        "voided": bool(notes.get("voided")),
        "predecessor": _field(notes, "predecessor", str),
        "successor": _field(notes, "successor", str),
    }


def _kept_seats(game: _Row, notes: dict[str, Any]) -> _Rows:
    return [
        {"which": game.number, "which_seat": seat, "kept_for": account_id}
        for seat, account_id in enumerate(_field(notes, "invited", list) or ())
        if isinstance(account_id, int)
    ]


def _results(
    game: _Row, seats: list[_Row], log: list[_Row], notes: dict[str, Any], columns: dict[str, Any]
) -> _Rows:
    position = _final_position(game, len(seats), log) if game.status == "over" else None
    if position is None or not position.over:
        return []
    if game.kind == "flut":
        scores, progress, losers = position.points, position.race.full, position.losers
    else:
        scores = progress = position.money
        losers = [1 - winner for winner in position.winners]
    ranks = [
        (2, 0) if n in position.winners else (0, 0) if n in position.resigned else (1, progress[n])
        for n in range(len(seats))
    ]
    people = {seat.account_id for seat in seats if seat.account_id and not seat.bot}
    of_the_house = len(people) == len(seats) and columns["rated"]
    ledgers = [columns["pace"] if of_the_house else f"account:{s.account_id}" for s in seats]
    rated = of_the_house and not columns["voided"] and _everyone_played_twice(len(seats), log)
    return [
        {
            "game_number": game.number,
            "seat": n,
            "kind": game.kind,
            "account_id": seat.account_id,
            "place": 1 + sum(other > ranks[n] for other in ranks),
            "score": scores[n],
            "won": n in position.winners,
            "lost": n in losers,
            "ledger": ledgers[n] if notes.get("counted") else None,
            "rated": rated,
            # A rematch or a post on the wall has moved `changed_at` since the last move.
            "ended_at": log[-1].at if log else game.changed_at,
        }
        for n, seat in enumerate(seats)
    ]


def _final_position(game: _Row, players: int, log: list[_Row]) -> Any:
    """From the stored position or, failing that, from the log. None if neither can be read."""
    try:
        notation = NOTATIONS[game.kind]
        start = notation.read_setup(game.setup, players)
        try:
            return notation.read_position(start, game.position)
        except _DAMAGE:
            return Record((), start, tuple(move_for(start, row.move) for row in log)).replay()
    except _DAMAGE:
        return None


def _everyone_played_twice(players: int, log: list[_Row]) -> bool:
    played = (row.move for row in log if _field(row.move, "action", str) in ("fill", "pick"))
    made = Counter(_field(move, "seat", int) for move in played)
    return all(made[seat] >= 2 for seat in range(players))
