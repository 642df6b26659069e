"""`tidehall door --check`: all that a call would need, tried without a caller."""

from pathlib import Path
from typing import Any

from tidehall.house.house import House
from tidehall.i18n.messages import _
from tidehall.store import file_owners
from tidehall.store.place import Place
from tidehall.term.screens import sysop_screens
from tidehall.term.transports.dropfiles import Caller


def report(
    house: House, place: Place, caller: Caller | None, settings_file: Path | None
) -> dict[str, Any]:
    """The house is open by now, which has proved that it can be written."""
    told = {
        key: getattr(caller, key, None) for key in ("alias", "user_number", "minutes_left", "ansi")
    }
    return told | {
        "io": caller and ("stdio" if caller.socket is None else "socket"),
        "folder": str(place.folder.absolute()),
        "user": file_owners.this_user(),
        "timezone": house.settings.timezone,
        "settings": settings_file and str(settings_file.absolute()),
    }


def warnings(caller: Caller | None, screens: Path | None, *, zone_chosen: bool) -> list[str]:
    found = []
    if file_owners.is_root():
        found.append(_("This ran as root, who may write anywhere. Run it as the BBS's user."))
    if not zone_chosen:
        found.append(_("No time zone is set, so days begin at midnight UTC."))
    if caller and (caller.user_key or caller.user_number) is None:
        found.append(_("This drop file has no user number. DOOR32.SYS tells callers apart better."))
    return found + (sysop_screens.problems(screens) if screens else [])
