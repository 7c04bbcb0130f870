"""The screen's numbers are those of `duelsheet odds` and `duelsheet shot`."""

import json
import random
import re
from collections import Counter
from fractions import Fraction

import pytest

import duelsheet
from duelsheet.content.play.aiming import Aim
from duelsheet.content.play.control import settled
from duelsheet.odds.dice import chances
from duelsheet.playing import Moment, Player, moment_of
from duelsheet.reading.problems import InputError
from tests.support.loading import EXAMPLES, ROOT

HOUSE = EXAMPLES / "harsh-3d6.yaml"
RULES = ["kontes", "classic", "unclevl", str(HOUSE)]
ROSTER = """
- name: Rat
  hc: 3
  top_speed: 120
  tires: standard
  accessories: [%s]
  driver: {name: Ann, skill: 2, gunner: 1}
  crew: [driver, {role: gunner, gunner: 2, computer: hi-res computer, gear: [SMG]}]
  weapons: [MG front, flamethrower back]
- {name: Mite, body: compact, hc: 3}
- {name: Wasp, body: heavy cycle, hc: 2}
"""


def player(rules="kontes", surface=None, gear="", roster=ROSTER):
    sources = {"a.yaml": roster.replace("%s", gear)}
    fetch = {str(HOUSE): HOUSE.read_text(encoding="utf-8")}.get
    return Player(duelsheet.plan(sources, rules=rules, surface=surface, fetch=fetch))


def words(view):
    return " ".join(re.sub(r"<style>.*</style>|<[^>]*>", " ", view.html, flags=re.S).split())


def followed(game, attempt, rolls=()):
    """Every way that the dice can fall, with its chance."""
    end = settled(game, attempt, rolls)
    if not end.waits_for:
        yield end, Fraction(1)
        return
    dice = (game.rules.control if end.waits_for == "control" else game.rules.crash_roll).dice
    for total in end.totals:
        for last, chance in followed(game, attempt, (*rolls, total)):
            yield last, chance * chances(dice)[total]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("surface", "gear"), [(None, ""), ("oil", "spoiler")])
def test_each_row_and_all_that_its_dice_lead_to(desk, rules, surface, gear):
    one, rng = player(rules, surface, gear), random.Random(rules)
    for speed, crossed, hc in ((35, {}, 3), (90, {"back left tire": 4}, 1)):
        status = rng.randint(-4, hc) if one.game.rules.has_track else None
        rows = one.view(Moment(crossed, speed, status)).play.drive.rows
        for row in [*rng.sample(rows, 4), *(row for row in rows if row.loses_corner)]:
            answer = desk.odds(
                f"--rules {rules} --hc {hc} --skill 2 --speed {speed}",
                "--lost-tire" if row.loses_corner else f"--difficulty {row.plain_d}",
                "--hazard" * (row.attempt.cause == "hazard" and not row.loses_corner),
                f"--status {status}" * (status is not None),
                f"--surface {surface} --gear {gear}" * bool(surface),
            )
            assert (row.cell.need, float(row.cell.keep)) == (answer["target"], answer["keep"])
            first, second = Counter(), Counter()
            for end, chance in followed(one.game, row.attempt):
                for tally, result in zip((first, second), end.results, strict=False):
                    tally[result.key] += chance
            assert {key: float(p) for key, p in first.items()} == answer["outcomes"]
            assert {key: float(p) for key, p in second.items()} == answer["follow_ups"]


@pytest.mark.parametrize(
    ("own", "aim", "options"),
    [
        (40, Aim(0, False, 50, inches=7), "--speed 50 --range 7 --modifier -1"),
        (40, Aim(0, True, 90, inches=0.5), "--speed 45 --range 0.5 --modifier -2"),
        (40, Aim(1, False, 70, True, 8), "--speed 30 --range 8 --modifier -2"),
        (40, Aim(1, True, 40, True, 4), "--speed 0 --range 4 --modifier -3"),
        (0, Aim(0, inches=13), "--still --range 13 --modifier 0"),
        (
            None,
            Aim(0, speed=30, cases={"tire": 1, "each D this phase": 2}, other=3),
            "--speed 30 --range 4 --modifier -9",
        ),
    ],
)
@pytest.mark.parametrize("rules", ["kontes", str(HOUSE)])
def test_a_shot(desk, rules, own, aim, options):
    view = player(rules, "gravel").view(Moment(speed=own, tab="shoot", aim=aim))
    crew = ("--gunner 1", "--gunner 2 --computer hi-res")
    for shot, firer in zip(view.play.shoot.shots[0], crew, strict=True):
        asked = f"shot --weapon MG --json --rules {rules} --surface gravel {firer} {options}"
        answer = json.loads(desk.run(*asked.split()).stdout)
        assert {"target": shot.need, "hit": float(shot.hit)} == answer
        assert f"{shot.need} ".replace("-", "−") in words(view)


