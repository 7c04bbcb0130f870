from fractions import Fraction

import pytest

from duelsheet.odds.control import Calculator
from duelsheet.odds.handling import handling_of, speeds_of
from duelsheet.odds.movement import inches_by_phase
from tests.support.loading import ruleset
from tests.support.rosters import roster_of


@pytest.mark.parametrize(
    ("hc", "speed", "target", "keep"), [(3, 80, 7, 21 / 36), (6, 100, 5, 30 / 36)]
)
def test_kontes_worked_examples(desk, hc, speed, target, keep):
    odds = desk.odds(f"--hc {hc} --skill 0 --speed {speed} --difficulty D6")
    assert (odds["target"], odds["keep"]) == (target, pytest.approx(keep))


def test_his_examples_under_classic(desk):
    assert desk.odds("--rules classic --hc 3 --speed 80 --difficulty 6")["target"] == 4
    safe = desk.odds("--rules classic --hc 6 --speed 100 --difficulty 6")
    assert (safe["target"], safe["keep"], safe["outcomes"]) == (None, 1, {})


def test_kontes_is_never_safe(desk):
    odds = desk.odds("--hc 6 --skill 5 --speed 5 --difficulty 1")
    assert (odds["target"], odds["outcomes"]) == (-9, {"trivial_skid": pytest.approx(1 / 36)})


def test_status_is_the_one_before_the_maneuver(desk):
    assert desk.odds("--rules classic --hc 3 --status -1 --speed 60 --difficulty 2")["target"] == 3


def test_unclevl_penalty_spares_double_one_and_double_six(desk):
    odds = desk.odds("--rules unclevl --hc 0 --speed 120 --difficulty 6")
    assert (odds["target"], odds["roll_modifier"], odds["keep"]) == (12, -2, pytest.approx(1 / 36))
    # Only a 3 misses by 11: a 2 takes no modifier, and misses by 10.
    assert odds["outcomes"]["vault"] == pytest.approx(2 / 36)


def seated(keys, rules="classic", surface=""):
    roster = roster_of(f"- {{name: A, hc: 3, {keys}}}", rules)
    return Calculator(roster.rules), handling_of(*roster.seats[0], roster.rules, surface)


@pytest.mark.parametrize(
    ("rules", "keys", "hc"),
    [
        ("kontes", "accessories: spoiler", [3, 4]),
        ("kontes", "accessories: [spoiler, 2 airdams]", [3, 4]),
        ("kontes", "hc_bonus: 2", [3, 5]),
        ("kontes", "hc_bonus: 0, accessories: spoiler", [3, 3]),
        ("kontes", "reflex: 2, hc_loss: 2", [1, 1]),
        ("kontes", "skill: none, body: cycle", [3, 3]),
        ("classic", "reflex: 2, accessories: spoiler", [5, 6]),
        ("classic", "skill: none, hc_loss: 3", [-2, -2]),
        ("classic", "tires: HD, damage: {FL tire: 5}", [3, 3]),
        ("classic", "tires: HD, damage: {FL tire: 6}", [1, 1]),
        ("classic", "tires: HD, damage: {FL tire: 6}, hc_loss: 3", [0, 0]),
        ("classic", "tires: HD, damage: {FL tire: 6}, hc_loss: 0", [3, 3]),
        ("classic", "tires: 6 HD, damage: {BL tire 1: 6}", [3, 3]),
        ("classic", "tires: 6 HD, damage: {BL tire 1: 6, BL tire 2: 6}", [1, 1]),
        ("classic", "trailer: {tires: HD}, damage: {trailer back left tire: 6}", [3, 3]),
        ("classic", "reflex: 1, damage: {driver: 2}", [3, 3]),
    ],
)
def test_hc_in_play_at_60_and_65(rules, keys, hc):
    calculator, handling = seated(keys, rules)
    assert [calculator.hc(handling, speed) for speed in (60, 65)] == hc


@pytest.mark.parametrize(
    ("keys", "regained"),
    [("skill: 1", 4), ("skill: none, body: cycle", 1), ("skill: 2, hc_loss: 2, reflex: 1", 3), ("skill: 1, damage: {driver: 1}", 2)],
)  # fmt: skip
def test_status_regained_is_hc_and_skill(keys, regained):
    calculator, handling = seated(keys)
    assert calculator.regained(handling, 50) == regained


@pytest.mark.parametrize(
    ("keys", "surface", "added"),
    [("accessories: ABS", "", 0), ("accessories: ABS", "ice", 3), ("accessories: ABS", "off-road", 1), ("accessories: ABS, body: bus", "ice", 4)],
)  # fmt: skip
def test_anti_lock_brakes_ease_braking_on_a_slippery_road(keys, surface, added):
    calculator, handling = seated(keys, surface=surface)
    assert calculator.added_d(handling, 50, "maneuver", braking=True) == added


def test_overdrive_takes_the_table_further():
    roster = roster_of("- {name: A, hc: 3, top_speed: 92.5, accessories: overdrive}")
    assert speeds_of(roster.units[0], roster.rules)[-1] == 110


@pytest.mark.parametrize(
    ("options", "keep"),
    [
        ("--speed 60 --difficulty 3 --surface off-road", 1 / 2),
        ("--speed 60 --difficulty 3 --surface off-road --hazard", 2 / 3),
        ("--speed 60 --difficulty 3 --surface off-road --body trike", 5 / 6),
        ("--speed 60 --difficulty 6 --gear spoiler --gear airdam", 5 / 6),
        ("--speed 50 --lost-tire", 1 / 3),
        ("--speed 50 --lost-tire --gear active-suspension", 5 / 6),
    ],
)
def test_the_odds_command_knows_bodies_gear_and_lost_tires(desk, options, keep):
    assert desk.odds("--rules classic --hc 3", options)["keep"] == pytest.approx(keep)


@pytest.mark.parametrize("rules", ["kontes", "classic", "unclevl"])
def test_a_surface_is_added_difficulty(desk, rules):
    question = f"--rules {rules} --hc 3 --speed 70 --hazard"
    assert desk.odds(question, "--difficulty 2 --surface Ice") == desk.odds(
        question, "--difficulty 6"
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--speed 82", "--speed"),
        ("--speed 305", "--speed"),
        ("--speed 50 --status 1", "--status"),
        ("--speed 50 --skill ace", "--skill"),
        ("--speed 50 --body zeppelin", "--body"),
        ("--speed 50 --gear spoilr", "--gear"),
    ],
)
def test_questions_that_the_rules_cannot_answer(desk, options, cause):
    (problem,) = desk.problems("odds", "--hc", 3, "--difficulty", 3, *options.split())
    assert problem.startswith(cause)


def test_movement():
    movement = ruleset("kontes").movement
    assert inches_by_phase(movement, 35) == [1, 0.5, 1, 0, 1]
    assert inches_by_phase(movement, 65) == [2, 1, 1.5, 1, 1]
    assert all(sum(inches_by_phase(movement, v)) == Fraction(v, 10) for v in range(5, 301, 5))
