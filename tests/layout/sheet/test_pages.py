import csv
import io
from fractions import Fraction
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.conftest import Desk
from tests.support import paper
from tests.support.loading import CAR_WARS, EXAMPLES, ROOT
from tests.support.samples import ORDINARY

TITLES = {"kontes": "Kontes", "classic": "Classic", "unclevl": "UnclEvl"}
SPARE_AMMO = 3 * 20
HERON = """
    - {name: H, body: luxury, hc: 3, top_speed: 110, power_plant: sport, tires: PR, crew: [driver, gunner],
       armor: {front: 45, left: 40, right: 40, back: 40, top: 20, under: 15},
       weapons: "2 linked MGs front, RR in turret, OJ back", accessories: [spoiler]}
"""
# All that may be under 8 pt: the drawing's labels, and the footer.
LABELS = (
    "FRONT 50 LEFT 40 RIGHT 41 BACK 39 TOP 18 UNDER 12 FL FR BL BR tire guard 1 2 3 4 5 MG RR RL OJ",
    "Power plant component armor Driver Driver’s Gunner",
    "Rules: Kontes. Classic. UnclEvl. The tables are our reconstruction from Classic, not the author's own.",
    "Car Wars is a trademark of Steve Jackson Games. Free fan aid under its Online Policy; for resale. page",
)


def sheet(printer, roster, *options):
    printer.build(printer.write("a.yaml", roster), "--only", "sheets", *options)
    return paper.read("output/pack.pdf")


@pytest.fixture(scope="module")
def ordinary(pango, tmp_path_factory):
    """Its one page under Kontes."""
    folder = tmp_path_factory.mktemp("ordinary")
    roster = Desk().write(folder / "a.yaml", ORDINARY)
    Desk().build(roster, "--only", "sheets", "--out", folder / "output")
    (page,) = paper.read(folder / "output/pack.pdf")
    return page


def rounded(chance):
    whole = int(Fraction(chance) * 100 + Fraction(1, 2))
    return (
        "<1"
        if whole == 0 < float(chance)
        else ">99"
        if whole == 100 > 100 * float(chance)
        else str(whole)
    )


@pytest.mark.parametrize("surface", ["", "off-road"])
@pytest.mark.parametrize("rules", CAR_WARS)
def test_the_printed_numbers_are_the_calculators(printer, rules, surface):
    """For a racer, so over all of its pages."""
    options = ("--rules", rules, *("--surface", surface) * bool(surface))
    pages = sheet(
        printer, "- {name: R, hc: 5, top_speed: 300, skill: 1, accessories: spoiler}", *options
    )
    printed = {speed: row for page in pages for speed, row in paper.driving_table(page).items()}
    assert list(printed) == list(range(5, 301, 5))
    checked = 0
    for row in csv.DictReader(io.StringIO(printer.run("table", "a.yaml", *options).stdout)):
        speed, difficulty = int(row["speed"]), int(row["difficulty"])
        is_spared = row["cause"] == "hazard" and bool(surface)
        status = 5 + (speed > 60) - difficulty - (4 - is_spared) * bool(surface)
        heading = f"D{difficulty - is_spared}" if rules == "kontes" else str(max(status, -6))
        if (cell := printed[speed].get(heading.replace("-", "−"))) is None:
            continue
        checked += 1
        words = [word.replace("−", "-") for word in cell]
        if not words:
            assert int(row["target"] or 2) <= 2 and float(row["keep"]) > 0.97, row
        elif words == ["fail"]:
            assert (row["target"], float(row["keep"])) == ("", 0), row
        elif len(words) == 2 and words[1][-1] == "%":
            assert words == [row["target"], rounded(row["keep"]) + "%"], row
        else:  # With a change to the roll in place of its chance.
            assert words[0] == row["target"] and float(row["keep"]) < 0.03, row
    assert checked >= 2 * 7 * 60
    assert f"Surface: {surface}" in pages[-1].text or not surface
    assert "R, continued" in pages[1].text


