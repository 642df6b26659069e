"""Where a house is kept."""

import os
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from tidehall.errors import Refusal

if TYPE_CHECKING:
    from tidehall.store.backend import Backend

_POSTGRES = ("postgresql", "postgres", "postgresql+psycopg")


@dataclass(frozen=True)
class Place:
    folder: Path
    """Holds the database unless there is a URL, and the automatic backups."""
    url: str | None = field(default=None, repr=False)

    def backend(self) -> "Backend":
        from tidehall.store.sqlite import FILE_NAME, house_in

        if not self.url and os.access(self.moved_marker, os.F_OK):
            raise Refusal(
                "moved",
                "this house has moved to PostgreSQL, so give --database; "
                "to use the old one again, delete {path}",
                path=self.moved_marker,
            )
        if not self.url:
            return house_in(self.folder / FILE_NAME)
        scheme, _, rest = self.url.strip().partition("://")
        if scheme == "sqlite" and rest.startswith("/") and rest != "/":
            return house_in(Path(rest[1:]))
        if scheme not in _POSTGRES:
            raise Refusal(
                "bad_request", "--database must look like postgresql://USER:PASSWORD@HOST/NAME"
            )
        try:
            from tidehall.store.postgres import Postgres
        except ImportError:
            raise Refusal(
                "no_driver",
                "PostgreSQL needs an extra: in Tidehall's folder, pip install '.[postgresql]'",
            ) from None
        return Postgres(f"postgresql://{rest}")

    @property
    def moved_marker(self) -> Path:
        """Written by `admin move`, so that omitting --database does not open the old file."""
        return self.folder / "moved-to-postgresql"

    @property
    def backups(self) -> Path:
        """The folder of the automatic ones."""
        return self.folder / "backups"

    def new_backup(self, occasion: str) -> Path:
        """A name that is not taken."""
        stem = f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}-{occasion}"
        paths = (self.backups / f"{stem}{n or ''}.sqlite3" for n in count())
        return next(path for path in paths if not path.exists())
