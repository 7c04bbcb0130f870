from bisect import bisect
from fractions import Fraction
from itertools import pairwise

import pytest
from bs4 import BeautifulSoup

from duelsheet import build
from tests.support import paper
from tests.support.loading import EXAMPLES

RIG = "rules: wsccg\nvehicles:\n- {name: Rig, type: Ground, passengers: 2, pilot required: yes, tech: 2, c: 4, d: 5, speed: 2, hits: 5, protection: 3, size: 12, crushes: yes%s}"


def rows(page):
    """The lines of the first card."""
    words = [word for word in page.words if word.left < 76 and word.baseline < 96]
    lines = {round(word.baseline): word for word in sorted(words, key=lambda w: w.baseline)}
    return [" ".join(w.text for w in page.line(one, 0.2) if w in words) for one in lines.values()]


def card(printer, roster):
    printer.build(printer.write("a.yaml", roster))
    (page,) = paper.read("output/cards.pdf")
    paper.assert_well_set([page], "WildStorms", width=190.5, height=266.7)
    return page


def test_a_card_works_everything_out(printer):
    page = card(printer, RIG % ", special: Very loud.")
    chances = " ".join(str(round(100 * Fraction(max(0, skill - 1), 6))) for skill in range(8))
    lines = rows(page)
    assert lines[1:7] == [
        "Ground · pilot required · tech 2 · size 12",
        "4 – 5 2 5 2 +3",
        "C R D speed hits passengers protection",
        "Pilot skill 0 1 2 3 4 5 6 7",
        "Move 2 3 4 5 6 7 8 9",
        f"Sharp turn % {chances}",
    ]
    assert "Very loud." in lines
    assert len(page.boxes) == 5
    assert {word.text for word in page.words if word.size < 8} == {"Rules:", "WildStorms"}


def test_each_result_has_its_targets_for_a_ram_and_a_crush():
    (cards,) = build({"a.yaml": RIG % ""}).documents
    table = BeautifulSoup(cards.body, "html.parser").select_one(".attacks")
    assert [
        [" ".join(cell.get_text(" ").split()) for cell in row("th") + row("td")]
        for row in table("tr")
    ] == [
        ["Ram 6", "Crush 21", "Find the target’s D.", "1 hit to passengers"],
        ["0", "", "2 hits; may attack adjacent enemy"],
        ["1–2", "", "2 hits; drive on"],
        ["3–4", "", "1 hit; drive on"],
        ["", "0–15", "3 hits, equipment destroyed; may attack adjacent enemy"],
        ["", "16–17", "3 hits; drive on"],
        ["", "18–19", "2 hits; drive on"],
        ["5–6", "20–21", "No effect"],
        ["7", "22", "Not slowed, nobody hurt"],
        ["8–9", "23–24", "Slowed to 1 rank", "none"],
        ["10–11", "25–26", "Stopped, take 1 hit", "D 0"],
        ["12+", "27+", "Stopped, disabled", "D 0–1"],
    ]
    assert cards.record["vehicles"][0]["results"][0]["rammed"] == [0, 0]


def test_the_longest_special_that_is_taken_stays_on_its_card(printer):
    def roster(count):
        return RIG % f", special: {'so many words ' * count}"

    most = bisect(range(99), False, key=lambda n: not build({"a.yaml": roster(n)}).documents) - 1
    page = card(printer, roster(most))
    assert len(page.find("many")) == most > 20
    assert max(word.baseline for word in page.find("many")) < page.find("Rules:")[0].top


@pytest.mark.parametrize(("hits", "boxes"), [("", 0), (", hits: 23", 23), (", hits: 999", 0)])
def test_hits_have_boxes_or_a_blank(printer, hits, boxes):
    page = card(printer, f"rules: wsccg\nvehicles: [{{name: Barge{hits}}}]")
    assert (
        len(page.boxes),
        rows(page).count("hits") + ("hits Rules: WildStorms" in rows(page)),
    ) == (boxes, 1)


@pytest.mark.parametrize("size", ["letter", "a4"])
def test_nine_poker_cards_to_a_page(printer, size):
    printer.build("--rules", "wsccg", "--paper", size)
    (page,) = paper.read("output/cards.pdf")
    paper.assert_well_set([page], "WildStorms", width=190.5, height=266.7)
    assert {"Ground", "Water", "Air", "Space", "Special", "rules"} <= {
        word.text for word in page.words
    }
    assert min(word.size for word in page.words) >= 7
    across = sorted(x for x, _, _, height in page.strokes if height > 260)
    down = sorted(y for _, y, width, _ in page.strokes if width > 190)
    for cuts, inches in ((across, 2.5), (down, 3.5)):
        assert [b - a for a, b in pairwise(cuts)] == pytest.approx([inches * 25.4] * 3, abs=0.05)


@pytest.mark.parametrize("command", ["check", "build"])
def test_text_that_cannot_fit_is_reported(desk, command):
    (problem,) = desk.problems(
        command, desk.write("a.yaml", RIG % f", special: {'very special ' * 40}")
    )
    assert problem.startswith('a.yaml:3: the text of "Rig" does not fit a card; shorten')


def test_the_biggest_vehicle_has_room_for_its_numbers(printer):
    assert "5–6 208–209 No effect" in rows(
        card(printer, (RIG % "").replace("size: 12", "size: 200"))
    )


def test_an_unknown_type(desk):
    problems = desk.problems("check", desk.write("a.yaml", (RIG % "").replace("Ground", "grond")))
    assert problems == ['a.yaml:3: type: "grond" is unknown; did you mean "ground"?']


def test_a_spreadsheet_and_a_house_rule(printer):
    printer.write("house.yaml", "extends: wsccg\nmovement: {turn_die: 10}")
    printer.build(printer.write("a.csv", "Name;Speed;C;Count\nBike;3;1;9"), "--rules", "house.yaml")
    first, second = paper.read("output/cards.pdf")
    assert "Sharp turn % 0 0 10 20 30 40 50 60" in rows(first)
    assert "Sides of the die for a sharp turn: 10 (was 6)" in second.text


def test_check_shows_the_example(desk):
    assert "Tunnel Borer" in desk.run("check", EXAMPLES / "wsccg.yaml").stdout
