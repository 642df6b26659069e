"""What is fuzzed: each parser of ours, what must hold for any input, and inputs to start from.

A check raises if it has found a fault. A `Refusal` is a parser's proper answer to bad input.
"""

import asyncio
import json
import re
from base64 import b64encode
from collections.abc import Callable
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from zipfile import ZIP_STORED, ZipFile

import openpyxl

from tests.samples import CASES, FOLDER
from tests.serving import Clock, open_house
from tidehall import Refusal
from tidehall.cli import command, settings_file
from tidehall.house.accounts import accounts, identities, names
from tidehall.house.bbs.boards import Board
from tidehall.house.bbs.rlogin import BadHandshake, Register
from tidehall.phrases.reading import pack_file
from tidehall.phrases.reading.tables import Choices
from tidehall.records import Record
from tidehall.term.display.keys import KeyReader
from tidehall.term.transports import dropfiles, rlogin_protocol
from tidehall.term.transports.telnet_protocol import TelnetFilter

_NOW = datetime(2027, 1, 5, tzinfo=UTC)
_DROP_FILES = ("door32.sys", "door.sys", "dorinfo1.def", "chain.txt", "bbsdev.drp")
_CONTROLS = re.compile(r"[\0-\x1f\x7f-\x9f\ud800-\udfff]")
_SHEET = "xl/worksheets/sheet1.xml"


@dataclass(frozen=True)
class Target:
    check: Callable[[bytes], None]
    seeds: list[bytes]


@contextmanager
def _may_be_refused():
    try:
        yield
    except Refusal as refusal:
        # Wording it, and sending that, can fail too.
        str(refusal).encode()


