"""Movement, targets, links, gear and fixed objects, against the rulebook's own statements."""

import math
from fractions import Fraction
from itertools import product

import pytest
from icepool import d6

from duelsheet import api
from duelsheet.odds.collisions import collide, collide_with_object, metal_in_collision
from duelsheet.odds.control import Calculator
from duelsheet.odds.gunnery import Gunnery, reach_by_hand, scatter_for, speed_modifier
from duelsheet.odds.handling import Handling, handling_of
from duelsheet.odds.links import links_of
from duelsheet.odds.movement import inches_by_phase, inches_on_foot, row_for, slide_to_a_stop
from duelsheet.odds.people import collision_share, foot_speed, reflex_bonuses, reflex_modifier
from duelsheet.odds.targets import every_target, targets_of
from duelsheet.odds.wear import terrain_harms, terrain_rolls, wheelguard_takes
from tests.support.loading import ruleset
from tests.support.rosters import roster_of, rules_of

HALF, QUARTER = Fraction(1, 2), Fraction(1, 4)


def fitted(keys, rules="classic"):
    roster = roster_of(f"- {{name: A, hc: 3, {keys}}}", rules)
    return roster.units[0], roster.rules


def test_speeds_between_rows():
    movement = ruleset("classic").movement
    assert inches_by_phase(movement, 92.5) == [2, 2, 2, 1 + QUARTER, 2]
    for row in range(5, 300, 10):
        plain = inches_by_phase(movement, row)
        assert [inches % 1 for inches in plain].count(HALF) == 1
        for speed, odd in ((row - 2.5, QUARTER), (row + 2.5, 3 * QUARTER)):
            expected = [inches - HALF + odd if inches % 1 else inches for inches in plain]
            assert inches_by_phase(movement, speed) == expected
    assert [row_for(movement, speed) for speed in (2.5, 90, 92.5, 97.5)] == [5, 90, 90, 95]


def test_a_house_rule_drops_the_three_quarter_move():
    movement = rules_of("extends: classic\nformat: 2\nmovement: {three_quarter_move: no}").movement
    assert [sum(inches_by_phase(movement, v)) for v in (12.5, 17.5)] == [1.25, 1.5]


def test_a_t_stop_rounds_the_crash_roll_up_and_the_tires_down():
    others = ruleset("classic").maneuvers.others
    slides = [slide_to_a_stop(others["T-stop"].sliding, speed) for speed in (20, 25, 35)]
    assert [(s.inches, s.tire_damage, s.crash_roll) for s in slides] == [
        (1, 1, 1),
        (2, 1, 2),
        (2, 1, 2),
    ]
    assert [name for name, one in others.items() if one.at_start_of_turn] == [
        "Bootlegger",
        "T-stop",
    ]


@pytest.mark.parametrize(
    ("name", "status", "keeps"),
    [
        ("classic", -5, 1),
        ("classic", -6, (d6 >= 5).probability(True)),
        ("unclevl", -5, 1),
        ("unclevl", -6, (2 @ d6 >= 9).probability(True)),
        ("kontes", None, (2 @ d6 > 2).probability(True)),
    ],
)
def test_a_d0_is_rolled_on_a_track_only_at_its_end(name, status, keeps):
    assert Calculator(ruleset(name)).odds(Handling(3), 60, 0, status=status).keep == keeps


@pytest.mark.parametrize(("counts", "regained"), [("no", 4), ("yes", 6)])
def test_reflexes_raise_full_status_but_not_what_is_regained(counts, regained):
    house = f"extends: classic\nformat: 2\nhandling: {{regains_reflexes: {counts}}}"
    unit, rules = fitted("skill: 1, reflex: 2", house)
    handling, calculator = handling_of(unit, unit.drivers[0], rules, ""), Calculator(rules)
    assert (calculator.hc(handling, 50), calculator.regained(handling, 50)) == (5, regained)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("cost: 1", [("car", 0, -1)]),
        ("body: van", [("car", 0, -1)]),
        ("body: Compact", [("compact", -1, -2)]),
        ("body: sub", [("subcompact", -1, -2)]),
        ("body: heavy cycle, sidecar: {type: light}", [("cycle", -2, -3), ("sidecar", -2, -3)]),
        ("body: light trike", [("light trike", -2, -3)]),
        ("body: medium reversed trike", [("medium trike", -1, -2)]),
        ("body: hvy trike", [("heavy trike", -1, -1)]),
        ("body: X-Hvy Trike", [("extra-heavy trike", 0, -1)]),
        ("body: trike", [("trike", None, None)]),
        ("body: RV", [("bus", 2, 0)]),
        ("body: longnose, trailer: {type: van}", [("tractor", 1, 0), ("trailer", 2, 0)]),
        ("body: ten-wheeler", [("truck", None, 0)]),
        ("body: van, trailer: {type: van}", [("car", 0, -1), ("car trailer", None, None)]),
        ("body: pedestrian", [("pedestrian", -3, -3)]),
    ],
)
def test_each_hull_as_a_target(keys, expected):
    assert [(t.kind, t.side, t.end) for t in targets_of(*fitted(keys))] == expected


