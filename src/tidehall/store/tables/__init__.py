"""The tables as the latest migration leaves them."""

from tidehall.store.tables.columns import Moment, metadata, milliseconds
from tidehall.store.tables.of_accounts import (
    accounts,
    blocks,
    holidays,
    identities,
    packs,
    played_phrases,
    presence,
    tokens,
    visits,
)
from tidehall.store.tables.of_board_standings import board_players, board_results, board_totals
from tidehall.store.tables.of_boards import boards, caller_codes, callers
from tidehall.store.tables.of_club import (
    club_settings,
    invitations,
    links,
    owners_log,
    renamings,
    reports,
)
from tidehall.store.tables.of_games import games, moves, posts, results, seats
from tidehall.store.tables.of_ladder import ladder_games, ladder_records
from tidehall.store.tables.of_notices import channels, endings, outbox
from tidehall.store.tables.of_parties import parties, party_members
from tidehall.store.tables.of_practice import missed_wins, practice
from tidehall.store.tables.of_processes import heartbeats, house_keys, topics
from tidehall.store.tables.of_puzzles import daily_counts, daily_deals, daily_tries, puzzlers
from tidehall.store.tables.of_ratings import (
    appearances,
    meetings,
    player_records,
    rating_changes,
    rating_counts,
    ratings,
    stale_ratings,
    versus,
)
from tidehall.store.tables.of_scores import (
    hall,
    news,
    news_counts,
    rankings,
    reign_wins,
    reigns,
    seasons,
)
from tidehall.store.tables.of_tournaments import entrants, pairings, rounds, tournaments

__all__ = [
    "Moment",
    "accounts",
    "appearances",
    "blocks",
    "board_players",
    "board_results",
    "board_totals",
    "boards",
    "caller_codes",
    "callers",
    "channels",
    "club_settings",
    "daily_counts",
    "daily_deals",
    "daily_tries",
    "endings",
    "entrants",
    "games",
    "hall",
    "heartbeats",
    "holidays",
    "house_keys",
    "identities",
    "invitations",
    "ladder_games",
    "ladder_records",
    "links",
    "meetings",
    "metadata",
    "milliseconds",
    "missed_wins",
    "moves",
    "news",
    "news_counts",
    "outbox",
    "owners_log",
    "packs",
    "pairings",
    "parties",
    "party_members",
    "played_phrases",
    "player_records",
    "posts",
    "practice",
    "presence",
    "puzzlers",
    "rankings",
    "rating_changes",
    "rating_counts",
    "ratings",
    "reign_wins",
    "reigns",
    "renamings",
    "reports",
    "results",
    "rounds",
    "seasons",
    "seats",
    "stale_ratings",
    "tokens",
    "topics",
    "tournaments",
    "versus",
    "visits",
]
