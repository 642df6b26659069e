"""Which schema a database has, and migrating it."""

from pathlib import Path
from threading import Lock

from sqlalchemy import Connection, inspect, text
from sqlalchemy.exc import DBAPIError

from tidehall.errors import Refusal
from tidehall.store.backend import Backend

MIGRATIONS = Path(__file__).with_name("migrations")

# Alembic keeps the running migration in its modules' globals.
_one_at_a_time = Lock()


def revisions() -> list[str]:
    """Oldest first. Each migration's file name begins with its revision."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def revision_of(db: Connection, name: str) -> str | None:
    """None for an empty database. One that this release cannot read is refused."""
    tables = inspect(db).get_table_names()
    if not tables:
        return None
    versioned = "alembic_version" in tables
    found: str = (versioned and db.scalar(text("SELECT version_num FROM alembic_version"))) or ""
    if found.isdecimal() and found > revisions()[-1] and len(found) == len(revisions()[-1]):
        raise Refusal(
            "too_new",
            "{database} was written by a newer Tidehall; upgrade to open it",
            database=name,
        )
    if found not in revisions() or "seats" not in tables:
        raise Refusal(
            "damaged",
            "{database} has tables that are not Tidehall's; it was left as it is",
            database=name,
        )
    return found


def stored_revision(backend: Backend, *, thorough: bool = False) -> str | None:
    """The schema's revision, or None if there is no house yet. Nothing is written."""
    try:
        with backend.read_only_connection() as db:
            if db is None:
                return None
            found = revision_of(db, backend.name)
            if thorough or found != revisions()[-1]:
                backend.check(db)
            return found
    except DBAPIError as error:
        raise backend.cannot_open(error) from None


def migrate(db: Connection, revision: str = "head") -> None:
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _one_at_a_time:
        command.upgrade(config, revision)
