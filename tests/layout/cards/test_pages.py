"""The lookup cards on paper."""

import re

import pytest

from tests.support import paper
from tests.support.loading import EXAMPLES, ROOT

UNWEIGHED = """
- {name: A, hc: 3, weapons: [MG turret, FT left, MD back, OJ back]}
- {name: B, hc: 2, weapons: [RL front, laser front, SD back]}
"""
LONG = "Slide, and go on sliding. " * 10


def cards(printer, roster, rules, *options):
    printer.build(roster, "--only", "cards", "--rules", rules, *options)
    pages = paper.read("output/cards.pdf")
    assert pages[-1].text.endswith(f"page {len(pages)} of {len(pages)}")
    return pages


def assert_the_crash_card_has_page_one(pages):
    assert "CRASH CARD" in pages[0].text
    assert "OTHER HAZARDS" in pages[0].text
    assert "THE TURN" in pages[1].text


@pytest.mark.parametrize(
    ("roster", "rules", "title"),
    [(EXAMPLES / "duel.yaml", "kontes", "Kontes"), (UNWEIGHED, "unclevl", "UnclEvl")],
    ids=["the example", "no weights"],
)
def test_a_dry_duel_takes_three_pages(printer, roster, rules, title):
    file = printer.write("a.yaml", roster) if isinstance(roster, str) else roster
    pages = cards(printer, file, rules)
    paper.assert_well_set(pages, title)
    assert len(pages) == 3
    assert_the_crash_card_has_page_one(pages)
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    notice = re.search(r"Car Wars is a trademark.*?Online\s+Policy\.", readme, re.DOTALL)[0]
    assert " ".join(page.text for page in pages).count(" ".join(notice.split())) == 1


@pytest.mark.parametrize(
    ("roster", "rules", "title"),
    [
        (EXAMPLES / "convoy.yaml", EXAMPLES / "harsh-3d6.yaml", "Harsh 3d6"),
        (ROOT / "tests/support/extremes.yaml", "classic", "Classic"),
    ],
    ids=["convoy", "extremes"],
)
def test_the_fullest_fights(printer, roster, rules, title):
    pages = cards(printer, roster, rules, "--surface", "off-road", "--paper", "a4")
    paper.assert_well_set(pages, title)
    assert_the_crash_card_has_page_one(pages)


@pytest.mark.parametrize(
    "house",
    [
        "extends: kontes\ncrash: {picked_by: crash_roll}\nshooting: {dice: 2d20}\nfire: {dice: 3d10}",
        "extends: unclevl\nreminders:"
        + "".join(f"\n  Rule {n}: {'Go slow. ' * 30}" for n in range(40))
        + "\nresults:"
        + "".join(
            f'\n  {size}_skid: {{effect: "{LONG}"}}' for size in ("trivial", "minor", "severe")
        ),
    ],
    ids=["other dice", "many words"],
)
def test_unusual_house_rules_still_set_well(printer, house):
    roster = printer.write("a.yaml", "- {name: A, hc: 3}")
    pages = cards(printer, roster, printer.write("odd.yaml", house))
    paper.assert_well_set(pages, "odd (house rule on")
