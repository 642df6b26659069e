"""Whose the house's files are. Every process of a house must run as that user."""

import getpass
import os
import shlex
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tidehall.errors import Refusal


def this_user() -> str:
    if sys.platform == "win32":
        return getpass.getuser()
    return _name_of(os.geteuid())


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def give_to_folders_owner(path: Path) -> None:
    """Root may be working for a service or a BBS, which must be able to open the result."""
    if sys.platform != "win32" and is_root():
        folder = path.parent.stat()
        # Some disks know no owners.
        with suppress(PermissionError):
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


def in_the_way(*files: Path) -> Refusal | None:
    """Why this user cannot write these files of one folder, if that is a matter of owners."""
    if sys.platform == "win32":
        return None
    folder, user = files[0].parent.absolute(), this_user()
    nearest = next(each for each in (folder, *folder.parents) if os.access(each, os.F_OK))
    closed = [each for each in files if _denied(each, os.R_OK | os.W_OK)]
    if not closed and nearest.is_dir() and _denied(nearest, os.W_OK | os.X_OK):
        closed = [nearest]
    if not closed or (owner := _name_of(closed[0].stat().st_uid)) == user:
        return None

    values = {"user": user, "owner": owner, "path": closed[0], "folder": shlex.quote(str(folder))}
    if nearest == folder:
        return _of_another_user(files[0] if closed == [folder] else None, values)
    if _denied(nearest, os.X_OK):
        return Refusal(
            "unwritable",
            "{user} cannot reach the data folder, because {path} belongs to {owner}",
            **values,
        )
    return Refusal(
        "unwritable",
        "{user} may not create the data folder; as root, run: install -d -m 700 -o {user} {folder}",
        **values,
    )


def _of_another_user(in_closed_folder: Path | None, values: Mapping[str, object]) -> Refusal:
    cause = Refusal("unwritable", "{user} cannot write {path}, which belongs to {owner}", **values)
    if in_closed_folder:
        cause = Refusal(
            "unwritable",
            "{user} cannot write {file}, whose folder belongs to {owner}",
            file=in_closed_folder,
            **values,
        )
    return Refusal(
        "unwritable",
        "{cause}; a house has one user, so run this as {owner}, or else hand the house over "
        "with all its doors and servers: chown -R {user} {folder}",
        cause=cause,
        **values,
    )


def _denied(path: Path, mode: int) -> bool:
    return os.access(path, os.F_OK) and not os.access(path, mode)


def _name_of(number: int) -> str:
    if sys.platform != "win32":
        import pwd

        with suppress(KeyError):
            return pwd.getpwuid(number).pw_name
    return str(number)
