import json
from contextlib import closing
from datetime import timedelta
from itertools import pairwise

import pytest

from tests.direct import ADDRESS, DirectHouse, refused
from tidehall.conflux.solo import MAX_WRONG_GUESSES
from tidehall.house.today import conflux, conflux_deals, days, puzzlers, tries
from tidehall.house.today.puzzlers import Who
from tidehall.phrases import built_in


class Puzzler:
    """Someone at the day's board, in a tab that shows `board`."""

    def __init__(self, house, person=None, language="en"):
        self.house, self.language = house, language
        self.who = Who(person.account) if person else Who(key=puzzlers.new_key())
        self.board = self.begin()
        self.deal = house.read(conflux_deals.find, self.board.date, self.board.language).start.deal

    def begin(self, day=None):
        return self.house.write(conflux.begin, self.who, ADDRESS, self.language, day)

    def sending(self, move, seq):
        asked = (self.who, ADDRESS, self.language, self.board.date, move)
        return self.house.core.write(conflux.play, *asked, seq=seq)

    def play(self, *moves):
        for move in moves:
            self.board = self.house.run(self.sending(move, self.board.seq))
        return self.board

    def pair(self, card):
        return [square for square, each in enumerate(self.deal.cards, 1) if each == card]

    def miss(self):
        return self.pair("800")[0], self.pair("900")[0]

    def stored(self):
        return self.house.read(tries.load, self.who, "conflux", self.board.date)


def test_a_solved_board_is_stored_with_its_score_and_only_then_shows_the_phrase(house, ada):
    one, other = Puzzler(house, ada), Puzzler(house)
    board = one.play(*one.miss(), *one.pair("100"), "Not this", *one.pair("200"))
    assert (board.state, board.score, board.phrase, one.stored().score) == ("going", 10, None, None)
    assert one.deal.phrase in built_in.category("en", board.category)
    assert one.play(one.deal.phrase).phrase == one.begin().phrase == one.deal.phrase
    own = one.stored()
    assert (own.state, own.picks, own.wrong_guesses, own.score) == ("solved", 6, 1, 10)
    assert (other.begin().phrase, set(other.begin().letters)) == (None, {None})
    with refused("game_over"):
        one.play(one.pair("300")[0])


def test_a_try_that_reaches_a_limit_ends_without_a_score(house):
    one = Puzzler(house)
    one.play(*(each for card in {*one.deal.cards} - {"wild"} for each in one.pair(card)))
    board = one.play(*(f"Guess {n}" for n in range(MAX_WRONG_GUESSES)))
    assert (board.state, board.phrase, one.stored().score) == ("failed", one.deal.phrase, None)


def test_everyone_has_the_same_cards_and_a_try_keeps_its_language(house):
    english, german, french = (Puzzler(house, language=each) for each in ("en", "de", "fr"))
    assert (german.deal.cards, german.deal.take) == (english.deal.cards, english.deal.take)
    assert (german.deal.phrase in built_in.phrases("de"), french.deal) == (True, english.deal)
    german.play(1)
    german.language = "en"
    assert (german.begin().language, german.begin().picks) == ("de", 1)


def test_the_deal_comes_from_chance_and_outlasts_a_restart(house, ada, clock, tmp_path):
    first = Puzzler(house, ada).deal
    house.restart()
    assert Puzzler(house).deal == first
    with closing(DirectHouse(tmp_path / "other", clock)) as other:
        other.core.chance.seed(99)
        assert Puzzler(other).deal.cards != first.cards


def test_a_miss_is_shown_once_and_a_half_made_turn_stays_open(house, ada):
    one = Puzzler(house, ada)
    first, second = one.miss()
    assert one.play(first).faces == one.begin().faces != ()
    assert [face.card for face in one.play(second).faces] == ["800", "900"]
    assert one.begin().faces == house.run(one.sending(second, 1)).faces == ()
    exported = json.dumps(ada.export())
    assert not [secret for secret in ('"800"', '"900"', one.deal.phrase) if secret in exported]


