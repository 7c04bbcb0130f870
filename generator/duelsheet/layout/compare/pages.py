"""Two rulesets side by side: heat maps, runs of maneuvers, and the largest gaps in words."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from duelsheet.drawing.canvas import Drawing
from duelsheet.content.figures import minus, percent, signed, span
from duelsheet.layout import wording
from duelsheet.layout.control_table import DIFFICULTIES
from duelsheet.layout.heat_maps import Pairs, draw_heat_maps
from duelsheet.layout.setting import Setting
from duelsheet.odds.comparison import MEASURES, Gap, Measure, Side, gaps
from duelsheet.odds.control import Handling
from duelsheet.odds.handling import handling_of, speeds_of

_TYPICAL = {
    "A clumsy van": (Handling(1), 100),
    "An ordinary car": (Handling(3), 120),
    "A nimble car with a veteran": (Handling(4, skill=2), 140),
}
_RUNS = ([1, 1, 1], [2, 2, 2], [3, 3], [3, 3, 3], [6, 3])
_RUN_SPEEDS_APART = 20
_TITLES: dict[Measure, str] = {
    "keep": "Keeping control",
    "wreck": "A wreck on a maneuver",
    "hazard wreck": "A wreck on a hazard",
}


@dataclass(frozen=True)
class Subject:
    """The vehicles that handle alike."""

    names: str
    handling: str
    findings: list[str]
    maps: dict[str, Drawing]
    runs: Drawing


@dataclass(frozen=True)
class Comparison:
    first: str
    second: str
    changes: list[str]
    subjects: list[Subject]


def comparison(first: Setting, second: Setting) -> Comparison:
    cases: dict[tuple[Handling, Handling], tuple[list[str], range]] = {}
    for entry, other in zip(first.roster.entries, second.roster.entries, strict=True):
        vehicle, twin = entry.vehicle, other.vehicle
        speeds = min(speeds_of(vehicle, first.rules), speeds_of(twin, second.rules), key=len)
        for driver in entry.drivers:
            key = (
                handling_of(vehicle, driver, first.roster),
                handling_of(twin, driver, second.roster),
            )
            names, longest = cases.get(key, ([], speeds))
            name = vehicle.name + (driver.name and f" ({driver.name})")
            cases[key] = [*names, name], max(longest, speeds, key=len)
    if not cases:
        for name, (handling, top) in _TYPICAL.items():
            speeds = min(first.rules.speeds(top), second.rules.speeds(top), key=len)
            cases[handling, handling] = [name], speeds
    subjects = [
        _subject(names, (Side(first.calculator, a), Side(second.calculator, b)), speeds, first)
        for (a, b), (names, speeds) in cases.items()
    ]
    changes = [
        f"{side.rules.name}. {change}" for side in (first, second) for change in side.rules.changes
    ]
    return Comparison(first.rules.title, second.rules.title, changes, subjects)


def _subject(
    names: list[str], sides: tuple[Side, Side], speeds: range, setting: Setting
) -> Subject:
    titles = sides[0].calculator.rules.name, sides[1].calculator.rules.name
    by_measure = {measure: gaps(sides, measure, speeds, DIFFICULTIES) for measure in MEASURES}
    columns = [f"D{difficulty}" for difficulty in DIFFICULTIES]
    handling = sides[0].handling
    bonuses = (("spoiler", handling.spoiler), ("reflexes", handling.reflex))
    facts = [f"HC {minus(handling.hc - handling.hc_loss)}", wording.skill_level(handling.skill)]
    facts += [f"{why} {signed(bonus)}" for why, bonus in bonuses if bonus]
    runs: Pairs = {
        str(speed): [
            (_through(sides[0], speed, run), _through(sides[1], speed, run)) for run in _RUNS
        ]
        for speed in [v for v in speeds if v % _RUN_SPEEDS_APART == 0] or speeds[-1:]
    }
    run_names = ["D" + ", ".join(map(str, run)) for run in _RUNS]
    return Subject(
        names=", ".join(names),
        handling=", ".join(facts),
        findings=[_finding(measure, found, *titles) for measure, found in by_measure.items()],
        maps={
            _TITLES[measure]: draw_heat_maps(
                _bands(found), columns, titles, measure == "keep", setting.fonts
            )
            for measure, found in by_measure.items()
        },
        runs=draw_heat_maps(runs, run_names, titles, True, setting.fonts),
    )


def _through(side: Side, speed: int, run: list[int]) -> Fraction:
    return side.calculator.keep_through(side.handling, speed, run)


def _bands(found: list[Gap]) -> Pairs:
    """The two speeds of a 10 mph band share a row if their chances are the same."""
    by_speed = {
        speed: [(gap.first, gap.second) for gap in row]
        for speed, row in groupby(found, key=lambda gap: gap.speed)
    }
    bands = (
        list(band) for _, band in groupby(by_speed, key=lambda v: ((v - 1) // 10, by_speed[v]))
    )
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