def test_house_rules_reach_the_targets_by_their_old_keys():
    house = (
        "extends: classic\nshooting: {modifiers: {Target: {compact: -2}}, sizes: {van: [0, 1]}}\n"
    )
    unit, rules = fitted("body: van", house)
    general = {t.kind: (t.side, t.end, t.top) for t in every_target(rules.shooting)}
    assert (general["subcompact"], general["light trike"]) == ((-2, -3, None), (-2, -3, -2))
    assert [(t.kind, t.side, t.end) for t in targets_of(unit, rules)] == [("van", 1, 0)]


def linked(*weapons, link="a"):
    return ", ".join(f"{{type: {w}, mount: {m}, link: {link}}}" for w, m in map(str.split, weapons))


MIXED = linked("MG front", "RL front")


@pytest.mark.parametrize(
    ("weapons", "gear", "expected"),
    [
        ("2 linked MGs turret", "", [([(1, 2)], False, False)]),
        (linked("MG front", "MG back"), "", [([(1,), (2,)], False, False)]),
        (linked("MG left", "RL left", "MG left"), "", [([(1, 3), (2,)], False, False)]),
        (linked("MG back", "OJ back"), "", [([(1,)], False, False)]),
        (
            f"{MIXED}, 2 linked MGs back",
            "smart link",
            [([(1, 2)], True, False), ([(3, 4)], False, False)],
        ),
        (
            f"{MIXED}, {linked('MG back', 'L back', link='b')}",
            "smart link",
            [([(1,), (2,)], False, True), ([(3,), (4,)], False, True)],
        ),
        (
            f"{MIXED}, {linked('MG back', 'L back', link='b')}",
            "2 smart links",
            [([(1, 2)], True, False), ([(3, 4)], True, False)],
        ),
    ],
)
def test_which_linked_weapons_aim_together(weapons, gear, expected):
    links = links_of(*fitted(f"weapons: [{weapons}], accessories: [{gear}]"))
    assert [(list(link.groups), link.is_smart, link.may_be_smart) for link in links] == expected


def pasted(parts):
    design = f"Ace -- Sedan, large power plant, {parts}. Armor: F9, R9, L9, B9, T9, U9. HC 3."
    roster = api.plan({"a.txt": design}).understood
    return roster.units[0], roster.rules


def test_a_pasted_smart_link():
    (link,) = links_of(*pasted("driver, 2 smart-linked MGs (one front, one in turret)"))
    assert (link.groups, link.is_smart) == (((1, 2),), True)


def first_firer(unit, rules):
    gunnery = Gunnery(unit, rules, "")
    return gunnery, gunnery.everyone(unit.drivers[0])[0]


@pytest.mark.parametrize(
    ("computers", "need"), [("vehicular computer", 6), ("vehicular computer, hi-res computer", 5)]
)
def test_a_vehicular_computer_helps_but_yields_to_a_better_one(computers, need):
    for unit, rules in (
        fitted(f"weapons: MG front, accessories: [{computers}]"),
        pasted(f"driver, MG front, {computers}"),
    ):
        gunnery, firer = first_firer(unit, rules)
        assert gunnery.to_hit(firer, unit.weapons[0]) == need


def test_a_spike_gun_is_four_harder_at_a_target():
    unit, rules = fitted("gunner: 1, weapons: [SG front, MG front]")
    gunnery, firer = first_firer(unit, rules)
    needs = [(gunnery.to_hit(firer, w), gunnery.to_hit_target(firer, w)) for w in unit.weapons]
    assert needs == [(6, 10), (6, 6)]


def test_an_unskilled_hand_throws_as_well_as_any():
    unit, rules = fitted("handgunner: none, crew: {role: driver, gear: [grenade, knife, rifle]}")
    gunnery, firer = first_firer(unit, rules)
    found = {
        arm.key: (gunnery.to_hit_by_hand(firer, arm), reach_by_hand(rules.shooting, arm.stock))
        for arm in firer.person.sidearms
    }
    assert found == {"grenade": (9, 5), "knife": (10, 0.25), "rifle": (9, 20)}


def test_a_grenade_scatters_further_for_a_worse_miss():
    rules = ruleset("classic")
    found = [scatter_for(rules.grenades, miss) for miss in (-2, 0, 1, 2, 3, 4, 5, 6, 9)]
    assert " ".join(f"{one.squares}/{one.least}" for one in found) == (
        "1d-3/0 1d-3/0 1d-1/1 1d+1/0 2d-2/1 2d+3/0 2d+3/0 3d/8 3d/8"
    )
    assert [key for key, weapon in rules.weapons.items() if weapon.grenade] == ["GL", "AGL"]


def test_a_house_rule_lets_the_firers_speed_count_against_a_still_target():
    house = "extends: classic\nformat: 2\nshooting: {still_target_ignores_speed: no}"
    assert speed_modifier(rules_of(house).shooting, 45, is_still=True) == -1


