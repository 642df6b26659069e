"""A tournament in sentences: what it is, how it stands, and what that means for the caller."""

import math
from datetime import timedelta

from tidehall.house.tournaments.shown_results import TournamentGame
from tidehall.house.tournaments.summaries import TournamentSummary
from tidehall.house.tournaments.tournament import PLAYERS
from tidehall.house.tournaments.views import TournamentView
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.screens import figures, terms
from tidehall.term.screens.tournament_game import day


def kind(tournament: TournamentSummary) -> str:
    """Such as "Live Flut!, Swiss, an evening"."""
    system = _("Swiss") if tournament.format == "swiss" else _("League")
    occasion = _("an evening") if tournament.occasion == "evening" else _("a season")
    return f"{terms.title(tournament.game, tournament.pace)}, {system}, {occasion}"


def set_up(view: TournamentView) -> str:
    options = view.options
    parts = (
        kind(view),
        f"{options['width']}x{options['height']}" if "width" in options else "",
        _("tables of {seats}", seats=view.seats) if view.seats > 2 else "",
        terms.in_words(view.move_seconds, view.rated),
    )
    return ", ".join(filter(None, parts))


def stage(tournament: TournamentSummary) -> str:
    """In two or three words."""
    if tournament.called_off:
        return _("Called off")
    if tournament.status == "over":
        return _("Finished")
    if tournament.status == "open":
        return _("Open to join")
    return _("Round {round} of {rounds}", round=tournament.round, rounds=tournament.last_round)


def _winners(tournament: TournamentSummary) -> str:
    if len(tournament.winners) > 1:
        return _("{names} share the win.", names=terms.some_of(tournament.winners))
    return _("{names} wins.", names=tournament.winners[0]) if tournament.winners else ""


def progress(call: Call, view: TournamentView) -> str:
    if view.called_off:
        return _("It was called off, and has no winner.")
    if view.status == "over":
        return _winners(view) or _("It has ended without a winner.")
    if view.status == "open":
        return _before_the_start(view)
    if view.paused:
        return _("The tournament is paused.")
    running = sum(map(is_unfinished, (game for each in view.rounds for game in each.games)))
    said = ngettext("{n} game has yet to end.", "{n} games have yet to end.", running)
    said = said if running else _("Round {round} is over.", round=view.round)
    return f"{said} {_what_follows(call, view)}".strip()


def own_part(call: Call, view: TournamentView) -> str:
    you = view.you
    standing = next((each for each in view.standings if each.number == you.number), None)
    if view.status == "over":
        if not standing or view.called_off:
            return ""
        return _(
            "You finished in place {place} with {points}.",
            place=standing.place,
            points=figures.points(standing.points),
        )
    if you.state != "playing" or not standing:
        return _as_an_outsider(view)
    if view.status == "open":
        return _("You have joined, and will be told when your first game is ready.")
    if you.games:
        return _own_games(view)
    latest = view.rounds[-1]
    if you.number in latest.bye_numbers:
        return _("You have a bye in this round, which gives a point.")
    if you.number in latest.resting_numbers:
        return _("You sit this round out.")
    if not any(you.number in game.numbers for game in latest.games):
        return _("You play from the next round on.")
    said = _(
        "You are in place {place} with {points}.",
        place=standing.place,
        points=figures.points(standing.points),
    )
    goes_on = view.occasion == "evening" and view.round < view.last_round and not view.paused
    return f"{said} {_('Your next game opens from here by itself.')}" if goes_on else said


def is_unfinished(game: TournamentGame) -> bool:
    return game.state in ("gathering", "running")


def _before_the_start(view: TournamentView) -> str:
    joined = ngettext("{n} player has joined.", "{n} players have joined.", view.players)
    rounds = ngettext("{n} round", "{n} rounds", view.last_round)
    begins = _("{rounds}, once {name} starts it.", rounds=rounds, name=view.director)
    if view.next_day:
        begins = _("{rounds}, from {day}.", rounds=rounds, day=day(view.next_day))
    if view.players < PLAYERS[0]:
        begins = _("{name} needs three to start it.", name=view.director)
    return f"{joined} {begins}"


def _what_follows(call: Call, view: TournamentView) -> str:
    following = view.round + 1
    if view.next_at and call.line_by_line:
        time = f"{call.local_time(view.next_at):%H:%M:%S}"
        return _("Round {round} begins at {time}.", round=following, time=time)
    if view.next_at:
        left = max(0, math.ceil((view.next_at - call.house.now()).total_seconds()))
        return _(
            "Round {round} begins in {time}.", round=following, time=f"{left // 60}:{left % 60:02}"
        )
    if not view.next_day:
        return ""
    if view.pace == "live" and not view.rounds[-1].over:
        return _("This round's last day is {day}.", day=day(view.next_day - timedelta(days=1)))
    if view.round == view.last_round:
        return ""
    if view.next_day <= view.today:
        return _("Round {round} follows after that.", round=following)
    return _("Round {round} begins on {day}.", round=following, day=day(view.next_day))


def _as_an_outsider(view: TournamentView) -> str:
    you = view.you
    if you.state in ("removed", "kept_out"):
        return _("The director has removed you.")
    if you.state == "withdrawn":
        return _("You have withdrawn. J joins again.") if you.may_join else _("You have withdrawn.")
    if not you.may_join:
        return ""
    if view.status == "running":
        return _("J joins from the next round on, with half a point.")
    return _("Directing is not playing: J joins.") if you.directs else _("J joins.")


def _own_games(view: TournamentView) -> str:
    first, *others = view.you.games
    if others:
        return _("You have {count} games going: G lists them.", count=1 + len(others))
    names = terms.some_of(first.others)
    table = next((game for each in view.rounds for game in each.games if game.id == first.id), None)
    if table and table.state == "gathering" and view.occasion == "season":
        return _("Agree on a time with {names}. G goes to your game.", names=names)
    return _("You play against {names}: G goes to your game.", names=names)
