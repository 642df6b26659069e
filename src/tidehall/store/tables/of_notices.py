"""What players are told, and where."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, Table, Text

from tidehall.store.tables.columns import Moment, metadata, of_an_account

# An account's daily games that have ended and challenges that were declined, until it has seen so.
endings = Table(
    "endings",
    metadata,
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column(
        "game_number", ForeignKey("games.number", ondelete="CASCADE"), primary_key=True, index=True
    ),
)

# Where an account wants its notices: an e-mail address, or a browser's push subscription.
# Of a removed address a digest stays, as the kind "former_mail", for the links in its mails.
channels = Table(
    "channels",
    metadata,
    Column("id", Integer, primary_key=True),
    of_an_account(),
    Column("kind", Text, nullable=False),
    Column("address", Text, nullable=False, index=True),
    Column("push_keys", JSON),
    Column("language", Text, nullable=False),
    Column("confirmed", Boolean, nullable=False),
    # In the links of a mail, so that they work without signing in.
    Column("secret", Text, nullable=False, unique=True),
    # "refused" or "unsent", if the last mail did not go out.
    Column("failure", Text),
    # A push subscription counts only while the token that made it lasts. 0.1.0 stored none.
    Column("token_digest", Text),
    sqlite_autoincrement=True,
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("channel_id", ForeignKey("channels.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("game_id", Text),
    Column("due_at", Moment, nullable=False, index=True),
    Column("tries", Integer, nullable=False),
)