@pytest.mark.parametrize(
    ("armor", "bonuses", "pace", "share"),
    [
        ("yes", [0, 0, 0, 1, 2, 2], 12.5, 1),
        ("improved", [0, 0, 0, 0, 1, 2], 7.5, 1),
        ("impact", [0, 0, 0, 0, 1, 2], 7.5, HALF),
    ],
)
def test_heavy_body_armor_slows_its_wearer(armor, bonuses, pace, share):
    unit, rules = fitted(f"skill: 1, body_armor: {armor}")
    (driver,) = unit.crew
    modifier = reflex_modifier(unit, unit.drivers[0])
    assert list(reflex_bonuses(rules.handling, modifier).values()) == bonuses
    assert reflex_bonuses(ruleset("kontes").handling, modifier) == {}
    assert foot_speed(unit, driver, rules.movement) == pace
    assert collision_share(unit, driver) == share


def test_a_pedestrian_moves_in_whole_squares():
    movement = ruleset("classic").movement
    assert inches_on_foot(movement, 12.5) == [QUARTER] * 5
    assert inches_on_foot(movement, 7.5) == [QUARTER, 0, QUARTER, 0, QUARTER]


@pytest.mark.parametrize(
    ("body", "lone"), [("trike", ["front"]), ("reversed trike", ["back"]), ("van", [])]
)
def test_a_trikes_lone_wheelguard_is_as_a_cycles(body, lone):
    unit, rules = fitted(f"body: {body}")
    for place in (part.place for part in unit.parts if part.kind == "tire"):
        expected = "1–5" if place in lone else "1–4"
        assert str(wheelguard_takes(unit, place, rules.damage)) == expected


def test_terrain_takes_one_more_roll_for_each_20_mph():
    terrain = ruleset("classic").surfaces["off-road"].terrain
    speeds = (0, 10, 15, 30, 35, 50, 55, 70, 75, 115)
    assert [terrain_rolls(terrain, speed) for speed in speeds] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 6]


@pytest.mark.parametrize(
    ("keys", "harmed"),
    [
        ("body: van", ("underbody", "tires")),
        ("body: trike", ("tires",)),
        ("body: cycle, tires: solid", ()),
        ("suspension: off-road", ("tires",)),
        ("tires: off-road PR", ("underbody",)),
    ],
)
def test_what_terrain_harms(keys, harmed):
    unit, rules = fitted(keys)
    assert terrain_harms(unit, rules.surfaces["off-road"].terrain) == harmed


def test_metal_rounds_its_losses_up():
    metal = ruleset("classic").damage.metal
    cases = [(10, 4), (10, 9), (5, 40), (1, 1), (0, 9)]
    found = [metal_in_collision(metal, *case) for case in cases]
    assert found == [(4, 2), (9, 3), (15, 3), (1, 1), (0, 0)]


def test_bursts_smoke_and_hazards_of_weapons():
    rules = ruleset("classic")
    assert [rules.weapons[key].has_burst for key in ("MD", "RL", "SMD", "MG")] == [1, 1, 0, 0]
    assert [k for k, w in rules.weapons.items() if w.leaves_along_shot] == ["LFT", "FT", "HDFT"]
    assert [name for name, drop in rules.drops.items() if drop.is_attack] == ["mines"]


def test_a_pedestrian_is_a_d3_hazard():
    rules = ruleset("classic")
    multipliers = Fraction(1), rules.ram.pedestrian
    kind = rules.collisions.kinds["T-bone"]
    found = collide(rules, kind, (40, 0), multipliers, on_foot=(False, True))
    assert (found.new_speeds, found.hazards) == ((30, 0), (3, None))


def test_fixed_objects():
    rules = ruleset("classic")
    kinds = rules.collisions.kinds
    dice = {5: d6 - 4, 30: d6, 60: 7 @ d6, 125: 20 @ d6}
    for speed, times, (dp, is_wall) in product(
        dice, (Fraction(1, 3), Fraction(2, 3), Fraction(3)), ((2, False), (20, False), (80, True))
    ):
        found = collide_with_object(rules, kinds["head-on"], speed, times, dp, is_wall)
        needed = dp * (1 + is_wall)
        breaks = sum(dice[speed].probability(r) for r in dice[speed] if r * times >= needed)
        kept = 5 * math.ceil(speed / 10)
        assert (found.dp, found.breaks, found.new_speeds) == (needed, breaks, (0, kept))
        assert found.hazards == tuple(max(1, math.ceil(v / 10)) for v in (speed, speed - kept))
    swipe = collide_with_object(rules, kinds["sideswipe"], 90, Fraction(1), 80, True)
    assert (swipe.speed, swipe.new_speeds, swipe.hazards) == (25, (90, 90), (3, 3))


def test_a_house_rule_gives_fixed_objects_a_multiplier():
    rules = rules_of("extends: classic\nformat: 2\ncollisions: {fixed_objects: {multiplier: 3}}")
    found = collide_with_object(rules, rules.collisions.kinds["head-on"], 60, Fraction(1), 10)
    assert found.new_speeds == (0, 15)