def _in_two(data):
    return data[: len(data) // 3], data[len(data) // 3 :]


@contextmanager
def packs(folder):
    def check(data):
        for choices in (Choices(), Choices(format="rows")):
            with _may_be_refused():
                found = pack_file.read(data, choices)
                for entry in found.phrases:
                    assert not _CONTROLS.search(entry.phrase + entry.category), ascii(entry)
                # The preview shows these.
                faults = [f"{entry.phrase} {entry.category} {why}" for entry, why in found.problems]
                "".join([*faults, *map(str, found.warnings)]).encode()

    lists = [
        "# Sayings\nA penny for your thoughts\r\n1. Im goldenen Käfig\n",
        'Phrase,Category,Also\n"Veni, vidi, vici",Latin,I came I saw\nThe Eiffel Tower,Places,\n',
        "My list\n\nanswer;topic\nOnce in a blue moon;Idioms\n",
        "Places\tThe Eiffel Tower\nPlaces\tThe Grand Canyon\n",
        '{"Idioms": ["Once in a blue moon"]}',
        '[{"phrase": "Once in a blue moon", "category": "Idioms"}]',
    ]
    seeds = [text.encode(encoding) for text in lists for encoding in ("utf-8", "utf-16", "cp1252")]
    yield Target(check, [*seeds, _workbook()])


@contextmanager
def sheets(folder):
    """The same reader. A changed byte only breaks a workbook's zip, so this changes its sheet."""
    with ZipFile(BytesIO(_workbook())) as book:
        parts = {name: book.read(name) for name in book.namelist()}

    with packs(folder) as whole:

        def check(data):
            file = BytesIO()
            with ZipFile(file, "w", ZIP_STORED) as book:
                for name, content in (parts | {_SHEET: data}).items():
                    book.writestr(name, content)
            whole.check(file.getvalue())

        yield Target(check, [parts[_SHEET]])


def _workbook():
    file = BytesIO()
    with closing(openpyxl.Workbook()) as book:
        for row in (["Phrase", "Category"], ["Once in a blue moon", "Idioms"], [1984, "=A1", True]):
            book.active.append(row)
        book.save(file)
    return file.getvalue()


@contextmanager
def records(folder):
    def check(data):
        with _may_be_refused():
            record = Record.loads(data)
            # Written back with escapes, it may be over the size limit, so not through `loads`.
            assert Record.from_json(json.loads(record.dumps())).dumps() == record.dumps()
            json.dumps(record.replay().result())

    written = [json.dumps(case["record"]).encode() for case in CASES]
    yield Target(check, [each for each in written if len(each) < 2000])


@contextmanager
def drop_files(folder):
    def check(data):
        for name in _DROP_FILES:
            (folder / name).write_bytes(data)
            for board in ("", "wwiv", "synchronet", "enigma"):
                with _may_be_refused():
                    assert dropfiles.read(folder / name, board, _NOW).alias

    yield Target(check, [path.read_bytes() for path in sorted(FOLDER.glob("dropfiles/*/*"))])


@contextmanager
def keys(folder):
    def read(*packets):
        reader = KeyReader()
        return [key for packet in packets for key in reader.feed(packet)]

    def check(data):
        typed = data.decode(errors="ignore")
        whole = read(typed)
        assert all(key.isprintable() for key in whole)
        assert whole == read(*_in_two(typed)), "keys depend on how the packets fall"

    yield Target(check, [b"Zo\xc3\xab\r\n\x1b[A\x1bOB\x1b[24;80R\x7f\r\0\x1b"])


@contextmanager
def ssh_keys(folder):
    class Undone(Exception):
        pass

    def add(tx, account, line):
        identities.add_ssh_key(tx, account, line)
        assert len(identities.ssh_keys(tx, account)) == 1
        raise Undone

    def check(data):
        with _may_be_refused(), suppress(Undone):
            runner.run(house.write(add, home, data.decode(errors="ignore")))

    key = b64encode(b"\0\0\0\x0bssh-ed25519\0\0\0\x20" + bytes(32))
    with open_house(folder, Clock()) as house, asyncio.Runner() as runner:
        home = runner.run(house.write(accounts.home))
        yield Target(check, [b"ssh-ed25519 %b ada@example.org" % key])


@contextmanager
def telnet(folder):
    def read(*packets):
        told = []
        commands = TelnetFilter(told.append, told.append, lambda *size: told.append(size))
        return b"".join(map(commands.feed, packets)), told

    def check(data):
        typed, told = read(data)
        assert len(typed) <= len(data)
        assert (typed, told) == read(*_in_two(data)), "commands depend on how the packets fall"

    opening = b"\xff\xfb\x18\xff\xfa\x18\0xterm\xff\xf0\xff\xfa\x1f\0P\0\x18\xff\xf0\xff\xfd\0"
    yield Target(check, [opening + b"Ada\xff\xff\r\n"])


@contextmanager
def rlogin(folder):
    register = Register([Board(1, "reef", "Reef", datetime.now(UTC), None, "::1", None, False)])

    def read(*packets):
        sizes = []
        keys = rlogin_protocol.RloginFilter(lambda *size: sizes.append(size))
        return b"".join(map(keys.feed, packets)), sizes

    def check(data):
        assert read(data) == read(*_in_two(data)), "keys depend on how the packets fall"
        with suppress(BadHandshake):
            if whole := rlogin_protocol.split_handshake(data):
                rlogin_protocol.display_of(whole[0])
                assert names.clean(register.arrival(whole[0], "::1").alias, len(data) * 3)

    size = b"\xff\xffss\0\x18\0P\0\0\0\0"
    yield Target(check, [b"\0pw\0[T]|04Zo\xc3\xab\0xtrn=flut;utf-8\0f\r" + size])


@contextmanager
def settings(folder):
    def check(data):
        (folder / "house.toml").write_bytes(data)
        with _may_be_refused():
            settings_file.read(folder / "house.toml", context)

    context = command.make_context("tidehall", ["--data", str(folder), "serve"])
    files = [
        'data = "~/house"\nport = 8433\nhost = "::"\ntimezone = "Europe/Berlin"\n',
        "# Grüße\nmove-seconds = 1.5e2\nrate-limits = false\npush-service = ['a', \"\\u0062\"]\n",
        'language = "de"\ndatabase = "sqlite:///x"\nsocket = 0x10\n[serve]\nboard = 2027-01-05\n',
    ]
    yield Target(check, [text.encode() for text in files])


TARGETS = {
    each.__name__: each
    for each in (packs, sheets, records, drop_files, keys, ssh_keys, telnet, rlogin, settings)
}
"""Each takes a scratch folder."""
