import csv
import io
from fractions import Fraction
from pathlib import Path

import pytest
from pypdf import PdfReader

from duelsheet.api import plan
from tests.conftest import Desk
from tests.support import paper
from tests.support.loading import CAR_WARS, EXAMPLES, ROOT
from tests.support.samples import ORDINARY

TITLES = {"kontes": "Kontes", "classic": "Classic", "unclevl": "UnclEvl"}
SPARE_AMMO = 4 * 20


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
    assert list(printed) == list(range(0, 301, 5))
    checked = 0
    for row in csv.DictReader(io.StringIO(printer.run("table", "a.yaml", *options).stdout)):
        speed, difficulty, is_hazard = (
            int(row["speed"]),
            int(row["difficulty"]),
            row["cause"] == "hazard",
        )
        cells = printed[speed]
        status = 5 + (speed > 60) - difficulty - (3 + (not is_hazard)) * bool(surface)
        heading = str(status).replace("-", "−")
        if rules == "kontes":
            heading = "hazard " * (is_hazard and bool(surface)) + f"D{difficulty}"
        elif status >= -6 and heading not in cells:
            heading = next(name for name in cells if name.startswith("≥"))
        if heading not in cells:
            continue
        words = [word.replace("−", "-") for word in cells[heading]]
        checked += 1
        if words[:1] in ([], ["to"], ["safe"]) or (words[0].startswith("≤")):
            assert int(row["target"] or 2) <= 2 and float(row["keep"]) > 0.97, row
            continue
        assert words[0] == (row["target"] or "XX"), row
        if chances := [word for word in words if word.endswith("%")]:
            assert chances == [rounded(row["keep"]) + "%"], row
        if not is_hazard and float(row["wreck"]) and len(cells) < 16:
            assert rounded(row["wreck"]) in words[1:], row
    assert checked >= 7 * 60
    assert f"Surface: {surface}" in pages[-1].text or not surface
    assert "R, continued" in pages[1].text


def test_the_rest_of_a_row_and_the_easy_region(ordinary):
    table = paper.driving_table(ordinary)
    assert [table[65][f"phase {n}"] for n in range(1, 6)] == [["2"], ["1"], ["1½"], ["1"], ["1"]]
    assert (table[65]["ram"], table[65]["crash"]) == (["8d"], ["−2"])
    assert (table[65]["D3"], table[65]["D4"]) == ([], ["3", "97%"])
    assert ordinary.text.count("Only a natural 2 fails") == 1
    targets = [w for w in ordinary.words if w.size == 9 and 45 < w.left < 120 and w.baseline < 130]
    assert 15 < len(targets) < 30
    assert min(int(word.text) for word in targets if word.text[-1].isdigit()) == 2


@pytest.mark.parametrize("size", ["letter", "a4"])
@pytest.mark.parametrize("rules", CAR_WARS)
def test_an_ordinary_car_takes_one_page(printer, rules, size):
    (page,) = sheet(printer, ORDINARY, "--rules", rules, "--paper", size)
    assert (round(page.width), round(page.height)) == {"letter": (216, 279), "a4": (210, 297)}[size]
    paper.assert_well_set([page], TITLES[rules])
    for text in (
        "Steve Jackson Games",
        "Keep off the grass.",
        "Fire extinguisher",
        "1d to each tire once",
        "65+: 4",
    ):
        assert text in page.text


def test_an_ordinary_car_takes_few_words(ordinary):
    assert len(ordinary.words) <= 1100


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


def test_each_firers_numbers_stand_once_beside_the_weapons_that_share_them(ordinary):
    def beside(*weapon):
        index = [word.text for word in ordinary.words].index(weapon[0])
        return " ".join(
            word.text for word in ordinary.line(ordinary.words[index], 1) if word.size == 9
        )

    _, second = sorted(ordinary.find("Machine"), key=lambda word: word.baseline)
    middle = [word.text for word in ordinary.line(second, 1) if word.size == 9]
    assert " ".join(middle) == "2 6 7 8 9 10 0 4 5 6 7 8"
    assert (beside("Recoilless"), beside("Oil")) == ("", "")
    assert beside("Rocket") == "3 7 8 9 10 11 1 5 6 7 8 9"


def test_a_name_and_hc_give_a_sheet_that_admits_its_blanks(printer):
    (page,) = sheet(printer, "- {name: A, hc: 3}")
    assert max(paper.driving_table(page)) == 100
    assert "No top speed was given" in page.text
    assert "skill 0 (none given)" in page.text
    assert len(page.boxes) == 3 + SPARE_AMMO


def test_a_campaign_carries_over(printer):
    worn = ORDINARY.replace("gunner: 1}", "gunner: 1, reflex: 1}")
    (page,) = sheet(
        printer,
        worn
        + "      damage: {front: 12, driver: 1}\n      ammo_spent: {RR: 4}\n      hc_loss: 2\n",
        "--rules",
        "classic",
    )
    assert page.crossed_boxes() == 17
    assert "HC 3 as built, −2 lost, +1 reflexes." in page.text
    assert "65+: 3" in page.text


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
    assert "so the referee rules on it" in bus[0].text


def test_wording_follows_a_house_rule(printer):
    printer.build(printer.write("a.yaml", ORDINARY), "--rules", EXAMPLES / "harsh-3d6.yaml")
    pages = paper.read("output/pack.pdf")
    paper.assert_well_set(pages, "Harsh 3d6 (house rule on Kontes)")
    assert "Roll 3d6: the bold number or more" in pages[0].text
    assert "A natural 3 or 4 fails, 18 keeps it." in pages[0].text
    assert "Only a natural 3 or 4 fails" in pages[0].text
    assert not any("Roll 2d6: " in page.text for page in pages)


def test_each_hull_has_a_drawing(printer):
    rig = """
        - {name: Rig, body: longnose, hc: 1, top_speed: 90, armor: {front: 41},
           trailer: {type: 40' van, armor: {front: 17}, weapons: VMG in turret}}
    """
    front, back = sheet(printer, rig)
    paper.assert_well_set([front, back], "Kontes")
    assert "so the referee rules on it" in front.text
    tractor, trailer = back.boxes_under("FRONT", "41"), back.boxes_under("FRONT", "17")
    assert (len(tractor), len(trailer)) == (41, 17)
    assert tractor[-1][0] < back.width / 2 < trailer[0][0]


@pytest.mark.parametrize("layout", ["standard", "large"])
@pytest.mark.parametrize("rules", ["kontes", "classic"])
def test_blank_sheets(printer, rules, layout):
    printer.build("--blank", "--rules", rules, "--layout", layout)
    pages = paper.read("output/blank.pdf")
    paper.assert_well_set(pages, TITLES[rules])
    assert len(pages) == 2 or layout == "large"
    assert ("Write D1 under" in pages[0].text) == (rules == "kontes")


@pytest.mark.parametrize(("rules", "surface"), [("classic", "off-road"), ("unclevl", None)])
def test_a_sheet_that_fits_exactly_keeps_its_reminders(rules, surface):
    (blank,) = plan({}, rules=rules, surface=surface, blank=True).pack.documents
    for sheet in blank.page:
        assert dict(sheet.sections["equipment"].data)["Fire"].startswith("lit at turn’s end")
