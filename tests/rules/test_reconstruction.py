"""UnclEvl's tables, derived again from Classic's by the method in docs/rules.md."""

from fractions import Fraction
from itertools import accumulate, combinations, product

import pytest

from duelsheet.odds.control import Calculator
from tests.support.loading import ruleset

CLASSIC, UNCLEVL = Calculator(ruleset("classic")), Calculator(ruleset("unclevl"))
STATUSES = range(7, -7, -1)
CELLS = [cell for cell in product(range(10, 151, 10), STATUSES) if not CLASSIC.need_at(*cell).safe]


def chance_on_2d6(target):
    return Fraction(sum(a + b >= target for a, b in product(range(1, 7), repeat=2)), 36)


def nearest_targets(need):
    errors = {t: abs(chance_on_2d6(t) - Fraction(7 - need, 6)) for t in range(3, 13)}
    return [target for target, error in errors.items() if error == min(errors.values())]


def converted(speed, for_a_four):
    row, failures = {}, 0
    for status, entry in CLASSIC.rules.control.table[speed].items():
        if entry == "XX":
            row[status], failures = -failures or 12, failures + 1
        else:
            row[status] = (
                entry
                if entry == "safe"
                else for_a_four
                if entry == 4
                else nearest_targets(entry)[0]
            )
    return row


def mean_error(for_a_four):
    errors = (
        UNCLEVL.keep(UNCLEVL.need_for(converted(speed, for_a_four)[status]))
        - CLASSIC.keep(CLASSIC.need_at(speed, status))
        for speed, status in CELLS
    )
    return round(100 * float(sum(errors)) / len(CELLS), 1)


def test_the_control_table():
    assert [len(nearest_targets(need)) for need in range(2, 7)] == [1, 1, 2, 1, 1]
    assert len(CELLS) == 74
    assert {target: mean_error(target) for target in nearest_targets(4)} == {7: 1.9, 8: -0.6}
    assert UNCLEVL.rules.control.table == {speed: converted(speed, 8) for speed in range(5, 301, 5)}


@pytest.mark.parametrize(("cause", "distance"), [("maneuver", 0.894), ("hazard", 0.333)])
def test_the_crash_bands(cause, distance):
    """On a line, the earth mover's distance is the summed gap between cumulative chances."""
    results = list(CLASSIC.rules.crash_roll.bands(cause))
    # cost[i][edge]: the gap after the first i results, if they end at a miss of `edge`.
    cost = [[0.0] * 14 for _ in results]
    for speed, status in CELLS:
        odds = CLASSIC.resolve(
            CLASSIC.need_at(speed, status), CLASSIC.rules.crash_roll.speed_modifiers[speed], cause
        )
        theirs = list(accumulate((odds.outcomes.get(r, 0) for r in results), initial=odds.keep))
        misses = [
            UNCLEVL.miss(UNCLEVL.need_at(speed, status), a + b) or 0
            for a, b in product(range(1, 7), repeat=2)
        ]
        for index, edge in product(range(len(results)), range(14)):
            cost[index][edge] += abs(
                sum(miss <= edge for miss in misses) / 36 - theirs[index]
            ) / len(CELLS)
    totals = {
        edges: sum(cost[index][edge] for index, edge in enumerate((0, *edges)))
        for edges in combinations(range(1, 14), len(results) - 1)
    }
    shipped = tuple(band.high for band in UNCLEVL.rules.crash.bands(cause).values())[:-1]
    assert totals[shipped] == pytest.approx(min(totals.values()))
    assert round(totals[shipped], 3) == distance
