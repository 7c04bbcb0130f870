import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from duelsheet.cli.commands import app
from duelsheet.roster.models import Armor, Vehicle, Weapon
from tests.support.loading import EXAMPLES
from tests.support.rosters import plan_of, roster_of


def car(desk, keys):
    return desk.vehicles("a.yaml", f"- {{name: A, hc: 3, {keys}}}")[0]


def test_forgiving_spellings(desk):
    typed = """
        Vehicles:
          - Name: A
            Handling Class: 3
            Body: Mid-Sized
            Top Speed: 120 mph
            Weight: 6,400 lbs
            Tires: PR
            Power Plant: Large
            Armour: {Front: 30, Rear: 8/6}
            Weapons:
              - {Type: Machine Guns, Mount: Rear, Count: 2, Linked: Yes}
            Notes:
    """
    clean = """
        vehicles:
          - {name: A, hc: 3, body: mid-sized, top_speed: 120, weight: 6400, tires: puncture-resistant,
             power_plant: large, armor: {front: 30, back: [8, 6]},
             weapons: [{type: MG, mount: back, count: 2, linked: true}]}
    """
    assert desk.vehicles("a.yaml", typed) == desk.vehicles("b.yaml", clean)


def test_what_is_not_given_is_not_guessed(desk):
    assert desk.vehicles("a.yaml", "name: A\nhc: 3") == [
        {"name": "A", "hc": 3, "crew": [{"role": "driver"}], "weapons": []}
    ]


@pytest.mark.parametrize(
    ("keys", "part", "dp"),
    [
        ("body: van, power_plant: large", "power_plant", 10),
        ("body: heavy cycle, power_plant: large", "power_plant", 4),
        ("body: trike, power_plant: super trike", "power_plant", 6),
        ("body: bus, power_plant: large", "power_plant", 26),
        ("body: truck, power_plant: large gas", "power_plant", 32),
        ("power_plant: 300 cid", "power_plant", 16),
        ("power_plant: {type: steam, dp: 7}", "power_plant", 7),
        ("gas_tank: duelling", "gas_tank", 8),
        ("tires: steelbelted PR radial", "tires", 10),
        ("tires: HD slicks", "tires", 7),
        ("body: bus, tires: steelbelted PR", "tires", 22),
        ("body: bus, tires: plasticore", "tires", 40),
        ("tires: {type: solid, dp: 11}", "tires", 11),
    ],
)
def test_damage_points(desk, keys, part, dp):
    assert car(desk, keys)[part]["dp"] == dp


def test_loads_magazines_and_home_made_weapons(desk):
    weapons = "[{type: RR, load: heat, magazines: 2}, {type: MG, load: jelly}, {type: Spud Gun, damage: 1d, dp: 1}]"
    numbers = [
        (w.get("to_hit"), w.get("damage"), w.get("shots"))
        for w in car(desk, f"weapons: {weapons}")["weapons"]
    ]
    assert numbers == [(7, "2d+2", 30), (7, None, 20), (None, "1d", None)]


def fitted(keys, rules="kontes"):
    (unit,) = roster_of(f"- {{name: A, hc: 3, {keys}}}", rules).units
    return unit


@pytest.mark.parametrize(
    ("weapon", "rules", "numbers"),
    [
        ("{type: RR, magazines: 2}", "kontes", (30, 6)),
        ("{type: RR, magazines: 2, dp: 4, shots: 25}", "kontes", (25, 4)),
        ("{type: RR, magazines: 2}", "extends: kontes\nloads_per_magazine: 2\ndp_per_magazine: 0", (50, 4)),
        ("{type: MFR}", "kontes", (1, 3)),
        ("{type: MFR, shots: 6}", "kontes", (1, 3)),
    ],
)  # fmt: skip
def test_shots_and_dp(weapon, rules, numbers):
    (weapon,) = fitted(f"weapons: {weapon}", rules).weapons
    assert (weapon.given.shots, weapon.given.dp) == numbers


