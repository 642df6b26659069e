import pytest

from tests.direct import CONFLUX, refused
from tests.tournaments import NAMES, Tournament
from tidehall.house.conflux import packs
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.conflux.state import PhraseChoice
from tidehall.house.games import gathering
from tidehall.house.live.presence import Visitors
from tidehall.house.tournaments import directing, entering, setting_up, views
from tidehall.phrases.reading.checking import Entry


def come(cup, *names):
    for name in names:
        cup.people[name].write(gathering.arrive, cup.game_of(name).id)


def test_each_round_follows_a_break_and_the_last_game_ends_it(house):
    cup = Tournament.started(house, 5, rounds=2, break_seconds=30)
    first, second = cup.games()
    cup.win(first)
    assert cup.view().next_at is None
    cup.win(second)
    house.after(seconds=29)
    assert (cup.view().round, cup.view().rounds[0].over) == (1, True)
    house.after(seconds=1)
    cup.play_round()
    final = cup.view()
    assert (final.status, final.round, cup.points()["Ada"]) == ("over", 2, 2)
    # Another player may have two points as well, and the draw decides whose tie-break is better.
    assert final.winners == tuple(each.name for each in final.standings if each.place == 1)
    assert sum(cup.points().values()) == 6


def test_bigger_tables_seat_everyone_and_share_the_points_by_places(house):
    cup = Tournament.started(house, 7, games={"seats": 4}, rounds=1)
    assert sorted(len(game.players) for game in cup.games()) == [3, 4]
    cup.play_round()
    assert sorted(cup.points().values()) == pytest.approx([1 / 4] * 2 + [1 / 3] * 3 + [1] * 2)
    assert cup.view().rounds[0].byes == ()


def test_next_waits_for_the_round_and_may_come_after_the_break_has_ended(house):
    cup = Tournament.of(house, 4, rounds=3)
    with refused("not_started"):
        cup.do(directing.pair_next)
    for _ in range(2):
        assert cup.do(directing.start).round == 1
    with refused("not_over"):
        cup.do(directing.pair_next)
    cup.play_round()
    house.after(minutes=1)
    assert cup.do(directing.pair_next).round == 2
    cup.win(cup.games()[0])
    with refused("not_over"):
        cup.do(directing.pair_next)
    assert cup.play_out().round == 3


def test_a_shorter_break_holds_at_once(house):
    cup = Tournament.started(house, 4, break_seconds=1800)
    cup.play_round()
    cup.do(setting_up.change, {"break_seconds": 10})
    house.after(seconds=10)
    assert cup.view().round == 2


def test_a_no_show_loses_and_sits_out_of_a_swiss_until_they_are_back(house):
    cup = Tournament.started(house, 5, rounds=3)
    half_there, deserted = cup.games()
    there, absent = half_there.players
    come(cup, there)
    assert [(game.state, game.missing) for game in cup.games()] == [
        ("gathering", (1,)),
        ("gathering", (0, 1)),
    ]
    house.after(minutes=5)
    assert [(game.state, game.shares, game.missing) for game in cup.games()] == [
        ("played", (1, 0), (1,)),
        ("unplayed", None, (0, 1)),
    ]
    house.after(minutes=1)
    assert set(cup.view().rounds[-1].resting) == {absent, *deserted.players}
    cup.play_round()
    with house.core.parts[Visitors].connected(cup.people[absent].id):
        house.after(minutes=1)
    assert set(cup.view().rounds[-1].resting) == set(deserted.players)


def test_if_everyone_has_gone_home_it_ends_without_a_winner(house):
    cup = Tournament.started(house, 5, rounds=2)
    for minutes in (5, 1, 5):
        house.after(minutes=minutes)
    assert (cup.view().status, cup.view().winners, sum(cup.points().values())) == ("over", (), 2)


def test_a_late_joiner_who_was_never_paired_has_no_place_on_their_page(house):
    cup = Tournament.started(house, 4)
    cup.join(house.guest("Zoe"))
    cup.do(directing.finish)
    cup.play_round()
    placed = house.sql("SELECT count(place) FROM entrants")
    assert (cup.points()["Zoe"], placed, house.faults()) == (0.5, [(2,)], [])


def test_a_clock_that_is_set_back_does_not_lengthen_the_break(house):
    cup = Tournament.started(house, 4)
    cup.play_round()
    house.catch_up()
    house.clock.skip(hours=-1)
    house.catch_up()
    house.after(minutes=1)
    assert cup.view().round == 2


