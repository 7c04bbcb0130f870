import json
from collections import Counter
from xml.etree import ElementTree

import pytest

import duelsheet

GARAGE = duelsheet.stock()
DIVISIONS = (5, 10, 15, 20, 30)


def planned(*vehicles, **options):
    return duelsheet.plan({"a.yaml": json.dumps({"vehicles": vehicles})}, **options)


@pytest.mark.parametrize("division", DIVISIONS)
def test_each_is_legal_near_its_price_and_on_one_page(division):
    own = [one for one in GARAGE if one.division == division]
    plan = planned(*({"stock": one.name} for one in own), division=division)
    assert plan.problems == []
    for one, audit, vehicle in zip(own, plan.audits, plan.roster["vehicles"], strict=True):
        assert (audit["faults"], audit["unpriced"], audit["cost"]) == ([], [], one.cost)
        assert 950 * division <= one.cost <= 1000 * division
        assert (vehicle["name"], vehicle["notes"]) == (one.name, one.tactics)
    sheets = plan.build(*(one.name for one in plan.contents if one.part == "sheets")).documents
    assert {sheet.title: sheet.pages for sheet in sheets} == {sheet.title: 1 for sheet in sheets}
    arms = [[(w["type"], w["mount"]) for w in v["weapons"]] for v in plan.roster["vehicles"]]
    styles = {(one.body, *weapons) for one, weapons in zip(own, arms, strict=True)}
    assert len(sheets) == len(styles) == len(own)


def test_what_the_garage_holds():
    kinds = Counter((one.unit.body.body_class, one.division) for one in GARAGE)
    assert {kinds["car", division] for division in DIVISIONS} == {6}
    assert {kind for kind, _ in kinds} == {"car", "cycle", "trike"}
    simple = [one.unit for one in GARAGE if one.simple]
    assert len(simple) == 4
    for unit in simple:
        assert len({(weapon.short_name, weapon.given.mount) for weapon in unit.weapons}) == 1
        assert (len(unit.crew), unit.gear, unit.vehicle.accessories) == (1, (), ())


def test_its_text_is_the_same_vehicle_and_its_picture_is_svg():
    pasted = duelsheet.plan({"a.txt": "\n\n".join(one.text for one in GARAGE)})
    named = planned(*({"stock": one.name} for one in GARAGE))
    assert (pasted.audits, pasted.problems) == (named.audits, [])
    assert [own["notes"] for own in pasted.roster["vehicles"]] == [one.tactics for one in GARAGE]
    pictures = {one.picture for one in GARAGE}
    assert len(pictures) == len(GARAGE)
    assert {ElementTree.fromstring(svg).tag for svg in pictures} == {
        "{http://www.w3.org/2000/svg}svg"
    }


def test_keys_beside_it_override_it_and_its_figures_follow():
    changed = {"Stock": "paper-route", "name": "Mine", "armor": {"top": 0}}
    plain, mine = planned({"stock": "Paper Route"}, changed).roster["vehicles"]
    saved = plain["armor"]["top"]
    assert (mine["name"], mine["armor"]) == ("Mine", plain["armor"] | {"top": 0})
    assert (plain["cost"] - mine["cost"], plain["weight"] - mine["weight"]) == (
        13 * saved,
        6 * saved,
    )


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ("stock: Lazy Susann", 'the stock garage has no "Lazy Susann"; did you mean "Lazy Susan"?'),
        ("stock: [Hat Pin, Doorbell]", "stock takes one name"),
        ("{stock: Hat Pin, design: 'Van, HC 2'}", "this vehicle has both `stock` and `design`"),
    ],
)
def test_a_mistake_is_located(desk, entry, problem):
    (line,) = desk.problems("check", desk.write("a.yaml", f"vehicles:\n  - {entry}"))
    assert line.startswith(f"a.yaml:2: {problem}")


def test_the_list(desk):
    listed = json.loads(desk.run("stock", "--json").stdout)
    assert [(one["name"], one["cost"]) for one in listed] == [(v.name, v.cost) for v in GARAGE]
    shown = desk.run("stock").stdout
    assert [one.name for one in GARAGE if one.name not in shown] == []


@pytest.mark.parametrize("division", [None, *DIVISIONS])
@pytest.mark.parametrize("players", [2, 5, 8])
def test_a_ready_game_has_a_vehicle_and_a_place_for_each(players, division):
    plan = duelsheet.plan({"a.yaml": duelsheet.ready_game(players, division)})
    sheets = [one for one in plan.contents if one.part == "sheets"]
    assert (plan.problems, len(sheets), plan.division) == ([], players, division or 5)
    assert plan.layout == ("standard" if division else "beginner")
    roomy = [one.cars for one in duelsheet.arenas() if one.cars >= players and not one.is_road]
    assert plan.arena.cars == min(roomy)
    allowed = {one.name for one in GARAGE if (one.division == division if division else one.simple)}
    names = {vehicle["name"] for vehicle in plan.roster["vehicles"]}
    assert names <= allowed
    assert len(names) == min(players, len(allowed))


def test_init_writes_a_game_that_builds_and_never_overwrites(desk):
    desk.run("init", "--players", 3)
    assert desk.run("build", "roster.yaml", "--format", "html").stderr == ""
    assert "already exists" in desk.problems("init", "--players", 4)[0]


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ("--players 9", '--players: "9" is past the limit; use 2 to 8'),
        ("--players 4 --division 12", "no Division 12; use 5, 10, 15, 20 or 30"),
        ("--division 10", "--players 4"),
    ],
)
def test_init_refuses_a_game_that_it_cannot_make(desk, tmp_path, options, problem):
    assert problem in " ".join(desk.run("init", *options.split(), code=2).stderr.split())
    assert list(tmp_path.iterdir()) == []
