"""Names that are blank or forged are refused, real ones are not, and stored ones keep working."""

import pytest

from tests.direct import ADDRESS, FLUT, refused
from tests.house.bbs.calling import caller
from tidehall.house import walls
from tidehall.house.accounts import accounts, names, passwords
from tidehall.house.club import signing_up
from tidehall.house.games import local_games

BLANKS = ["\u3164", "\u2800", "\ufe0f", "\u115f\u1160", "\uffa0 \u034f", "\u0301", "\U0001d159"]
REAL_NAMES = [
    *("Ian", "Lan", "José", "Jose", "Zoë", "Zoe", "O’Neill", "Anne-Marie", "Łukasz", "Lukasz"),
    *("Işıl", "İsmail", "Nguyễn Thị", "Gal·la", "Kaʻiulani", "Þórr", "Юрий", "Анна", "Anna"),
    *("Σοφία", "Արամ", "ნინო", "שרה", "ג׳ורג׳", "محمد", "علی\u200cرضا", "अर्जुन", "ශ්\u200dරී"),
    *(
        "தமிழ்",
        "สมชาย",
        "ሰላም",
        "李明",
        "阿沛·阿旺",
        "葛\U000e0100城",
        "さくら",
        "ジョン・スミス",
        "김민준",
    ),
    *(
        "Ella ❤\ufe0f",
        "👩\u200d🚀",
        "❤\ufe0f\u200d🔥",
        "1\ufe0f\u20e3",
        "Pupil 1",
        "Pupil 11",
        ":-)",
    ),
]


def stored_by_an_earlier_release(house, name):
    person = house.guest(f"Stand-in {len(house.sql('SELECT id FROM accounts'))}")
    renaming = "UPDATE accounts SET name = ?, name_key = ?, name_outline = NULL WHERE id = ?"
    house.sql(renaming, name, names.key(name), person.id)
    person.account = house.read(accounts.current, person.id)
    return person


@pytest.mark.parametrize("blank", BLANKS)
def test_what_shows_as_nothing_is_neither_a_name_nor_a_post(house, ada, blank):
    with refused("bad_name"):
        house.guest(blank)
    with refused("bad_name"):
        ada.start(FLUT, "Ada", blank)
    with refused("bad_request"):
        ada.write(walls.write, None, blank)


@pytest.mark.parametrize(
    "name", ["Ella\ufe0f", "El\u034fla", "Ella\u2800", "El\u200dla", "\u3164E"]
)
def test_an_invisible_character_in_a_name_is_refused(house, name):
    with refused("bad_name"):
        house.guest(name)


@pytest.mark.parametrize(
    ("name", "forged"),
    [
        ("Ella", "Ell\u0430"),
        ("Ella", "\u0415LL\u0410"),
        ("Ella", "EIIa"),
        ("Ella", "E11a"),
        ("Ella", "\u0395lla"),
        ("Ian", "lan"),
        ("Mia", "m\u0456a"),
        ("Bo", "\u0412\u041e"),
        ("O'Neill", "O’Neill"),
        ("O’Neill", "O\u00b4Neill"),
        ("O’Neill", "o`neill"),
        ("Anne-Marie", "Anne\u2010Marie"),
        ("Zoë", "Zo\u0451"),
        ("Ella ❤", "Ella ❤\ufe0f"),
        ("علي", "علی"),
        ("Someone", "(d\u0435leted)"),
    ],
)
def test_a_name_that_looks_like_another_is_taken(house, name, forged):
    house.guest(name)
    with refused("name_taken"):
        house.guest(forged)


@pytest.mark.both_databases
def test_real_names_in_any_script_live_side_by_side(house):
    assert [house.guest(name).account.name for name in REAL_NAMES] == REAL_NAMES


def test_a_long_run_of_accents_is_refused_before_it_is_normalised(house, ada, monkeypatch):
    for module in (names, walls):
        monkeypatch.setattr(module, "unicodedata", None)
    with refused("bad_name"):
        house.guest("a" + "\u0301" * 240)
    with refused("bad_request"):
        ada.write(walls.write, None, "a" + "\u0301" * 2000)


def test_signing_in_forgives_another_apostrophe(house):
    made = house.run(signing_up.with_password(house.core, "O'Neill", "correct horse", ADDRESS))
    account, _ = house.run(passwords.sign_in(house.core, "O’Neill", "correct horse", ADDRESS))
    assert account.id == made.account_id


@pytest.mark.both_databases
def test_stored_names_that_collide_or_are_blank_keep_working(house):
    stored = ["Ella", "Ell\u0430", "Ella\ufe0f", "\u3164"]
    people = [stored_by_an_earlier_release(house, name) for name in stored]
    assert [house.read(accounts.meant_by, name) for name in stored] == [p.account for p in people]
    assert people[0].open(FLUT, *people[1:]).status == "running"
    local = people[3].start(FLUT, "\u3164", "Al")
    assert people[3].act(local_games.rename, local, {0: "\u3164", 1: "Bo"}).players[1].name == "Bo"
    with refused("name_taken"):
        house.guest("\u0415lla")
    assert house.read(accounts.meant_by, "\u0415lla") is None


@pytest.mark.parametrize(
    ("alias", "name"), [("Ad\u0430", "Ad\u0430@Board"), ("\u2800", "Caller"), ("B\u034fo", "Bo")]
)
def test_a_boards_user_gets_a_name_that_is_neither(house, ada, alias, name):
    assert caller(house, alias, "Board", 1).account.name == name
