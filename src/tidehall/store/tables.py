"""The tables as the latest migration leaves them."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
    true,
)

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def milliseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // _MILLISECOND


class Moment(TypeDecorator[datetime]):
    """A time as milliseconds since 1970, which sorts the same way in every database."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else milliseconds(value)

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        try:
            return None if value is None else _EPOCH + value * _MILLISECOND
        except (OverflowError, TypeError):
            # SQLite stores anything anywhere, and one damaged time must not hide a whole list.
            return _EPOCH


# SQLite's migrations can only alter a constraint that has a name.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _account() -> Column[int]:
    owner = ForeignKey("accounts.id", ondelete="CASCADE")
    return Column("account_id", owner, nullable=False, index=True)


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
    # A ledger is named after an account's id, so an id must never be given out twice.
    sqlite_autoincrement=True,
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    _account(),
    Column("created_at", Moment, nullable=False),
    # An API token has a label; a sign-in has none.
    Column("label", Text),
)

games = Table(
    "games",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("kind", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("setup", JSON, nullable=False),
    # A cache: `setup` and the game's moves are the truth.
    Column("position", JSON, nullable=False),
    # Counts every change, where the number of moves would miss a join or a rematch.
    Column("revision", Integer, nullable=False),
    # What the game's `Kind` keeps beside the position.
    Column("state", JSON, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("changed_at", Moment, nullable=False),
    # When the sweeper must next act on the game.
    Column("wake_at", Moment, index=True),
    Column("timing", JSON),
    # These two are set only while the game holds a table, or is shown in the lobby.
    Column("table_number", Integer, index=True, unique=True),
    Column("listed_at", Moment, index=True),
    # The terms, which are decided when the game is made.
    Column("mode", Text, nullable=False, server_default="online"),
    Column("pace", Text, nullable=False, server_default="live"),
    Column("move_seconds", Float),
    Column("rated", Boolean, nullable=False, server_default=false()),
    Column("listed", Boolean, nullable=False, server_default=false()),
    Column("daily_table", Integer, index=True),
    Column("event", Text, index=True),
    Column("scored", Boolean, nullable=False, server_default=true()),
    # The seats that ran out of time, in that order.
    Column("timed_out", JSON),
    Column("voided", Boolean, nullable=False, server_default=false()),
    # The ids of the games before and after this one in a series of rematches or a reign.
    Column("predecessor", Text),
    Column("successor", Text),
    sqlite_autoincrement=True,
)

seats = Table(
    "seats",
    metadata,
    Column("game_number", ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("name", Text),
    Column("account_id", ForeignKey("accounts.id", ondelete="SET NULL")),
    Column("bot", Text),
    # Repeats the game's status, so that an account's open games are found without its past ones.
    Column("active", Boolean, nullable=False),
    # The id of the only account that may take the seat.
    Column("kept_for", Integer),
    Index(None, "account_id", "active", "game_number"),
    Index(None, "kept_for", "active"),
)

# One row for each seat of a finished game. All scores are added up from these.
results = Table(
    "results",
    metadata,
    Column("game_number", ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("account_id", ForeignKey("accounts.id", ondelete="SET NULL")),
    Column("place", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("lost", Boolean, nullable=False),
    # None if the game counts nowhere.
    Column("ledger", Text),
    Column("rated", Boolean, nullable=False),
    Column("ended_at", Moment, nullable=False),
    Index(None, "account_id", "ended_at"),
)

# The revision of each topic that has ever changed, apart from games, which have their own.
topics = Table(
    "topics",
    metadata,
    Column("name", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
)

# Until when someone who waits for a live game counts as still there, for other processes to read.
presence = Table(
    "presence",
    metadata,
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("until", Moment, nullable=False),
)

# The daily games that have ended for an account, until it has seen that.
endings = Table(
    "endings",
    metadata,
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column(
        "game_number", ForeignKey("games.number", ondelete="CASCADE"), primary_key=True, index=True
    ),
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

moves = Table(
    "moves",
    metadata,
    Column("game_number", ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("move", JSON, nullable=False),
    Column("at", Moment, nullable=False),
    Column("request_key", Text),
    UniqueConstraint("game_number", "request_key"),
)

rankings = Table(
    "rankings",
    metadata,
    Column("ledger", Text, primary_key=True),
    Column("player_key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("games", Integer, nullable=False),
    Index(None, "ledger", "points"),
)

hall = Table(
    "hall",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("ledger", Text, nullable=False),
    Column("player_key", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("games", Integer, nullable=False),
    Column("at", Moment, nullable=False),
    # The story of the game that restarted the scores.
    Column("news_id", Integer),
    Index(None, "ledger", "id"),
)

news = Table(
    "news",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("ledger", Text, nullable=False),
    Column("game_number", ForeignKey("games.number", ondelete="CASCADE"), nullable=False),
    Column("at", Moment, nullable=False),
    Index(None, "ledger", "id"),
    UniqueConstraint("game_number", "ledger"),
)

reigns = Table(
    "reigns",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("ledger", Text, nullable=False),
    Column("player_key", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("total", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("at", Moment, nullable=False),
    # The game that the champion has just won or is playing; none once the reign has ended.
    Column("game_number", ForeignKey("games.number", ondelete="SET NULL"), index=True),
    # Resetting the top ten clears this, and so leaves a running reign whole.
    Column("listed", Boolean, nullable=False),
    Index(None, "ledger", "listed", "total"),
    Index(None, "ledger", "player_key"),
)

reign_wins = Table(
    "reign_wins",
    metadata,
    Column("game_number", ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
    Column("reign_id", ForeignKey("reigns.id", ondelete="CASCADE"), nullable=False, index=True),
)

played_phrases = Table(
    "played_phrases",
    metadata,
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("phrase", Text, primary_key=True),
)

posts = Table(
    "posts",
    metadata,
    Column("id", Integer, primary_key=True),
    # None on the global wall.
    Column("game_number", ForeignKey("games.number", ondelete="CASCADE")),
    _account(),
    Column("text", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Index(None, "game_number", "id"),
    sqlite_autoincrement=True,
)

holidays = Table(
    "holidays",
    metadata,
    Column("id", Integer, primary_key=True),
    _account(),
    Column("begins", Moment, nullable=False),
    Column("ends", Moment, nullable=False),
)

# Where an account wants its notices: an e-mail address, or a browser's push subscription.
# Of a removed address a digest stays, as the kind "former_mail", for the links in its mails.
channels = Table(
    "channels",
    metadata,
    Column("id", Integer, primary_key=True),
    _account(),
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

house_keys = Table(
    "house_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# SSH keys by fingerprint, and a board's users by the board and their number there.
identities = Table(
    "identities",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column(
        "account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
)

packs = Table(
    "packs",
    metadata,
    Column("id", Integer, primary_key=True),
    _account(),
    Column("name", Text, nullable=False),
    Column("language", Text, nullable=False),
    # Pairs of a category and its number of phrases, so that a list need not load those.
    Column("categories", JSON, nullable=False),
    # Lists of a phrase, its category, and then any other spellings.
    Column("phrases", JSON, nullable=False),
    # Games name their pack by its id, which must never come to mean another.
    sqlite_autoincrement=True,
)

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
