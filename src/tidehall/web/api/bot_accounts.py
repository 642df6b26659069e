"""Accounts for programs, and the one stream that tells a program of its turns."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Annotated

from fastapi import Query, Response

from tidehall.house.accounts.accounts import Account
from tidehall.house.club import signing_up
from tidehall.house.games import challenges, following, gathering
from tidehall.house.house import House
from tidehall.house.live import topics
from tidehall.house.live.watching import Change
from tidehall.web import encoding, streams
from tidehall.web.api.accounts import Admitted, Newcomer
from tidehall.web.api.dependencies import Address, Caller, TheHouse
from tidehall.web.api.games import view_for
from tidehall.web.api.routers import router_for

router = router_for("bots")


@router.post("/bots", status_code=201)
async def add_bot(house: TheHouse, address: Address, body: Newcomer) -> Admitted:
    """Make an account for a program. It is marked as a bot wherever it sits."""
    code = body.invitation or ""
    account, token = await house.write(signing_up.as_guest, body.name, address, code, bot=True)
    return Admitted(token, account.name)


@router.get("/me/events", response_class=streams.EventStream, responses=streams.DESCRIBED)
async def watch_turns(
    house: TheHouse,
    caller: Caller,
    everything: Annotated[bool, Query(alias="all", description="Every change instead.")] = False,
    offers: Annotated[
        bool, Query(description="Also each challenge or rematch that waits for an answer.")
    ] = False,
) -> Response:
    """Server-sent events: the view of each game in which the caller is due, now and from now on."""
    return streams.EventStream(_turns(house, caller, everything, offers), caller.id)


async def _turns(
    house: House, caller: Account, everything: bool, offers: bool
) -> AsyncGenerator[bytes]:
    # For each game in which the caller is due, the `seq` that it was last sent with.
    told: dict[str, int] = {}
    wanted, offered = [topics.of_account(caller.id)] if offers else [], set[str]()
    async with aclosing(following.follow(house, wanted, caller.id)) as changes:
        async for updates in changes:
            for game in following.games_in(updates):
                await gathering.heard_by_program(house, caller, game)
                seq, last = game.position.seq, told.pop(game.id, None)
                on_turn = game.due_seat_of(caller.id, house.now()) is not None
                due = on_turn and not game.timing.paused_at
                if due:
                    told[game.id] = seq
                # A change that is no move, such as a post, must not be answered with a second move.
                if everything or (due and seq != last):
                    yield encoding.encoded(view_for(house, caller, game))
            if any(isinstance(update, Change) for update in updates):
                waiting = await house.read(challenges.awaiting, caller.id)
                for game in waiting:
                    if game.id not in offered:
                        yield encoding.encoded(view_for(house, caller, game))
                offered = {game.id for game in waiting}
