"""Bringing a database to the schema that this release expects."""

from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

from tidehall.errors import Refusal

MIGRATIONS = Path(__file__).with_name("migrations")


def revisions() -> list[str]:
    """Oldest first. Each migration's file name begins with its revision."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def bring_up_to_date(engine: Engine, name: str) -> None:
    """One transaction, so that of two processes starting at once only one migrates."""
    with engine.begin() as connection:
        found = _revision(connection)
        if found and found not in revisions():
            raise Refusal(
                "too_new",
                "{database} was written by a newer Tidehall; upgrade to open it",
                database=name,
            )
        if found != revisions()[-1]:
            migrate(connection, "head")
        # Opening and locking succeed on a read-only file; only a write finds out.
        connection.execute(text("UPDATE alembic_version SET version_num = version_num"))


def migrate(connection: Connection, revision: str) -> None:
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return found
