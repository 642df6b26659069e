"""What may be shown of a party. No guess is, and no guess's points until its game is over."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from tidehall.house.games import rows
from tidehall.house.games.hosting import kinds_in
from tidehall.house.house import House
from tidehall.house.ids import AccountId
from tidehall.house.parties import guessing, joining, line
from tidehall.house.parties.party import Attendance, Format, Member, Party, PartyGame


@dataclass(frozen=True)
class PartyMember:
    number: int
    name: str
    away: bool
    team: int | None
    phone: bool
    at_stage: bool
    """Whether the host's screen makes their moves."""
    host: bool


@dataclass(frozen=True)
class PartyStanding:
    name: str
    wins: int
    guess_points: int
    place: int
    """By wins, then by guess points. Those who are level share a place."""


@dataclass(frozen=True)
class PartyTeam:
    number: int
    name: str
    members: tuple[str, ...]
    """Those who are here, in the order of their turns."""
    wins: int


@dataclass(frozen=True)
class PartyChampion:
    name: str
    streak: int


@dataclass(frozen=True)
class PartyPlayer:
    """Who makes a seat's present or next turn. Null once nobody was left to take the seat."""

    member: int | None
    name: str | None
    team: int | None


@dataclass(frozen=True)
class RightGuess:
    name: str
    points: int


@dataclass(frozen=True)
class GameOnStage:
    game: str
    status: Literal["running", "over", "called_off"]
    seats: tuple[PartyPlayer, ...]
    seated_at: int
    """The game's `seq` when a team last passed its seat on, for a screen that lags behind."""
    round: int
    """Of private guesses: 0 until the first match, and always in a game without them."""
    winners: tuple[str, ...]
    """The members who got a win for it."""
    right_guesses: tuple[RightGuess, ...]
    """The best first. Empty while the game is running."""


@dataclass(frozen=True)
class Room:
    """The part of a view that is the same for everyone, and that a private guess leaves alone."""

    code: str
    key: str
    """As `?key=`, it lifts the limit on wrong codes."""
    status: Literal["lobby", "playing", "between", "over"]
    format: Format
    options: dict[str, Any]
    """With `format`, what the next game will be."""
    game_id: str | None
    """The running game, or else the last one."""
    on_stage: GameOnStage | None
    games_played: int
    team_games: int
    """How many of those were played in teams."""
    next_at: datetime | None
    """When the next game starts by itself."""
    paused: bool
    locked: bool
    full: bool
    successor: str | None
    """Once it is over, the code of the party that the host has opened in its place."""
    members: tuple[PartyMember, ...]
    """Everyone in the room, in the order in which they first came."""
    left: tuple[PartyMember, ...]
    """Those who have left, and may come back to their names and scores."""
    queue: tuple[str, ...]
    """Without the players and the champion. Empty in teams."""
    champion: PartyChampion | None
    teams: tuple[PartyTeam, ...]
    standings: tuple[PartyStanding, ...]


@dataclass(frozen=True)
class You:
    host: bool
    member: int | None
    name: str | None
    attendance: Attendance | None
    may_guess: bool
    has_guessed: bool
    """Since the last match."""


@dataclass(frozen=True)
class PartyView(Room):
    revision: int
    guesses: int
    """How many have sent a private guess since the last match."""
    you: You


def view(house: House, party: Party, account_id: AccountId | None) -> PartyView:
    shared = vars(room(house, party))
    return PartyView(
        **shared, revision=party.revision, guesses=guesses(party), you=you(party, account_id)
    )


def room(house: House, party: Party) -> Room:
    setup, champion = party.setup, party.member(party.champion)
    kind = kinds_in(house)[setup.kind]
    options = kind.described(rows.decode(kind.options_type, setup.options))
    by_arrival = sorted(party.members, key=lambda member: member.number)
    reigns = champion is not None and champion.attendance == "here"
    return Room(
        code=party.code,
        key=party.key,
        status=_status(party),
        format=setup.format,
        options={"game": setup.kind, "seats": setup.seats, **options},
        game_id=party.game.id if party.game else None,
        on_stage=_on_stage(party, party.game) if party.game else None,
        games_played=party.games_played,
        team_games=party.team_games,
        next_at=party.next_at,
        paused=party.paused,
        locked=party.locked,
        full=joining.is_full(party),
        successor=party.successor,
        members=tuple(_member(party, each) for each in by_arrival if each.in_room),
        left=tuple(_member(party, each) for each in by_arrival if each.attendance == "left"),
        queue=tuple(member.name for member in line.waiting(party)),
        champion=PartyChampion(champion.name, party.streak) if champion and reigns else None,
        teams=tuple(_team(party, team) for team in _teams(party)),
        standings=_standings(by_arrival),
    )


def guesses(party: Party) -> int:
    return sum(_has_guessed(party, member) for member in party.members)


def you(party: Party, account_id: AccountId | None) -> You:
    member = party.member_of(account_id)
    if member is None:
        return You(party.is_host(account_id), None, None, None, False, False)
    return You(
        host=party.is_host(account_id),
        member=member.number,
        name=member.name,
        attendance=member.attendance,
        may_guess=member.in_room and guessing.why_not(party, member) is None,
        has_guessed=_has_guessed(party, member),
    )


def _status(party: Party) -> Literal["lobby", "playing", "between", "over"]:
    if party.over:
        return "over"
    if party.running:
        return "playing"
    return "between" if party.games_played else "lobby"


def _has_guessed(party: Party, member: Member) -> bool:
    return party.running is not None and 0 < member.guessed_in == party.running.round


def _member(party: Party, member: Member) -> PartyMember:
    return PartyMember(
        number=member.number,
        name=member.name,
        away=member.attendance == "away",
        team=member.team if line.in_teams(party) else None,
        phone=member.account_id is not None,
        at_stage=member.at_stage,
        host=member.co_host,
    )


def _teams(party: Party) -> list[int]:
    """At the end, teams that have played are shown even if the last game was not in teams."""
    if party.over and party.team_wins:
        manned = [member.team for member in party.members if member.team is not None]
        return sorted({*manned, *party.team_wins})
    return line.teams(party)


def _team(party: Party, team: int) -> PartyTeam:
    names = tuple(member.name for member in line.of_team(party, team))
    return PartyTeam(team, line.TEAM_NAMES[team], names, party.team_wins.get(team, 0))


def _on_stage(party: Party, game: PartyGame) -> GameOnStage:
    shown = {each.number: each for each in party.members if each.attendance != "removed"}
    names: dict[int | None, str] = {number: member.name for number, member in shown.items()}
    right = [] if party.running else [member for member in shown.values() if member.earned]
    right.sort(key=lambda member: (-member.earned, member.number))
    return GameOnStage(
        game=game.kind,
        status=game.status,
        seats=tuple(PartyPlayer(s.member, names.get(s.member), s.team) for s in game.seats),
        seated_at=game.seated_at,
        round=game.round,
        winners=tuple(names[number] for number in game.winners if number in names),
        right_guesses=tuple(RightGuess(member.name, member.earned) for member in right),
    )


def _standings(members: list[Member]) -> tuple[PartyStanding, ...]:
    """Someone who has left stays in them if they have scored."""

    def score(member: Member) -> tuple[int, int]:
        return member.wins, member.guess_points

    listed = [m for m in members if m.in_room or (m.attendance == "left" and any(score(m)))]
    listed.sort(key=score, reverse=True)
    scores = [score(member) for member in listed]
    return tuple(
        PartyStanding(member.name, *score(member), place=scores.index(score(member)) + 1)
        for member in listed
    )
