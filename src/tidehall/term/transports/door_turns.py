"""The line that a board shows at logon to a caller who is due at a daily game."""

from tidehall.house.accounts import accounts, preferences
from tidehall.house.bbs import callers
from tidehall.house.clocks import sweeper
from tidehall.house.games import next_turns
from tidehall.house.house import House
from tidehall.house.transaction import Transaction
from tidehall.i18n import messages
from tidehall.i18n.messages import ngettext
from tidehall.term.transports.dropfiles import Caller


async def line(house: House, caller: Caller, board: str) -> str:
    """Empty if nothing is due. Someone who has never played gets no account from this."""
    key = callers.door_key(board, caller.user, caller.alias)
    if not await house.read(callers.found_by, way="door", key=key):
        return ""
    # A bot's move or someone's time running out may be what gives the caller the turn.
    await sweeper.catch_up(house)
    due, language = await house.read(_due, key)
    if wanted := language or caller.language:
        messages.catalogue.set(messages.CATALOGUES.best([wanted]))
    if not due:
        return ""
    if all(turn.table for turn in due):
        return ngettext(
            "Your turn at {n} table of Flut!", "Your turn at {n} tables of Flut!", len(due)
        )
    return ngettext("Your turn in {n} game of Flut!", "Your turn in {n} games of Flut!", len(due))


def _due(tx: Transaction, key: str) -> tuple[list[next_turns.Turn], str | None]:
    """With the language that the caller has chosen."""
    for known in callers.found_by(tx, way="door", key=key):
        if accounts.in_standing(tx, [known.account_id], "good", "muted"):
            turns = next_turns.of_account(tx, known.account_id)
            chosen = preferences.of_account(tx, accounts.current(tx, known.account_id))
            return [turn for turn in turns if turn.due and turn.pace == "daily"], chosen.language
    return [], None
