"""Shots and collisions, counted again from the rulebook's statements."""

import json
import math
from fractions import Fraction
from itertools import product

import pytest
from icepool import d6

from duelsheet.odds.collisions import collide, ram_dice, ram_multiplier, share_kept
from duelsheet.odds.gunnery import Gunnery, hit_chance, range_modifier, speed_modifier
from tests.support.loading import ruleset
from tests.support.rosters import roster_of

MULTIPLIERS = [Fraction(1, 3), Fraction(2, 3), *map(Fraction, range(1, 21))]
# The Temporary Speed Table, in quarters kept: a row for each own multiplier, against each other's.
KEPT = """
2111000000000000000000 3221110000000000000000 3221111110000000000000 3332211111111110000000
4332221111111111111111 4333222211111111111111 4433322222111111111111 4433322222211111111111
4433332222222111111111 4443332222222221111111 4443333222222222111111 4443333322222222221111
4443333322222222222211 4443333332222222222221 4443333332222222222222 4444333333222222222222
4444333333322222222222 4444333333322222222222 4444333333332222222222 4444333333332222222222
4444333333333222222222 4444333333333322222222
""".split()  # noqa: SIM905


def test_every_cell_of_the_temporary_speed_table():
    collisions = ruleset("classic").collisions
    rows = [
        "".join(str(4 * share_kept(collisions, own, other)) for other in MULTIPLIERS)
        for own in MULTIPLIERS
    ]
    assert rows == KEPT


def test_ram_dice_and_multipliers():
    ram = ruleset("kontes").ram
    dice = [str(ram_dice(ram, v)) for v in (0, 5, 15, 20, 30, 35, 120, 600)]
    assert dice == ["0", "1d-4", "1d-1", "1d", "1d", "2d", "19d", "115d"]
    weights = (2000, 2001, 4000, 4001, 8000, 8001, 12000, 12001)
    assert " ".join(str(ram_multiplier(ram, w)) for w in weights) == "1/3 2/3 2/3 1 1 2 2 3"


def by_the_book(kind, speeds, rows, opposed):
    def up(speed):
        return 5 * math.ceil(speed / 5)

    (v1, v2), (i, j) = speeds, rows
    t1, t2 = up(v1 * int(KEPT[i][j]) / 4), up(v2 * int(KEPT[j][i]) / 4)
    if kind == "sideswipe":
        speed = up((v1 + v2 if opposed else abs(v1 - v2)) / 4)
        return speed, speeds, (max(1, math.ceil(speed / 10)),) * 2
    speed, after = {
        "head-on": (v1 + v2, (t1 - t2, 0) if t1 > t2 else (0, t2 - t1)),
        "rear-end": (v1 - v2, (t1 + t2, t1 + t2)),
        "T-bone": (v1, (t1, v2)),
    }[kind]
    return (
        speed,
        after,
        tuple(max(1, math.ceil(abs(a - b) / 10)) for a, b in zip(after, speeds, strict=True)),
    )


def test_every_kind_of_collision():
    rules = ruleset("kontes")
    pairs = [(v1, v2) for v1, v2 in product((5, 35, 60, 115), (0, 5, 40, 60)) if v1 >= v2]
    for (name, kind), speeds, rows, opposed in product(
        rules.collisions.kinds.items(), pairs, product((0, 1, 2, 3, 8, 21), repeat=2), (False, True)
    ):
        found = collide(rules, kind, speeds, tuple(MULTIPLIERS[row] for row in rows), opposed)
        assert (found.speed, found.new_speeds, found.hazards) == by_the_book(
            name, speeds, rows, opposed
        )


def answer(desk, command):
    return json.loads(desk.run(*command.split(), "--json").stdout)


