import pytest

from tests.direct import refused
from tests.tournaments import Tournament
from tidehall.house import personal_data
from tidehall.house.admin import members, moderation
from tidehall.house.club import blocking
from tidehall.house.tournaments import directing, entering


def paired(view):
    latest = view.rounds[-1]
    return {*latest.byes, *(name for game in latest.games for name in game.players)}


def test_joining_and_leaving_twice_are_the_same_as_once(ada, bo, cy):
    cup = Tournament(ada)
    cup.join(cy, bo, bo)
    assert list(cup.points()) == ["Cy", "Bo"]
    with refused("too_few"):
        cup.do(directing.start)
    for _ in range(2):
        assert cup.do(entering.leave, by=cy).players == 1


def test_the_sixty_fifth_finds_it_full_also_at_the_same_moment(house):
    cup = Tournament.of(house, 63)
    last = [house.guest(name) for name in ("Yan", "Zoe")]
    calls = (house.core.write(entering.join, each.account, cup.id) for each in last)
    assert house.at_once(*calls) == ["ok", "full"]
    assert not cup.view().you.may_join
    assert len(cup.do(directing.start).rounds[0].games) == 32


def test_an_account_plays_in_only_so_many_at_once(ada, bo, monkeypatch):
    monkeypatch.setattr(entering, "MAX_JOINED", 1)
    first, second = Tournament(ada, name="First"), Tournament(ada, name="Second")
    first.join(bo)
    with refused("too_many"):
        second.join(bo)
    first.do(entering.leave, by=bo)
    assert second.do(entering.join, by=bo).players == 1


def test_someone_whom_the_director_has_blocked_cannot_join(ada, bo):
    cup = Tournament(ada)
    ada.write(blocking.block, "Bo")
    assert not cup.view(bo).you.may_join
    with refused("forbidden"):
        cup.join(bo)


def test_a_late_joiner_has_half_a_point_however_many_rounds_they_missed(house):
    cup = Tournament.started(house, 4, rounds=3)
    cup.play_round()
    cup.do(directing.pair_next)
    cup.join(house.guest("Zoe"))
    assert cup.points()["Zoe"] == 0.5
    cup.play_round()
    assert "Zoe" in paired(cup.do(directing.pair_next))
    with refused("too_late"):
        cup.join(house.guest("Yan"))


def test_a_league_takes_nobody_new_once_it_has_started(house):
    league = Tournament.started(house, 3, format="league")
    with refused("too_late"):
        league.join(house.guest("Zoe"))


def test_whoever_withdraws_loses_their_game_and_is_not_paired_until_they_come_back(house):
    cup = Tournament.started(house, 6, rounds=3)
    ada, game = cup.people["Ada"], cup.game_of("Ada")
    assert cup.do(entering.leave, by=ada).you.state == "withdrawn"
    assert [cup.points()[name] for name in sorted(game.players)] == [0, 1]
    cup.play_round()
    assert paired(cup.do(directing.pair_next)) == {"Bo", "Cy", "Di", "Eve", "Flo"}
    cup.join(ada)
    assert cup.points()["Ada"] == 0
    cup.play_round()
    assert "Ada" in paired(cup.do(directing.pair_next))


def test_in_a_league_the_spare_player_gets_nothing_but_a_withdrawal_gives_byes(house):
    league = Tournament.started(house, 5, format="league")
    assert league.view().rounds[0].resting == ("Ada",)
    league.do(entering.leave, by=league.people["Ada"])
    final = league.play_out()
    assert sorted(name for each in final.rounds for name in each.byes) == ["Bo", "Cy", "Di", "Eve"]
    assert league.points() == {"Bo": 4, "Cy": 3, "Di": 2, "Eve": 1, "Ada": 0}


def test_it_ends_when_only_one_player_is_left(house):
    cup = Tournament.started(house, 3, rounds=5)
    cup.play_round()
    for name in ("Bo", "Cy"):
        view = cup.do(entering.leave, by=cup.people[name])
    assert (view.status, view.round) == ("over", 1)
    assert cup.do(entering.leave, by=cup.people["Bo"]).status == "over"
    with refused("tournament_over"):
        cup.do(entering.leave, by=cup.people["Ada"])


def test_someone_removed_stays_out_until_the_director_takes_them_back(house):
    cup = Tournament.of(house, 5, rounds=3)
    ada, bo = cup.people["Ada"], cup.people["Bo"]
    view = cup.do(entering.set_removed, ada.id, removed=True)
    assert ([each.name for each in view.kept_out], cup.view(bo).kept_out) == (["Ada"], ())
    assert paired(cup.do(directing.start)) == {"Bo", "Cy", "Di", "Eve"}
    assert cup.do(entering.set_removed, bo.id, removed=True).players == 4
    assert cup.game_of("Bo").state == "played"
    for person in (ada, bo):
        with refused("forbidden"):
            cup.join(person)
        with refused("forbidden"):
            cup.do(entering.set_removed, person.id, removed=False, by=person)
        cup.do(entering.set_removed, person.id, removed=False)
    cup.join(ada)
    cup.play_round()
    assert len(paired(cup.do(directing.pair_next))) == 5


@pytest.mark.parametrize("removed", [False, True])
def test_withdrawing_is_a_rated_loss_and_being_removed_is_not(house, removed):
    cup = Tournament.started(house, 3)
    (game,) = cup.games()
    first, second = (cup.people[name] for name in game.players)
    for person, bucket in [(first, "a1"), (second, "c3")] * 2:
        person.fill(game, bucket)
    if removed:
        cup.do(entering.set_removed, first.id, removed=True)
    else:
        cup.do(entering.leave, by=first)
    assert (cup.games()[0].shares, second.show(game).rated) == ((0, 1), not removed)
    assert house.faults() == []


@pytest.mark.both_databases
def test_banned_and_deleted_players_lose_their_games_and_keep_their_results(house):
    cup = Tournament.started(house, 6, format="league")
    cup.play_round()
    cup.do(directing.pair_next)
    before = cup.points()
    house.write(moderation.set_standing, "Cy", "banned")
    for name in ("Ada", "Bo"):
        house.run(personal_data.erase_wholly(house.core, cup.people[name].account))
    with refused("is_banned"):
        cup.do(entering.set_removed, cup.people["Cy"].id, removed=False)
    final = cup.play_out()
    gone = {each.number: each for each in final.standings if each.state == "removed"}
    assert sorted(each.name for each in gone.values()) == ["(deleted)", "(deleted)", "Cy"]
    assert gone[cup.people["Ada"].id].points >= before["Ada"] == 1
    assert paired(final) <= {"Di", "Eve", "Flo"}
    assert house.faults() == []


def test_without_its_director_one_that_has_started_runs_on_and_an_open_one_is_off(house):
    running = Tournament.started(house, 4, rounds=2)
    waiting = Tournament(running.director, name="Next week")
    running.do(directing.set_paused, paused=True)
    house.write(moderation.set_standing, "Olga", "banned")
    assert waiting.view().called_off
    running.play_round()
    house.after(minutes=1)
    assert running.view().round == 2


def test_a_new_name_shows_at_once(house):
    cup = Tournament.started(house, 4)
    cup.view()
    house.run(members.change(house.core, "Ada", members.Changes(name="Augusta")))
    assert "Augusta" in paired(cup.view()) & set(cup.points())
