"""The inputs, each beside an ordinary one. Both are made from a size in bytes."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from itertools import islice, product
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
from openpyxl.styles import Font

from benchmarks.inputs import sending
from benchmarks.inputs.sending import request
from tests.samples import CONFLUX, FLUT
from tidehall import flut

KB, MB = 1000, 1000_000
WORDS = "amber brook cedar dune ember fern grove heath inlet larch marsh north ocean pine".split()  # noqa: SIM905


@dataclass(frozen=True)
class Case:
    name: str
    send: Callable
    size: int
    make: Callable[[int], bytes]
    ordinary: Callable[[int], bytes] | None
    """None for an input that is ordinary itself."""


def phrases(count):
    return [" ".join(words).capitalize() for words in islice(product(WORDS, repeat=5), count)]


def phrase_list(size):
    """Lines of 100 bytes, or longer where that would make more phrases than a pack may have."""
    count = min(size // 100, 20_000)
    lines = [f"{each},Sayings of the coast,{each} too" for each in phrases(count)]
    return "\n".join(
        ["Phrase,Category,Also", *(e.ljust(size // count - 1) for e in lines)]
    ).encode()


def after_a_phrase(repeated):
    return lambda size: b"A penny for your thoughts" + repeated * (size // len(repeated))


def marks(size):
    return "\N{COMBINING ACUTE ACCENT}" * (size // 4) + "\u0316" * (size // 4)


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


@cache
def workbook(size):
    book = openpyxl.Workbook()
    for phrase in phrases(max(10, (size - 5 * KB) // 8)):
        book.active.append([phrase])
    return saved(book)


def workbook_with_one_long_string(size):
    """375 characters for each byte of the file, shared by 64 cells. openpyxl shares no strings."""
    book = openpyxl.Workbook()
    for _ in range(64):
        book.active.append([0])
    office = b"http://schemas.openxmlformats.org"
    changes = {
        b't="n"': b't="s"',
        b"</Types>": b'<Override PartName="/xl/sharedStrings.xml" ContentType="application/'
        b'vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/></Types>',
    }
    strings = b'<sst xmlns="%b/spreadsheetml/2006/main"><si><t>%b</t></si></sst>'
    file = BytesIO()
    with ZipFile(BytesIO(saved(book))) as short, ZipFile(file, "w", ZIP_DEFLATED) as packed:
        for name in short.namelist():
            part = short.read(name)
            for old, new in changes.items():
                part = part.replace(old, new)
            packed.writestr(name, part)
        packed.writestr("xl/sharedStrings.xml", strings % (office, b"a" * (375 * size)))
    return file.getvalue()


def workbook_with_bold_last_rows(size):
    book = openpyxl.Workbook()
    for _ in range(min(size // 500, 99)):
        sheet = book.create_sheet()
        sheet["A1"], sheet["A1048576"].font = "A penny for your thoughts", Font(bold=True)
    return saved(book)


def record(sample=CONFLUX, **changes):
    return json.dumps(sample | changes, ensure_ascii=False).encode()


def long_game(size):
    """Missed pairs, which can go on for ever. At 200 bytes a move, the largest has the most."""
    at = "2027-01-05T20:00:00Z"
    picks = [
        {"seat": n // 2 % 2, "action": "pick", "square": 1 + n % 2, "at": at}
        for n in range(min(size // 200, 5000))
    ]
    return record(moves=picks).ljust(size)


def largest_board(size):
    chance, game, moves = Random(1), flut.Game(11, 11, 6, borders=False), []
    while not game.over:
        moves.append({"seat": game.turn, "action": "fill", "bucket": chance.choice(game.buckets())})
        game = game.fill(moves[-1]["bucket"])
    board = {"width": 11, "height": 11, "borders": False, "players": list("ABCDEF")}
    return record(FLUT, **board, moves=moves).ljust(size)


def with_notes(repeated):
    def make(size):
        return record()[:-1] + b', "notes": [%b0]}' % (repeated * (size // len(repeated)))

    return make


def with_header(name, repeated):
    return lambda size: request("/catalogue", f"{name}: {repeated * (size // len(repeated))}")


def in_chunks(length):
    def make(size):
        body = b"%x\r\n%b\r\n" % (length, b" " * length) * (size // (length + 5)) + b"0\r\n\r\n"
        return request("/replays", "Transfer-Encoding: chunked", method="POST", body=body)

    return make


def repeating(part):
    return lambda size: part * (size // len(part))


def new_game(size, **more):
    return json.dumps({"game": "conflux", **more}).encode().ljust(size)


_PREVIEW, _SAVE = map(sending.posting_to, ("/puzzles/preview", "/packs?name=P{number}"))
_REPLAY, _NEW_GAME = map(sending.posting_to, ("/replays", "/games"))
_LETTERS, _HEADER = repeating(b"x"), with_header("X-Note", "x")
_ASK = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"

PACKS = [
    Case("2,000 phrases, previewed", _PREVIEW, 200 * KB, phrase_list, None),
    Case("2,000 phrases, saved", _SAVE, 200 * KB, phrase_list, None),
    Case("2,000 phrases, saved and played", sending.pack_to_play, 200 * KB, phrase_list, None),
    *(
        Case(name, _PREVIEW, size, make, phrase_list)
        for name, size, make in [
            ("bare CRs", 65_536, after_a_phrase(b"\r")),
            ("JSON, empty lists", 500 * KB, lambda size: b"[%b[]]" % (b"[]," * (size // 3))),
            ("commas", 500 * KB, after_a_phrase(b",")),
            ("quotation marks", 500 * KB, after_a_phrase(b'"')),
            ("lines too short to play", 200 * KB, after_a_phrase(b"\n" + b"x".ljust(99))),
            ("combining marks", 500 * KB, lambda size: f"A penny{marks(size)}".encode()),
            ("random bytes", 500 * KB, lambda size: Random(1).randbytes(size).replace(b"\0", b" ")),
        ]
    ),
    Case("xlsx, one long string", _PREVIEW, 8 * KB, workbook_with_one_long_string, workbook),
    Case("xlsx, bold last rows", _PREVIEW, 5 * KB, workbook_with_bold_last_rows, workbook),
]
RECORDS = [
    Case("500 moves", _REPLAY, 100 * KB, long_game, None),
    Case("the same, ten at once", sending.ten_at_once(_REPLAY), 100 * KB, long_game, None),
    *(
        Case(name, _REPLAY, 100 * KB, make, long_game)
        for name, make in [
            ("combining marks", lambda size: record(phrase=CONFLUX["phrase"] + marks(size))),
            ("a full 11×11 board", largest_board),
            ("a huge board", lambda size: record(FLUT, width=size, height=size).ljust(size)),
            ("long names", lambda size: record(players=[marks(size // 2)] * 2)),
            ("many players", lambda size: record(FLUT, players=[""] * (size // 4))),
            ("deep notes", with_notes(b"[" * 90 + b"]" * 90 + b",".ljust(750))),
            ("long numbers", with_notes(b"9" * 4000 + b",")),
            ("brackets", repeating(b"[")),
            ("random bytes", lambda size: Random(1).randbytes(size)),
        ]
    ),
]
HTTP = [
    *(
        Case(name, sending.http, size, make, ordinary)
        for name, size, make, ordinary in [
            ("one huge header", 4 * MB, _HEADER, None),
            ("a huge address", 4 * MB, lambda size: request("/" + "x" * size), None),
            ("many cookies", 3 * KB, with_header("Cookie", "a=b;"), _HEADER),
            ("many languages", 3 * KB, with_header("Accept-Language", "x,"), _HEADER),
            (
                "many parameters",
                1600,
                lambda size: request("/lobby?" + "a&" * (size // 2)),
                _HEADER,
            ),
            ("one-byte chunks", 100 * KB, in_chunks(1), in_chunks(4096)),
            ("requests sent ahead", 1 * MB, repeating(_ASK), None),
        ]
    ),
    Case(
        "90 half requests", sending.a_connection_for_each_line, 900, repeating(b"GET /heal\n"), None
    ),
    Case(
        "many categories",
        _NEW_GAME,
        1600,
        lambda size: new_game(size, categories=[""] * (size // 5)),
        new_game,
    ),
]
TERMINALS = [
    Case("telnet, a paste", sending.telnet, 10 * MB, _LETTERS, None),
    *(
        Case(f"telnet, {name}", sending.telnet, 1 * MB, make, _LETTERS)
        for name, make in [
            ("short lines", repeating(b"Ada\r")),
            ("escapes", repeating(b"\x1b[1;1")),
            ("one subnegotiation", lambda size: b"\xff\xfa" + b"\xff" * size),
            ("resizes", repeating(b"\xff\xfa\x1f\0P\0\x18\xff\xf0")),
        ]
    ),
    Case("SSH, a paste", sending.ssh, 1 * MB, _LETTERS, None),
    Case("SSH, resizes", sending.ssh_resizes, 100 * KB, _LETTERS, None),
]
