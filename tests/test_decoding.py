import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tidehall.decoding import decoded


@pytest.mark.parametrize(
    "text", ["„Ein lieber Gruß“", "Œufs à la neige", "Škoda, ½ Preis", "Íñigo", "At the café"]
)
def test_a_few_words_in_windows_1252_are_not_taken_for_another_code_page(text):
    assert decoded(text.encode("cp1252")) == text


@given(st.text(st.characters(codec="utf-8")))
@example("+AGEAYgBj- ~{ab~}")
@example('<meta charset="cp1252"> Zoë')
@example("<meta charset=utf-16>")
@example("a" * 300_000 + "ë")
def test_json_in_utf_8_reads_exactly_whatever_it_says(name):
    text = json.dumps({"players": [name]}, ensure_ascii=False)
    assert decoded(text.encode()) == text
