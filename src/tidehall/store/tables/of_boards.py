"""The BBSes that send callers to the house, and those callers."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, Table, Text, UniqueConstraint, false

from tidehall.store.tables.columns import Moment, metadata, of_an_account

boards = Table(
    "boards",
    metadata,
    Column("id", Integer, primary_key=True),
    # From its door's --board. Until it runs a door, it follows the name.
    Column("key", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("added_at", Moment, nullable=False),
    # RLogin knows a board by one of these two. A board that only runs the door has neither.
    Column("secret_digest", Text, unique=True),
    Column("address", Text, unique=True),
    # Which of the handshake's first two fields holds the alias, if the owner has said so.
    Column("alias_field", Integer),
    # The row stays, so that its callers find their accounts if it is added again.
    Column("removed", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)

callers = Table(
    "callers",
    metadata,
    Column("id", Integer, primary_key=True),
    # "door" or "rlogin".
    Column("way", Text, nullable=False),
    # Names the board, and the user there by number or by alias.
    Column("key", Text, nullable=False),
    Column("board_id", ForeignKey("boards.id"), nullable=False, index=True),
    of_an_account(),
    # As of the last call. Both are unknown for an earlier release's callers until they call again.
    Column("alias", Text),
    Column("called_at", Moment),
    # Whether they came to the account by a code. Otherwise it was made for them.
    Column("linked", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("way", "key"),
    # An open call is ended when its row has gone, so an id must never be given out twice.
    sqlite_autoincrement=True,
)

# A short code with which a caller links themselves to this account.
caller_codes = Table(
    "caller_codes",
    metadata,
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("expires_at", Moment, nullable=False),
)
