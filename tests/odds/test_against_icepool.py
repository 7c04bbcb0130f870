"""The whole grid, counted again from the rules as their sources state them."""

from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest
from icepool import d6

from duelsheet.odds.control import Calculator
from duelsheet.odds.handling import Build, Handling, handling_for, handling_of
from duelsheet.roster.models import Driver
from tests.support.loading import CAR_WARS, EXAMPLES, ruleset
from tests.support.rosters import roster_of

TABLE_1 = [
    "trivial_skid",
    "minor_skid",
    "moderate_skid",
    "severe_skid",
    "spinout",
    "roll",
    "burning_roll",
    "vault",
]
TABLE_2 = ["minor_fishtail", "major_fishtail"] + [
    f"{s}_fishtail_then_crash" for s in ("minor", "major", "severe")
]
WRECKS = TABLE_1[-3:]

# For each 10 mph band from 5-10 up.
KONTES_SPEED = [3, 2, 1, 0, -1, -1, -2, -2, -3, -3, -3, -4, -4, -4, -5, -5, -5, -6, -6, -6, -7, -7, -7, -8, -8, -8, -9, -9, -9, -10]  # fmt: skip
CRASH_SPEED = [-3, -2, -1, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9]  # fmt: skip
# Classic's rows, ending at status -6; everything to their left is safe.
CLASSIC = """2 23 24 234 2345 23445 23456 34556 23556X 24566X 3466XX 2356XXX 2456XXX 346XXXX 2356XXXX
2456XXXX 346XXXXX 2356XXXXX 2456XXXXX 346XXXXXX 2356XXXXXX 2456XXXXXX 346XXXXXXX 2356XXXXXXX
2456XXXXXXX 2346XXXXXXXX 2356XXXXXXXX 23456XXXXXXXX 2346XXXXXXXXX 3456XXXXXXXXX""".split()  # noqa: SIM905


def pick(results, upper_edges, number):
    return results[sum(number > edge for edge in upper_edges)]


@cache
def crash_die(modifier, hazard):
    """A die of (first result, Table 1 result that follows)."""
    table_1 = (2 @ d6 + modifier).map(lambda total: pick(TABLE_1, (2, 4, 6, 8, 10, 12, 14), total))
    if not hazard:
        return table_1.map(lambda result: (result, ""))
    table_2 = (2 @ d6 + modifier).map(lambda total: pick(TABLE_2, (4, 8, 10, 14), total))
    return table_2.map(lambda first: go_on(first, table_1))


def go_on(first, table_1):
    return table_1.map(lambda second: (first, second)) if "then" in first else (first, "")


