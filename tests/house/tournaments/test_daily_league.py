"""A whole daily league, day by day, in a house whose tables are all taken."""

from collections import Counter
from datetime import date
from itertools import combinations
from random import Random

from tests.direct import HOST, OPEN, SMALL_DAILY_FLUT, refused
from tests.house.notices.post import Post
from tests.tournaments import Tournament
from tidehall.house.clocks import timeouts
from tidehall.house.flut import daily_tables, rankings
from tidehall.house.games import creating, next_turns, storage
from tidehall.house.notices import channels
from tidehall.house.players import ratings

FIRST_DAY = date(2027, 1, 6)
HOLIDAY = date(2027, 1, 14), date(2027, 1, 29)
"""Bo's, which is longer than the 14 days that anyone may be away."""


def take_every_table(house):
    house.restart(waiting_days=100, rate_limits=False)
    sitter = house.guest("Sitter")
    wanted = sitter.account, SMALL_DAILY_FLUT, [HOST, OPEN]
    house.write(lambda tx: [creating.open_game(tx, *wanted) for _ in range(50)])
    with refused("table_taken"):
        sitter.open(SMALL_DAILY_FLUT)


def play_day(house, players, today, chance, fillings):
    """Everyone goes by their own list of turns."""
    for name, person in players.items():
        if name == "Bo" and HOLIDAY[0] <= today <= HOLIDAY[1]:
            continue
        turns = house.read(next_turns.of_account, person.id)
        for turn in sorted(turns, key=lambda turn: turn.others):
            assert (turn.table, turn.pace) == (None, "daily")
            game = house.read(storage.load, turn.game_id)
            # After two fillings each Eve forgets her game with Cy, who then fills on Mondays.
            stalled = {name, *turn.others} == {"Cy", "Eve"} and game.position.seq >= 4
            if turn.due and (not stalled or (name == "Cy" and today.weekday() == 0)):
                bucket = chance.choice(person.view(game).legal)
                house.run(person.moving(game, "fill", bucket=bucket))
                fillings[game.id, name] += 1
                # So that no two games end at the same moment, which the ratings go by.
                house.clock.advance(seconds=1)


def scores_in(game):
    """For each player of a duel, with their opponent: 1, a half or 0."""
    winners = game.position.winners
    return [
        (game.names[seat], game.names[1 - seat], (seat in winners) / len(winners))
        for seat in (0, 1)
    ]


def table_by_hand(games):
    scores = {(name, other): score for game in games for name, other, score in scores_in(game)}
    points, berger, among_tied = Counter(), Counter(), Counter()
    for (name, _), score in scores.items():
        points[name] += score
    for (name, other), score in scores.items():
        berger[name] += score * points[other]
    for (name, other), score in scores.items():
        among_tied[name] += score * ((points[name], berger[name]) == (points[other], berger[other]))
    keys = {name: (points[name], berger[name], among_tied[name]) for name in points}
    return {
        name: (1 + sum(other > key for other in keys.values()), *key[:2])
        for name, key in keys.items()
    }


def ratings_by_hand(games):
    """Nobody has ten games, so K is 60."""
    elo = {name: 1500 for game in games for name in game.names}
    for game in games:
        before = dict(elo)
        for name, other, score in scores_in(game):
            elo[name] += 60 * (score - 1 / (1 + 10 ** ((before[other] - before[name]) / 400)))
    return {name: round(rating) for name, rating in elo.items()}


def test_a_daily_league_of_five_runs_from_its_first_day_to_its_winner(house):
    take_every_table(house)
    wanted = {"format": "league", "next_day": FIRST_DAY, "round_days": 3}
    cup = Tournament.of(house, 5, SMALL_DAILY_FLUT, name="Winter League", **wanted)
    players = {name: person for name, person in cup.people.items() if person is not cup.director}
    for name, person in players.items():
        house.write(channels.add_browser, person.credential, f"{name}'s phone", {}, "en")
    players["Bo"].write(timeouts.declare_holiday, *HOLIDAY)
    post, chance, fillings, most_rounds_at_once = Post(house), Random(1), Counter(), 0
    assert (post.after(), cup.view().status) == ([], "open")

    for day in range(60):
        if day == 5:
            house.restart()
        post.after(days=1)
        view = cup.view()
        most_rounds_at_once = max(most_rounds_at_once, sum(not each.over for each in view.rounds))
        if view.status == "over":
            break
        play_day(house, players, view.today, chance, fillings)

    assert (view.status, view.called_off) == ("over", False)
    assert [each.first_day.day for each in view.rounds] == [6, 9, 12, 15, 18]
    assert most_rounds_at_once >= 3
    assert sorted(name for each in view.rounds for name in each.resting) == sorted(players)
    paired = [(each.round, game) for each in view.rounds for game in each.games]
    games = sorted((house.load(game) for _, game in paired), key=lambda game: game.ended_at)
    assert sorted(tuple(sorted(game.names)) for game in games) == list(combinations(players, 2))

    # Bo's holiday has saved his games, and Eve has lost the one that she forgot.
    late = [(game.names[seat], set(game.names)) for game in games for seat in game.timed_out]
    assert late == [("Eve", {"Cy", "Eve"})]
    assert any("Bo" in game.names and game.ended_at.date() > HOLIDAY[1] for game in games)

    standings = {x.name: (x.place, x.points, x.sonneborn_berger) for x in view.standings}
    assert standings == table_by_hand(games)
    assert set(view.winners) == {name for name, (place, *_) in standings.items() if place == 1}

    rated = {each.name: each.rating for each in house.read(ratings.best_first, "flut", 0, 10)}
    # A game that was won while Bo was away, before his second filling, is not rated.
    played = [game for game in games if min(fillings[game.id, name] for name in game.names) >= 2]
    assert rated == ratings_by_hand(played)
    assert ["Bo" in game.names for game in games if game not in played] == [True, True]
    earned = Counter()
    for game in filter(lambda game: game.counted, games):
        earned.update(dict(zip(game.names, game.position.points, strict=True)))
    ranked = house.read(rankings.read_rankings, "daily", 0, 10)
    assert {each.name: each.points for each in ranked} == earned
    # The game that Eve forgot ended too early for points.
    assert sum(each.games for each in ranked) == 18

    told = Counter((batch.name, *line) for batch, letter in post.sent for line in letter.lines)
    for number, game in paired:
        path, where = f"/games/{game.id}", f"round {number} of Winter League"
        for name, other in (game.players, game.players[::-1]):
            begun = f"Round {number} of Winter League has begun. It is your turn against {other}."
            assert told[name, begun, path] == 1
            # One for each turn, of which the last may have come too late to be taken.
            turns = 1 + told[name, f"It is your turn against {other} in {where}.", path]
            assert turns - fillings[game.id, name] in (0, 1)
        if set(game.players) == {"Cy", "Eve"}:
            assert told["Eve", f"You ran out of time in {where}.", path] == 1
            assert told["Cy", f"You have won your game in {where}.", path] == 1
    assert [name for name, line, _ in told.elements() if "or you lose on time" in line] == ["Eve"]
    assert not any("table" in line for _, line, _ in told)

    assert {each.state for each in house.read(daily_tables.overview, None, 0, 60)} == {"wait"}
    assert house.faults() == []