def test_the_rest_of_a_row_and_the_easy_region(ordinary):
    row = paper.driving_table(ordinary)[65]
    assert row["inches"] == ["2", "1", "1½", "1", "1"]
    assert (row["D3"], row["D4"]) == ([], ["3", "97%"])
    assert ordinary.text.count("Only double 1 fails") == 1


@pytest.mark.parametrize("size", ["letter", "a4"])
@pytest.mark.parametrize("rules", CAR_WARS)
def test_an_ordinary_car_takes_one_page(printer, rules, size):
    (page,) = sheet(printer, ORDINARY, "--rules", rules, "--paper", size)
    assert (round(page.width), round(page.height)) == {"letter": (216, 279), "a4": (210, 297)}[size]
    paper.assert_well_set([page], TITLES[rules])
    for text in ("Steve Jackson Games", "Keep off the grass.", "Fire extinguisher", "4 at 65+"):
        assert text in page.text
    is_small = {word.text for word in page.words if word.size < 8}
    assert is_small <= {word for label in LABELS for word in label.split()}


def test_an_ordinary_car_takes_few_words(ordinary):
    assert len([word for word in ordinary.words if any(map(str.isalnum, word.text))]) <= 870


def test_boxes_equal_points_and_sit_where_the_part_does(ordinary):
    armor, tires, guards = [50, 40, 41, 39, 18, 12], [12] * 4, [7, 7]
    plant, crew, weapons, ammo = [10, 8], [3, 3, 3], [3, 3, 4, 2, 3], [20, 20, 10, 10, 25]
    assert len(ordinary.boxes) == sum(armor + tires + guards + plant + crew + weapons + ammo)
    front, back, left, right = (
        ordinary.boxes_under(*label)
        for label in (("FRONT", "50"), ("BACK", "39"), ("LEFT", "40"), ("RIGHT", "41"))
    )
    gun, oil = ordinary.boxes_under("1", "MG"), ordinary.boxes_under("5", "OJ")
    assert [len(group) for group in (front, back, left, right, gun, oil)] == [50, 39, 40, 41, 3, 3]
    assert front[0][1] < gun[0][1] < oil[0][1] < back[0][1]
    assert left[-1][0] < gun[0][0] < right[0][0]


def test_composite_and_ten_sided_armor(printer):
    (page,) = sheet(
        printer,
        "- {name: A, hc: 1, armor: {front: [8, 6], LF: 11, LB: 12, RF: 13, RB: 14, TF: 4, TB: 5}}",
    )
    labels = ["FRONT 8 metal", "6 plastic", "TOP FRONT 4", "TOP BACK 5"]
    assert [len(page.boxes_under(*label.split())) for label in labels] == [8, 6, 4, 5]
    assert len(page.boxes) == 8 + 6 + 11 + 12 + 13 + 14 + 4 + 5 + 3 + SPARE_AMMO


def test_each_firer_has_a_grid(ordinary):
    row = [word.text for word in ordinary.line(ordinary.find("30–35")[0])][:10]
    assert " ".join(row) == "30–35 60–75 3 7 8 9 1 5 6 7"


def test_a_name_and_hc_give_a_sheet_that_admits_its_blanks(printer):
    (page,) = sheet(printer, "- {name: A, hc: 3}")
    assert max(paper.driving_table(page)) == 100
    assert "No top speed was given" in page.text
    assert "skill 0 (none given)" in page.text
    assert len(page.boxes) == 3 + SPARE_AMMO


def test_a_campaign_carries_over(printer):
    worn = ORDINARY.replace("gunner: 1}", "gunner: 1, reflex: 1}")
    pages = sheet(
        printer,
        worn
        + "      damage: {front: 12, driver: 1}\n      ammo_spent: {RR: 4}\n      hc_loss: 2\n",
        "--rules",
        "classic",
    )
    assert sum(page.crossed_boxes() for page in pages) == 17
    assert "Start at your best status, 2 (3 from 65 mph)." in pages[0].text


