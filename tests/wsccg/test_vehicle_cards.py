from fractions import Fraction
from itertools import pairwise

import pytest

from tests.support import paper
from tests.support.loading import EXAMPLES

RIG = "rules: wsccg\nvehicles:\n- {name: Rig, type: Ground, passengers: 2, pilot required: yes, tech: 2, c: 4, d: 5, speed: 2, hits: 5, protection: 3, size: 12, crushes: yes%s}"


def rows(page, left=0, right=73):
    words = [word for word in page.words if left < word.left < right]
    return [" ".join(w.text for w in page.line(word, 0.2) if w in words) for word in words]


def test_a_card_works_everything_out(press):
    press.build(press.write("a.yaml", RIG % f", special: {'three lines of text fit ' * 5}"))
    (page,) = paper.read("output/cards.pdf")
    chances = " ".join(f"{round(100 * Fraction(max(0, skill - 1), 6))}%" for skill in range(8))
    for line in (
        "Ground · pilot required · tech 2 · size 12",
        "Move 2 3 4 5 6 7 8 9",
        f"Sharp turn {chances}",
        "ram at D crush at D Ram 6 Crush 21",
        "1–2 2 hits; drive on",
        "16–17 3 hits; drive on",
        "5–6 20–21 No effect",
        "7 22 Not slowed, nobody hurt",
        "passengers take 1 hit if their D is under",
        "8–9 23–24 Slowed to 1 rank safe",
        "12+ 27+ Stopped, disabled 2",
    ):
        assert line in rows(page)


@pytest.mark.parametrize("size", ["letter", "a4"])
def test_nine_poker_cards_to_a_page(press, size):
    press.build("--rules", "wsccg", "--paper", size)
    (page,) = paper.read("output/cards.pdf")
    paper.assert_well_set([page], "WildStorms", width=190.5, height=266.7)
    assert {"Ground", "Water", "Air", "Space", "Special", "rules"} <= {
        word.text for word in page.words
    }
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


def test_the_biggest_vehicle_has_room_for_its_numbers(press):
    press.build(press.write("a.yaml", (RIG % "").replace("size: 12", "size: 200")))
    assert "5–6 208–209 No effect" in rows(paper.read("output/cards.pdf")[0])


def test_an_unknown_type(desk):
    problems = desk.problems("check", desk.write("a.yaml", (RIG % "").replace("Ground", "grond")))
    assert problems == ['a.yaml:3: type: "grond" is unknown; did you mean "ground"?']


def test_a_spreadsheet_and_a_house_rule(press):
    press.write("house.yaml", "extends: wsccg\nmovement: {turn_die: 10}")
    press.build(press.write("a.csv", "Name;Speed;C;Count\nBike;3;1;9"), "--rules", "house.yaml")
    first, second = paper.read("output/cards.pdf")
    assert "Sharp turn 0% 0% 10% 20% 30% 40% 50% 60%" in rows(first)
    assert "movement turn die: 10" in second.text


def test_check_shows_the_example(desk):
    assert "Tunnel Borer" in desk.run("check", EXAMPLES / "wsccg.yaml").stdout
