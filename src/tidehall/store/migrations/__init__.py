"""Alembic's scripts. They are packages only so that import-linter checks them too."""
