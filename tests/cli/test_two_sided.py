from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from duelsheet import api
from duelsheet.saving import one_roster
from tests.support.rosters import plan_of

ROSTER = """
two_sided: yes
vehicles:
  - {name: Alder, hc: 3, top_speed: 60}
  - {name: Birch, hc: 2, top_speed: 60, layout: beginner}
  - {name: Cedar, hc: 2, top_speed: 100, layout: large, weapons: MG front}
"""
ONE_CAR = "- {name: Alder, hc: 3, top_speed: 60}"
# The dealing cannot see a rule inside @media.
UNSEEN = "@media print { %s { break-after: page } }"


def whose(text):
    """Which document a page is of, from its heading or its footer."""
    if not text.strip():
        return ""
    own = (
        name
        for name in ("GM pages ·", "Lookup cards ·", "Crash card", "Table kit", "Blank")
        if name in text
    )
    return next(own, None) or next(name for name in ("Alder", "Birch", "Cedar") if name in text)


def in_html(html):
    return [whose(page.get_text()) for page in BeautifulSoup(html, "html.parser")("article")]


def in_pdf(path="output/pack.pdf"):
    return [whose(page.extract_text()) for page in PdfReader(path).pages]


def test_each_piece_of_paper_has_one_owner():
    result = plan_of(ROSTER).build()
    pages = {built.name: built.pages for built in result.documents}
    assert pages["sheets/cedar"] == 2
    assert in_html(result.html) == [
        *("Alder", "Crash card", "Birch", "Crash card", "Cedar", "Cedar"),
        *["Lookup cards ·", ""] * pages["cards"],
        *["GM pages ·"] * pages["gm"],
        *[""] * (pages["gm"] % 2),
        *["Table kit", ""] * pages["counters"],
    ]


def test_the_pdf_and_the_web_page_agree_and_store_one_back(printer):
    roster = printer.write("a.yaml", ROSTER)
    said = printer.build(roster, "--only", "sheets,counters").stdout
    assert "two-sided, flipped on the long edge, at 100%" in said
    pack, pages = PdfReader("output/pack.pdf"), in_pdf()
    backs = (pack.pages[index].raw_get("/Contents").idnum for index in (1, 3))
    assert len(set(backs)) == 1
    assert pack.viewer_preferences["/Duplex"] == "/DuplexFlipLongEdge"
    assert len({tuple(page.mediabox) for page in pack.pages}) == 1
    said = printer.build(roster, "--only", "sheets,counters", "--format", "html").stdout
    assert "two-sided" in said
    assert in_html(Path("output/pack.html").read_text(encoding="utf-8")) == pages


def test_the_option_overrides_the_roster_either_way(printer):
    roster = printer.write("a.yaml", f"two sided: yes\nvehicles:\n{ONE_CAR}")
    printer.build(roster, "--only", "sheets")
    assert in_pdf() == ["Alder", "Crash card"]
    assert "Nothing changed" in printer.build(roster, "--only", "sheets").stdout
    said = printer.build(roster, "--only", "sheets", "--single-sided").stdout
    assert ("single-sided" in said, in_pdf()) == (True, ["Alder"])
    assert not Path("output/back.pdf").exists()
    printer.build(printer.write("a.yaml", ONE_CAR), "--only", "counters", "--two-sided")
    assert in_pdf()[:2] == ["Table kit", ""]


def test_each_blank_has_a_back():
    result = api.build({}, blank=True, two_sided=True)
    assert in_html(result.html) == ["Blank", "Crash card"] * 2


@pytest.mark.parametrize(("more", "backs"), [("header", 0), ("header, header + .columns", 1)])
def test_pages_that_a_stylesheet_adds_are_counted_and_padded(printer, more, backs):
    printer.write("look/custom.css", UNSEEN % more)
    options = (printer.write("a.yaml", ONE_CAR), "--only", "sheets", "--templates", "look")
    for _ in ("rendered", "kept"):
        result = printer.run("build", *options, "--two-sided")
        assert f"alder.pdf: note: it came to {2 + backs} pages instead of 1" in result.stderr
    pages = [page.extract_text() for page in PdfReader("output/pack.pdf").pages]
    assert f": {len(pages)} pages" in result.stdout
    assert len(pages) == 2 + 2 * backs
    assert "Crash card" not in map(whose, pages)


def test_a_mistake_in_the_backs_template_is_a_problem():
    result = plan_of(ROSTER, templates={"back.html.j2": "{{ nothing }}"}).build("sheets/alder")
    assert [(one.file, one.severity) for one in result.problems] == [("back.html.j2", "error")]


@pytest.mark.parametrize("wanted", [True, False])
def test_it_is_saved(wanted):
    saved = one_roster({"a.yaml": ONE_CAR if wanted else ROSTER}, two_sided=wanted)
    assert plan_of(saved).two_sided is wanted
