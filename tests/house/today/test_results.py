"""The day's lists: places, who is left out, and what they cost."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.direct import ADDRESS
from tests.house.today.playing import Puzzler
from tidehall.house import personal_data
from tidehall.house.admin import moderation
from tidehall.house.today import puzzlers, results, summary, tries
from tidehall.i18n.messages import CATALOGUES


def best(seen):
    return [(each.place, each.name) for each in seen.conflux.best]


def test_level_scores_share_a_place_and_a_visitor_sees_where_they_would_stand(
    house, clock, visitor
):
    players = {}
    for name, score in {"Al": 30, "Bo": 24, "Cy": 20, "Di": 24, "Ed": 40, "Fy": 30}.items():
        players[name] = Puzzler(house, house.guest(name)).score(score)
        clock.advance(seconds=1)
    assert visitor.results().conflux.place is None
    seen = players["Di"].results()
    assert best(seen) == [(1, "Cy"), (2, "Bo"), (2, "Di"), (4, "Al"), (4, "Fy")]
    assert [each.name for each in seen.conflux.best if each.yours] == ["Di"]
    assert (seen.conflux.place, players["Ed"].results().conflux.place) == (2, 6)

    seen = visitor.score(18).results().conflux
    assert (seen.place, seen.finished, seen.spread[0].least) == (1, 6, 18)
    assert players["Cy"].results().conflux.place == 1

    assert seen.earlier is None
    for score in (30, 10):
        clock.advance(days=1)
        visitor.score(score)
    assert visitor.results().conflux.earlier == results.EarlierScores(best=18, average=24)
    clock.advance(days=results.DAYS_COMPARED)
    assert visitor.results().conflux.earlier == results.EarlierScores(best=10, average=10)


@pytest.mark.both_databases
def test_bots_and_banned_and_deleted_accounts_are_in_no_list(house, clock, ada, bo, cy, robby):
    watcher = Puzzler(house)
    for person, score in ((robby, 10), (bo, 20), (cy, 20), (ada, 30)):
        Puzzler(house, person).score(score).solve()
        clock.advance(seconds=1)

    def listed():
        seen = watcher.results()
        assert seen.flut.solvers == [name for _, name in best(seen)]
        counted = sum(band.count for band in seen.conflux.spread)
        assert {seen.flut.finished, seen.flut.solved, seen.conflux.finished, counted} == {
            len(best(seen))
        }
        assert house.faults() == []
        return best(seen)

    assert listed() == [(1, "Bo"), (1, "Cy"), (3, "Ada")]
    house.write(moderation.set_standing, "Bo", "banned")
    house.write(moderation.set_standing, "Ada", "muted")
    assert listed() == [(1, "Cy"), (2, "Ada")]
    cy.write(personal_data.erase)
    assert listed() == [(1, "Ada")]
    house.write(moderation.set_standing, "Bo", "good")
    assert listed() == [(1, "Bo"), (2, "Ada")]


@given(st.lists(st.integers(2, 300), max_size=30), st.none() | st.integers(2, 300))
def test_the_spread_has_a_few_bands_without_gaps_that_hold_every_score(scores, own):
    bands = results.spread(Counter(scores), own)
    covered = [score for band in bands for score in range(band.least, band.most + 1)]
    shown = [*scores, *filter(None, [own])]
    assert covered == list(range(min(shown, default=0), max(shown, default=-1) + 1))
    assert len(bands) <= results.BANDS
    assert [band.count for band in bands] == [
        sum(band.least <= score <= band.most for score in scores) for band in bands
    ]


def test_one_stray_score_does_not_squeeze_the_others_into_one_band():
    bands = results.spread(Counter([*range(20, 40), 300]), None)
    assert [band.count for band in bands] == [4, 4, 4, 4, 4, 1]


def test_the_work_is_the_same_with_10_000_tries_today_and_ten_years_of_ones_own(house, player):
    if house.core.store.place.url:
        pytest.skip("only SQLite counts its steps")

    def steps():
        """Of SQLite's virtual machine, to finish a puzzle and show Home and the results."""
        counted = []

        def play(tx):
            undone = tx.db.begin_nested()
            tx.db.connection.set_progress_handler(lambda: counted.append(1), 1)
            begun = tries.begin(tx, player.who, ADDRESS, "flut", problem=1)
            tries.save(tx, replace(begun, state="failed"))
            summary.of_day(tx, player.who, CATALOGUES.best([]))
            results.of_day(tx, player.who)
            puzzlers._forget_some(tx)
            tx.db.connection.set_progress_handler(None, 0)
            undone.rollback()

        house.write(play)
        return len(counted)

    player.score(20)
    for number in range(results.BEST_SHOWN):
        Puzzler(house, house.guest(f"Player {number}")).score(20)

    counting = "WITH RECURSIVE n(i) AS (SELECT ? UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
    columns = "puzzler_id, day, score, listed, kind, moves, state, begun_at, finished_at"
    add_tries = f"{counting} INSERT INTO daily_tries ({columns}) SELECT"
    solved = "'conflux', '[]', 'solved', 0, 0 FROM n"
    own = f"{add_tries} 1, date('2027-01-05', -i || ' days'), 20, 1, {solved}"
    house.sql(own, 7, results.DAYS_COMPARED)
    few = steps()

    house.sql(f"{counting} INSERT INTO puzzlers (id) SELECT i FROM n", 100, 10_100)
    # Every other one has no name and a better score, and the rest a worse one.
    house.sql(f"{add_tries} i, '2027-01-05', 10 + i % 2 * 20, i % 2, {solved}", 100, 10_100)
    house.sql(own, results.DAYS_COMPARED + 1, 3650)
    counts = "DISTINCT day, kind, state, score, 1 FROM daily_tries WHERE day < '2027-01-05'"
    house.sql(f"INSERT INTO daily_counts SELECT {counts}")
    assert 0 < steps() < 1.1 * few
