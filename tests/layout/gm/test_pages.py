import random

import pytest

from tests.support import paper
from tests.support.loading import CAR_WARS, EXAMPLES, ROOT
from tests.support.rosters import plan_of

LIGHT = "Medium cycle, medium cycle plant, 2 HD tires, cyclist, MG front, Armor: F10, B8, top speed 120, HC 2"
HEAVY = "Heavy cycle, large cycle plant, 2 PR tires, cyclist w/BA, MG front, SD back, 2 10-pt wheelguards, Armor: F20, B15, top speed 135, HC 3"
# Ten for shots and one for fire.
RECORDS = 11
TURN_TRACK = 50


def gang(design):
    return f"- {{name: Wasp, count: 20, design: '{design}'}}"


def laid_out(text, rules="kontes", **options):
    (document,) = (d for d in plan_of(text, rules, **options).pack.documents if d.part == "gm")
    return document.page.pages


def strip_numbers(page):
    return [int(word.text) for word in page.words if word.size == 13 and word.text.isdigit()]


@pytest.mark.parametrize("rules", CAR_WARS)
@pytest.mark.parametrize("surface", [None, "off-road"])
@pytest.mark.parametrize(
    "design", [LIGHT, HEAVY, HEAVY.replace("135", "200")], ids=["light", "heavy", "fast"]
)
def test_twenty_cycles_take_three_pages(rules, surface, design):
    pages = laid_out(gang(design), rules, surface=surface)
    assert len(pages) <= 3
    assert min(page.spare for page in pages) >= -0.01


@pytest.mark.parametrize("rules", CAR_WARS)
def test_their_whole_pack_takes_ten_pages_at_most(rules):
    documents = plan_of(gang(HEAVY), rules).build().documents
    assert len(documents) == 4
    assert sum(document.pages for document in documents) <= 10


@pytest.mark.parametrize("rules", CAR_WARS)
def test_the_duel_has_a_command_page_and_a_page_of_strips(rules):
    duel = EXAMPLES.parent / "tests/released/version2/duel.yaml"  # None goes over 120 mph.
    command, strips = laid_out(duel.read_text(encoding="utf-8"), rules)
    names = [section.name for section in command.sections]
    assert names[:5] == ["command", "drive", "crash", "shoot", "collisions"]
    assert strips.sections[0].name == "strips"


@pytest.mark.parametrize(
    ("rules", "design", "boxes"),
    [("kontes", LIGHT, 59), ("unclevl", HEAVY, 120)],
    ids=["light", "heavy"],
)
def test_each_of_a_gang_has_a_whole_strip(printer, rules, design, boxes):
    printer.build(printer.write("a.yaml", gang(design)), "--rules", rules, "--only", "gm")
    pages = paper.read("output/gm.pdf")
    paper.assert_well_set(pages, "")
    assert len(pages) <= 3
    assert [number for page in pages for number in strip_numbers(page)] == list(range(1, 21))
    assert [len(page.boxes) for page in pages] == [
        len(strip_numbers(page)) * (boxes + RECORDS) + TURN_TRACK * (page is pages[0])
        for page in pages
    ]
    assert bool(pages[-1].find("status")) == (rules != "kontes")


def test_a_strips_letter_leads_to_its_numbers(printer):
    roster = "- {name: A, hc: 4, top_speed: 80}\n- {name: B, hc: 3, count: 2}\n- {name: C, hc: 2, skill: 1}"
    printer.build(printer.write("a.yaml", roster), "--only", "gm")
    pages = paper.read("output/gm.pdf")
    letters = [w for page in pages for w in page.words if w.size == 11 and w.right < 30]
    assert [word.text for word in letters] == ["B", "A", "A", "A"]
    command = pages[0]
    speeds = [w for w in command.words if w.size == 9 and w.right < 22 and w.text.isdigit()]
    speeds.sort(key=lambda word: word.baseline)
    assert [w.text for w in speeds[:21]] == [str(v) for v in range(100, -1, -5)]
    assert [w.text for w in command.line(speeds[4])][:8] == [
        "80",
        "2",
        "1",
        "2",
        "1",
        "2",
        "11d",
        "80",
    ]
    # Each table's cells for 65 to 80 mph are merged, and stand between 70 and 75.
    y = (speeds[5].baseline + speeds[6].baseline) / 2
    level = [w for w in command.words if w.size == 9 and abs(w.baseline - y) < 0.5]
    assert [w.text for w in sorted(level, key=lambda w: w.left)] == [*"345678", *"34567"]


@pytest.mark.parametrize(("rules", "surface"), [("kontes", "off-road"), ("unclevl", "ice")])
def test_many_tables_and_huge_strips_continue_cleanly(printer, rules, surface):
    many = "".join(
        f"- {{name: V{hc}, hc: {hc}, weight: {(hc + 3) * 3000}}}\n" for hc in range(-2, 10)
    )
    extremes = (ROOT / "tests/support/extremes.yaml").read_text(encoding="utf-8")
    files = (
        printer.write("a.yaml", many),
        printer.write("b.yaml", extremes.replace("count: 120", "count: 2")),
    )
    printer.build(*files, "--rules", rules, "--surface", surface, "--only", "gm")
    pages = paper.read("output/gm.pdf")
    paper.assert_well_set(pages, "")
    assert all(f"of {len(pages)}" in page.text for page in pages)
    assert {number for page in pages for number in strip_numbers(page)} == set(range(1, 22))


def test_pedestrians_alone_need_no_driving(printer):
    roster = "- {name: Guard, body: pedestrian, count: 4, body_armor: yes, weapons: [rifle, LAW]}"
    printer.build(printer.write("a.yaml", roster), "--only", "gm")
    (page,) = paper.read("output/gm.pdf")
    paper.assert_well_set([page], "Kontes")
    assert strip_numbers(page) == [1, 2, 3, 4]
    assert page.find("SHOOT") and not page.find("DRIVE")
    # Hit points, body armor, ammo, and a box for each turn's shot.
    assert len(page.boxes) == TURN_TRACK + 4 * (3 + 3 + 20 + 1 + 10)


def test_no_page_of_a_big_roster_overflows():
    chance = random.Random(3)
    roster = [
        {
            "name": f"Car {number}",
            "hc": chance.randint(0, 5),
            "skill": chance.randint(0, 10),
            "top_speed": chance.randrange(60, 305, 5),
            "weight": chance.randint(900, 80_000),
            "armor": {"front": chance.randint(0, 90)},
            "accessories": [chance.choice(["spoiler", "ramplate", "bumper spikes"])],
        }
        for number in range(240)
    ]
    pages = laid_out(repr(roster))
    assert min(page.spare for page in pages) >= -0.01
    assert sum(len(s.bands) for page in pages for s in page.sections if s.name == "strips") == 240
