"""Two rulesets side by side: each vehicle's chances under both, and the largest gaps."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Literal, NamedTuple

from duelsheet.content.game import Game
from duelsheet.content.vehicle.driving import DIFFICULTIES
from duelsheet.figures import alike_runs, points_between
from duelsheet.odds.comparison import MEASURES, Gap, Measure, Side, gaps
from duelsheet.odds.handling import Build, Changes, Handling, handling_for, speeds_of
from duelsheet.roster.models import Driver
from duelsheet.rules.ruleset import ChangeLine

# Without a roster: HC, skill and top speed.
_TYPICAL = {"clumsy": (1, 0, 100), "ordinary": (3, 0, 120), "nimble": (4, 2, 140)}
_RUNS = [[1, 1, 1], [2, 2, 2], [3, 3], [3, 3, 3], [6, 3]]
_RUN_SPEEDS_APART = 20
# Where each level of danger starts, in points of risk or of change.
_RISK_STEPS, _CHANGE_STEPS = (1, 10, 25, 50), (1, 10, 20, 35)

FactKind = Literal["hc", "skill", "hc change", "maneuver", "hazard"]


class Seat(NamedTuple):
    vehicle: str
    driver: str


@dataclass(frozen=True)
class Pair:
    """One chance under the first ruleset and under the second."""

    chances: tuple[Fraction, Fraction]
    points: int
    # From 0 to 4: how dangerous each chance is, and how much more so the second.
    dangers: tuple[int, int, int]


@dataclass(frozen=True)
class Row:
    speeds: tuple[int, int]
    pairs: list[Pair]


@dataclass(frozen=True)
class Finding:
    # Over all speeds and Ds.
    mean: Fraction
    # The largest, if there is any.
    rise: Gap | None
    fall: Gap | None


@dataclass(frozen=True)
class Table:
    measure: Measure | Literal["run"]
    # For each, the Ds that are taken in a row.
    columns: list[list[int]]
    rows: list[Row]
    finding: Finding | None


class Fact(NamedTuple):
    """Something that the odds rest on."""

    kind: FactKind
    # None is an unskilled driver.
    value: int | None
    speeds: tuple[int | None, int | None] | None = None
    why: str = ""
    # The name of the one ruleset that counts it, unless both do.
    only: str = ""


@dataclass(frozen=True)
class Subject:
    """The vehicles that handle alike, or with no roster, a typical one."""

    seats: list[Seat]
    typical: str
    facts: list[Fact]
    tables: list[Table]


@dataclass(frozen=True)
class Comparison:
    names: tuple[str, str]
    titles: tuple[str, str]
    subjects: list[Subject]
    # What each house rule changed, by its title.
    changes: dict[str, list[ChangeLine]]
    full_notice: str


def comparison(first: Game, second: Game) -> Comparison:
    return Comparison(
        names=(first.rules.name, second.rules.name),
        titles=(first.rules.title, second.rules.title),
        subjects=list(_own_subjects(first, second)) or list(_typical_subjects(first, second)),
        changes={g.rules.title: list(g.rules.changes) for g in (first, second) if g.rules.changes},
        full_notice=first.rules.full_notice,
    )


def _own_subjects(first: Game, second: Game) -> Iterator[Subject]:
    cases: dict[tuple[Handling, Handling], tuple[list[Seat], range]] = {}
    for (unit, driver), twin in zip(first.roster.seats, second.roster.seats, strict=True):
        speeds = min(speeds_of(unit, first.rules), speeds_of(twin[0], second.rules), key=len)
        key = first.handling(unit, driver), second.handling(*twin)
        seats, longest = cases.get(key, ([], speeds))
        cases[key] = [*seats, Seat(unit.vehicle.name, driver.name)], max(longest, speeds, key=len)
    for (a, b), (seats, speeds) in cases.items():
        sides = Side(first.calculator, a), Side(second.calculator, b)
        yield Subject(list(dict.fromkeys(seats)), "", _facts(sides), _tables(sides, speeds))


def _typical_subjects(first: Game, second: Game) -> Iterator[Subject]:
    for kind, (hc, skill, top) in _TYPICAL.items():
        a, b = (
            Side(g.calculator, handling_for(Build(hc), Driver(skill=skill), g.rules, g.surface))
            for g in (first, second)
        )
        speeds = min(first.rules.speeds(top), second.rules.speeds(top), key=len)
        yield Subject([], kind, _facts((a, b)), _tables((a, b), speeds))


def _facts(sides: tuple[Side, Side]) -> list[Fact]:
    first, second = (list(_facts_of(side.handling)) for side in sides)
    facts = [fact for fact in first if fact in second]
    for side, own, other in zip(sides, (first, second), (second, first), strict=True):
        facts += [f._replace(only=side.calculator.rules.name) for f in own if f not in other]
    return facts


def _facts_of(handling: Handling) -> Iterator[Fact]:
    yield from (Fact("hc", handling.hc), Fact("skill", handling.skill))
    every: dict[FactKind, Changes] = {
        "hc change": handling.hc_changes,
        "maneuver": handling.maneuver_d,
        "hazard": handling.hazard_d,
    }
    for kind, changes in every.items():
        for change in changes:
            speeds = (change.speed.low, change.speed.high) if change.speed else None
            yield Fact(kind, change.by, speeds, change.why)


def _tables(sides: tuple[Side, Side], speeds: range) -> list[Table]:
    return [*(_table(sides, measure, speeds) for measure in MEASURES), _runs(sides, speeds)]


def _table(sides: tuple[Side, Side], measure: Measure, speeds: range) -> Table:
    """Neighbouring speeds share a row if their chances are the same."""
    found = gaps(sides, measure, speeds, DIFFICULTIES)
    by_speed = {
        speed: [_pair(gap.first, gap.second, high_is_good=measure == "keep") for gap in row]
        for speed, row in groupby(found, key=lambda gap: gap.speed)
    }
    rows = [Row((run[0], run[-1]), by_speed[run[0]]) for run in alike_runs(by_speed, by_speed.get)]
    rise, fall = max(found, key=lambda gap: gap.change), min(found, key=lambda gap: gap.change)
    finding = Finding(
        mean=sum((gap.change for gap in found), Fraction()) / len(found),
        rise=rise if rise.change > 0 else None,
        fall=fall if fall.change < 0 else None,
    )
    return Table(measure, [[d] for d in DIFFICULTIES], rows, finding)


def _runs(sides: tuple[Side, Side], speeds: range) -> Table:
    def through(speed: int, run: list[int]) -> Pair:
        a, b = (side.calculator.keep_through(side.handling, speed, run) for side in sides)
        return _pair(a, b, high_is_good=True)

    shown = [speed for speed in speeds if speed % _RUN_SPEEDS_APART == 0] or speeds[-1:]
    rows = [Row((speed, speed), [through(speed, run) for run in _RUNS]) for speed in shown]
    return Table("run", _RUNS, rows, None)


def _pair(first: Fraction, second: Fraction, high_is_good: bool) -> Pair:
    points = points_between(first, second)
    a, b = (
        sum(100 * (1 - chance if high_is_good else chance) >= step for step in _RISK_STEPS)
        for chance in (first, second)
    )
    worse = sum((-points if high_is_good else points) >= step for step in _CHANGE_STEPS)
    return Pair((first, second), points, (a, b, worse))
