"""Starting a new season of the house's Rankings."""

from tidehall.errors import Refusal
from tidehall.house.club import log, owners
from tidehall.house.club.owners import Actor
from tidehall.house.flut import seasons
from tidehall.house.ids import Ledger
from tidehall.house.transaction import Transaction


def start_season(
    tx: Transaction, ledger: Ledger, ending: int | None = None, *, actor: Actor = None
) -> int:
    """Returns the present season's number. If the season `ending` is over, nothing changes."""
    owners.check(tx, actor)
    present = seasons.present_number(tx, ledger)
    if ending is not None and ending > present:
        raise Refusal("not_started", "season {number} has not begun", number=ending)
    if ending is not None and ending < present:
        return present
    seasons.start_next(tx, ledger)
    log.note(tx, actor, "new_season", ledger=ledger, season=present + 1)
    return present + 1
