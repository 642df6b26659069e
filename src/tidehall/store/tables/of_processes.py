"""What the processes of one house share."""

from sqlalchemy import Column, Integer, Table, Text

from tidehall.store.tables.columns import Moment, metadata

# The revision of each topic that has ever changed, apart from games, which have their own.
topics = Table(
    "topics",
    metadata,
    Column("name", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
)

# When each process was last able to take a move.
heartbeats = Table(
    "heartbeats",
    metadata,
    Column("process", Text, primary_key=True),
    Column("role", Text, nullable=False),
    Column("account_id", Integer),
    Column("at", Moment, nullable=False),
    Column("machine", Text, nullable=False),
    Column("pid", Integer, nullable=False),
)

house_keys = Table(
    "house_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
