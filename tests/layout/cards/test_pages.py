import re

import pytest

from tests.support import paper
from tests.support.loading import EXAMPLES, ROOT

PAGES = [
    ["THE TURN", "MANEUVERS", "DROPPED WEAPONS"],
    ["HAZARDS AND SURFACES", "CONTROL", "CRASH"],
    ["SHOOTING", "DAMAGE", "FIRE", "COLLISIONS"],
]


def cards(printer, rules, *options):
    roster = printer.write("a.yaml", "- {name: A, hc: 3}")
    printer.build(roster, "--only", "cards", "--rules", rules, *options)
    pages = paper.read("output/cards.pdf")
    assert min(word.size for page in pages for word in page.words) >= 7
    return pages


def titles(page):
    firsts = {word.baseline: word for word in page.words if word.size == 13}
    lines = (page.line(word, 0.1) for word in firsts.values())
    return [" ".join(word.text for word in line if word.size == 13) for line in lines]


def cell(page, need, total):
    """Of the grid of results, where it is not merged with its neighbours."""
    corner = next(word for word in page.find("need") if word.bold)
    column = next(w for w in page.line(corner) if w.text == str(total) and w.left > corner.right)
    row = next(w for w in page.find(need) if abs(w.middle - corner.middle) < 1 and w.size > 8.9)
    in_cell = (
        word
        for word in page.words
        if -1 < word.baseline - row.baseline < 3 and abs(word.middle - column.middle) < 1
    )
    return [word.text for word in sorted(in_cell, key=lambda word: word.baseline)]


def assert_each_card_has_its_place(pages, name):
    paper.assert_well_set(pages, name)
    assert [titles(page) for page in pages] == PAGES
    text = " ".join(page.text for page in pages)
    # All but the control card, whose rules need not be the book's.
    assert text.count("book p.") == sum(map(len, PAGES)) - 1
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    notice = re.search(r"Car Wars is a trademark.*?Online\s+Policy\.", readme, re.DOTALL)[0]
    assert text.count(" ".join(notice.split())) == 1


def test_the_kontes_grid_needs_no_subtraction(printer):
    _, page, _ = pages = cards(printer, "kontes")
    assert_each_card_has_its_place(pages, "Kontes")
    assert [cell(page, "7", total) for total in (6, 3, 2)] == [
        ["Minor", "Minor"],
        ["Spin", "Minor+"],
        ["Flip", "Minor+"],
    ]
    assert cell(page, "≤2", 2) == ["Trivial", "Minor"]
    assert [w.text for w in page.line(page.find("295–300")[0], 0.1)][:3] == ["295–300", "−10", "+6"]


def test_the_classic_table_reads_down_from_its_statuses(printer):
    _, page, _ = pages = cards(printer, "classic", "--surface", "off-road")
    assert_each_card_has_its_place(pages, "Classic")
    headings = page.line(next(word for word in page.find("mph") if word.bold))
    under = {
        min(headings, key=lambda heading: abs(heading.middle - word.middle)).text: word.text
        for word in page.line(page.find("85–90")[0], 0.1)
        if word.bold
    }
    assert under == {
        "−1": "2",
        "−2": "3",
        "−3": "5",
        "−4": "5",
        "−5": "6",
        "−6": "XX",
        "crash": "−4",
    }


def test_unclevls_table_and_grid_share_a_page(printer):
    assert_each_card_has_its_place(cards(printer, "unclevl", "--paper", "a4"), "UnclEvl")


@pytest.mark.xfail(strict=True, reason="The drawn cards lack room for the rules’ whole sentences.")
def test_a_house_rule_is_told_with_no_further_page(printer):
    pages = cards(printer, EXAMPLES / "harsh-3d6.yaml", "--surface", "off-road")
    paper.assert_well_set(pages, "Harsh 3d6")
    assert len(pages) == 3
    (page,) = (page for page in pages if "HOUSE RULES" in titles(page))
    (was,) = page.find("2d6)")
    assert " ".join(word.text for word in page.line(was)) == "Dice for a control roll 3d6 (was 2d6)"


@pytest.mark.parametrize(
    "house",
    [
        "extends: kontes\ncontrol: {dice: 2d20, tie_fails: yes}",
        "extends: unclevl\ncontrol: {dice: 4d6, always_fails: 4, always_keeps: 24, table: {5+: {-6 or less: 9, 7: 5}}}",
        "extends: kontes\ncrash: {picked_by: crash_roll}\nshooting: {dice: 2d20}\nfire: {dice: 3d10}",
        "extends: classic\nreminders:"
        + "".join(f"\n  Rule {n}: {'Go slow. ' * 30}" for n in range(40)),
    ],
    ids=["2d20", "4d6 on a track", "other dice", "many reminders"],
)
def test_unusual_house_rules_still_set_well(printer, house):
    paper.assert_well_set(cards(printer, printer.write("odd.yaml", house)), "odd (house rule on")