def test_ram(desk):
    found = answer(desk, "ram --kind Head-On --speeds 60 40 --weights 6,400 1900")
    assert found == {
        "collision_speed": 100,
        "dice": "15d",
        "multipliers": [1, pytest.approx(1 / 3)],
        "new_speeds": [35, 0],
        "hazards": [3, 4],
    }
    swipe = "ram --kind sideswipe --speeds 60 40 --weights 6400 2400"
    assert [answer(desk, swipe + way)["collision_speed"] for way in ("", " --opposed")] == [5, 25]
    words = desk.run(
        *["ram", "--kind", "t-bone", "--speeds", "50", "30", "--weights", "6400", "2400"]
    ).stdout
    assert "The rammer takes the roll × ⅔ on its front, rounded down; is at 25 mph" in words


@pytest.mark.parametrize("other", ["150", "Pedestrian"])
def test_ramming_a_pedestrian(desk, other):
    command = f"ram --kind t-bone --speeds 40 0 --weights 6400 {other}"
    found = answer(desk, command)
    assert (found["multipliers"], found["hazards"]) == ([1, 0.2], [3, None])
    assert "The pedestrian takes the roll × 1," in desk.run(*command.split()).stdout


def test_a_shot_says_what_its_number_leaves_out(desk):
    def run(options):
        return desk.run("shot", "--range", "2", *options.split())

    assert "harms only tires and pedestrians" in run("--weapon SG").stdout
    assert "lands a turn later" in run("--weapon GL").stdout
    assert "add --still" in run("--weapon MG --speed 0").stderr


@pytest.mark.parametrize(("rules", "target"), [("classic", ""), ("unclevl", ""), ("kontes", "9")])
def test_a_maneuver_eased_to_d0_is_rolled_only_under_kontes(desk, rules, target):
    desk.write("a.yaml", "- {name: A, hc: 0, top_speed: 260, accessories: [spoiler, airdam]}")
    assert f"A,,260,1,maneuver,{target}," in desk.run("table", "a.yaml", "--rules", rules).stdout
    found = desk.odds(f"--hc 0 --speed 260 --difficulty 0 --gear spoiler --rules {rules}")
    assert str(found["target"] or "") == target


def test_the_chance_to_hit():
    shooting = ruleset("kontes").shooting
    for target in range(-3, 16):
        hits = (2 @ d6).map(lambda roll, target=target: roll > 2 and roll >= target)
        assert hit_chance(shooting, target) == hits.probability(True)


def test_range_and_speed():
    shooting = ruleset("kontes").shooting
    ranges = (0, 0.99, 1, 3.99, 4, 7.5, 8, 41)
    assert [range_modifier(shooting, inches) for inches in ranges] == [4, 4, 0, 0, -1, -1, -2, -10]
    speeds = (0, 2.5, 27.5, 30, 37.5, 40, 79, 80, 900)
    assert [speed_modifier(shooting, mph) for mph in speeds] == [0, 0, 0, -1, -1, -2, -5, -6, -6]
    assert [speed_modifier(shooting, mph, is_still=True) for mph in (0, 45)] == [1, 1]


@pytest.mark.parametrize(
    ("options", "target", "hits"),
    [
        ("--weapon MG --range 9", 9, 10),
        ("--weapon laser --range 0.5 --gunner 2", 0, 35),
        (
            "--weapon RL --range 4 --gunner none --computer cyberlink --speed 45 --modifier -1",
            12,
            1,
        ),
        ("--weapon SMG --range 2 --gunner none --speed 0", 8, 15),
        ("--weapon SMG --range 2 --gunner none --still", 7, 21),
        ("--weapon MG --range 2 --still --speed 45", 6, 26),
        ("--weapon SG --range 2", 11, 3),
        ("--weapon SG --range 2 --lay", 7, 21),
        ("--weapon grenade --range 2 --gunner none", 9, 10),
        ("--weapon VMG --range 1 --computer hi-res --surface ice", 5, 30),
    ],
)
def test_shot(desk, options, target, hits):
    assert hits == (2 @ d6).map(lambda roll: roll > 2 and roll >= target).quantity(True)
    assert answer(desk, f"shot {options}") == {"target": target, "hit": pytest.approx(hits / 36)}


