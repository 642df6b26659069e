"""Accounts, their ways in, and what else each has of its own."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, Table, Text, false

from tidehall.store.tables.columns import Moment, metadata, of_an_account

accounts = Table(
    "accounts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("home", Boolean, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("password_hash", Text),
    # "good", "muted", "banned" or "deleted". A deleted account keeps only its place in past games.
    Column("standing", Text, nullable=False, server_default="good"),
    Column("bot", Boolean, nullable=False, server_default=false()),
    Column("preferences", JSON),
    # Equal for names that look alike. The house fills it in for an earlier release's accounts.
    Column("name_outline", Text, index=True),
    # From an account's deletion until the last of its data is gone.
    Column("erasing", Boolean, nullable=False, server_default=false()),
    # Good for parties only, and deleted with the last one that it was at.
    Column("party_guest", Boolean, nullable=False, server_default=false(), index=True),
    Column("owner", Boolean, nullable=False, server_default=false(), index=True),
    # Left out of the list of who is here.
    Column("hidden", Boolean, nullable=False, server_default=false()),
    # A ledger is named after an account's id, so an id must never be given out twice.
    sqlite_autoincrement=True,
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    of_an_account(),
    Column("created_at", Moment, nullable=False),
    # An API token has a label; a sign-in has none.
    Column("label", Text),
)

# SSH keys by fingerprint. The kind is always "ssh".
identities = Table(
    "identities",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column(
        "account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
)

# `account_id` has blocked `blocked_id`.
blocks = Table(
    "blocks",
    metadata,
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column(
        "blocked_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
)

# Until when someone who waits for a live game counts as still there, for other processes to read.
presence = Table(
    "presence",
    metadata,
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("until", Moment, nullable=False),
)

# Who is at which process. The rows of a process that was killed lapse at `until`.
visits = Table(
    "visits",
    metadata,
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("process", Text, primary_key=True),
    Column("until", Moment, nullable=False),
)

holidays = Table(
    "holidays",
    metadata,
    Column("id", Integer, primary_key=True),
    of_an_account(),
    Column("begins", Moment, nullable=False),
    Column("ends", Moment, nullable=False),
)

played_phrases = Table(
    "played_phrases",
    metadata,
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("phrase", Text, primary_key=True),
)

packs = Table(
    "packs",
    metadata,
    Column("id", Integer, primary_key=True),
    of_an_account(),
    Column("name", Text, nullable=False),
    Column("language", Text, nullable=False),
    # Pairs of a category and its number of phrases, so that a list need not load those.
    Column("categories", JSON, nullable=False),
    # Lists of a phrase, its category, and then any other spellings.
    Column("phrases", JSON, nullable=False),
    # Games name their pack by its id, which must never come to mean another.
    sqlite_autoincrement=True,
)
