"""Alembic's entry point. `schema.migrate` supplies the connection and its transaction."""

from alembic import context

from tidehall.store.tables import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    transactional_ddl=True,
)
context.run_migrations()
