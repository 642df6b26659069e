"""What a house's owners decide, hand out and look after."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, Table, Text

from tidehall.store.tables.columns import Moment, metadata

# What the owners have chosen on their page.
club_settings = Table(
    "club_settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

invitations = Table(
    "invitations",
    metadata,
    Column("id", Integer, primary_key=True),
    # Stored as it is, since the owners' page shows its link again.
    Column("code", Text, nullable=False, unique=True),
    Column("uses", Integer, nullable=False),
    Column("used", Integer, nullable=False),
    Column("expires_at", Moment, nullable=False),
    Column("revoked", Boolean, nullable=False),
    # The owner who made it, with whose ban or deletion it is revoked.
    Column("maker_id", Integer),
    sqlite_autoincrement=True,
)

# Links that work once. A row outlasts its link for a while, to say what became of it.
links = Table(
    "links",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("purpose", Text, nullable=False),
    # None for the link that makes the first owner.
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), index=True),
    # The owner who made it. It works only for as long as they are one.
    Column("maker_id", Integer),
    Column("expires_at", Moment, nullable=False, index=True),
    # "used" or "withdrawn", once it no longer works for that reason.
    Column("ended", Text),
)

owners_log = Table(
    "owners_log",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", Moment, nullable=False),
    # None for a command on the server.
    Column("owner_id", ForeignKey("accounts.id", ondelete="SET NULL"), index=True),
    Column("action", Text, nullable=False),
    Column("member_id", ForeignKey("accounts.id", ondelete="SET NULL"), index=True),
    Column("details", JSON),
)

# A new name that has not yet reached all of the account's games and scores.
renamings = Table(
    "renamings",
    metadata,
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("progress", JSON, nullable=False),
)

reports = Table(
    "reports",
    metadata,
    Column("post_id", ForeignKey("posts.id", ondelete="CASCADE"), primary_key=True),
    Column(
        "account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    Column("reason", Text, nullable=False),
    Column("at", Moment, nullable=False),
    # A dismissed report stays, so that the same person cannot make it again.
    Column("dismissed", Boolean, nullable=False),
)
