import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.samples import CONFLUX, FLUT, SAMPLE_SCREEN
from tidehall import BadRecord, Refusal
from tidehall.records import MAX_BRACKETS, MAX_BYTES, MAX_DEPTH, Record

DAILY = SAMPLE_SCREEN["record"] | {"moves": SAMPLE_SCREEN["record"]["moves"][:2]}
PICK = {"seat": 0, "action": "pick", "square": 1, "at": "2027-01-05T20:00:00Z"}


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ([], "not a game file"),
        ({"name": "a shopping list"}, "not a game file"),
        ({"game": "flut"}, '"format" is missing'),
        (FLUT | {"format": 2}, "format 1, not 2"),
        (FLUT | {"game": "chess"}, '"game" must be one of "flut", "conflux"'),
        (FLUT | {"width": 2}, '"width" must be from 3 to 11, not 2'),
        (FLUT | {"height": True}, '"height" must be a whole number'),
        (FLUT | {"borders": 1}, '"borders" must be one of true, false'),
        (FLUT | {"players": ["Ada"]}, '"players" must be from 2 to 6'),
        (FLUT | {"pace": "daily"}, '"timezone" is missing'),
        (FLUT | {"moves": [PICK]}, 'move 1: "action" must be one of "fill", "resign"'),
        (DAILY | {"timezone": "../Mars"}, "is not a time zone"),
        (DAILY | {"timezone": "Europe"}, "is not a time zone"),
        (DAILY | {"started": "1996-01-01T00:00:00Z"}, "move 1: time runs backwards"),
        (DAILY | {"started": "1995-02-14T23:00:00"}, "must be a time with a zone"),
        (CONFLUX | {"players": ["A", "B", "C"]}, "for two players"),
        (CONFLUX | {"phrase": "Too few"}, "8 to 44 letters and digits"),
        (CONFLUX | {"take": 150}, '"take" must be one of'),
        (CONFLUX | {"layout": ["A" * 10] * 5}, "does not spell the phrase"),
        (CONFLUX | {"moves": [PICK | {"square": "1"}]}, '"square" must be a whole number'),
    ],
)
def test_a_bad_record_names_its_fault(record, cause):
    with pytest.raises(BadRecord, match=cause):
        Record.from_json(record)


def test_a_malformed_move_is_found_even_behind_an_illegal_one():
    moves = [{"seat": 1, "action": "fill", "bucket": "a1"}, {"seat": 9, "action": "resign"}]
    with pytest.raises(BadRecord, match="move 2"):
        Record.from_json(FLUT | {"moves": moves})


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}")])
def test_notes_may_nest_up_to_a_limit(opening, closing):
    def nested(depth):
        return f'{json.dumps(FLUT)[:-1]}, "notes": {opening * depth}0{closing * depth}}}'

    assert json.loads(Record.loads(nested(MAX_DEPTH)).dumps()) == json.loads(nested(MAX_DEPTH))
    for depth in (MAX_DEPTH + 1, 50_000):
        with pytest.raises(BadRecord, match="nests too deeply"):
            Record.loads(nested(depth))


def test_the_number_of_lists_and_objects_is_limited():
    assert Record.loads(json.dumps(FLUT | {"notes": [[]] * (MAX_BRACKETS - 5)})).moves
    with pytest.raises(BadRecord, match="opening brackets"):
        Record.loads(json.dumps(FLUT | {"notes": [[]] * (MAX_BRACKETS - 4)}))


def test_a_time_zone_of_many_parts_is_not_looked_for():
    with pytest.raises(BadRecord, match="is not a time zone"):
        Record.from_json(DAILY | {"timezone": "a/" * 2000 + "a"})


def test_unknown_keys_are_kept():
    record = FLUT | {"event": "Boxing Day"}
    assert Record.from_json(record).to_json() == record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_reads_the_same_however_an_editor_saved_it(encoding):
    text = json.dumps(FLUT | {"players": ["Zoë", "Jürgen"]}, ensure_ascii=False, indent=2)
    assert Record.loads(text.replace("\n", "\r\n").encode(encoding)).players == ("Zoë", "Jürgen")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (bytes(512), "empty"),
        (b'{"format": 1,\n "game": }', "damaged at line 2, column 10"),
        (json.dumps(FLUT).encode()[9:], "damaged at line 1"),
        (json.dumps(FLUT).encode()[:50] + bytes(4000), "cut off"),
        ((json.dumps(FLUT) + "\n").encode() * 2, "follows the end of the game, at line 2"),
        (b"Dear Ada, here is our game.", "not a game file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a game file"),
        (b"[" * 50_000, "nests too deeply"),
        (b"9" * 5000, "too long a number"),
        (b" " * (MAX_BYTES + 1), "bytes at most"),
    ],
    ids=[
        "empty",
        "zeros",
        "damaged",
        "headless",
        "crashed",
        "two",
        "letter",
        "picture",
        "deep",
        "long",
        "large",
    ],
)
def test_text_that_is_no_record_is_refused_with_the_cause(data, cause):
    with pytest.raises(BadRecord, match=cause):
        Record.loads(data)


@pytest.mark.parametrize(
    ("encoding", "escaped", "quote"),
    [("utf-8", True, '"'), ("utf-8", False, '"'), ("utf-16", False, '"'), ("cp1252", False, "”")],
)
def test_a_record_that_is_cut_off_anywhere_says_so(encoding, escaped, quote):
    record = FLUT | {"players": ["Zoë", "Bo"], "note": [None, -1.5e-9]}
    data = json.dumps(record, ensure_ascii=escaped, indent=1).replace('"', quote).encode(encoding)
    for length in range(4, len(data)):
        with pytest.raises(BadRecord, match="cut off"):
            Record.loads(data[:length])


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)


@settings(max_examples=400)
@given(st.sampled_from([FLUT, DAILY, CONFLUX | {"moves": [PICK]}]), st.data(), anything)
def test_any_value_in_any_place_gives_a_result_or_a_printable_refusal(sample, data, value):
    record = json.loads(json.dumps(sample))
    part = data.draw(st.sampled_from([record, record["moves"][0]]))
    part[data.draw(st.sampled_from([*part, "layout", "solve_seconds"]))] = value
    try:
        answer = Record.from_json(record).replay().result()
    except Refusal as refusal:
        answer = refusal.as_json()
    assert "over" in answer or answer["message"].isprintable()