def test_a_pause_stops_the_games_the_wait_for_players_and_the_break(house):
    cup = Tournament.started(house, 4)
    game = cup.games()[0]
    come(cup, *game.players)
    for _ in range(2):
        assert cup.do(directing.set_paused, paused=True).paused
    house.after(days=7)
    assert [each.state for each in cup.games()] == ["running", "gathering"]
    with refused("paused"):
        cup.people[game.players[0]].fill(game, "a1")
    cup.do(directing.set_paused, paused=False)
    cup.play_round()
    cup.do(directing.set_paused, paused=True)
    house.after(hours=1)
    with refused("paused"):
        cup.do(directing.pair_next)
    cup.do(directing.set_paused, paused=False)
    house.after(seconds=59)
    assert cup.view().round == 1
    house.after(seconds=1)
    assert cup.view().round == 2


def test_finishing_early_lets_the_round_be_played_out(house):
    cup = Tournament.started(house, 6, format="league")
    for _ in range(2):
        assert cup.do(directing.finish).status == "running"
    cup.play_round()
    assert (cup.view().status, cup.view().last_round, len(cup.view().winners)) == ("over", 1, 3)


def test_calling_it_off_stops_its_games_and_leaves_no_winner(house, monkeypatch):
    monkeypatch.setattr(directing, "GAMES_STOPPED_IN_A_STEP", 1)
    cup = Tournament.started(house, 8)
    cup.win(cup.games()[0])
    for _ in range(2):
        view = cup.do(directing.cancel)
    assert (view.status, view.called_off, view.winners) == ("over", True, ())
    house.catch_up()
    assert [game.state for game in cup.games()] == ["played", *["unplayed"] * 3]
    for operation in (entering.join, directing.start, directing.pair_next, directing.finish):
        with refused("tournament_over"):
            cup.do(operation)


def test_a_room_gets_no_phrase_twice_and_the_built_in_ones_if_its_pack_goes(house, ada, bo, cy):
    phrases = ["RED HERRING", "BLUE MOON", "GREEN THUMB", "WHITE LIE"]
    pack = ada.write(packs.save, "Colours", "en", [Entry(1, each, "") for each in phrases])
    cup = Tournament(ada, ConfluxOptions(phrases=PhraseChoice(pack=pack.id)), format="league")
    cup.join(bo, cy, house.guest("Di"), house.guest("Eve"))
    assert not cup.do(directing.start).rated
    cup.play_round()
    cup.do(directing.pair_next)
    ada.write(packs.remove, pack.id)
    final = cup.play_out()
    dealt = [house.deal(game).phrase for each in final.rounds for game in each.games]
    assert (sorted(dealt[:4]), len(set(dealt))) == (sorted(phrases), 6)
    assert final.options["pack"] is None


def test_a_pack_whose_category_is_renamed_is_still_played(house, ada):
    pack = ada.write(
        packs.save, "Colours", "en", [Entry(1, "RED HERRING", "Fish"), Entry(2, "BLUE MOON", "Sky")]
    )
    cup = Tournament(ada, ConfluxOptions(phrases=PhraseChoice(categories=("Fish",), pack=pack.id)))
    cup.join(*map(house.guest, NAMES[1:4]))
    ada.write(packs.save, "Colours", "en", [Entry(1, "RED HERRING", "Fishes")], pack.id)
    cup.do(directing.start)
    assert house.deal(cup.games()[0]).phrase == "RED HERRING"


def test_a_pack_is_read_once_for_a_round(house, monkeypatch):
    olga, read, reading = house.guest("Olga"), [], packs.phrases
    pack = olga.write(packs.save, "Colours", "en", [Entry(1, "RED HERRING", "")])
    cup = Tournament(olga, ConfluxOptions(phrases=PhraseChoice(pack=pack.id)))
    cup.join(*map(house.guest, NAMES[:6]))
    monkeypatch.setattr(packs, "phrases", lambda *which: read.append(1) or reading(*which))
    cup.do(directing.start)
    assert (len(read), len(cup.games())) == (1, 3)


def test_a_brief_view_has_only_the_latest_round(house):
    cup = Tournament.started(house, 4, CONFLUX, format="league")
    cup.play_round()
    whole = cup.do(directing.pair_next)
    brief = house.read(views.view, None, cup.id.upper(), brief=True)
    assert (brief.rounds, brief.coming) == (whole.rounds[1:], ())
    assert brief.standings == whole.standings