def test_a_house_rule_changes_both(desk):
    desk.write(
        "h.yaml",
        "extends: kontes\nshooting: {range: {step: 3}, dice: 1d12}\ncollisions: {hazard_per: 20}",
    )
    assert answer(desk, "shot --weapon MG --range 9 --rules h.yaml") == {"target": 10, "hit": 0.25}
    assert answer(desk, "ram --kind head-on --speeds 60 60 --weights 5000 5000 --rules h.yaml")[
        "hazards"
    ] == [3, 3]


@pytest.mark.parametrize(
    ("command", "problem"),
    [
        ("shot --weapon OJ --range 1", "--weapon: the Oil Jet takes no roll"),
        ("shot --weapon machin --range 1", "--weapon: unknown weapon"),
        ("shot --weapon FT --range 11", "--range: the Flamethrower reaches 10″"),
        ("shot --weapon knife --range 2", "--range: the knife reaches 0.25″"),
        ("shot --weapon MG --range 1 --lay", "--lay: the Machine Gun has one number"),
        ("shot --weapon MG --range far", "--range: "),
        ("shot --weapon rifle --range 1 --computer SWC", "--computer: no computer helps"),
        ("ram --kind bump --speeds 5 5 --weights 9 9", '--kind: "bump" is unknown'),
        ("ram --kind rear-end --speeds 5 10 --weights 9 9", "--speeds: the rammer is the slower"),
        ("ram --kind head-on --opposed --speeds 5 5 --weights 9 9", "--opposed: "),
    ],
)
def test_questions_with_no_answer(desk, command, problem):
    assert desk.problems(*command.split())[0].startswith(problem)


def needs(keys, rules="kontes", surface=""):
    """For each firer, each weapon's number."""
    roster = roster_of(f"- {{name: A, hc: 3, power_plant: small, {keys}}}", rules)
    (unit,) = roster.units
    gunnery = Gunnery(unit, roster.rules, surface)
    return [[gunnery.to_hit(f, w) for w in unit.weapons] for f in gunnery.firers(unit.drivers[0])]


ARMED = "weapons: [MG front, laser left]"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("gunner: 2", [[5, 4]]),
        ("gunner: none", [[10, 9]]),
        ("gunner: 1, crew: [{role: gunner, gunner: none}, passenger]", [[6, 5], [10, 9]]),
        ("crew: {role: driver, computer: cyberlink}", [[7, 6]]),
        ("crew: {role: driver, computer: cyberlink, computer_weapon: 2}", [[7, 3]]),
        ("accessories: hi-res computer, damage: {driver: 1}", [[7, 6]]),
        ("crew: gunner, damage: {driver: 2}", [[7, 6]]),
        ("damage: {weapon 1: 2}", [[7, 6]]),
        ("damage: {weapon 1: 3}", [[None, 6]]),
        ("accessories: hi-res computer, damage: {power plant: 4}", [[5, 4]]),
        ("accessories: hi-res computer, damage: {power plant: 5}", [[7, None]]),
    ],
)
def test_to_hit_counts_skill_computers_and_carried_damage(keys, expected):
    assert needs(f"{ARMED}, {keys}") == expected


@pytest.mark.parametrize(("rule", "need"), [("no", 5), ("yes", 4)])
def test_computers_add_only_by_house_rule(rule, need):
    keys = "accessories: hi-res computer, weapons: {type: MG, computer: SWC}"
    assert needs(keys, f"extends: kontes\ncrew: {{computers_add: {rule}}}") == [[need]]


@pytest.mark.parametrize(("hits", "need"), [(4, 5), (5, 7)])
def test_a_weapons_own_computer_dies_with_the_plant(hits, need):
    keys = f"weapons: {{type: MG, computer: HRSWC}}, damage: {{power plant: {hits}}}"
    assert needs(keys) == [[need]]


def test_a_house_rules_item_counts_where_it_holds():
    house = "extends: kontes\nequipment: {wipers: {to_hit: {by: 2, on: heavy rain}}}"
    keys = "weapons: MG front, accessories: Wipers"
    assert [needs(keys, house, s) for s in ("", "light rain", "heavy rain")] == [
        [[7]],
        [[9]],
        [[8]],
    ]
