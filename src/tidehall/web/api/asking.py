"""The `may_end` parameter, with which a caller is asked before a game or a reign is ended."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Concatenate, ParamSpec, TypeVar

from fastapi import Depends, Query

from tidehall.house import at_stake
from tidehall.house.accounts.accounts import Account
from tidehall.house.house import House
from tidehall.house.transaction import Transaction
from tidehall.web.api.dependencies import Caller, TheHouse

_P = ParamSpec("_P")
_T = TypeVar("_T")

_MayEnd = Query(
    max_length=4000,
    description="Ids of games, with commas between them. If this is given, even empty, the request "
    "is refused as `would_end` if it would discard any other game or end a reign in it.",
)


@dataclass(frozen=True)
class _Acting:
    house: House
    caller: Account
    may_end: str | None

    async def __call__(
        self,
        work: Callable[Concatenate[Transaction, Account, _P], _T],
        /,
        *args: _P.args,
        **kw: _P.kwargs,
    ) -> _T:
        def write(tx: Transaction) -> _T:
            action = partial(work, tx, self.caller, *args, **kw)
            if self.may_end is None:
                return action()
            return at_stake.asking_first(tx, self.caller.id, self.may_end.split(","), action)

        return await self.house.write(write)


async def _acting(
    house: TheHouse, caller: Caller, may_end: Annotated[str | None, _MayEnd] = None
) -> _Acting:
    return _Acting(house, caller, may_end)


Act = Annotated[_Acting, Depends(_acting)]
"""Writes as the caller."""
