import re

from scripts import catalogue
from tests.languages import bracketed
from tests.serving import serve


def test_the_template_is_up_to_date():
    current = catalogue.written(catalogue.template(), omit_header=True)
    assert catalogue.TEMPLATE.read_bytes() == current, "run: make catalogue"


def test_every_message_in_the_client_is_a_literal_that_can_be_collected():
    for path in catalogue.CLIENT.rglob("*.js"):
        code = path.read_text(encoding="utf-8")
        calls = re.findall(r"(?<!function )\btn?\(", code)
        assert len(calls) == len(catalogue.CLIENT_CALL.findall(code)), path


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