@pytest.mark.parametrize(
    ("keys", "loads"),
    [
        ("loads: {HEAT: 3, HESH: 2}", [("HEAT", "2d+2", 3), ("HESH", "2d", 2)]),
        ("loads: {HEAT: 3, HESH: 2}, damage: 7d", [("HEAT", "7d", 3), ("HESH", "7d", 2)]),
        ("loads: {jelly: 3}, damage: 2d", [("jelly", "2d", 3)]),
        ("loads: {jelly: 3, heat: 1}", [("jelly", "None", 3), ("HEAT", "2d+2", 1)]),
        ("loads: {HEAT: 3}, shots: 8", [("HEAT", "2d+2", 3), ("standard", "2d", 5)]),
    ],
)
def test_what_is_given_beside_loads_is_kept(keys, loads):
    unit = fitted(f"weapons: {{type: RR, {keys}}}")
    shots = [part.points for part in unit.parts if part.kind == "ammo"]
    found = zip(unit.weapons[0].loads, shots, strict=True)
    assert [(load.name, str(load.damage), count) for load, count in found] == loads


def test_a_weapon_can_be_in_several_links_of_its_own_hull():
    unit = fitted(
        "weapons: [{type: MG, link: [Nose, all]}, {type: MG, link: [nose, ALL]}, {type: RR, link: All}],"
        "trailer: {weapons: [{type: RL, link: all}]}"
    )
    assert [weapon.links for weapon in unit.weapons] == [
        *[((1, 2), (1, 2, 3))] * 2,
        ((1, 2, 3),),
        (),
    ]


@pytest.mark.parametrize(
    ("keys", "boxes"),
    [
        ("body_armor: yes", 3),
        ("body_armor: improved", 6),
        ("accessories: [BA]", 3),
        ("accessories: [impact armor]", 6),
        ("crew: {role: driver, body_armor: yes, gear: IBA}", 6),
        ("crew: gunner, accessories: [IBA]", 0),
    ],
)
def test_body_armor(keys, boxes):
    assert sum(p.points for p in fitted(keys).parts if p.name == "driver body armor") == boxes


@pytest.mark.parametrize(
    ("keys", "hulls"),
    [
        ("body: van", [("van", (1, 0.5))]),
        ("body: 30' bus", [("bus", (2, 0.5))]),
        ("body: bus, length: 3", [("bus", (3, 0.5))]),
        ("body: cycle, sidecar: light", [("cycle", (0.5, 0.5)), ("sidecar", None)]),
        ("body: cabover, carrier: {type: 15' van}", [("cab", (2, 0.5)), ("carrier", None)]),
        ("body: longnose, trailer: yes", [("tractor", (4 / 3, 0.5)), ("semi-trailer", (8 / 3, 0.5))]),
        ("body: pickup, trailer: {}", [("pickup", (1, 0.5)), ("trailer", (1, 0.5))]),
        ("body: pickup, trailer: {type: 30-ft. flatbed}", [("pickup", (1, 0.5)), ("trailer", (2, 0.5))]),
    ],
)  # fmt: skip
def test_each_hull_has_its_shape_and_counter(keys, hulls):
    assert [(hull.shape, hull.counter) for hull in fitted(keys).hulls] == hulls


def test_each_part_belongs_to_a_hull():
    unit = fitted(
        "body: tractor, tires: solid, weapons: MG front, damage: {trailer back: 4, trailer gunner: 1, weapon 2: 2},"
        "trailer: {armor: {back: 9}, tires: PR, crew: gunner, weapons: RR back, accessories: TC}"
    )
    parts = [part for part in unit.parts if part.hull == "trailer" and part.kind != "ammo"]
    towed = {part.name: (part.points, part.crossed) for part in parts}
    assert [towed[name] for name in ("trailer back", "trailer gunner", "weapon 2")] == [
        (9, 4),
        (3, 1),
        (4, 2),
    ]
    assert [points for name, (points, _) in towed.items() if "tire" in name] == [18] * 8
    assert unit.crew[1].given.computer == "targeting computer"


