"""An owner's hand in posts and games, and the log of what the owners have done."""

from dataclasses import dataclass

from tidehall.house.admin import listing, moderation
from tidehall.house.club import log
from tidehall.web.api.dependencies import Owner, Paged, RowId, TheHouse
from tidehall.web.api.members import Search
from tidehall.web.api.routers import router_for

router = router_for("club")


@dataclass(frozen=True)
class ListedPosts:
    posts: list[listing.ListedPost]


@dataclass(frozen=True)
class ListedGames:
    games: list[listing.ListedGame]


@dataclass(frozen=True)
class Voided:
    number: int
    names: list[str]
    damaged: bool
    """Whether its log cannot be replayed, so that it has left all lists."""


@dataclass(frozen=True)
class Log:
    entries: list[log.LogEntry]


@router.get("/moderation/posts")
async def list_latest_posts(house: TheHouse, owner: Owner, page: Paged) -> ListedPosts:
    """From every wall, newest first, each with its author's `number`."""
    return ListedPosts(await house.read(listing.latest_posts, page.offset, page.limit, actor=owner))


@router.post("/moderation/posts/{id}/remove", status_code=204)
async def remove_any_post(house: TheHouse, owner: Owner, id: RowId) -> None:
    await house.write(moderation.remove_post, id, actor=owner)


@router.get("/moderation/games")
async def list_latest_games(
    house: TheHouse, owner: Owner, page: Paged, search: Search = ""
) -> ListedGames:
    """The games online that have begun, outside parties, newest first.

    `search` is part of a member's name, or the id or number of any game.
    """
    found = await house.read(listing.latest_games, search, page.offset, page.limit, actor=owner)
    return ListedGames(found)


@router.post("/games/{id}/void")
async def void_game(house: TheHouse, owner: Owner, id: str) -> Voided:
    """Stop a running game, or take a finished one out of the scores. `id` may be its number."""
    number, game = await house.write(moderation.void, id, actor=owner)
    return Voided(number, list(filter(None, game.names)) if game else [], damaged=game is None)


@router.get("/club/log")
async def show_log(house: TheHouse, owner: Owner, page: Paged) -> Log:
    """The latest 10,000 actions, newest first. `owner` is null for a command on the server.

    These have a `member`: `mute`, `unmute`, `ban`, `pardon`, `promote`, `demote`, `delete`,
    `reset_password`, `sign_in_link`, `first_owner`, `dismiss_report`, `rename` {old, new} and
    `remove_post` {text}. Their `details` are empty once that account has been deleted.

    These have none: `void` {game, id}, where `game` is its number, `new_season` {ledger, season},
    `settings` {name, value}, `invite` {uses, days} and `revoke_invitation`.
    """
    return Log(await house.read(log.read, page.offset, page.limit, actor=owner))
