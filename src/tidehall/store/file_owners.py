"""Whose the house's files are. Every process of a house must run as that user."""

import getpass
import os
import shlex
import sys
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
    commands = {"user": user, "folder": shlex.quote(str(folder))}
    nearest = next(each for each in (folder, *folder.parents) if os.access(each, os.F_OK))
    for path in (*files, nearest):
        needed = os.R_OK | os.W_OK | (os.X_OK if path == nearest else 0)
        if not os.access(path, os.F_OK) or os.access(path, needed):
            continue
        owner = _name_of(path.stat().st_uid)
        if owner == user or (path == nearest and not path.is_dir()):
            return None
        if path == nearest != folder and os.access(nearest, os.X_OK):
            return Refusal(
                "unwritable",
                "{user} may not create the data folder; as root, run: "
                "install -d -m 700 -o {user} {folder}",
                **commands,
            )
        return Refusal(
            "unwritable",
            "{user} cannot write {file}, because {path} belongs to {owner}; run all of a house's "
            "commands as one user, and to make that {user}, run as root: chown -R {user} {folder}",
            file=files[0],
            path=path,
            owner=owner,
            **commands,
        )
    return None


def _name_of(number: int) -> str:
    if sys.platform != "win32":
        import pwd

        with suppress(KeyError):
            return pwd.getpwuid(number).pw_name
    return str(number)