@pytest.mark.parametrize("rules", CAR_WARS)
def test_the_example_pack(printer, rules):
    printer.build("--rules", rules)
    pages = paper.read("output/pack.pdf")
    paper.assert_well_set(pages, TITLES[rules])
    assert all(("reconstruction" in page.text) == (rules == "unclevl") for page in pages)
    assert [len(PdfReader(path).pages) for path in Path("output/sheets").iterdir()] == [1] * 6


@pytest.mark.parametrize(
    ("rules", "options"),
    [("kontes", ()), ("classic", ("--surface", "ice", "--paper", "a4")), ("unclevl", ())],
)
def test_the_emptiest_and_the_fullest(printer, rules, options):
    printer.build(
        ROOT / "tests/support/extremes.yaml", "--rules", rules, "--only", "sheets", *options
    )
    sheets = {path.name: paper.read(path) for path in Path("output/sheets").iterdir()}
    assert sum(map(len, sheets.values())) == len(PdfReader("output/pack.pdf").pages)
    for pages in sheets.values():
        paper.assert_well_set(pages, TITLES[rules])
    (bus,) = (pages for name, pages in sheets.items() if name.startswith("www"))
    armor = 700 * 2 + 390 * 2 + 300 * 2 + 99 * 4
    wheels, crew = 18 * 40 + 10 * 10 + 4 * 10, 37 * 3 + 3 * 3 + 20
    weapons = 8 * (5 + 4 + 150 + 10) + 6 * (4 + 10) + 30 + 500
    assert sum(len(page.boxes) for page in bus) == armor + wheels + 32 + 8 + crew + weapons
    assert all(", continued" in page.text for page in bus[1:])
    assert any("so the referee rules on it" in page.text for page in bus)


def test_wording_follows_a_house_rule(printer):
    printer.build(printer.write("a.yaml", ORDINARY), "--rules", EXAMPLES / "harsh-3d6.yaml")
    pages = paper.read("output/pack.pdf")
    paper.assert_well_set(pages, "Harsh 3d6 (house rule on Kontes)")
    assert "Roll 3 dice. The bold number or more" in pages[0].text
    assert "A roll of 3 or 4 fails. A roll of 18 never fails." in pages[0].text
    assert "Only a roll of 3 or 4 fails" in pages[0].text
    assert not any("Roll 2 dice. The bold" in page.text for page in pages)


def test_each_hull_has_a_drawing(printer):
    rig = """
        - {name: Rig, body: longnose, hc: 1, top_speed: 90, armor: {front: 41},
           trailer: {type: 40' van, armor: {front: 17}, weapons: VMG in turret}}
    """
    front, back = sheet(printer, rig)
    paper.assert_well_set([front, back], "Kontes")
    tractor, trailer = front.boxes_under("FRONT", "41"), back.boxes_under("FRONT", "17")
    assert (len(tractor), len(trailer)) == (41, 17)
    assert "A shot at the turret hits the top armor" in back.text


@pytest.mark.parametrize("layout", ["standard", "large"])
@pytest.mark.parametrize("rules", ["kontes", "classic"])
def test_blank_sheets(printer, rules, layout):
    printer.build("--blank", "--rules", rules, "--layout", layout)
    pages = paper.read("output/blank.pdf")
    paper.assert_well_set(pages, TITLES[rules])
    assert len(pages) == 2 or layout == "large"
    assert ("Write D1 under" in pages[0].text) == (rules == "kontes")


@pytest.mark.parametrize("rules", CAR_WARS)
def test_the_large_layout_is_the_same_sheet_at_11_points(printer, rules):
    options = ("--only", "sheets", "--rules", rules)
    tables = []
    for layout in ("standard", "large"):
        printer.build(printer.write("a.yaml", HERON), *options, "--layout", layout)
        pages = paper.read("output/pack.pdf")
        tables.append([(v, row["inches"], [*row.values()][-2]) for v, row in paper.driving_table(pages[0]).items()])  # fmt: skip
    paper.assert_well_set(pages, TITLES[rules])
    assert (len(pages), min(word.size for page in pages for word in page.words)) == (2, 11)
    assert tables[0] == tables[1] != []
