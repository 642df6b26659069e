"""How the finale sets a phrase in lines. The module needs no page, so Node runs it."""

import json
import subprocess
from pathlib import Path

from tidehall.conflux.phrases import letters
from tidehall.phrases import built_in

MODULE = Path(__file__).parents[3] / "src/tidehall/web/static/js/conflux/phrase-layout.js"
PROGRAM = f"""
import {{ readFileSync }} from "node:fs";
import {{ fitsOnTiles, layOut }} from "{MODULE.as_uri()}";
const laidOut = ([phrase, cells]) => fitsOnTiles(phrase) && layOut(phrase, [...cells]);
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(laidOut)));
"""

LINES = {
    ("All hands on deck", "en"): ["ALL HANDS", "ON DECK"],
    ("Rock & roll isn't dead (yet)", "en"): ["ROCK AND", "ROLL ISN'T", "DEAD (YET)"],
    ("Süße Grüße & 1.000 Küsse!", "de"): ["SÜßE GRÜßE", "UND 1.000", "KÜSSE!"],
    ("C\u0327a va très bien, merci !", "en"): ["ÇA VA", "TRÈS BIEN,", "MERCI !"],
    ("ﬁve m² for €5™ 🇩🇪", "en"): ["FIVE M2", "FOR €5™ 🇩🇪"],
    ("Jack-in-the-box", "en"): ["JACK-IN-", "THE-BOX"],
    ("Geschwindigkeitsbegrenzung", "de"): ["GESCHWINDIG-", "KEITSBEGRENZUNG"],
    ("Тише едешь, дальше будешь", "en"): ["ТИШЕ ЕДЕШЬ,", "ДАЛЬШЕ", "БУДЕШЬ"],
    ("千里之行。始于足下", "en"): ["千里之行。", "始于足下"],
}


def laid_out(phrases):
    asked = [(phrase, letters(phrase, language)) for phrase, language in phrases]
    command = ["node", "--input-type=module", "--eval", PROGRAM]
    return json.loads(subprocess.check_output(command, input=json.dumps(asked).encode()))


def test_lines_keep_words_whole_with_their_marks():
    found = [
        ["".join(part["text"] for part in line) for line in layout["lines"]]
        for layout in laid_out(LINES)
    ]
    assert found == list(LINES.values())


def test_every_letter_comes_from_its_own_cell_and_the_phrase_fits_in_large_tiles():
    phrases = [(each, code) for code in built_in.LANGUAGES for each in built_in.phrases(code)]
    phrases += [*LINES, ("W" * 44, "en"), ("?! ".join("W" * 30), "en")]
    for (phrase, language), layout in zip(phrases, laid_out(phrases), strict=True):
        lines, tile = layout["lines"], layout["tile"]
        tiles = [(part["cell"], part["text"]) for line in lines for part in line if "cell" in part]
        assert tiles == list(enumerate(letters(phrase, language)))
        widest = max(sum(part["width"] for part in line) for line in lines)
        assert 4 < tile < 95 / widest, phrase


def test_writing_that_tiles_would_garble_gets_none():
    assert laid_out([("שלום לכל העולם", "en"), ("सत्यमेव जयते नानृतं", "en")]) == [False, False]
