import json

import pytest

from duelsheet.cli.inputs import open_inputs
from duelsheet.reading.problems import Report
from duelsheet.rules.rolls import read_damage
from tests.support.loading import CAR_WARS, ruleset

QUESTION = "--rules house.yaml --hc 3 --speed 80 --difficulty 6"


def house(desk, text, parent="kontes"):
    desk.write("house.yaml", f"extends: {parent}\n{text}\n")
    return open_inputs([], "house.yaml", Report()).car_wars()


@pytest.mark.parametrize(
    ("parent", "change", "target", "keep"),
    [
        ("kontes", "control: {base_target: 4}", 9, 10 / 36),
        ("kontes", "Control: {Tie Fails: yes}", 7, 15 / 36),
        ("kontes", "control: {dice: 1d12, always_fails: 1}", 7, 6 / 12),
        ("kontes", "control: {always_fails: 2-8}", 7, 10 / 36),
        ("kontes", "control: {base_target: 20, always_keeps: 11+}", 25, 3 / 36),
        ("kontes", "control: {base_target: -20, always_fails: none}", -15, 1),
        ("kontes", "control: {highest_target: 5}", 5, 30 / 36),
        ("kontes", "control: {skill_bonus: {0-1: 2}}", 5, 30 / 36),
        ("kontes", "control: {speed_modifiers: {80: -5}}", 10, 6 / 36),
        ("classic", "control: {table: {75-80: {-3: 6}}}", 6, 1 / 6),
        ("classic", "control: {table: {70+: {-3 or less: xx}}}", None, 0),
        ("unclevl", f"control: {{table: {{80: [{'4, ' * 14}]}}}}", 4, 33 / 36),
    ],
)
def test_each_kind_of_change_reaches_the_odds(desk, parent, change, target, keep):
    house(desk, change, parent)
    odds = desk.odds(QUESTION)
    assert (odds["target"], odds["keep"]) == (target, pytest.approx(keep))


def test_only_what_is_named_changes(desk):
    rules = house(desk, "control: {speed_modifiers: {55-70: -2}}\nweapons: {mg: {damage: 2d}}")
    kontes = ruleset("kontes")
    assert rules.control.speed_modifiers == kontes.control.speed_modifiers | {55: -2, 60: -2}
    assert rules.weapons == kontes.weapons | {
        "MG": kontes.weapons["MG"].changed(damage=read_damage("2d"))
    }
    assert rules.title == "house (house rule on Kontes)"
    assert rules.changes == (
        ("Speed modifier on a control roll", "55–60 mph is −2 (was −1)"),
        ("MG", "damage is 2d (was 1d)"),
    )


def test_equipment_may_be_named_in_full(desk):
    rules = house(
        desk, "weapons: {machine gun: {damage: 2d}, Laser: {to hit: 7}}\ntires: {PR: {dp: 10}}"
    )
    assert rules.weapons.keys() == ruleset("kontes").weapons.keys()
    assert (
        str(rules.weapons["MG"].damage),
        rules.weapons["L"].to_hit,
        rules.tires["puncture-resistant"].dp,
    ) == ("2d", 7, 10)


def test_bands_and_results_can_be_removed_and_added(desk):
    house(
        desk,
        "crash: {maneuver: {roll: none, spinout: 4, stall: 5}}\nresults: {stall: {name: Stall, effect: Stop}}",
    )
    odds = desk.odds(QUESTION)
    assert (odds["wreck"], odds["outcomes"]["stall"]) == (0, pytest.approx(1 / 36))


def test_new_equipment_is_read_in_designs(desk):
    house(
        desk,
        "weapons: {HPN: {name: Harpoon Gun, to_hit: 8, damage: 2d, dp: 3, shots: 4}}\ntires: {wicker: 2}",
    )
    (vehicle,) = desk.vehicles(
        "a.txt", "Ahab -- Van, 4 wicker tires, harpoon gun front, HC 2", "--rules", "house.yaml"
    )
    assert (vehicle["weapons"][0]["shots"], vehicle["tires"]["dp"]) == (4, 2)


