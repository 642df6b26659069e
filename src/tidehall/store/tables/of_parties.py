"""Parties and their members."""

from sqlalchemy import JSON, Column, ForeignKey, Integer, Table, Text

from tidehall.store.tables.columns import Moment, metadata

parties = Table(
    "parties",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("host_id", ForeignKey("accounts.id"), nullable=False, index=True),
    # The whole party, members included. Empty while it is being cleared away.
    Column("state", JSON),
    # When the next game starts, or else when the party may have become idle.
    Column("wake_at", Moment, nullable=False, index=True),
    # Games name their party by its number, which must never come to mean another.
    sqlite_autoincrement=True,
)

# Repeats the accounts in a party's state, so that an account's parties can be found.
party_members = Table(
    "party_members",
    metadata,
    Column("party_number", ForeignKey("parties.number", ondelete="CASCADE"), primary_key=True),
    Column(
        "account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
)