def test_a_double_press_a_retry_and_an_old_tab_cost_no_pick(house):
    one = Puzzler(house)
    first, second = one.miss()
    one.play(first)
    assert house.at_once(one.sending(second, 1), one.sending(second, 1)) == ["ok", "ok"]
    for move, seq in ((first, 0), (first, 1), (second, 3), (second, -1)):
        with refused("stale"):
            house.run(one.sending(move, seq))
    assert one.stored().moves == (first, second)


def test_a_free_guess_is_not_stored(house):
    one = Puzzler(house)
    board = one.play(*one.pair("100"), "Not this", *one.pair("200"), "", "NOT THIS!")
    assert (board.seq, board.score, board.may_guess, board.faces) == (5, 8, True, ())
    assert len(one.stored().moves) == 5


def test_a_board_begun_before_midnight_is_finished_with_its_own_deal(house, clock):
    clock.advance(seconds=(house.read(days.next_at) - clock.now).total_seconds() - 60)
    late, later = Puzzler(house), Puzzler(house)
    clock.advance(minutes=2)
    assert late.begin().date == late.board.date + timedelta(days=1)
    assert late.play(*late.pair("100"), late.deal.phrase).state == "solved"
    assert late.begin().state == "going"
    clock.advance(days=1)
    with refused("day_over"):
        later.play(1)


def test_verifying_finds_a_try_that_its_moves_do_not_lead_to(house):
    one = Puzzler(house)
    one.play(*one.pair("100"), one.deal.phrase)
    assert house.read(conflux.faults, one.stored()) == []
    for damage, words in (
        ("UPDATE daily_tries SET score = 1", "its result"),
        ("UPDATE daily_tries SET moves = '[1, 1]'", "square 1 is already open"),
        ("DELETE FROM daily_deals", "deal is missing"),
    ):
        house.sql(damage)
        assert words in house.read(conflux.faults, one.stored())[0]


def phrases_of(house, first, count):
    """Those of so many days in a row, beginning `first` days from today."""

    def draw(tx):
        wanted = (days.today(tx) + timedelta(days=first + n) for n in range(count))
        return [conflux_deals.of_day(tx, day, "en").start.deal.phrase for day in wanted]

    return house.write(draw)


@pytest.fixture
def release(monkeypatch):
    """Stands in for a release that has only the phrases with these letters."""

    def with_phrases(letters):
        phrases = {f"{letter} is the phrase": () for letter in letters}
        monkeypatch.setattr(built_in, "category", lambda language, name: phrases)
        return sorted(phrases)

    return with_phrases


@pytest.mark.both_databases
def test_no_phrase_returns_until_all_have_been_used_nor_on_the_next_day(house, release):
    offered = release("ABC")
    drawn = phrases_of(house, 0, 30)
    assert [sorted(drawn[start : start + 3]) for start in range(0, 30, 3)] == [offered] * 10
    assert all(one != following for one, following in pairwise(drawn))


def test_an_upgrade_that_adds_and_removes_phrases_repeats_none_early(house, release):
    release("ABCDEF")
    used = {phrase[0] for phrase in phrases_of(house, 0, 3)}
    removed = {min(used), min({*"ABCDEF"} - used)}
    offered = release(sorted({*"ABCDEFGH"} - removed))
    assert sorted(phrases_of(house, 3, 4)) == [each for each in offered if each[0] not in used]
    assert sorted(phrases_of(house, 7, 6)) == offered


def test_the_days_phrase_outlasts_an_upgrade_that_removes_it(house, ada, release):
    early = Puzzler(house, ada)
    early.play(*early.pair("100"))
    release("ABC")
    house.restart()
    late = Puzzler(house)
    late.play(*late.pair("100"))
    assert [each.play(early.deal.phrase).state for each in (early, late)] == ["solved"] * 2
    assert house.faults() == []
