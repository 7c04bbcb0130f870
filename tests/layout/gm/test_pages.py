import random

import pytest

from duelsheet.layout.theme import PAGE_BREAK
from duelsheet.paging.markup import parse
from tests.support import paper
from tests.support.loading import CAR_WARS, EXAMPLES, ROOT
from tests.support.rosters import plan_of

LIGHT = "Medium cycle, medium cycle plant, 2 HD tires, cyclist, MG front, Armor: F10, B8, top speed 120, HC 2"
HEAVY = "Heavy cycle, large cycle plant, 2 PR tires, cyclist w/BA, MG front, SD back, 2 10-pt wheelguards, Armor: F20, B15, top speed 135, HC 3"
TURN_TRACK = 50


def gang(design):
    return f"- {{name: Wasp, count: 20, design: '{design}'}}"


def spare_room(text, rules="kontes", **options):
    """On each page."""
    (built,) = plan_of(text, rules, **options).build("gm").documents
    pager = built.templates.pager(built.document)
    return [pager.room - pager.height(*parse(p).elements) for p in built.body.split(PAGE_BREAK)]


def strip_numbers(pages):
    return [int(w.text) for page in pages for w in page.words if w.size == 11 and w.text.isdigit()]


@pytest.mark.parametrize("rules", CAR_WARS)
@pytest.mark.parametrize("surface", [None, "off-road"])
@pytest.mark.parametrize(
    "design", [LIGHT, HEAVY, HEAVY.replace("135", "200")], ids=["light", "heavy", "fast"]
)
def test_twenty_cycles_take_three_pages(rules, surface, design):
    spare = spare_room(gang(design), rules, surface=surface)
    assert len(spare) <= 3
    assert min(spare) >= -0.01


@pytest.mark.parametrize("rules", CAR_WARS)
def test_their_whole_pack_takes_ten_pages_at_most(rules):
    documents = plan_of(gang(HEAVY), rules).build().documents
    assert len(documents) == 4
    assert sum(document.pages for document in documents) <= 10


def test_each_of_a_gang_has_a_whole_row(printer):
    printer.build(printer.write("a.yaml", gang(HEAVY)), "--rules", "unclevl", "--only", "gm")
    pages = paper.read("output/gm.pdf")
    paper.assert_well_set(pages, "")
    assert len(pages) == 3
    assert strip_numbers(pages) == list(range(1, 21))
    assert [len(page.boxes) for page in pages] == [
        len(strip_numbers([page])) * 120 + TURN_TRACK * (page is pages[0]) for page in pages
    ]
    assert all(page.find("Status") and page.find("FRONT") for page in pages[1:])
    assert "The lookup cards have the turn" in " ".join(page.text for page in pages)


def test_the_convoy_has_every_box_and_every_rule(printer):
    printer.build(str(EXAMPLES / "convoy.yaml"), "--only", "gm")
    pages = paper.read("output/gm.pdf")
    paper.assert_well_set(pages, "Kontes")
    assert all(pages[0].find(title) for title in ("DRIVE", "SHOOT", "PHASE"))
    assert "lookup cards" not in " ".join(page.text for page in pages)
    units = plan_of((EXAMPLES / "convoy.yaml").read_text(encoding="utf-8")).understood.units
    points = sum((part.points or 0) * len(unit.numbers) for unit in units for part in unit.parts)
    assert sum(len(page.boxes) for page in pages) == points + TURN_TRACK
    assert sum(page.crossed_boxes() for page in pages) == 12 + 3 + 4


@pytest.mark.parametrize(("rules", "surface"), [("kontes", "off-road"), ("unclevl", "ice")])
def test_many_headings_and_huge_strips_continue_cleanly(printer, rules, surface):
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
    assert strip_numbers(pages) == list(range(1, 22))


def test_pedestrians_alone_need_no_driving(printer):
    roster = "- {name: Guard, body: pedestrian, count: 4, body_armor: yes, weapons: [rifle, LAW]}"
    printer.build(printer.write("a.yaml", roster), "--only", "gm")
    (page,) = paper.read("output/gm.pdf")
    paper.assert_well_set([page], "Kontes")
    assert strip_numbers([page]) == [1, 2, 3, 4]
    assert page.find("SHOOT") and not page.find("DRIVE")
    # Wounds, body armor and ammo.
    assert len(page.boxes) == TURN_TRACK + 4 * (3 + 3 + 20 + 1)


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
        for number in range(120)
    ]
    assert min(spare_room(repr(roster))) >= -0.01
