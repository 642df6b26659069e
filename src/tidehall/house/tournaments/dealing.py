"""Making the game for one table of a tournament."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from tidehall.errors import Refusal
from tidehall.house.games import creating, rows
from tidehall.house.games.hosted_game import Gathering, HostedGame, Seat, Terms
from tidehall.house.games.hosting import kinds_in
from tidehall.house.games.kind import Options
from tidehall.house.games.terms import usual_terms, with_clock
from tidehall.house.ids import SeatNumber
from tidehall.house.notices import channels
from tidehall.house.tournaments.tournament import Tournament
from tidehall.house.transaction import Transaction

_SECRETS_REMEMBERED = 500


def terms_of(tx: Transaction, tournament: Tournament) -> Terms:
    games = tournament.setup.games
    usual = usual_terms(tx.settings, "online", games.pace, listed=tournament.listed)
    return replace(with_clock(usual, games.move_seconds), rated=games.rated, event=tournament.event)


def options_of(tx: Transaction, tournament: Tournament) -> Options:
    games = tournament.setup.games
    options: Options = rows.decode(kinds_in(tx)[games.kind].options_type, games.options)
    return options


def with_built_in_options(tx: Transaction, tournament: Tournament) -> Tournament:
    """Without anything of the director's own, such as a pack of phrases."""
    games = tournament.setup.games
    options = kinds_in(tx)[games.kind].built_in(options_of(tx, tournament))
    return replace(tournament.with_games(replace(games, options=asdict(options))), secrets_dealt=())


def deal(
    tx: Transaction, tournament: Tournament, players: Sequence[int]
) -> tuple[Tournament, HostedGame]:
    """The caller saves the tournament, which remembers what the room has been dealt."""
    try:
        game = _create(tx, tournament, players)
    except Refusal as refusal:
        if refusal.code != "not_offered":
            raise
        # The pack has been removed, which is refused before anything is stored.
        tournament = with_built_in_options(tx, tournament)
        game = _create(tx, tournament, players)
    if not game.daily:
        for account_id in sorted(game.account_ids):
            channels.notify(tx, account_id, "round", game.id)
    if secret := kinds_in(tx)[game.kind].secret_of(game.start):
        dealt = (*tournament.secrets_dealt, secret)[-_SECRETS_REMEMBERED:]
        tournament = replace(tournament, secrets_dealt=dealt)
    return tournament, game


def _create(tx: Transaction, tournament: Tournament, players: Sequence[int]) -> HostedGame:
    setup = tournament.setup
    kind = kinds_in(tx)[setup.games.kind]
    seated = filter(None, map(tournament.entrant, players))
    seats = tuple(
        Seat(each.name, each.account_id, "program" if each.bot else None) for each in seated
    )
    everyone = tuple(map(SeatNumber, range(len(seats))))
    return creating.create(
        tx,
        kind.avoiding(options_of(tx, tournament), tournament.secrets_dealt),
        seats,
        terms_of(tx, tournament),
        gathering=Gathering(everyone, setup.season) if setup.games.pace == "live" else None,
    )
