"""Asking the caller before an action ends an unfinished game or a reign."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from tidehall.house import at_stake
from tidehall.house.accounts.accounts import Account
from tidehall.house.at_stake import Loss, WouldEnd
from tidehall.house.transaction import Transaction
from tidehall.i18n.messages import _, dollars
from tidehall.term.call import Call

_P = ParamSpec("_P")
_T = TypeVar("_T")


async def act(
    call: Call,
    work: Callable[Concatenate[Transaction, Account, _P], _T],
    /,
    *args: _P.args,
    **kw: _P.kwargs,
) -> _T | None:
    """Like `Call.act`. Gives None if the caller was asked, and said no."""
    return await act_ending(call, (), work, *args, **kw)


async def act_ending(
    call: Call,
    may_end: Collection[str],
    work: Callable[Concatenate[Transaction, Account, _P], _T],
    /,
    *args: _P.args,
    **kw: _P.kwargs,
) -> _T | None:
    """The same, without a question about the games whose ids are in `may_end`."""

    def guarded(tx: Transaction, account: Account, agreed: Collection[str]) -> _T:
        action = partial(work, tx, account, *args, **kw)
        return at_stake.asking_first(tx, account.id, agreed, action)

    losses: list[Loss] = []
    while True:
        try:
            return await call.act(guarded, [*may_end, *(loss.game_id for loss in losses)])
        except WouldEnd as refusal:
            losses = refusal.losses
        if not await call.console.confirm(_("Go on?"), note=" ".join(map(_in_words, losses))):
            return None


def reign_ends(name: str, total: int) -> str:
    return _("{name}'s reign ends at {total}.", name=name, total=dollars(total))


def _in_words(loss: Loss) -> str:
    said = []
    if loss.discarded:
        players = ", ".join(loss.players)
        said.append(_("The unfinished game ({players}) will be discarded.", players=players))
    if loss.champion:
        said.append(reign_ends(loss.players[loss.champion.seat], loss.champion.total))
    return " ".join(said)
