from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.support import paper
from tests.support.loading import CAR_WARS, EXAMPLES, ROOT

LIGHT = "Medium cycle, medium cycle plant, 2 HD tires, cyclist, MG front, Armor: F10, B8, top speed 120, HC 2"
HEAVY = "Heavy cycle, large cycle plant, 2 PR tires, cyclist w/BA, MG front, SD back, 2 10-pt wheelguards, Armor: F20, B15, top speed 135, HC 3"
FAST = LIGHT.replace("120", "200")


def strip_numbers(page):
    return [
        word.text for word in page.words if word.size == pytest.approx(13) and word.text.isdigit()
    ]


@pytest.mark.parametrize("rules", CAR_WARS)
@pytest.mark.parametrize(
    ("design", "boxes"), [(LIGHT, 59), (HEAVY, 120), (FAST, 59)], ids=["light", "heavy", "fast"]
)
def test_twenty_cycles_from_three_sheets(press, rules, design, boxes):
    press.build(
        press.write("a.yaml", f"- {{name: Wasp, count: 20, design: '{design}'}}"), "--rules", rules
    )
    pages = paper.read("output/gm.pdf")
    assert len(pages) <= 3
    assert len(PdfReader("output/pack.pdf").pages) <= 8
    assert len(list(Path("output/sheets").iterdir())) == 1
    assert [number for page in pages for number in strip_numbers(page)] == [
        str(n) for n in range(1, 21)
    ]
    for index, page in enumerate(pages):
        # Whole strips, each with ten boxes for firing; the turn track has fifty.
        assert len(page.boxes) == len(strip_numbers(page)) * (boxes + 10) + 50 * (index == 0)
    assert ("status" in [word.text for word in pages[-1].words]) == (rules != "kontes")


def test_the_ladder_has_one_table_for_each_handling(press):
    roster = "- {name: A, hc: 4, top_speed: 80}\n- {name: B, hc: 3, count: 2}\n- {name: C, hc: 2, skill: 1}"
    press.build(press.write("a.yaml", roster), "--only", "gm")
    command, strips = paper.read("output/gm.pdf")
    speeds = sorted(
        (w for w in command.words if w.size == pytest.approx(9) and w.right < 22),
        key=lambda w: w.baseline,
    )
    assert [w.text for w in speeds] == [str(v) for v in range(100, 0, -5)]
    row = " ".join(word.text for word in command.line(speeds[4]))
    assert row == "80 2 1 2 1 2 11d 2 3 4 5 6 7 8 1 2 3 4 5 6 7 −1 −2"
    assert [w.text for w in strips.words if w.size == pytest.approx(13) and w.text.isalpha()] == [
        "B",
        "A",
        "A",
        "A",
    ]


@pytest.mark.parametrize("rules", CAR_WARS)
def test_many_tables_and_huge_strips_continue_cleanly(press, rules):
    many = press.write(
        "many.yaml",
        "".join(f"- {{name: V{hc}, hc: {hc}, top_speed: 150}}\n" for hc in range(-2, 10)),
    )
    extremes = (
        (ROOT / "tests/support/extremes.yaml")
        .read_text(encoding="utf-8")
        .replace("count: 120", "count: 2")
    )
    press.build(
        many, press.write("extremes.yaml", extremes), "--rules", rules, "--only", "gm,counters"
    )
    pages = paper.read("output/pack.pdf")
    paper.assert_well_set(pages, "")
    assert {number for page in pages for number in strip_numbers(page)} == {
        str(n) for n in range(1, 22)
    }


def outlines(path):
    """Sizes in inches."""
    shapes = (shape for page in paper.read(path) for shape in page.shapes)
    return [(round(s["width"] / 72, 2), round(s["height"] / 72, 2)) for s in shapes]


@pytest.mark.parametrize("scale", [1, 3])
def test_counters_are_true_to_size(press, scale):
    press.build(EXAMPLES / "convoy.yaml", "--only", "counters", "--scale", scale)
    sizes = outlines("output/counters.pdf")
    half = scale / 2
    assert [
        sizes.count(size) for size in ((half, 2.5 * scale), (half, scale), (half, half), (1, 0.08))
    ] == [1, 2, 20, 1]
    pages = paper.read("output/counters.pdf")
    paper.assert_well_set(pages, "Kontes")
    assert sorted(
        int(w.text) for page in pages for w in page.words if w.bold and w.text.isdigit()
    ) == list(range(1, 24))


def test_scale_leaves_the_tables_alone(press):
    press.build(press.write("a.yaml", "- {name: A, hc: 3}"))
    assert press.build("a.yaml", "--scale", 3).stdout.startswith("Wrote counters.pdf, pack.pdf in")


def test_a_counter_too_big_for_the_page(press):
    problems = press.problems(
        "build", press.write("a.yaml", "- {name: A, hc: 3, length: 4}"), "--scale", 3
    )
    assert problems == [
        'a.yaml:1: the counter of "A" is bigger than a page; use a smaller --scale or length'
    ]
    assert not Path("output").exists()


@pytest.mark.parametrize("rules", CAR_WARS)
def test_blank_sheets(press, rules):
    press.build("--blank", "--rules", rules, "--surface", "gravel")
    pages = paper.read("output/blank.pdf")
    assert len(pages) == 2
    paper.assert_well_set(pages, "")
    assert all("Surface: gravel" in page.text for page in pages)


def test_the_blank_sheets_slide_rule_gives_kontes_examples(press):
    press.build("--blank")
    page = paper.read("output/blank.pdf")[0]
    for rating, speed, target in (("3", "80", "7"), ("6", "100", "5")):
        heading = next(word for word in page.find(rating) if word.bold and word.size < 6.5)
        column = next(word for word in page.line(heading) if word.text == "D6")
        row = next(word for word in page.find(speed) if word.right < 22)
        assert [word.text for word in page.line(row) if abs(word.middle - column.middle) < 1] == [
            target
        ]
