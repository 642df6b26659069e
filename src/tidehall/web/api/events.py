"""The streams: one game's, and one for all the topics that a page follows.

`direct_routes.py` calls these routes without FastAPI's dependencies.
"""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import Field, StringConstraints

from tidehall.house.games import following, gathering, next_turns, storage
from tidehall.house.games.hosted_game import HostedGame
from tidehall.house.ids import AccountId
from tidehall.house.live import topics
from tidehall.house.live.topics import Topic
from tidehall.house.notices import alerts
from tidehall.house.parties import codes
from tidehall.house.transaction import Transaction
from tidehall.web import addresses, party_events, streams
from tidehall.web.api.dependencies import TAKES_TOKEN, viewer_of
from tidehall.web.api.routers import router_for
from tidehall.web.encoding import encoded
from tidehall.web.party_events import PartyEvents
from tidehall.web.site import Site, site_of
from tidehall.web.tokens import token_of

router = router_for("games")

MAX_TOPICS = 20
_ME, _ALERTS, _BOARD = "me", "alerts", "board:"
_GAME_EVENT = b'{"topic":%b,"view":%b}'

_TOPIC = r"^(me|alerts|wall|(game|board|wall|tournament):[a-z0-9]{1,20}|party:[A-Z]{4})$"
_TopicName = Annotated[str, StringConstraints(pattern=_TOPIC)]
TopicNames = Annotated[list[_TopicName], Field(min_length=1, max_length=MAX_TOPICS)]


@router.get(
    "/games/{id}/events",
    response_class=streams.EventStream,
    responses=streams.DESCRIBED,
    openapi_extra=TAKES_TOKEN,
)
async def watch_game(request: Request, id: str) -> Response:
    """Server-sent events: the view now, then one for each change."""
    site, viewer = site_of(request), await viewer_of(request, token_of(request))
    await gathering.opened(site.house, viewer, await site.house.read(storage.load, id))
    account_id = viewer.id if viewer else None
    return streams.EventStream(_views(site, id, account_id), account_id)


async def _views(site: Site, game_id: str, account_id: AccountId | None) -> AsyncGenerator[bytes]:
    async with aclosing(following.follow_game(site.house, game_id)) as changes:
        async for game in changes:
            yield site.views.of(game, account_id)


@router.get(
    "/events",
    response_class=streams.EventStream,
    responses=streams.DESCRIBED,
    openapi_extra=TAKES_TOKEN,
)
async def watch_topics(request: Request, topic: Annotated[TopicNames, Query()]) -> Response:
    """Server-sent events: one for each topic now, then one for each change.

    A topic is `game:ID`, `board:ID` for a spectator's view of a game, `wall:ID`, `wall` for the
    global one, `party:CODE`, `tournament:ID`, `me` for the caller's turns, or `alerts`.
    """
    site, viewer = site_of(request), await viewer_of(request, token_of(request))
    account_id = viewer.id if viewer else None
    wanted: list[Topic] = []
    parties: dict[Topic, PartyEvents] = {}
    for name in dict.fromkeys(topic):
        if name.startswith(party_events.PREFIX):
            code, address = name.removeprefix(party_events.PREFIX), addresses.visitor(request)
            party = await codes.find(site.house, code, account_id, address)
            followed = PartyEvents(site.rooms, party, account_id)
            parties[followed.topic] = followed
        elif name.startswith(_BOARD):
            wanted.append(topics.of_game(name.removeprefix(_BOARD)))
        elif name not in (_ME, _ALERTS):
            wanted.append(Topic(name))
    for game in await site.house.read(_load_games, wanted):
        if topics.of_game(game.id) in topic:
            await gathering.opened(site.house, viewer, game)
    if viewer and _ALERTS in topic:
        wanted.append(topics.of_account(viewer.id))
    events = _events(site, [*dict.fromkeys(wanted), *parties], parties, account_id, set(topic))
    return streams.EventStream(events, account_id)


def _load_games(tx: Transaction, wanted: list[Topic]) -> list[HostedGame]:
    """Once the stream has begun, it is too late to say that a game does not exist."""
    game_ids = (topics.game_in(topic) or topics.wall_in(topic) for topic in wanted)
    return [storage.load(tx, game_id) for game_id in dict.fromkeys(game_ids) if game_id]


async def _events(
    site: Site,
    wanted: list[Topic],
    parties: dict[Topic, PartyEvents],
    viewer: AccountId | None,
    names: set[str],
) -> AsyncGenerator[bytes]:
    house, turns_of = site.house, viewer if _ME in names else None
    own_games: dict[str, HostedGame] = {}
    sent_turns = sent_alerts = None
    async with aclosing(following.follow(house, wanted, turns_of)) as changes:
        async for updates in changes:
            for update in updates:
                if isinstance(update, HostedGame):
                    as_seen_by = {topics.of_game(update.id): viewer, _BOARD + update.id: None}
                    for name in sorted(names & as_seen_by.keys()):
                        yield _GAME_EVENT % (encoded(name), site.views.of(update, as_seen_by[name]))
                elif update.topic in parties:
                    yield await parties[update.topic].of(update)
                elif viewer is None or update.topic != topics.of_account(viewer):
                    yield encoded({"topic": update.topic, "revision": update.revision})
                elif (found := await house.read(alerts.of_account, viewer)) != sent_alerts:
                    sent_alerts = found
                    yield encoded({"topic": _ALERTS, "alerts": found})
            if turns_of is not None:
                own_games |= {game.id: game for game in following.games_in(updates)}
                own_games = {id: game for id, game in own_games.items() if _has_turns(game)}
                turns = next_turns.in_games(house, own_games.values(), turns_of, house.now())
                if turns != sent_turns:
                    sent_turns = turns
                    yield encoded({"topic": _ME, "turns": turns})


def _has_turns(game: HostedGame) -> bool:
    return game.status == "running" and not game.local