def test_a_pedestrian_needs_no_hc_and_gets_no_sheet():
    roster = roster_of(
        "drivers: [{name: Ann}, {name: Bo}]\nvehicles:\n- {name: P, body: pedestrian, count: 2, "
        "body_armor: impact, weapons: [SMG, 2 grenades, {type: grenade launcher}], ammo_spent: {}}"
    )
    (unit,) = roster.units
    assert (roster.seats, unit.numbers, len(unit.drivers), unit.weapons) == ([], range(1, 3), 1, [])
    assert [(part.label, part.points) for part in unit.parts] == [
        ("Pedestrian", 3),
        ("Pedestrian BA", 6),
        ("submachine gun", 10),
        ("grenade", 2),
        ("grenade launcher", 5),
    ]


@pytest.mark.parametrize(
    ("keys", "drivers"),
    [
        ("copies: 2", ["Ann", "Bo"]),
        ("copies: 3", ["", "", ""]),
        ("copies: 3, driver: Bo", ["Bo"] * 3),
        ("copies: 3, driver: [Bo, Ann]", ["Bo", "Ann", ""]),
    ],
)
def test_each_copy_has_its_own_number_and_driver(keys, drivers):
    roster = roster_of(f"drivers: [Ann, Bo]\nvehicles: [{{name: A, hc: 3, {keys}}}]")
    assert [(unit.numbers[0], d.name) for unit, d in roster.seats] == list(enumerate(drivers, 1))


def test_more_drivers_than_copies():
    plan = plan_of("- {name: A, hc: 3, copies: 2, skill: 0, driver: [X, Y, Z]}")
    assert [problem.message for problem in plan.problems] == ["2 copies have 3 drivers"]


@pytest.mark.parametrize(
    ("accessories", "bonus"),
    [("[Spoiler, air dam]", 1), ("[cycle windshell]", 1), ("[fake spoiler]", None)],
)
def test_a_spoiler_counts_once(desk, accessories, bonus):
    assert car(desk, f"accessories: {accessories}").get("hc_bonus") == bonus


def test_a_misspelt_spoiler_is_pointed_out(desk):
    desk.write("a.yaml", "- {name: A, hc: 3, accessories: [spoilr]}")
    assert (
        '"spoilr" changes no number; did you mean "spoiler"?' in desk.run("check", "a.yaml").stderr
    )


def test_drivers(desk):
    roster = """
        drivers: [{name: Ann, skill: 2}, {name: Bo, skill: none}]
        vehicles:
          - {name: Everyone, hc: 3}
          - {name: One, hc: 3, driver: ann}
          - {name: Listed, hc: 3, driver: [Bo, Ann]}
          - {name: Inline, hc: 3, driver: Cy, skill: 4}
    """
    seats = [
        [(d["name"], d["skill"]) for d in v["driver"]] for v in desk.vehicles("a.yaml", roster)
    ]
    assert seats == [
        [("Ann", 2), ("Bo", "none")],
        [("Ann", 2)],
        [("Bo", "none"), ("Ann", 2)],
        [("Cy", 4)],
    ]


def test_keys_beside_a_design_override_it(desk):
    roster = "- {design: 'Old -- Van, MG front, Armor: F20, B10, HC 2, 5000 lbs.', Name: New, armor: {F: 5}, weapons: none}"
    (vehicle,) = desk.vehicles("a.yaml", roster)
    assert (vehicle["name"], vehicle["armor"], vehicle["weapons"], vehicle["weight"]) == (
        "New",
        {"front": 5, "back": 10},
        [],
        5000,
    )


def test_a_key_beside_a_design_drops_nothing_else(desk):
    (vehicle,) = desk.vehicles(
        "a.yaml", "- {design: 'Old -- Van, spoiler, HC 2', power_plant: large w/PC}"
    )
    assert (sorted(vehicle["accessories"]), vehicle["hc_bonus"]) == (
        ["platinum catalysts", "spoiler"],
        1,
    )


