import csv
import io
from fractions import Fraction
from pathlib import Path

import pytest

from tests.support import paper
from tests.support.loading import CAR_WARS, EXAMPLES, ROOT

TITLES = {"kontes": "Kontes", "classic": "Classic", "unclevl": "UnclEvl"}
ORDINARY = """
    - name: Ordinary
      body: luxury
      driver: {name: Ann, skill: 1, gunner: 1}
      hc: 3
      acceleration: 10
      top_speed: 120
      weight: 6400
      armor: {front: 50, left: 40, right: 41, back: 39, top: 18, under: 12}
      power_plant: large
      tires: solid
      wheelguards: {back: 7}
      component_armor: {power plant: 8}
      crew: [driver w/BA, {role: gunner, gunner: 2, computer: targeting computer}]
      weapons: 2 linked MGs front, RR in turret, RL left, OJ back
      accessories: [spoiler, fire extinguisher]
      notes: Keep off the grass.
"""


def sheet(press, roster, *options):
    press.build(press.write("a.yaml", roster), "--only", "sheets", *options)
    return paper.read("output/pack.pdf")


def rounded(chance):
    whole = int(Fraction(chance) * 100 + Fraction(1, 2))
    return (
        "<1"
        if whole == 0 < float(chance)
        else ">99"
        if whole == 100 > 100 * float(chance)
        else str(whole)
    )


@pytest.mark.parametrize("surface", [(), ("--surface", "oil")])
@pytest.mark.parametrize("rules", CAR_WARS)
def test_the_printed_numbers_are_the_calculators(press, rules, surface):
    """For a racer, so over both of its pages."""
    options = ("--rules", rules, *surface)
    pages = sheet(
        press, "- {name: R, hc: 3, top_speed: 300, skill: 1, accessories: spoiler}", *options
    )
    printed = {speed: row for page in pages for speed, row in paper.driving_table(page).items()}
    assert list(printed) == list(range(5, 301, 5))
    checked = 0
    for row in csv.DictReader(io.StringIO(press.run("table", "a.yaml", *options).stdout)):
        speed, difficulty = int(row["speed"]), int(row["difficulty"])
        status = 3 + (speed >= 60) - difficulty - 2 * bool(surface)
        if row["cause"] == "hazard" or (difficulty > 7 if rules == "kontes" else status < -6):
            continue
        cells = printed[speed]
        merged = next((name for name in cells if name.startswith("≥")), "")
        heading = f"D{difficulty}" if rules == "kontes" else str(status).replace("-", "−")
        need, *chances = (
            text.rstrip("%").replace("−", "-")
            for text in cells[heading if heading in cells else merged]
        )
        no_roll = "safe" if float(row["keep"]) else "XX"
        assert ("12" if rules == "unclevl" and need.startswith("-") else need) == (
            row["target"] or no_roll
        ), row
        expected = [rounded(row["keep"])] * bool(row["target"]) + [rounded(row["wreck"])] * bool(
            float(row["wreck"])
        )
        assert chances == expected, row
        checked += 1
    assert checked >= 7 * 60
    assert "Surface: oil" in pages[-1].text or not surface
    assert "R, continued" in pages[1].text


def test_the_rest_of_a_row_and_the_steady_speeds(press):
    (page,) = sheet(press, ORDINARY)
    row = paper.driving_table(page)[65]
    assert [row[f"phase {n}"][0] for n in range(1, 6)] == ["2", "1", "1½", "1", "1"]
    assert (row["ram"], row["crash"]) == (["8d"], ["−2"])
    steady = [
        word.text for word in page.line(page.find("(mph)")[0]) if word.bold and word.text.isdigit()
    ]
    assert steady[:7] == ["120", "120", "120", "110", "80", "40", "30"]


@pytest.mark.parametrize("size", ["letter", "a4"])
@pytest.mark.parametrize("rules", CAR_WARS)
def test_an_ordinary_car_takes_one_page(press, rules, size):
    (page,) = sheet(press, ORDINARY, "--rules", rules, "--paper", size)
    assert (round(page.width), round(page.height)) == {"letter": (216, 279), "a4": (210, 297)}[size]
    paper.assert_well_set([page], TITLES[rules])
    for text in (
        "Steve Jackson Games",
        "Keep off the grass.",
        "Fire extinguisher",
        "1d to each tire once",
        "60 mph: 4",
    ):
        assert text in page.text


def test_boxes_equal_points_and_sit_where_the_part_does(press):
    (page,) = sheet(press, ORDINARY)
    armor, tires, guards = [50, 40, 41, 39, 18, 12], [12] * 4, [7, 7]
    plant, crew, weapons, ammo, turns = (
        [10, 8],
        [3, 3, 3],
        [3, 3, 4, 2, 3],
        [20, 20, 10, 10, 25],
        [10, 10],
    )
    assert len(page.boxes) == sum(armor + tires + guards + plant + crew + weapons + ammo + turns)
    front, back, left, right = (
        page.boxes_under(*label)
        for label in (("FRONT", "50"), ("BACK", "39"), ("LEFT", "40"), ("RIGHT", "41"))
    )
    gun, oil = page.boxes_under("1", "MG"), page.boxes_under("5", "OJ")
    assert [len(group) for group in (front, back, left, right, gun, oil)] == [50, 39, 40, 41, 3, 3]
    assert front[0][1] < gun[0][1] < oil[0][1] < back[0][1]
    assert left[-1][0] < gun[0][0] < right[0][0]


