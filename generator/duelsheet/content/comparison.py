"""Two rulesets side by side: each vehicle's chances under both, and the largest gaps in words."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from duelsheet.content import wording
from duelsheet.content.cards.house_rules import changes_of
from duelsheet.content.control_tables import DIFFICULTIES
from duelsheet.content.game import Game
from duelsheet.content.phrases import Reminder, at_speeds, joined
from duelsheet.figures import alike_runs, minus, percent, points_between, signed, span
from duelsheet.odds.comparison import MEASURES, Gap, Measure, Side, gaps
from duelsheet.odds.handling import Build, Handling, handling_for, speeds_of
from duelsheet.roster.models import Driver

# Without a roster: HC, skill and top speed.
_TYPICAL = {
    "A clumsy van": (1, 0, 100),
    "An ordinary car": (3, 0, 120),
    "A nimble car with a veteran": (4, 2, 140),
}
_RUNS = ([1, 1, 1], [2, 2, 2], [3, 3], [3, 3, 3], [6, 3])
_RUN_SPEEDS_APART = 20
_TITLES: dict[Measure, str] = {
    "keep": "Keeping control",
    "wreck": "A wreck on a maneuver",
    "hazard wreck": "A wreck on a hazard",
}
# Where each level starts, in points of risk or of change.
_RISK_STEPS, _CHANGE_STEPS = (1, 10, 25, 50), (1, 10, 20, 35)

# For each row's label, each column's chance under the first ruleset and the second.
_Pairs = dict[str, list[tuple[Fraction, Fraction]]]
_Cases = dict[tuple[Handling, Handling], tuple[list[str], range]]


class Heat(NamedTuple):
    text: str
    # From 0 to 4: how dangerous a chance is, or how big a change.
    level: int
    is_safer: bool = False


@dataclass(frozen=True)
class HeatMaps:
    """Under the first ruleset, under the second, and the change."""

    title: str
    instruction: str
    columns: list[str]
    rows: dict[str, tuple[list[Heat], list[Heat], list[Heat]]]


@dataclass(frozen=True)
class Subject:
    """The vehicles that handle alike."""

    names: str
    handling: str
    findings: list[str]
    maps: list[HeatMaps]


@dataclass(frozen=True)
class Comparison:
    title: str
    # Over each of the three maps.
    captions: tuple[str, str, str]
    subjects: list[Subject]
    # What each house rule changed, by its title.
    changes: dict[str, list[Reminder]]


def comparison(first: Game, second: Game) -> Comparison:
    cases = _own_cases(first, second) or _typical_cases(first, second)
    return Comparison(
        title=f"From {first.rules.title} to {second.rules.title}",
        captions=(first.rules.name, second.rules.name, "The change, in points"),
        subjects=[
            _subject(names, (Side(first.calculator, a), Side(second.calculator, b)), speeds)
            for (a, b), (names, speeds) in cases.items()
        ],
        changes={g.rules.title: changes_of(g.rules) for g in (first, second) if g.rules.changes},
    )


def colophon(first: Game, second: Game) -> str:
    return joined(
        f"Rules: {first.rules.title}, and {second.rules.title}.",
        *dict.fromkeys(
            f"{g.rules.name}: {g.rules.caveat}" for g in (first, second) if g.rules.caveat
        ),
        first.surface and f"Surface: {first.surface}.",
        by=" ",
    )


def _own_cases(first: Game, second: Game) -> _Cases:
    cases: _Cases = {}
    for (unit, driver), twin in zip(first.roster.seats, second.roster.seats, strict=True):
        speeds = min(speeds_of(unit, first.rules), speeds_of(twin[0], second.rules), key=len)
        key = first.handling(unit, driver), second.handling(*twin)
        names, longest = cases.get(key, ([], speeds))
        name = unit.vehicle.name + (driver.name and f" ({driver.name})")
        cases[key] = names if name in names else [*names, name], max(longest, speeds, key=len)
    return cases


def _typical_cases(first: Game, second: Game) -> _Cases:
    cases: _Cases = {}
    for name, (hc, skill, top) in _TYPICAL.items():
        a, b = (
            handling_for(Build(hc), Driver(skill=skill), game.rules, game.surface)
            for game in (first, second)
        )
        cases[a, b] = [name], min(first.rules.speeds(top), second.rules.speeds(top), key=len)
    return cases


def _subject(names: list[str], sides: tuple[Side, Side], speeds: range) -> Subject:
    rulesets = sides[0].calculator.rules.name, sides[1].calculator.rules.name
    by_measure = {measure: gaps(sides, measure, speeds, DIFFICULTIES) for measure in MEASURES}
    how = "In %, from full status. Darker is more dangerous. A change in a frame is for the safer."
    maps = [
        _maps(
            _TITLES[measure],
            how if measure == MEASURES[0] else "",
            [f"D{d}" for d in DIFFICULTIES],
            _bands(found),
            high_is_good=measure == "keep",
        )
        for measure, found in by_measure.items()
    ]
    return Subject(
        names=", ".join(names),
        handling=_handling(sides),
        findings=[_finding(measure, found, *rulesets) for measure, found in by_measure.items()],
        maps=[*maps, _runs(sides, speeds)],
    )


def _handling(sides: tuple[Side, Side]) -> str:
    """What only one ruleset counts has that ruleset's name."""
    first, second = (_facts(side.handling) for side in sides)
    told = [fact for fact in first if fact in second]
    for side, own, other in zip(sides, (first, second), (second, first), strict=True):
        told += [f"{fact} under {side.calculator.rules.name}" for fact in own if fact not in other]
    return ", ".join(told)