def test_a_rosters_rules_are_relative_to_it_and_may_extend_a_file(desk):
    desk.write("club/base.yaml", "extends: kontes\ncontrol: {base_target: 10}")
    desk.write("club/ours.yaml", "extends: base.yaml\nname: Ours")
    desk.write("club/roster.yaml", "rules: ours.yaml\nvehicles: [{name: A, hc: 0}]")
    assert (
        desk.run("table", "club/roster.yaml")
        .stdout.splitlines()[1]
        .startswith("A,,5,1,maneuver,8,")
    )
    assert (
        desk.run("table", "club/roster.yaml", "--rules", "kontes")
        .stdout.splitlines()[1]
        .startswith("A,,5,1,maneuver,0,")
    )


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (
            "crash:\n  maneuver:\n    spinout: 4-5",
            "4: in crash.maneuver, spinout (4–5) and roll (5) overlap",
        ),
        (
            "crash:\n  maneuver:\n    vault: 9+",
            "4: crash.maneuver has a gap between burning_roll (6) and vault (9+)",
        ),
        ("crash:\n  maneuver:\n    vault: 7-9", "4: crash.maneuver has a gap above 9"),
        ("crash:\n  hazard:\n    minor_fishtail: 1", "4: crash.hazard has a gap below 1"),
        (
            "crash_roll:\n  hazard:\n    minor_fishtail: 2-4",
            "4: crash_roll.hazard has a gap below 2",
        ),
        (
            "crash:\n  maneuver:\n    vault: none\n    valt: 7+",
            '5: unknown result "valt"; did you mean "vault"?',
        ),
        (
            "control:\n  speed_modifiers:\n    5-20: 1\n    20-30: 0",
            '5: "20-30" overlaps another range at 20',
        ),
        ("control:\n  dice: 3d6", "3: control.always_fails is 2, but 3d6 rolls 3 to 18"),
        ("weapons:\n  ZZ: {name: Machine Gun}", '3: "Machine Gun" already names MG'),
        ("format: 2\nram: {dice: {5: fish}}", '3: ram.dice.5: "fish" is not a roll'),
        (
            "format: 2\nweapons: {MG: {damage: banana}}",
            '3: weapons.MG.damage: "banana" is not a roll',
        ),
        (
            "format: 2\nshooting: {modifiers: {Target: {tire: hard}}}",
            '3: shooting.modifiers.Target.tire: "hard" is not',
        ),
        ("format: 3", '2: there is no format "3"'),
        ("equipment:\n  fins: {hc: {by: 1, on: snow}}", '3: unknown "snow"'),
        ("control:\n  dice: lots", '3: control.dice: "lots" is not dice'),
        ("control:\n  base_targt: 3", '3: unknown key "base_targt"; did you mean "base_target"?'),
        ("control:\n  table: {5: {0: 3}}", "3: the formula mechanic has no table"),
        ("movement:\n  highest_speed: 350", "3: control.speed_modifiers has a gap at 305 mph"),
    ],
)
def test_mistakes_are_named_with_file_and_line(desk, change, problem):
    desk.write("house.yaml", f"extends: kontes\n{change}\n")
    assert any(
        line.startswith(f"house.yaml:{problem}")
        for line in desk.problems("odds", *QUESTION.split())
    )


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ("crash_roll: {difficulty_offset: -4}", "Added to every crash roll: −4 (was −3)"),
        ("surfaces: {ice: 5}", "On ice: D is 5 (was 4)"),
        ("equipment: {Spoiler: {hc: 2}}", "Spoiler: HC is 2 (was 1)"),
        ("equipment: {ABS: {braking_d: -2}}", "Anti-lock brakes: D of braking is −2 (was −1)"),
        ("crash: {follow_up: same_miss}", "“Then Table 1” is read by: the same miss (was crash roll)"),
        ("control: {skill_bonus: {none: -3}}", "Skill bonus on a control roll: unskilled is −3 (was −2)"),
        ("results: {vault: {effect: 'Fly by d -1, hc_x'}}", f"The crash result “vault”: effect is Fly by d -1, hc_x (was {ruleset('kontes').results['vault'].effect})"),
        ("surfaces: {off-road: {hc: none}}", "On off-road: HC car is none (was −3); HC cycle is none (was −2); HC trike is none (was −1); HC oversized is none (was −3)"),
        ("hazards: {damage: {1-5: 2}}", "D of being hit, by damage: 1–5 is 2 (was 1)"),
        ("shooting: {modifiers: {Target: {cycle's side: -1}}}", "The roll to hit: Target cycle’s side is −1 (was −2)"),
        ("weapons: {HPN: {name: Stand by Me, damage: 2D6 - 1}}", "HPN: name Stand by Me, damage 2d−1 (new)"),
    ],
)  # fmt: skip
def test_a_change_is_told_in_a_players_words(desk, change, told):
    assert [": ".join(line) for line in house(desk, change).changes] == [told]


