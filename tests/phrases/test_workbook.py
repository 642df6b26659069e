"""Workbooks as other programs write them, and those that are made to be costly."""

import zipfile
from datetime import date, time

import pytest

from tests.phrases.files import read, reading, refusal, xlsx, zipped

FIRST = '<row r="1"><c r="A1" t="s"><v>0</v></c></row>'
POLAR_BEAR = "<si><t>Polar bear</t></si>"


def parts(rows=FIRST, strings=POLAR_BEAR, *, styles="", sheets=1, before="", after=""):
    def links(**targets):
        each = '<Relationship Id="{0}" Type="kinds/{0}" Target="{1}"/>'
        return f"<Relationships>{''.join(each.format(*e) for e in targets.items())}</Relationships>"

    listed = "".join(f'<sheet name="S{n}" r:id="worksheet"/>' for n in range(sheets))
    return {
        "_rels/.rels": links(officeDocument="xl/book.xml"),
        "xl/_rels/book.xml.rels": links(worksheet="/xl/1.xml", sharedStrings="S.xml", styles="y"),
        "xl/book.xml": f"<workbook><sheets>{listed}</sheets></workbook>",
        "xl/1.xml": f"{before}<worksheet><sheetData>{rows}</sheetData>{after}</worksheet>",
        "xl/s.xml": f"<sst>{strings}</sst>",
        "xl/y": f"<styleSheet>{styles}</styleSheet>",
    }


SAME = {
    "a bold empty cell in the last row": parts(
        FIRST + '<row r="1048576"><c r="XFD1048576" s="1"/></row>'
    ),
    "runs and a hint at the sound": parts(
        strings="<si><r><t>Polar </t></r><r><rPr><b/></rPr><t>bear</t></r><rPh><t>x</t></rPh></si>"
    ),
    "an escaped line end": parts(strings="<si><t>Polar_x000D_\nbear</t></si>"),
    "inline text without places": parts(
        '<x:row><x:c/><x:c t="inlineStr"><x:is><x:t>Polar bear</x:t></x:is></x:c></x:row>'
    ),
    "a formula's result": parts('<row><c t="str"><f>B1&amp;C1</f><v>Polar bear</v></c></row>'),
    "a rule for a million cells": parts(after=f'<dataValidation sqref="{"A1 " * 10**6}"/>'),
}


@pytest.mark.parametrize("name", SAME)
def test_a_cell_reads_the_same_however_it_was_written(name):
    assert read(zipped(SAME[name])) == [("Polar bear", "")]


def test_dates_and_numbers_read_as_they_show():
    values = [date(2027, 1, 5), time(8, 30), 0.1 + 0.2, 7, True]
    rows = [(f"Phrase number {n}", each) for n, each in enumerate(values)]
    categories = [category for _, category in read(xlsx([("phrase", "category"), *rows]))]
    assert categories == ["2027-01-05", "08:30:00", "0.3", "7", "True"]


def test_a_long_string_is_cut_before_it_fills_many_cells():
    row = "<row>" + '<c t="s"><v>0</v></c>' * 64 + "</row>"
    data = zipped(parts(row, f"<si><t>{'a' * 3_000_000}</t></si>"), zipfile.ZIP_STORED)
    ((entry, fault),) = reading(data).problems
    assert (len(entry.phrase), fault.code) == (240, "too_long")


TOO_MUCH, DAMAGED = "100 times its size", "damaged"
COSTLY = {
    "one long string": (TOO_MUCH, lambda: parts(strings=f"<si><t>{'a' * 3_000_000}</t></si>")),
    "empty strings": (TOO_MUCH, lambda: parts(strings="<si/>" * 200_000)),
    "styles": (TOO_MUCH, lambda: parts(styles="<xf/>" * 200_000)),
    "rows that are all alike": (TOO_MUCH, lambda: parts("<row><c><v>1</v></c></row>" * 2000)),
    "one part for every sheet": (TOO_MUCH, lambda: parts(FIRST * 100, sheets=100)),
    "sheets": ("100 sheets", lambda: parts(sheets=101)),
    "entities": (DAMAGED, lambda: parts(before='<!DOCTYPE a [<!ENTITY a "b">]>')),
    "nesting": (DAMAGED, lambda: parts("<a>" * 50 + "</a>" * 50)),
    "a long tag": (DAMAGED, lambda: parts(f'<row a="{"a" * 80_000}"/>')),
    "a missing string": (DAMAGED, lambda: parts(strings="")),
}


@pytest.mark.parametrize("name", COSTLY)
def test_a_small_workbook_that_would_cost_much_is_refused(name):
    cause, make = COSTLY[name]
    assert cause in refusal(zipped(make()))


def test_only_what_unpacks_a_little_at_a_time_is_read():
    assert DAMAGED in refusal(zipped(parts(), zipfile.ZIP_BZIP2))