def _facts(handling: Handling) -> list[str]:
    changes = {
        "HC": handling.hc_changes,
        "D on maneuvers": handling.maneuver_d,
        "D on hazards": handling.hazard_d,
    }
    return [f"HC\u00a0{minus(handling.hc)}", wording.skill_level(handling.skill)] + [
        joined(
            f"{signed(change.by)}\u00a0{what}", at_speeds(change.speed), f"({change.why})", by=" "
        )
        for what, own in changes.items()
        for change in own
    ]


def _runs(sides: tuple[Side, Side], speeds: range) -> HeatMaps:
    def through(side: Side, speed: int, run: list[int]) -> Fraction:
        return side.calculator.keep_through(side.handling, speed, run)

    rows: _Pairs = {
        str(speed): [(through(sides[0], speed, r), through(sides[1], speed, r)) for r in _RUNS]
        for speed in [v for v in speeds if v % _RUN_SPEEDS_APART == 0] or speeds[-1:]
    }
    return _maps(
        "Several maneuvers in one turn",
        "The % chance of keeping control through them all. A handling track wears down; "
        "a formula does not.",
        ["D" + ", ".join(map(str, run)) for run in _RUNS],
        rows,
        high_is_good=True,
    )


def _maps(
    title: str, instruction: str, columns: list[str], rows: _Pairs, high_is_good: bool
) -> HeatMaps:
    def chance(own: Fraction) -> Heat:
        risk = 1 - own if high_is_good else own
        return Heat(percent(own), sum(100 * risk >= step for step in _RISK_STEPS))

    def change(first: Fraction, second: Fraction) -> Heat:
        if not (points := points_between(first, second)):
            return Heat("·", 0)
        level = sum(abs(points) >= step for step in _CHANGE_STEPS)
        return Heat(signed(points), level, is_safer=(points > 0) == high_is_good)

    heats = {
        label: (
            [chance(first) for first, _ in pairs],
            [chance(second) for _, second in pairs],
            [change(*pair) for pair in pairs],
        )
        for label, pairs in rows.items()
    }
    return HeatMaps(title, instruction, columns, heats)


def _bands(found: list[Gap]) -> _Pairs:
    """The two speeds of a 10 mph band share a row if their chances are the same."""
    by_speed = {
        speed: [(gap.first, gap.second) for gap in row]
        for speed, row in groupby(found, key=lambda gap: gap.speed)
    }
    bands = alike_runs(by_speed, lambda speed: ((speed - 1) // 10, by_speed[speed]))
    return {span(band): by_speed[band[0]] for band in bands}


def _finding(measure: Measure, found: list[Gap], first: str, second: str) -> str:
    if not any(gap.change for gap in found):
        return f"{_TITLES[measure]} is exactly as likely under both."
    mean = 100 * float(sum(gap.change for gap in found)) / len(found)
    points = f"{abs(mean):.1f}" if abs(mean) >= 0.05 else "under 0.1"
    direction = "more" if mean > 0 else "less"
    sentences = [
        f"{_TITLES[measure]} is on average {points} points {direction} likely under {second}."
    ]
    rise, fall = max(found, key=lambda gap: gap.change), min(found, key=lambda gap: gap.change)
    for word, gap, sign in (("rise", rise, 1), ("fall", fall, -1)):
        if sign * gap.change > 0:
            sentences.append(
                f"Largest {word}: D{gap.difficulty} at {gap.speed} mph, "
                f"from {percent(gap.first)}% under {first} to {percent(gap.second)}%."
            )
    return " ".join(sentences)