def test_the_same_value_in_other_words_is_no_change(desk):
    text = "weapons: {MG: {damage: 1D6}}\ncontrol: {tie_fails: false}\nresults: {roll: {shooting: never}}"
    assert house(desk, text).changes == ()


@pytest.mark.parametrize("parent", CAR_WARS)
def test_the_highest_speed_can_be_lowered(desk, parent):
    rules = house(desk, "movement: {highest_speed: 130}", parent)
    assert max(rules.crash_roll.speed_modifiers) == rules.speeds()[-1] == 130
    assert rules.changes == (("The fastest speed, in mph", "130 (was 300)"),)
    assert desk.run("build", "--rules", "house.yaml", "--format", "html").stderr == ""


def test_rows_of_its_own_above_the_highest_speed_get_a_note(desk):
    house(desk, "movement: {highest_speed: 120}\ncontrol: {speed_modifiers: {150: 0, 200: 0}}")
    assert desk.run("odds", *QUESTION.split()).stderr.count("house.yaml:3: note: the rules") == 1


@pytest.mark.parametrize("arguments", ["check house.yaml", f"odds {QUESTION}"])
def test_a_misspelt_extends_is_named(desk, arguments):
    desk.write("house.yaml", "format: 2\nextneds: kontes\ncontrol: {base_target: 3}")
    assert desk.problems(*arguments.split()) == [
        'house.yaml:2: unknown key "extneds"; did you mean "extends"?'
    ]


@pytest.mark.parametrize(
    ("typed", "written"),
    [("2D6 + 2", "2d+2"), ("1d−3 / 2d+3", "1d-3/2d+3"), ("1/2d", "½d"), ("1 hit", "1 hit"), ("18", "18"), ("d10", "1d10")],
)  # fmt: skip
def test_rolls_as_people_write_them(typed, written):
    assert str(read_damage(typed)) == written


def test_circular_extends(desk):
    desk.write("house.yaml", "extends: other.yaml")
    desk.write("other.yaml", "name: B\nextends: house.yaml")
    (problem,) = desk.problems("odds", *QUESTION.split())
    assert problem.startswith(
        "other.yaml:2: extends is circular (house.yaml > other.yaml > house.yaml)"
    )


def test_rosters_do_not_count_as_rule_files(desk):
    rosters = [desk.write(f"{n}.yaml", f"vehicles: [{{name: Car {n}, hc: 3}}]") for n in range(25)]
    assert len(json.loads(desk.run("check", "--json", *rosters).stdout)["vehicles"]) == 25


def test_a_long_chain_of_extends_is_refused(desk):
    desk.write("house.yaml", "extends: rule0.yaml")
    for n in range(25):
        desk.write(f"rule{n}.yaml", f"extends: rule{n + 1}.yaml")
    (problem,) = desk.problems("odds", *QUESTION.split())
    assert problem.startswith("rule19.yaml:1: extends over 20 files")


@pytest.mark.parametrize("name", [*CAR_WARS, "equipment", "notation"])
def test_a_printed_ruleset_is_a_house_rule_that_changes_nothing(desk, name):
    assert name in desk.run("rules").stdout
    desk.write("house.yaml", desk.run("rules", name).stdout)
    rules = open_inputs([], "house.yaml", Report()).car_wars()
    assert (rules.name, rules.changes) == ("Our rules", ())
    assert rules.control == ruleset(name if name in CAR_WARS else "kontes").control
