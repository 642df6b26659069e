"""Making the games for a tournament's tables."""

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
    tx: Transaction, tournament: Tournament, tables: Sequence[Sequence[int]]
) -> tuple[Tournament, list[HostedGame]]:
    """The caller saves the tournament, which remembers what the room has been dealt."""
    try:
        return _deal(tx, tournament, tables)
    except Refusal as refusal:
        if refusal.code != "not_offered":
            raise
        # The pack has been removed, which is refused before the first game is stored.
        return _deal(tx, with_built_in_options(tx, tournament), tables)


def _deal(
    tx: Transaction, tournament: Tournament, tables: Sequence[Sequence[int]]
) -> tuple[Tournament, list[HostedGame]]:
    kind, secrets = kinds_in(tx)[tournament.setup.games.kind], list(tournament.secrets_dealt)
    options = kind.for_a_round(tx, options_of(tx, tournament), secrets)
    games = []
    for players in tables:
        game = _create(tx, tournament, kind.avoiding(options, secrets), players)
        games.append(game)
        if secret := kind.secret_of(game.start):
            secrets.append(secret)
    return replace(tournament, secrets_dealt=tuple(secrets[-_SECRETS_REMEMBERED:])), games


def _create(
    tx: Transaction, tournament: Tournament, options: Options, players: Sequence[int]
) -> HostedGame:
    seats = tuple(
        Seat(each.name, each.account_id, "program" if each.bot else None)
        for each in filter(None, map(tournament.entrant, players))
    )
    terms = terms_of(tx, tournament)
    if terms.pace == "daily":
        return creating.create(tx, options, seats, terms)
    everyone = Gathering(tuple(map(SeatNumber, range(len(seats)))), tournament.setup.season)
    game = creating.create(tx, options, seats, terms, gathering=everyone)
    for account_id in sorted(game.account_ids):
        channels.notify(tx, account_id, "round", game.id)
    return game
