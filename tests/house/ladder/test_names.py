"""What the house's bots are called."""

import re
import shutil
import sqlite3
from contextlib import closing

from tests.direct import CONFLUX, FLUT, HOST, SMALL_FLUT, DirectHouse, Person, names
from tests.house.ladder.playing import bot, record, won
from tests.store.test_results_migration import RELEASED
from tidehall.house.accounts.accounts import Account
from tidehall.house.flut import rankings
from tidehall.house.games import rematch
from tidehall.house.games.players import OPPONENTS
from tidehall.house.ladder import play_again
from tidehall.store.sqlite import FILE_NAME
from tidehall.web.client.release import STATIC


def test_a_bot_has_its_levels_name_unless_it_is_given_one(ada):
    game = ada.start(FLUT, HOST, bot("medium"), bot("master"), bot("medium"), bot("hard", "Rex"))
    assert names(game) == ["Ada", "Otter", "Kraken", "Otter 2", "Rex"]


def test_a_bot_leaves_its_name_to_a_person_and_to_its_host(house, ada):
    assert names(ada.start(FLUT, bot("medium"), "OTTER")) == ["Otter 2", "OTTER"]
    assert names(house.guest("Otter").start(FLUT, "Kid", bot("medium"))) == ["Kid", "Otter 2"]


def test_the_browser_has_the_same_names_and_a_face_for_each():
    script = (STATIC / "js/game/opponents.js").read_text("utf-8")
    assert dict(re.findall(r'^  (\w+): "(\w+)",$', script, re.MULTILINE)) == OPPONENTS
    assert {path.stem for path in (STATIC / "faces").iterdir()} == OPPONENTS.keys()


def test_a_rematch_of_an_old_game_renames_only_the_bots_that_the_house_named(ada):
    bots = bot("hard", "Pebble"), bot("hard", "Marlin"), bot("easy", "Coral")
    old = won(ada, ada.start(FLUT, HOST, *bots))
    again = ada.act(rematch.ask, old)
    assert names(again) == ["Mako", "Mako 2", "Coral", "Ada"]
    running = ada.act(rematch.ask, won(ada, again))
    assert ada.act(rematch.ask, old).id == running.id


def test_an_old_champion_keeps_its_name_until_it_is_beaten(house, ada):
    lost = ada.resign(ada.start(CONFLUX, HOST, bot("hard", "Pebble")))
    defence = ada.act(play_again.start, lost)
    assert (names(defence), defence.champion.seat) == (["Ada", "Pebble"], 1)
    assert names(ada.act(play_again.start, won(ada, defence))) == ["Ada", "Mako"]
    assert house.faults() == []


def test_a_released_houses_rows_stay_and_a_level_gets_its_own(tmp_path, clock):
    shutil.copy(RELEASED, tmp_path / FILE_NAME)
    # 李明 beat Al at one screen. Here Al becomes a bot as that release named them.
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.execute("UPDATE seats SET name = 'Pebble', bot = 'easy' WHERE name = 'Al'")
        db.execute("UPDATE rankings SET name = 'Pebble', player_key = 'pebble' WHERE name = 'Al'")
    with closing(DirectHouse(tmp_path, clock)) as house:
        li = Person(house, Account(4, "李明"), "")
        assert record(li, "flut") == {"easy": (1, 0, 0)}
        house.fill_to_the_end(li.start(SMALL_FLUT, HOST, bot("easy")), li)
        rows = {each.name: each for each in house.read(rankings.read_rankings, li.ledger, 0, None)}
        assert {name: row.games for name, row in rows.items()} == {
            "李明": 2,
            "Pebble": 1,
            "Guppy": 1,
        }
        assert rows["Pebble"].points == -2
        assert house.faults() == []
