import re

import pytest

from scripts import catalogue
from tests.languages import bracketed, messages
from tests.serving import serve
from tidehall.conflux.deal import DECK, Deal
from tidehall.i18n.catalogues import Catalogues, wanted_in


def test_the_template_is_up_to_date():
    current = catalogue.written(catalogue.template(), omit_header=True)
    assert catalogue.TEMPLATE.read_bytes() == current, "run: make catalogue"


@pytest.mark.parametrize(
    "path", sorted(catalogue.TEMPLATE.parent.glob("*.po")), ids=lambda path: path.stem
)
def test_every_message_is_translated_with_the_same_placeholders(path):
    translated = Catalogues().best([path.stem]).messages
    for message in messages():
        first, last = (message, message) if isinstance(message, str) else message
        assert first in translated, f"{path.name} lacks: {first}"
        assert placeholders(translated[first][-1]) == placeholders(last), first
        assert all(placeholders(form) <= placeholders(last) for form in translated[first]), first


def placeholders(message):
    return set(re.findall(r"\{.*?\}", message))


def test_german_has_its_plurals_dates_and_numbers(ada, bo):
    german = Catalogues().best(["de_CH.UTF-8"])
    points = [german.ngettext("{n} point", "{n} points", n) for n in (0, 1, 2)]
    assert (points, german.number(1000)) == (["{n} Punkte", "{n} Punkt", "{n} Punkte"], "1.000")
    game = ada.fill(ada.open("flut", bo, pace="daily"), "a1")
    move, headers = {"action": "fill", "bucket": "a1"}, {"Accept-Language": "de"}
    refusal = ada.post(f"/games/{game['id']}/moves", json=move, headers=headers).json()
    assert refusal["message"] == "der nächste Zug ist am 06.01.2027 09:00 CET fällig"


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "de_DE@euro"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "de_DE"}, "de"),
        ({"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr:de"}, "de"),
        ({}, "en"),
    ],
)
def test_the_locale_chooses_the_language(environment, language):
    assert Catalogues().best(wanted_in(environment)).language == language


def test_every_message_in_the_client_is_a_literal_that_can_be_collected():
    for path in catalogue.CLIENT.rglob("*.js"):
        code = path.read_text(encoding="utf-8")
        calls = re.findall(r"(?<!function )\btn?\(", code)
        assert len(calls) == len(catalogue.MESSAGE_CALL.findall(code)), path


def test_a_refusal_comes_in_the_callers_language(tmp_path, clock):
    with serve(tmp_path, clock, catalogues=bracketed(tmp_path)) as served:

        def message(languages):
            headers = {"Accept-Language": languages}
            return served.client().get("/games/x", headers=headers).json()["message"]

        assert message("fr, de-AT;q=0.8, en;q=0.5") == "⟦there is no such game⟧"
        assert message("en-GB, de;q=0.8") == "there is no such game"


def test_a_language_brings_its_own_plural_rule(tmp_path):
    polish = bracketed(tmp_path, "pl").best(["pl"]).plural_forms
    assert [polish[n] for n in (1, 2, 5, 22, 112)] == [0, 1, 2, 1, 2]


@pytest.mark.parametrize("language", Catalogues().languages)
def test_the_lessons_board_spells_its_phrase_and_its_gaps_are_not_the_spaces(language):
    translate = Catalogues().best([language]).gettext
    written = "HA.PP..YB.|IR...T.H..|.D...A..Y.|T....OY...|..O.....U."
    phrase, layout = translate("Happy birthday to you"), translate(written).split("|")
    deal = Deal.given(phrase, DECK, 500, 0, layout)
    first, second = phrase.upper().split()[:2]
    assert re.search(r"\w +\w", deal.layout[0][4:]), "a gap shows in the squares that open"
    assert first[-1] + second[0] in deal.layout[0][4:], "two words touch there"
    assert len(deal.layout[0].replace(" ", "")) == len(first) + 1, "the second goes over the line"
