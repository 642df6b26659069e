"""Imported only by the process that `forks.py` forks, so that every fork finds this work done."""

import gc
from importlib import import_module

gc.disable()
for name in (
    "alembic.command",
    "psycopg",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "tests.cli.forked",
    "tidehall.cli.houses",
    "tidehall.house.assembly",
    "tidehall.term.transports.door",
    "tidehall.term.transports.local",
):
    import_module(name)
# FastAPI builds its routes when they are first needed, which takes most of a second.
import_module("tidehall.web.app").application().openapi()
# A fork that collected these would have to copy every page of them.
gc.freeze()
gc.enable()
