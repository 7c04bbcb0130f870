from cmath import phase
from math import degrees, sqrt

import pytest
from pytest import approx

from duelsheet.content import maneuvers

# A car is 1″ by ½″. Ahead is real, and to the right imaginary.
RIGHT_FRONT, RIGHT_BACK = 0.5 + 0.25j, -0.5 + 0.25j


def facing(pose):
    return degrees(phase(pose.at(RIGHT_FRONT) - pose.at(RIGHT_BACK)))


@pytest.mark.parametrize("angle", [15, 30, 45, 60, 75, 90])
def test_a_bend_puts_the_inside_back_corner_where_the_inside_front_one_was(angle):
    bend = maneuvers.bend(angle)
    assert bend.poses[-1].at(RIGHT_BACK) == approx(RIGHT_FRONT) == bend.pivot
    assert facing(bend.poses[-1]) == approx(angle)


def test_a_right_angle_bend_by_hand():
    assert maneuvers.bend(90).poses[-1].middle == approx(0.75 + 0.75j)


def test_a_drift_keeps_its_facing():
    drift = maneuvers.drift(0.5)
    assert (drift.poses[-1].middle, facing(drift.poses[-1])) == (1 + 0.5j, 0)


def test_a_swerve_drifts_away_from_its_turn_and_travels_no_further():
    _, drifted, end = maneuvers.swerve(30).poses
    assert drifted.middle == 1 - 0.25j
    assert end.at(RIGHT_BACK) == approx(0.5)
    assert facing(end) == approx(30)


def test_a_skid_follows_the_old_heading_with_the_new_facing():
    _, bent, slid = maneuvers.skid().poses
    assert slid.middle - bent.middle == approx(1)
    assert facing(slid) == approx(facing(bent)) != 0


def test_a_fishtail_swings_left_about_the_right_front_corner():
    end = maneuvers.fishtail().poses[-1]
    assert end.at(RIGHT_FRONT) == approx(RIGHT_FRONT)
    # ½″ is 30°.
    assert end.at(RIGHT_BACK) == approx(RIGHT_FRONT - sqrt(3) / 2 - 0.5j)


def test_a_spinout_and_a_roll_go_an_inch_a_phase():
    spin, roll = maneuvers.spinout().poses, maneuvers.roll().poses
    assert [(pose.middle, pose.degrees) for pose in spin] == [(0, 0), (1, 90), (2, 180)]
    assert [tuple(pose) for pose in roll[1:]] == [
        (1, 90, "side"),
        (2, 90, "top"),
        (3, 90, "side"),
        (4, 90, ""),
    ]


@pytest.mark.parametrize(
    ("stunt", "facings"),
    [(maneuvers.bootlegger(), [0, 90, 180]), (maneuvers.t_stop(), [0, 90, 90])],
)
def test_a_stunt_shows_its_stages_and_no_distance(stunt, facings):
    assert [pose.degrees for pose in stunt.poses] == facings
    assert "″" not in "".join(travel.label for travel in stunt.travel)