def test_all_problems_at_once(desk):
    roster = """
        drivers: [{name: Mara}]
        vehicels: []
        vehicles:
          - name: A
            top_sped: 100
            driver: Marra
            body: luxory
            weight: heavy
            weapons:
              - {type: machin gun}
              - {type: RR, mount: frunt}
    """
    assert desk.problems("check", desk.write("a.yaml", roster)) == [
        'a.yaml:2: unknown key "vehicels"; did you mean "vehicles"?',
        "a.yaml:4: hc is missing; add the handling class, such as HC 3",
        'a.yaml:5: unknown key "top_sped"; did you mean "top_speed"?',
        'a.yaml:6: unknown driver "Marra"; did you mean "Mara"?',
        'a.yaml:7: unknown body "luxory"; did you mean "luxury"?',
        """a.yaml:8: weight: "heavy" is not a number here; write digits, in the game's units""",
        'a.yaml:10: unknown weapon "machin gun"; did you mean "Machine Gun"?',
        'a.yaml:11: mount: "frunt" is unknown; did you mean "front"?',
    ]


WORN = "- {name: A, hc: 3, armor: {front: 9, back: [2, 3]}, tires: HD, weapons: 'MG front, 2 RLs back', "


def test_damage_names_parts_as_the_sheet_does(desk):
    desk.write(
        "a.yaml",
        WORN
        + "damage: {Front Armor: 4, back plastic: 1, tires: {FL: 2}, weapon 3: 1}, ammo_spent: {MG: 7}}",
    )
    summary = " ".join(desk.run("check", "a.yaml").stdout.split())
    for crossed in (
        "front: 9 (4",
        "back plastic: 3 (1",
        "front left tire: 6 (2",
        "weapon 3: 2 (1",
        "weapon 1: 20 (7",
    ):
        assert f"{crossed} crossed off)" in summary
    assert summary.count("crossed off") == 5


def test_damage_as_text_and_to_a_person_by_name(desk):
    desk.write("a.yaml", WORN + "crew: {role: gunner, name: Sue}, damage: 'front 4, Sue 2'}")
    assert "gunner: 3 (2 crossed off)" in " ".join(desk.run("check", "a.yaml").stdout.split())


@pytest.mark.parametrize(
    ("record", "problem"),
    [
        ("damage: {front: 10}", "front has only 9 boxes"),
        ("damage: {back: 1}", "say which: back metal or back plastic"),
        ("ammo_spent: {RL: 1}", "say which: weapon 2 or weapon 3"),
        ("damage: {frunt: 1}", 'did you mean "front"?'),
        ("damage: {left: 1}", "left has no points to cross off"),
        ("damage: {front: 1}, count: 2", "a gang cannot share damage"),
    ],
)
def test_damage_that_cannot_be_placed(desk, record, problem):
    assert problem in desk.problems("check", desk.write("a.yaml", WORN + record + "}"))[0]


@pytest.mark.parametrize("example", ["duel.yaml", "convoy.yaml", "garage.txt", "garage.csv"])
def test_the_json_is_itself_a_roster(desk, example):
    first = desk.run("check", "--json", EXAMPLES / example)
    assert first.stderr == ""
    assert desk.vehicles("again.json", first.stdout) == json.loads(first.stdout)["vehicles"]


KEYS = st.sampled_from(
    [*Vehicle.model_fields, *Weapon.model_fields, *Armor.model_fields, "design", "skill", "role"]
)
VALUES = st.recursive(
    st.sampled_from(
        [
            "",
            "3",
            "MG",
            "front",
            "none",
            "yes",
            "large",
            "F10 B5",
            "2 MGs front",
            "Van, HC 2",
            "²",
            "-1",
        ]
    ),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(keys=st.dictionaries(KEYS, VALUES, max_size=6))
def test_any_shape_of_vehicle_is_read_or_refused_with_a_line(desk, keys):
    desk.write("a.yaml", json.dumps({"vehicles": [{"name": "A", "hc": "3"} | keys]}))
    result = CliRunner().invoke(app, ["check", "a.yaml"], catch_exceptions=False)
    assert result.exit_code in (0, 2)
    assert all(line.startswith("a.yaml:1: ") for line in result.stderr.splitlines())
