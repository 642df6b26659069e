"""Who plays when: the line, the teams, and who takes over a seat. Nothing here is stored."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from tidehall.house.parties.party import Member, Party, PartyGame, PartySeat

# The same in every language, since a seat has one name for all who watch.
TEAM_NAMES = (
    "Team Orca",
    "Team Manta",
    "Team Piranha",
    "Team Beluga",
    "Team Flamingo",
    "Team Nautilus",
)


def in_teams(party: Party) -> bool:
    """A running game keeps the format that it was started in."""
    return party.running.in_teams if party.running else party.setup.format == "teams"


def teams(party: Party) -> list[int]:
    if party.running:
        return sorted(seat.team for seat in party.running.seats if seat.team is not None)
    return list(range(party.setup.seats)) if in_teams(party) else []


def of_team(party: Party, team: int | None) -> list[Member]:
    """Those who are here, in the order of their turns."""
    return [member for member in party.here if member.team == team]


def waiting(party: Party) -> list[Member]:
    """The line, from its front. Teams have none."""
    if in_teams(party):
        return []
    seated = {seat.member for seat in party.running.seats} if party.running else {party.champion}
    return [member for member in party.here if member.number not in seated]


def is_playing(party: Party, member: Member) -> bool:
    """Of a team, only the member whose turn it is."""
    game = party.running
    return game is not None and PartySeat(member.number, game.team_on_turn) in game.seats


def smallest_team(party: Party) -> int | None:
    sizes = Counter(member.team for member in party.here)
    return min(teams(party), key=sizes.__getitem__, default=None)


def to_the_back(party: Party, numbers: Iterable[int | None]) -> Party:
    moved = [member for number in numbers if (member := party.member(number))]
    return replace(party, members=(*(each for each in party.members if each not in moved), *moved))


def ready_for_next_game(party: Party) -> Party:
    """Between games: a champion has to be here, and everyone needs a team that can play."""
    champion = party.member(party.champion)
    if in_teams(party) or not (champion and champion.attendance == "here"):
        party = replace(party, champion=None, streak=0)
    if not (wanted := teams(party)):
        return party
    for member in party.here:
        if member.team not in wanted:
            party = party.with_members([replace(member, team=smallest_team(party))])
    # Teams that the host has made uneven stay so, but an empty one is filled from the largest.
    for empty in [team for team in wanted if not of_team(party, team)]:
        while len(largest := _largest_team(party)) > len(of_team(party, empty)) + 1:
            party = party.with_members([replace(largest[-1], team=empty)])
    return party


def next_seats(party: Party, *, first_move_matters: bool) -> tuple[PartySeat, ...]:
    """With too few people for the board, the game has fewer seats."""
    if in_teams(party):
        playing = [team for team in teams(party) if of_team(party, team)]
        first = party.games_played % len(playing) if first_move_matters else 0
        order = (*playing[first:], *playing[:first])
        return tuple(PartySeat(of_team(party, team)[0].number, team) for team in order)
    staying = [] if party.champion is None else [party.champion]
    challengers = [each.number for each in waiting(party)[: party.setup.seats - len(staying)]]
    numbers = challengers + staying if first_move_matters else staying + challengers
    return tuple(map(PartySeat, numbers))


def after_turn(party: Party, game: PartyGame, seat: int) -> Party:
    """A team's next member takes its seat."""
    party = to_the_back(party, [game.seats[seat].member])
    return _with_seat(party, game, seat, of_team(party, game.seats[seat].team))


def with_substitutes(party: Party, *, resigned: frozenset[int]) -> Party:
    """The seat of someone who is no longer there goes to the next in the line or the team."""
    for number in range(len(party.running.seats) if party.running else 0):
        assert party.running
        seat = party.running.seats[number]
        others = waiting(party) if seat.team is None else of_team(party, seat.team)
        member = party.member(seat.member)
        if not (member and member.attendance == "here" and (seat.team is None or member in others)):
            party = _with_seat(party, party.running, number, [] if number in resigned else others)
    return party


def after_game(party: Party, game: PartyGame, winning_seats: tuple[int, ...]) -> Party:
    """Count the wins, and send everyone but a sole winner to the back of the line."""
    drawn = len(winning_seats) == len(game.seats)
    won = [] if drawn else [game.seats[number] for number in winning_seats]
    if game.in_teams:
        won_by = Counter(seat.team for seat in won if seat.team is not None)
        winners = [member for member in party.here if member.team in won_by]
        team_wins = dict(Counter(party.team_wins) + won_by)
        party = replace(party, team_wins=team_wins, team_games=party.team_games + 1)
    else:
        winners = [member for seat in won if (member := party.member(seat.member))]
        champion = winners[0].number if len(winners) == 1 else None
        streak = party.streak + 1 if champion == party.champion else 1
        # The champion goes too, to be last in line if they stop being champion without a game.
        party = to_the_back(party, [seat.member for seat in game.seats])
        party = replace(party, champion=champion, streak=streak)
    party = party.with_members(replace(member, wins=member.wins + 1) for member in winners)
    game = replace(game, status="over", winners=tuple(member.number for member in winners))
    return replace(party, game=game, games_played=party.games_played + 1)


def _largest_team(party: Party) -> list[Member]:
    return max((of_team(party, team) for team in teams(party)), key=len)


def _with_seat(party: Party, game: PartyGame, number: int, candidates: list[Member]) -> Party:
    seat = replace(game.seats[number], member=candidates[0].number if candidates else None)
    seats = (*game.seats[:number], seat, *game.seats[number + 1 :])
    return replace(party, game=replace(game, seats=seats))