def test_composite_and_ten_sided_armor(press):
    (page,) = sheet(
        press,
        "- {name: A, hc: 1, armor: {front: [8, 6], LF: 11, LB: 12, RF: 13, RB: 14, TF: 4, TB: 5}}",
    )
    labels = ["FRONT 8 metal", "FRONT 6 plastic", "TOP FRONT 4", "TOP BACK 5"]
    assert [len(page.boxes_under(*label.split())) for label in labels] == [8, 6, 4, 5]
    assert len(page.boxes) == 8 + 6 + 11 + 12 + 13 + 14 + 4 + 5 + 3 + 20


def to_hit(page, weapon):
    return [word.text for word in page.line(page.find(weapon)[0], 1) if word.size > 9.9]


@pytest.mark.parametrize(
    ("options", "needs"), [((), ["6", "4"]), (("--surface", "heavy rain"), ["9", "7"])]
)
def test_to_hit_counts_each_firers_skill_and_computer(press, options, needs):
    (page,) = sheet(press, ORDINARY, *options)
    assert (to_hit(page, "Recoilless"), to_hit(page, "Oil")) == (needs, ["–", "–"])


@pytest.mark.parametrize(
    ("served", "needs"), [("", [["7"], ["8"]]), (", computer_weapon: 2", [["7"], ["6"]])]
)
def test_a_single_weapon_computer_serves_one_weapon(press, served, needs):
    (page,) = sheet(
        press,
        f"- {{name: A, hc: 1, weapons: 'RR front, RL back', crew: {{role: driver, computer: HRSWC{served}}}}}",
    )
    assert [to_hit(page, "Recoilless"), to_hit(page, "Rocket")] == needs
    assert ("not yet counted" in page.text) == (not served)


def test_a_name_and_hc_give_a_sheet_that_admits_its_blanks(press):
    (page,) = sheet(press, "- {name: A, hc: 3}")
    assert max(paper.driving_table(page)) == 100
    assert "No top speed was given" in page.text
    assert "skill 0 (none given)" in page.text
    assert len(page.boxes) == 3 + 20


def test_a_campaign_carries_over(press):
    worn = ORDINARY.replace("gunner: 1}", "gunner: 1, reflex: 1}")
    (page,) = sheet(
        press,
        worn
        + "      damage: {front: 12, driver: 1}\n      ammo_spent: {RR: 4}\n      hc_loss: 2\n",
        "--rules",
        "classic",
    )
    assert page.crossed_boxes() == 17
    assert "HC is 3 as built, −2 lost, +1 reflexes." in page.text
    assert "60 mph: 3" in page.text


@pytest.mark.parametrize("rules", CAR_WARS)
def test_the_example_pack(press, rules):
    press.build("--rules", rules)
    pages = paper.read("output/pack.pdf")
    paper.assert_well_set(pages, TITLES[rules])
    assert all(("reconstruction" in page.text) == (rules == "unclevl") for page in pages)
    assert [len(paper.read(path)) for path in Path("output/sheets").iterdir()] == [1] * 6


@pytest.mark.parametrize(
    ("rules", "options"),
    [("kontes", ()), ("classic", ("--surface", "ice", "--paper", "a4")), ("unclevl", ())],
)
def test_the_emptiest_and_the_fullest(press, rules, options):
    press.build(
        ROOT / "tests/support/extremes.yaml", "--rules", rules, "--only", "sheets", *options
    )
    paper.assert_well_set(paper.read("output/pack.pdf"), TITLES[rules])
    bus = paper.read(next(Path("output/sheets").glob("www*")))
    armor = 700 * 2 + 390 * 2 + 300 * 2 + 99 * 4
    wheels, crew = 18 * 40 + 10 * 10 + 4 * 10, 37 * 3 + 3 * 3 + 20
    weapons = 8 * (5 + 150 + 10) + 6 * (4 + 10) + 30 + 500
    assert sum(len(page.boxes) for page in bus) == armor + wheels + 32 + 8 + crew + weapons + 20
    assert all(", continued" in page.text for page in bus[1:])
    assert "Crash Table 3" in bus[0].text


def test_wording_follows_a_house_rule(press):
    press.build(press.write("a.yaml", ORDINARY), "--rules", EXAMPLES / "harsh-3d6.yaml")
    pages = paper.read("output/pack.pdf")
    paper.assert_well_set(pages, "Harsh 3d6 (house rule on Kontes)")
    text = " ".join(page.text for page in pages)
    assert (
        text.count("Roll 3d6: ")
        == text.count("A natural 3 or 4 always fails. A natural 18 always keeps it.")
        == 3
    )
    assert "Roll 2d6: " not in text
    assert "Control dice: 3d6 (was 2d6)" in text
