"""A player's page, the rating list, and finding a player."""

from tests.direct import CONFLUX, SMALL_FLUT, refused
from tests.house.parties.room import Room
from tests.house.players.playing import beats, listed, page_of
from tidehall.house import personal_data
from tidehall.house.accounts import accounts
from tidehall.house.admin import moderation
from tidehall.house.club import blocking
from tidehall.house.flut import rankings
from tidehall.house.games.outcomes import WinsAndLosses
from tidehall.house.players import finding, of_a_game, pages, records
from tidehall.house.players.records import Opponent


def test_equal_ratings_share_a_rank_and_a_ban_takes_a_player_out_of_the_list(house, ada, bo, cy):
    beats(ada, bo, cy)
    assert listed(house) == [(1, "Ada", 1530), (2, "Cy", 1485), (2, "Bo", 1485)]
    assert listed(house, offset=2) == [(2, "Bo", 1485)]
    house.write(moderation.set_standing, "Ada", "banned")
    assert listed(house) == [(1, "Cy", 1485), (1, "Bo", 1485)]
    assert [page_of(each).ratings["flut"].rank for each in (ada, bo, cy)] == [None, 1, 1]
    house.write(moderation.set_standing, "Ada", "good")
    assert [page_of(each).ratings["flut"].rank for each in (ada, bo, cy)] == [1, 2, 2]


def test_the_curve_spans_all_games_and_the_tenth_ends_the_question_mark(ada, bo, monkeypatch):
    monkeypatch.setattr(pages, "CURVE_POINTS", 4)
    after, marks = [], []
    for winner, loser in [(ada, bo)] * 2 + [(bo, ada)] * 8:
        seat = ada.house.read(of_a_game.read, beats(winner, loser).id).players[0]
        marks.append((seat.provisional, seat.provisional_after))
        after.append(page_of(ada).ratings["flut"])
    assert [each.provisional for each in after] == [True] * 9 + [False]
    assert [point.rating for point in after[-1].curve] == [each.rating for each in after[::3]]
    assert marks == [(True, True)] * 9 + [(True, False)]
    assert after[-1].best == 1555


def test_sharing_first_place_is_a_draw_and_versus_goes_by_places(house, ada, bo, cy):
    for buckets in (
        "c1 c2 b2 a1 a3 b2 c3 b3 b2 c1 a3 a2 c1 a3 b1",  # Places 1, 1 and 3.
        "c2 a1 a2 c2 a1 b2 c2 a1 b3 b2",  # Places 1, 2 and 3.
    ):
        game = ada.open(SMALL_FLUT, bo, cy)
        for bucket in buckets.split():
            game = (ada, bo, cy)[game.due[0]].fill(game, bucket)
    bo.resign(cy.open(CONFLUX, bo))
    assert [page_of(each).records["flut"] for each in (ada, bo, cy)] == [
        WinsAndLosses(1, 1, 0),
        WinsAndLosses(0, 1, 1),
        WinsAndLosses(0, 0, 2),
    ]
    seen_by_bo = page_of(cy, bo)
    assert seen_by_bo.versus == WinsAndLosses(2, 0, 1)
    assert seen_by_bo.versus_by_game["conflux"] == WinsAndLosses(0, 0, 1)
    opponents = house.read(records.opponents, bo.id, 10)
    assert opponents == [Opponent("Cy", 2, 0, 1), Opponent("Ada", 0, 1, 1)]


def test_a_banned_player_is_offered_as_nobodys_opponent(house, ada, bo, cy):
    def suggested(player):
        return [each.name for each in house.read(records.opponents, player.id, 10, True)]

    game = beats(ada, bo, cy)
    assert (page_of(cy).can_play, house.read(of_a_game.read, game.id).someone_left) == (True, False)
    house.write(moderation.set_standing, "Cy", "banned")
    assert (page_of(cy).can_play, house.read(of_a_game.read, game.id).someone_left) == (False, True)
    assert (suggested(ada), len(house.read(records.opponents, ada.id, 10))) == (["Bo"], 2)
    ada.write(blocking.block, "Bo")
    assert (suggested(ada), suggested(bo)) == ([], ["Ada"]), "Bo is not told"


def test_reigns_and_hall_entries_are_those_in_the_houses_scores(house, ada, bo, monkeypatch):
    monkeypatch.setattr(rankings, "HALL_POINTS", 1)
    house.fill_to_the_end(ada.open(SMALL_FLUT, bo), ada, bo)
    house.fill_to_the_end(ada.start(SMALL_FLUT, "Ada", "Al"), ada)
    ada.beat(ada.open(CONFLUX, bo), bo)
    page = page_of(ada)
    assert [(each.total, each.wins, each.reigning) for each in page.reigns] == [(900, 1, True)]
    assert [(each.ledger, each.games) for each in page.hall] == [("live", 1)]


def test_only_members_are_found_and_names_that_begin_with_the_text_come_first(house, ada, bo):
    for name in ("Adam", "Nadia", "100%", "Bad Ad"):
        house.guest(name)
    house.write(accounts.home)
    Room(bo, "Adele")
    ada.write(personal_data.erase)
    house.write(moderation.set_standing, "Bad Ad", "banned")

    def found(typed):
        return [each.name for each in house.read(finding.search, typed, 10)]

    assert found(" AD ") == ["Adam", "Nadia"]
    assert found("") == ["100%", "Adam", "Bo", "Nadia"]
    assert [each.name for each in house.read(finding.search, "", 2, 1)] == ["Adam", "Bo"]
    assert (found("%"), found("_"), found("\0")) == (["100%"], [], [])
    assert house.read(finding.named, "aDAM").name == "Adam"
    for name in ("Ada", "(deleted)", "Adele", f" {ada.id}", "", "\0", "x" * 100):
        with refused("not_found"):
            house.read(pages.page, name, None)
