from fractions import Fraction
from itertools import product

from duelsheet.content.game import Game
from duelsheet.content.gm.collisions import collisions
from duelsheet.odds.collisions import collide
from tests.support.loading import EXAMPLES
from tests.support.rosters import roster_of

CONVOY = (EXAMPLES / "convoy.yaml").read_text(encoding="utf-8")


def table_of(text, rules="kontes"):
    return collisions(Game(roster_of(text, rules)))


def test_there_is_a_row_for_each_weight_and_each_ramplate():
    rows = table_of(CONVOY).rows
    assert [(str(row.party.multiplier), row.party.gear) for row in rows] == [
        *(("1/5", []), ("1/3", []), ("1", []), ("5", []), ("8", []), ("8", ["ramplate"]))
    ]
    _, cycle, car, _, rig, plate = rows
    tolls = [(str(t.takes), str(t.keeps)) for t in (car.tolls[1], plate.tolls[1], cycle.tolls[5])]
    assert tolls == [("1/3", "3/4"), ("1/6", "1"), ("16", "0")]
    assert rig.tolls[4:] == [None, None]


def test_following_the_tables_gives_the_calculators_t_bone():
    rules, table = roster_of(CONVOY).rules, table_of(CONVOY)
    by_speed = {one.speed: one for one in table.speeds}
    assert max(by_speed) == 140
    for row, speed in product(table.rows[1:4], (15, 60, 85)):
        for other, toll in zip(table.rows[1:], row.tolls[1:], strict=True):
            if toll:
                pair = row.party.multiplier, other.party.multiplier
                truth = collide(rules, rules.collisions.kinds["T-bone"], (speed, 40), pair)
                kept = {0: 0, 1: speed} | dict(zip(table.shares, by_speed[speed].kept, strict=True))
                assert (by_speed[speed].dice, kept[toll.keeps]) == (truth.dice, truth.new_speeds[0])


def test_a_sideswipe_has_its_quarter_worked_out():
    swipes = {one.speed: one.glancing[0] for one in table_of(CONVOY).speeds}
    assert [(str(swipes[v][0]), swipes[v][1]) for v in (20, 25, 60, 85)] == [
        *(("1d-4", 1), ("1d-2", 1), ("1d-1", 2), ("1d", 3))
    ]


def test_a_wall_must_be_broken_in_two_places():
    walls = [row.wall for row in table_of(CONVOY).rows]
    assert [wall and wall.breaking_rolls for wall in walls] == [
        None,
        [480],
        [160],
        [32],
        [20],
        [10],
    ]
    assert [wall.takes for wall in walls[4:]] == [8, 4]
    assert walls[2].keeps == Fraction(1, 2)


def test_a_ramplate_is_gone_with_the_front_armor():
    car = (
        "- {name: A, hc: 3, weight: 5000, armor: F9, accessories: [ramplate], damage: {front: %d}}"
    )
    assert [len(table_of(car % lost).rows) for lost in (8, 9)] == [2, 1]


def test_the_usual_weights_stand_in_for_one_not_given():
    table = table_of("- {name: A, hc: 3}\n- {name: B, hc: 3, weight: 5000}")
    assert table.is_partial
    assert [(row.party.up_to, len(row.party.counters)) for row in table.rows] == [
        *((2000, 0), (4000, 0), (8000, 1))
    ]


def test_past_nine_weights_the_rarest_go_by_the_rule_in_words():
    text = "".join(f"- {{name: A, hc: 3, weight: {4000 * n}, count: {n}}}\n" for n in range(2, 14))
    table = table_of(text)
    assert table.is_partial
    assert [row.party.multiplier for row in table.rows] == list(range(4, 13))
