from fractions import Fraction

import pytest

from duelsheet.odds.control import Calculator, Handling
from duelsheet.odds.movement import inches_by_phase, ram_dice, ram_multiplier
from tests.support.loading import ruleset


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


@pytest.mark.parametrize(
    ("rules", "handling", "speed", "hc"),
    [
        ("kontes", Handling(3, spoiler=1), 55, 3),
        ("kontes", Handling(3, spoiler=1), 60, 4),
        ("kontes", Handling(3, reflex=2, hc_loss=2), 60, 1),
        ("kontes", Handling(3, skill=None), 60, 3),
        ("classic", Handling(3, reflex=2, spoiler=1), 60, 6),
        ("classic", Handling(3, skill=None, hc_loss=3), 60, -2),
    ],
)
def test_hc_in_play(rules, handling, speed, hc):
    assert Calculator(ruleset(rules)).hc(handling, speed) == hc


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


def test_ramming():
    ram = ruleset("kontes").ram
    assert [ram_dice(ram, v) for v in (5, 15, 20, 30, 35, 120)] == [
        "1d−4",
        "1d−1",
        "1d",
        "1d",
        "2d",
        "19d",
    ]
    weights = (2000, 2001, 4000, 4001, 8000, 8001, 12000, 12001)
    assert [str(ram_multiplier(ram, w)) for w in weights] == [
        "1/3",
        "2/3",
        "2/3",
        "1",
        "1",
        "2",
        "2",
        "3",
    ]
