"""Strategies that play whole games at random, and give their records."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

from hypothesis import strategies as st

from tidehall import conflux, flut
from tidehall.conflux.deal import AMOUNTS, SQUARES, TAKE
from tidehall.conflux.view import view
from tidehall.phrases import built_in
from tidehall.records import Record
from tidehall.rules.moves import Fill, Guess, Pick, Resign, Solve

START = datetime(2027, 3, 20, 12, tzinfo=UTC)
NAMES = ("Ada", "Bo", "Zoë", "Dmitri", "李", "Fay")
# Far more than any game needs: reaching it means that a game does not end.
MOST_MOVES = 3000

seeds = st.integers(0, 2**32)


@st.composite
def flut_records(draw):
    game = start = flut.Game(
        width=draw(st.integers(3, 11)),
        height=draw(st.integers(3, 11)),
        players=draw(st.integers(2, 6)),
        direction=draw(st.sampled_from(["normal", "diagonal"])),
        borders=draw(st.booleans()),
        pace=draw(st.sampled_from(["live", "daily"])),
        timezone=draw(st.sampled_from(["UTC", "Europe/Berlin", "America/Santiago"])),
        started=START,
    )
    chance, at, moves = Random(draw(seeds)), START, []
    for _ in range(MOST_MOVES):
        if game.over:
            break
        at += timedelta(minutes=chance.choice([1, 300, 800, 5000]))
        if due := game.due(at):
            seat, when = chance.choice(due), at if game.timed else None
            bucket = chance.choice(game.buckets(seat))
            resigns = chance.random() < 0.01
            moves.append(Resign(seat, at=when) if resigns else Fill(seat, bucket, at=when))
            game = game.play(moves[-1])
    return Record(NAMES[: game.players], start, tuple(moves))


@st.composite
def conflux_records(draw):
    phrase = draw(st.sampled_from(built_in.phrases()))
    game = start = conflux.Game.dealt(phrase, draw(seeds))
    chance, at, moves = Random(draw(seeds)), START, []
    while not game.over and len(moves) < MOST_MOVES:
        at += timedelta(milliseconds=chance.randrange(14_000))
        seen = view(game, game.turn, at)
        if seen.guessing:
            move = Guess(game.turn, chance.choice(["", "no idea", "nor this", phrase]), at=at)
        elif seen.offer_seconds is not None and chance.random() < 0.3:
            move = Solve(game.turn, at=at)
        else:
            move = Pick(game.turn, chance.choice(seen.legal), at=at)
        moves.append(move)
        game = game.play(move)
    return Record(NAMES[:2], start, tuple(moves))


records = flut_records() | conflux_records()


def with_other_secrets(games, chance):
    """A run of CONFLUX positions, with all that none of them has shown drawn again."""
    deal, cleared = games[-1].deal, games[-1].cleared
    shown = cleared.union(*(game.last.squares for game in games if game.last))
    hidden = [square for square in SQUARES if square not in shown]
    moved = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    cells = "".join(
        deal.cells(square) if square in cleared else "".join(chance.choices("XYZ  ", k=2))
        for square in SQUARES
    )
    other = replace(
        deal,
        phrase="Something else entirely",
        cards=tuple(deal.card(moved.get(square, square)) for square in SQUARES),
        take=deal.take if TAKE in map(deal.card, shown) else chance.choice(AMOUNTS),
        layout=tuple(cells[start : start + 10] for start in range(0, 50, 10)),
    )
    return [replace(game, deal=other) for game in games]
