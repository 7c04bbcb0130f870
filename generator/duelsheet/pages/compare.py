"""Two rulesets side by side: heat maps, runs of maneuvers, and the largest gaps in words."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from duelsheet.drawing.canvas import PAGE_WIDTH, Drawing
from duelsheet.drawing.figures import minus, percent, points_between, signed, span
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.odds.comparison import MEASURES, Gap, Measure, Side, gaps
from duelsheet.odds.control import Handling
from duelsheet.odds.handling import handling_of, speeds_of
from duelsheet.pages import wording
from duelsheet.pages.control_table import DIFFICULTIES
from duelsheet.pages.grid import SMALL
from duelsheet.pages.setting import Setting

_TYPICAL = {
    "A clumsy van": (Handling(1), 100),
    "An ordinary car": (Handling(3), 120),
    "A nimble car with a veteran": (Handling(4, skill=2), 140),
}
_RUNS = ([1, 1, 1], [3, 3], [3, 3, 3], [3, 3, 3, 3], [6, 3])
_TITLES: dict[Measure, str] = {
    "keep": "Keeping control",
    "wreck": "A wreck on a maneuver",
    "hazard wreck": "A wreck on a hazard",
}
_MAP, _LABELS, _PITCH = 59.0, 12.0, 3.3
_VALUE = Face(7)
_BOLD = Face(7, bold=True)
_TITLE = Face(8, bold=True)
# Where each darker tint starts, in points of risk or of change.
_RISK_STEPS, _CHANGE_STEPS = (1, 10, 25, 50), (1, 10, 20, 35)


@dataclass(frozen=True)
class Subject:
    """The vehicles that handle alike."""

    names: str
    handling: str
    findings: list[str]
    maps: dict[str, Drawing]
    run_speeds: list[int]
    # For each run of maneuvers and each speed: the chance under A, under B, and the change.
    runs: dict[str, list[tuple[str, str, str]]]


@dataclass(frozen=True)
class Comparison:
    first: str
    second: str
    changes: list[str]
    subjects: list[Subject]


def comparison(first: Setting, second: Setting) -> Comparison:
    cases: dict[tuple[Handling, Handling], tuple[list[str], range]] = {}
    for entry, twin in zip(first.roster.entries, second.roster.entries, strict=True):
        speeds = min(
            speeds_of(entry.vehicle, first.rules), speeds_of(twin.vehicle, second.rules), key=len
        )
        for driver in entry.drivers:
            key = (
                handling_of(entry.vehicle, driver, first.roster),
                handling_of(twin.vehicle, driver, second.roster),
            )
            names, longest = cases.get(key, ([], speeds))
            name = entry.vehicle.name + (f" ({driver.name})" if driver.name else "")
            cases[key] = [*names, name], max(longest, speeds, key=len)
    for name, (handling, top_speed) in ({} if cases else _TYPICAL).items():
        cases[handling, handling] = (
            [name],
            min(first.rules.speeds(top_speed), second.rules.speeds(top_speed), key=len),
        )
    subjects = [
        _subject(
            names, (Side(first.calculator, a), Side(second.calculator, b)), speeds, first.fonts
        )
        for (a, b), (names, speeds) in cases.items()
    ]
    changes = [
        f"{label}: {change}"
        for label, side in (("A", first), ("B", second))
        for change in side.rules.changes
    ]
    return Comparison(first.rules.title, second.rules.title, changes, subjects)


def _subject(names: list[str], sides: tuple[Side, Side], speeds: range, fonts: Fonts) -> Subject:
    by_measure = {measure: gaps(sides, measure, speeds, DIFFICULTIES) for measure in MEASURES}
    handling = sides[0].handling
    facts = [f"HC {minus(handling.hc - handling.hc_loss)}", wording.skill_level(handling.skill)]
    facts += [
        f"{why} {signed(bonus)}"
        for why, bonus in (("spoiler", handling.spoiler), ("reflexes", handling.reflex))
        if bonus
    ]
    step = max(4, len(speeds) // 6 // 2 * 2)
    run_speeds = list(speeds[step - 1 :: step][:6]) or [speeds[-1]]
    runs = {}
    for run in _RUNS:
        chances = [
            [side.calculator.keep_through(side.handling, v, run) for side in sides]
            for v in run_speeds
        ]
        label = ", ".join(f"D{difficulty}" for difficulty in run)
        runs[label] = [(percent(a), percent(b), signed(points_between(a, b))) for a, b in chances]
    return Subject(
        names=", ".join(names),
        handling=", ".join(facts),
        findings=[_finding(measure, found, sides) for measure, found in by_measure.items()],
        maps={
            _TITLES[measure]: _draw_maps(measure, found, fonts)
            for measure, found in by_measure.items()
        },
        run_speeds=run_speeds,
        runs=runs,
    )


def _finding(measure: Measure, found: list[Gap], sides: tuple[Side, Side]) -> str:
    first, second = (side.calculator.rules.name for side in sides)
    if not any(gap.change for gap in found):
        return f"{_TITLES[measure]} is exactly as likely under both."
    mean = sum((gap.change for gap in found), Fraction()) / len(found)
    sentences = [
        f"{_TITLES[measure]} is on average {abs(float(mean)) * 100:.1f} points {'more' if mean > 0 else 'less'} likely under {second}."
    ]
    rise, fall = (extreme(found, key=lambda gap: gap.change) for extreme in (max, min))
    for word, gap, sign in (("rise", rise, 1), ("fall", fall, -1)):
        if sign * gap.change > 0:
            sentences.append(
                f"Largest {word}: D{gap.difficulty} at {gap.speed} mph, "
                f"from {percent(gap.first)}% under {first} to {percent(gap.second)}%."
            )
    return " ".join(sentences)


def _draw_maps(measure: Measure, found: list[Gap], fonts: Fonts) -> Drawing:
    """A, B and their difference. Neighbouring speeds with the same chances share a row."""
    by_speed = [list(row) for _, row in groupby(found, key=lambda gap: gap.speed)]

    def likeness(row: list[Gap]) -> object:
        return (row[0].speed - 1) // 10, [(gap.first, gap.second) for gap in row]

    bands = [list(band) for _, band in groupby(by_speed, key=likeness)]
    top, cell = 7.0, (_MAP - _LABELS) / len(DIFFICULTIES)
    drawing = Drawing(fonts, PAGE_WIDTH, top + len(bands) * _PITCH + 0.5)
    for index, title in enumerate(("A, in %", "B, in %", "B less A, in points")):
        left = index * (PAGE_WIDTH - _MAP) / 2 + _LABELS
        drawing.text(title, left, 1.7, _TITLE, "left")
        drawing.text("mph", left - 1, top - 1.6, SMALL, "right")
        for column, difficulty in enumerate(DIFFICULTIES):
            drawing.text(f"D{difficulty}", left + (column + 0.5) * cell, top - 1.6, SMALL)
        drawing.rect("outline", left, top, cell * len(DIFFICULTIES), len(bands) * _PITCH)
        for row, band in enumerate(bands):
            y = top + row * _PITCH
            drawing.text(
                span(band[0][0].speed, band[-1][0].speed), left - 1, y + _PITCH / 2, _VALUE, "right"
            )
            for column, gap in enumerate(band[0]):
                _draw_cell(drawing, measure, gap, index, left + column * cell, y, cell)
    return drawing


def _draw_cell(
    drawing: Drawing, measure: Measure, gap: Gap, map_index: int, x: float, y: float, width: float
) -> None:
    worse = -1 if measure == "keep" else 1
    if map_index < 2:
        chance = (gap.first, gap.second)[map_index]
        text, risk = percent(chance), 1 - chance if measure == "keep" else chance
        level = sum(100 * risk >= step for step in _RISK_STEPS)
    else:
        points = points_between(gap.first, gap.second)
        text = signed(points) if points else "·"
        level = sum(worse * points >= step for step in _CHANGE_STEPS)
        if worse * points < 0:
            drawing.rect("kinder", x + 0.5, y + 0.25, width - 1, _PITCH - 0.5)
    if level:
        drawing.rect(f"heat{level}", x, y, width, _PITCH)
    face = _BOLD._replace(tone="reversed") if level == len(_RISK_STEPS) else _VALUE
    drawing.text(text, x + width / 2, y + _PITCH / 2, face)