@cache
def kontes_die(target, modifier, hazard, dice=2, fails=2, keeps=99):
    def result(roll):
        if roll > fails and (roll >= target or roll >= keeps):
            return "keep", ""
        miss = max(0, target - roll)
        if not hazard:
            return TABLE_1[min(miss, 7)], ""
        return go_on(TABLE_2[min(miss // 2, 3)], crash_die(modifier, False).marginals[0])

    return (dice @ d6).map(result)


@cache
def classic_die(cell, modifier, hazard):
    keeps = {"safe": 1, "X": 7}.get(cell) or int(cell)
    return d6.map(lambda roll: ("keep", "") if roll >= keeps else crash_die(modifier, hazard))


@cache
def unclevl_die(target, penalty, hazard):
    def result(a, b):
        if target is None or a == b == 6 or (a + b > 2 and a + b - penalty >= target):
            return "keep", ""
        miss = target - (2 if a == b == 1 else a + b - penalty)
        table_1 = pick(TABLE_1, (1, 2, 3, 4, 5, 8, 10), miss)
        first = pick(TABLE_2, (1, 2, 4, 10), miss) if hazard else table_1
        return first, table_1 if "then" in first else ""

    return icepool.map(result, d6, d6)


def expected(name, hc, skill, speed, difficulty, hazard, crash=0, unskilled=2):
    band = (speed - 5) // 10
    modifier = CRASH_SPEED[band] + difficulty - 3 - (skill or 0) + crash
    if name == "kontes":
        bonus = -2 if skill is None else skill if skill < 0 else min(3, (skill + 1) // 2)
        target = 2 + difficulty - hc - bonus - KONTES_SPEED[band]
        return target, kontes_die(target, modifier, hazard)
    status = max(-6, hc - (unskilled if skill is None else 0) - difficulty)
    row = CLASSIC[band]
    reached = row[: max(0, len(row) - (status + 6))]
    # With no drop in status, there is a roll only at -6.
    cell = reached[-1] if reached and (difficulty or status == -6) else "safe"
    if name == "classic":
        return int(cell) if cell.isdigit() else None, classic_die(cell, modifier, hazard)
    target = {"safe": None, "2": 5, "3": 6, "4": 8, "5": 9, "6": 10, "X": 12}[cell]
    return target, unclevl_die(target, max(0, reached.count("X") - 1), hazard)


@cache
def summary(die):
    def chances(index):
        marginal = die.marginals[index]
        return {result: Fraction(marginal.probability(result)) for result in marginal if result}

    outcomes = chances(0)
    wreck = die.map(lambda first, second: first in WRECKS or second in WRECKS).probability(True)
    return outcomes.pop("keep", 0), outcomes, chances(1), wreck


@pytest.mark.parametrize("hazard", [False, True])
@pytest.mark.parametrize("name", CAR_WARS)
def test_whole_grid(name, hazard):
    calculator = Calculator(ruleset(name))
    handlings = {
        (hc, skill): handling_for(Build(hc), Driver.model_construct(skill=skill), calculator.rules)
        for hc, skill in product(range(-1, 10), (None, *range(6)))
    }
    for (hc, skill), speed, d in product(handlings, range(5, 301, 5), range(13)):
        odds = calculator.odds(handlings[hc, skill], speed, d, "hazard" if hazard else "maneuver")
        target, die = expected(name, hc, skill, speed, d, hazard)
        found = odds.need.target, odds.keep, odds.outcomes, odds.follow_ups, odds.wreck
        assert found == (target, *summary(die)), (hc, skill, speed, d)


SURFACES = {"": 0, "off-road": 1, "light rain": 1, "gravel": 1, "heavy rain": 2, "oil": 2, "light snow": 2, "heavy snow": 3, "ice": 4}  # fmt: skip
# HC lost off-road, and by an unskilled driver.
BODIES = {"van": (3, 2), "heavy cycle": (2, 3), "trike": (1, 3), "reversed trike": (1, 2), "bus": (3, 2)}  # fmt: skip
KITS = {
    "plain": "cost: 1",
    "spoiler": "accessories: spoiler",
    "airdam": "accessories: airdam",
    "spoiler airdam": "accessories: [airdam, spoiler]",
    "active": "accessories: active suspension",
    "radials": "tires: PR radials",
    "front radials": "tires: PR radials, back_tires: {type: solid, dp: 12}",
    "knobbly": "tires: off-road solid",
    "raised": "suspension: off-road",
    "raised knobbly spoiler": "suspension: OR, tires: ORPR, accessories: [spoiler, HD shocks]",
    "stated": "hc_off_road: 2, tires: off-road PR radials",
    "wounded": "damage: {driver: 1}",
}


def by_the_book(body, kit, surface, skill, speed, difficulty, hazard):
    """HC, skill, D and the crash roll's modifier, for a design of HC 3."""
    has, is_off_road = kit.split().__contains__, surface == "off-road"
    hc = 3 + (speed > 60 and (has("spoiler") or (has("airdam") and not is_off_road)))
    if is_off_road and has("stated"):
        hc -= 1
    elif is_off_road:
        hc += has("knobbly") - has("active") - (kit == "radials")
        hc -= 0 if has("raised") else BODIES[body][0]
    difficulty += 0 if is_off_road and hazard else SURFACES[surface]
    if has("spoiler") and has("airdam") and speed >= 60 and not (hazard or is_off_road):
        difficulty = max(0, difficulty - 1)
    if has("wounded") and skill is not None:
        skill -= 2
    return hc, skill, difficulty, -3 * is_off_road


@pytest.mark.parametrize("name", CAR_WARS)
def test_surfaces_bodies_skills_and_equipment(name):
    cases = list(product(BODIES, KITS, ("none", 0, 3)))
    text = "".join(f"- {{name: A, hc: 3, body: {b}, skill: {s}, {KITS[k]}}}\n" for b, k, s in cases)
    roster = roster_of(text, name)
    calculator = Calculator(roster.rules)
    for (unit, (body, kit, skill)), surface in product(
        zip(roster.units, cases, strict=True), SURFACES
    ):
        handling = handling_of(unit, unit.drivers[0], roster.rules, surface)
        level = None if skill == "none" else skill
        for speed, d, hazard in product((25, 55, 60, 65, 120), (0, 2, 5), (False, True)):
            odds = calculator.odds(handling, speed, d, "hazard" if hazard else "maneuver")
            hc, used, harder, crash = by_the_book(body, kit, surface, level, speed, d, hazard)
            target, die = expected(name, hc, used, speed, harder, hazard, crash, BODIES[body][1])
            found = odds.need.target, odds.keep, odds.outcomes, odds.follow_ups, odds.wreck
            assert found == (target, *summary(die)), (body, kit, skill, surface, speed, d, hazard)


def test_the_3d6_house_rule():
    calculator = Calculator(ruleset(EXAMPLES / "harsh-3d6.yaml"))
    for (speed, harsher), d in product(
        {30: 1, 50: -1, 55: -2, 100: -6, 300: -12}.items(), range(1, 13)
    ):
        target, modifier = 5 + d - 3 - harsher, CRASH_SPEED[(speed - 5) // 10] + d - 3
        odds = calculator.odds(Handling(3), speed, d, "hazard")
        die = kontes_die(target, modifier, True, dice=3, fails=4, keeps=18)
        assert (odds.need.target, odds.keep, odds.outcomes, odds.follow_ups, odds.wreck) == (
            target,
            *summary(die),
        )


def test_a_run_of_maneuvers_wears_a_track_down():
    # From status 3 at 60 mph: 0 is safe, -3 needs 3, -6 needs 5, and -6 again needs 5.
    through = icepool.map(lambda a, b, c: a >= 3 and b >= 5 and c >= 5, d6, d6, d6).probability(
        True
    )
    assert Calculator(ruleset("classic")).keep_through(Handling(3), 60, [3] * 4) == through
    assert (
        Calculator(ruleset("kontes")).keep_through(Handling(3), 80, [6, 6]) == Fraction(7, 12) ** 2
    )