def test_reach_moving_and_empty_weapons():
    one, aim = player(), Aim(inches=12)
    still, moving = (one.view(Moment(speed=v, aim=aim)).play.shoot.shots for v in (0, 20))
    assert still[1] is None
    assert moving[2][0].need - still[2][0].need == 2
    view = one.view(Moment({"weapon 1 ammo": 20}, tab="shoot", aim=aim))
    assert "no shots left" in words(view) and "out of reach" in words(view)


def test_a_wound_changes_the_numbers():
    well, hurt = (player().view(Moment(crossed, 60)).play for crossed in ({}, {"driver": 1}))
    assert hurt.shoot.shots[0][0].need == well.shoot.shots[0][0].need + 2
    assert hurt.drive.rows[3].cell.need == well.drive.rows[3].cell.need + 1


def test_status_drops_and_is_regained():
    one = player("classic")
    drive = one.view(Moment(speed=50, status=-4)).play.drive
    after = {(r.attempt.cause, r.plain_d, r.loses_corner): r.attempt.status for r in drive.rows}
    assert (after["maneuver", 1, False], after["hazard", 4, False]) == (-5, -6)
    assert (drive.status.choices[0], drive.status.next_turn) == (3, 1)
    assert one.view(Moment(speed=50, reflex=2)).play.drive.status.now == 5


def test_a_failed_roll_is_told_in_the_crash_card_s_words():
    one = player()
    rows = one.view(Moment(speed=100)).play.drive.rows
    row = next(r for r in rows if (r.attempt.cause, r.cell.need) == ("maneuver", 5))
    told = words(one.view(Moment(speed=20, attempt=row.attempt, rolls=(3,))))
    assert "You rolled 3. You lose control. Your miss is 2." in told
    skid = one.game.rules.results["moderate_skid"]
    assert f"{skid.name}. {' '.join(skid.effect.split())} Shots are +6 this turn." in told


@pytest.mark.parametrize(
    ("keys", "last"),
    [("top_speed: 92.5", [85, 90, 92.5]), ("top_speed: 20, accel: 2.5", [15, 17.5, 20])],
)
def test_half_steps_of_speed(keys, last):
    one = player(roster=f"- {{name: A, hc: 2, {keys}}}")
    assert one.view(Moment()).play.drive.speeds[-3:] == last


@pytest.mark.parametrize("rules", ["classic", str(HOUSE)])
def test_every_kind_of_vehicle_has_every_tab(rules):
    paths = EXAMPLES / "convoy.yaml", ROOT / "tests/support/extremes.yaml"
    fetch = {str(HOUSE): HOUSE.read_text(encoding="utf-8")}.get
    for path in paths:
        plan = duelsheet.plan(
            {"a.yaml": path.read_text(encoding="utf-8")}, rules=rules, fetch=fetch
        )
        for unit in (unit for unit in plan.understood.units if not unit.is_pedestrian):
            one, gone = Player(plan, unit.numbers[0]), {p.id: p.points or 0 for p in unit.parts}
            for tab, crossed in (("drive", {}), ("shoot", {}), ("shoot", gone), ("damage", gone)):
                view = one.view(Moment(crossed, 5, tab=tab))
            assert view.html.count('<i class="x">') == sum(gone.values())
            assert json.dumps(view.record)


@pytest.mark.parametrize("data", [{"speed": 33}, {"tab": "x"}, {"crossed": {"wing": 1}}, []])
def test_a_moment_that_cannot_be_is_refused(data):
    with pytest.raises(InputError, match="state"):
        player().view(moment_of(data))
