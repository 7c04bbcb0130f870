import json

import pytest

from tests.support.rosters import plan_of


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("damage: {cycle_side: {driver: 2-9}}", "cycle_side has an overlap at 6"),
        ("damage: {cycle_side: {driver: 2-3}}", "cycle_side has a gap at 4"),
        ("damage: {location_dice: 1d6}", "cannot roll lone_wheel"),
        ("damage: {wheelguards: {car: 1-9}}", "rolled on one die"),
        ("damage: {metal: {worn_by: 9}}", "rolled on one die"),
        ("damage: {out_at: 9}", "more than a person’s 3 points"),
        ("fire: {explodes: 7}", "rolled on one die"),
        ("equipment: {foam: {puts_out_fire: 1-9}}", "rolled on one die"),
        ("collisions: {kept_otherwise: {1: {7: 3}}}", "share of a speed"),
    ],
)
def test_a_table_that_cannot_be_rolled_is_refused_at_its_line(line, problem):
    first, *_ = plan_of("- {name: A, hc: 3}", f"format: 2\nextends: kontes\n{line}").problems
    assert (first.severity, first.file, first.line) == ("error", "house.yaml", 3)
    assert problem in first.message


def test_more_dice_to_hit_still_miss_on_their_lowest_total(desk):
    desk.write("h.yaml", "extends: kontes\nshooting: {dice: 3d6}")
    shot = desk.run("shot", "--weapon", "MG", "--range", "0.5", "--json", "--rules", "h.yaml")
    assert json.loads(shot.stdout) == {"target": 3, "hit": pytest.approx(215 / 216)}
