"""A void adds the Rankings up again only as far as it changes them."""

from tests.direct import SMALL_FLUT
from tidehall.house.admin import moderation
from tidehall.house.flut import audit, rankings


def test_adding_up_stops_at_the_first_restart_that_stays_where_it_was(house, ada, bo, monkeypatch):
    def play(winner, loser):
        return house.fill_to_the_end(winner.open(SMALL_FLUT, loser), winner, loser)

    def spying(tx, stories, totals):
        read.extend(story.game_number for story in stories)
        return add_stories(tx, stories, totals)

    read, add_stories, voided = [], rankings.add_stories, play(bo, ada)
    won = house.load(voided).results[0].score
    for module in (rankings, audit):
        monkeypatch.setattr(module, "HALL_POINTS", won + 2)
    second, _, _ = (play(ada, bo) for _ in range(3))
    monkeypatch.setattr(rankings, "_STORIES_READ_AT_ONCE", 1)
    monkeypatch.setattr(rankings, "add_stories", spying)

    house.write(moderation.void, voided.id)
    assert (read[:], house.faults()) == ([2, 3], [])
    read.clear()
    house.write(moderation.void, second.id)
    assert (read[:], house.faults()) == ([3, 4], []), "the restart has moved"
