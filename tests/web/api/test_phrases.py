"""The routes for an account's own packs."""

import socket
from itertools import count
from threading import Event
from urllib.parse import urlsplit

import pytest

from tidehall.phrases.reading import background, pack_file

SAYINGS = "phrase;category\nIm goldenen Käfig;Oma\nkurz;Oma\nRock & Roll auf der Straße;Opa\n"


@pytest.fixture
def pack(ada):
    return ada.ok("POST", "/packs?name=Sprüche&language=de", content=SAYINGS.encode("cp1252"))


def test_a_file_becomes_a_pack_that_only_its_owner_is_offered(ada, bo, pack):
    assert [(each["line"], each["error"]) for each in pack.pop("problems")] == [(3, "too_short")]
    assert pack.pop("warnings") == []
    assert (pack["name"], pack["language"], pack["count"]) == ("Sprüche", "de", 2)
    assert [each.ok("GET", "/puzzles")["packs"] for each in (ada, bo)] == [[pack], []]
    assert bo.refused("GET", f"/packs/{pack['id']}") == (404, "not_found")
    first, _ = ada.ok("GET", f"/packs/{pack['id']}")["phrases"]
    assert first == {"phrase": "Im goldenen Käfig", "category": "Oma", "also": []}


def test_a_game_takes_its_phrase_from_the_language_pack_and_categories_in_the_body(club, ada, pack):
    game = ada.open("conflux", pack=pack["id"], categories=["Oma"])
    assert (game["pack"], game["categories"]) == ({"name": "Sprüche", "by": 0}, ["Oma"])
    assert club.deal(game).phrase == "Im goldenen Käfig"
    assert ada.open("conflux", language="de")["language"] == "de"


def test_a_pack_is_replaced_by_a_file_of_up_to_five_megabytes_and_removed(ada, pack):
    path = f"/packs/{pack['id']}"
    assert ada.refused("PUT", f"{path}?name=x", content="short") == (422, "bad_pack")
    assert ada.refused("PUT", f"{path}?name=x", content=bytes(5 * 2**20 + 1)) == (413, "too_large")
    replaced = ada.ok("PUT", f"{path}?name=New", content="A long list of one\n" * 2000)
    assert (replaced["id"], replaced["name"], replaced["count"]) == (pack["id"], "New", 1)
    ada.ok("DELETE", path)
    assert ada.refused("GET", path) == (404, "not_found")


def test_a_preview_shows_the_table_and_takes_other_columns(ada):
    file = "breakfast;Das Frühstück\ncat;Die Hauskatze\nbutterfly;Der Falter\n".encode("cp1252")
    guessed = ada.ok("POST", "/puzzles/preview", content=file)
    assert guessed["table"] == {
        "encoding": "cp1252",
        "separator": "semicolon",
        "header": False,
        "names": ["", ""],
        "sample": [line.split(";") for line in file.decode("cp1252").splitlines()],
        "column": 1,
        "category_column": 0,
        "also_column": 0,
    }
    assert [(each["row"], each["phrase"]) for each in guessed["problems"]] == [(1, "cat")]
    assert [each["error"] for each in guessed["warnings"]] == ["column_guessed"]
    chosen = ada.ok("POST", "/puzzles/preview?column=2&also_column=1", content=file)
    assert chosen["phrases"][1] == {"phrase": "Die Hauskatze", "category": "", "also": ["cat"]}
    assert ada.refused("POST", "/puzzles/preview?column=3", content=file) == (422, "bad_pack")
    assert ada.refused("POST", "/puzzles/preview?separator=x", content=file) == (422, "bad_request")


def test_rows_are_saved_as_they_are(ada):
    rows = [{"phrase": f"{n}. Weltkrieg", "category": "- x", "also": [f"WK {n}"]} for n in "123"]
    saved = ada.ok("POST", "/packs?name=x&format=rows", rows)
    assert ada.ok("GET", f"/packs/{saved['id']}")["phrases"] == rows


def test_a_file_whose_sender_has_gone_keeps_nobody_waiting(served, home, monkeypatch):
    began, read = Event(), pack_file.read

    def endless_at_first(*arguments):
        if not began.is_set():
            for _ in background.paced(count()):
                began.set()
        return read(*arguments)

    monkeypatch.setattr(pack_file, "read", endless_at_first)
    url = urlsplit(served.url)
    with socket.create_connection((url.hostname, url.port)) as sender:
        head = f"POST /api/v1/puzzles/preview HTTP/1.1\r\nHost: {url.netloc}\r\nContent-Length: 1"
        sender.sendall(f"{head}\r\n\r\nx".encode())
        assert began.wait(30)
    assert len(home.ok("POST", "/puzzles/preview", content="Polar bear")["phrases"]) == 1
