"""The drawings of the combined control/crash card."""

from collections.abc import Callable, Hashable
from itertools import groupby

from duelsheet.drawing.canvas import Drawing
from duelsheet.content.figures import minus, percent, signed, span
from duelsheet.drawing.fonts import Face
from duelsheet.layout.control_table import STEADY, need_text
from duelsheet.layout.crash import short_name
from duelsheet.layout.grid import FAINT, HEADER, HEADING, NUMBER, SMALL, SMALL_HEADING
from duelsheet.layout.setting import Setting
from duelsheet.odds.control import Need
from duelsheet.rules.control import CAUSES
from duelsheet.rules.ruleset import Ruleset

_HEIGHT = 90.0  # of the rows, on a half-page card
_LEAD = 15.0
_RESULT = Face(6.4, bold=True)
_ENTRY = Face(7.5, bold=True)
_TITLE = Face(7, bold=True)
_BAND = Face(7.5)

# For each total of the dice, the maneuver's and the hazard's result; None if control is kept.
Outcomes = tuple[tuple[str, ...] | None, ...]


def speed_bands(rules: Ruleset, likeness: Callable[[int], Hashable]) -> dict[str, int]:
    """Runs of speeds that are alike, each with its first speed."""
    runs = (list(run) for _, run in groupby(rules.speeds(), key=likeness))
    return {span(run): run[0] for run in runs}


def result_rows(setting: Setting) -> dict[str, tuple[Need, Outcomes]]:
    """Every target that can come up. Equal rows at either end of a formula's are merged."""
    rules, calculator = setting.rules, setting.calculator
    control = rules.control
    totals = control.dice.totals

    def row(need: Need) -> tuple[Need, Outcomes]:
        misses = (calculator.miss(need, total) for total in totals)
        return need, tuple(
            None if m is None else tuple(rules.crash.result(c, m) for c in CAUSES) for m in misses
        )

    if rules.has_track:
        needs = {
            calculator.need_for(entry) for line in control.table.values() for entry in line.values()
        }
        rolled = sorted(
            (n for n in needs if n.target is not None), key=lambda n: (n.target, -n.roll_modifier)
        )
        return {need_text(need): row(need) for need in rolled}
    worst = max(band.low or 0 for cause in CAUSES for band in rules.crash.bands(cause).values())
    rows = [row(Need(target)) for target in range(totals[0] - 1, totals[-1] + min(worst, 40) + 1)]
    while len(rows) > 2 and rows[0][1] == rows[1][1]:
        rows.pop(0)
    while len(rows) > 2 and rows[-1][1] == rows[-2][1]:
        rows.pop()
    labels = [minus(need.target) for need, _ in rows]
    labels[0], labels[-1] = f"≤{labels[0]}", labels[-1] + "+" * (worst <= 40)
    return dict(zip(labels, rows, strict=True))


def draw_results(setting: Setting, width: float) -> list[Drawing]:
    """Targets down, totals across. Many totals or targets take several drawings."""
    rows = list(result_rows(setting).items())
    count = len(setting.rules.control.dice.totals)
    pieces = -(-count // int((width - _LEAD) / 7.2))
    across = -(-count // pieces)
    return [
        _draw_result_grid(rows[top : top + 36], slice(left, left + across), setting, width)
        for left in range(0, count, across)
        for top in range(0, len(rows), 36)
    ]


def _draw_result_grid(
    rows: list[tuple[str, tuple[Need, Outcomes]]], columns: slice, setting: Setting, width: float
) -> Drawing:
    rules = setting.rules
    totals = rules.control.dice.totals[columns]
    pitch, cell = max(5.0, min(7.0, _HEIGHT / len(rows))), (width - _LEAD) / len(totals)
    top = 3 + HEADER
    drawing = Drawing(setting.fonts, width, top + len(rows) * pitch + 0.5)
    drawing.text(
        f"2. Find the number needed, then go across to your total on {rules.control.dice}",
        0,
        1.4,
        _TITLE,
        "left",
    )
    drawing.rect("solid", 0, 3, width, HEADER)
    drawing.text("need", 4, top - HEADER / 2, HEADING)
    drawing.text("keep", 11.3, top - HEADER / 2, HEADING)
    for index, total in enumerate(totals):
        drawing.text(str(total), _LEAD + (index + 0.5) * cell, top - HEADER / 2, HEADING)
        drawing.line(
            "rule", _LEAD + index * cell, top, _LEAD + index * cell, top + len(rows) * pitch
        )
    for number, (label, (need, outcomes)) in enumerate(rows):
        y = top + (number + 0.5) * pitch
        drawing.text(label, 4, y, NUMBER)
        drawing.text(f"{percent(setting.calculator.keep(need))}%", 11.3, y, SMALL, beside=NUMBER)
        drawing.line("rule", 0, y + pitch / 2, width, y + pitch / 2)
        for index, results in enumerate(outcomes[columns]):
            x = _LEAD + (index + 0.5) * cell
            if results is None:
                drawing.text("OK", x, y, FAINT)
                continue
            wreck = rules.results[results[0]].wreck
            drawing.rect("danger" if wreck else "shade", x - cell / 2, y - pitch / 2, cell, pitch)
            drawing.text(short_name(rules, results[0]), x, y - 1.12, _RESULT)
            drawing.text(short_name(rules, results[1]), x, y + 1.15, SMALL)
    return drawing


def speed_table_width(rules: Ruleset) -> float:
    columns = len(rules.control.statuses) * 5 if rules.has_track else 9
    return 12.5 + columns + (10 if rules.uses_crash_roll else 0)


def draw_speed_table(setting: Setting) -> Drawing:
    """The speed modifiers or the control table, with the crash modifier if the rules use it."""
    rules, calculator = setting.rules, setting.calculator
    control = rules.control

    def line(speed: int) -> tuple[str, ...]:
        crash = (signed(rules.crash_roll.speed_modifiers[speed]),) if rules.uses_crash_roll else ()
        if rules.has_track:
            return *(need_text(calculator.need_at(speed, s)) for s in control.statuses), *crash
        return signed(control.speed_modifiers[speed]), *crash

    headings = [minus(status) for status in control.statuses] if rules.has_track else ["speed"]
    widths = [5.0 if rules.has_track else 9.0] * len(headings)
    if rules.uses_crash_roll:
        headings, widths = [*headings, "crash mod"], [*widths, 10.0]
    bands = speed_bands(rules, line)
    pitch, top = max(3.0, min(5.0, _HEIGHT / len(bands))), 3 + HEADER
    width = speed_table_width(rules)
    drawing = Drawing(setting.fonts, width, top + len(bands) * pitch + 0.5)
    drawing.text(
        "1. Speed and handling status" if rules.has_track else "1. Modifiers",
        0,
        1.4,
        _TITLE,
        "left",
    )
    drawing.rect("solid", 0, 3, width, HEADER)
    drawing.text("mph", 6.2, top - HEADER / 2, HEADING)
    lefts = [12.5 + sum(widths[:index]) for index in range(len(widths))]
    for heading, left, cell in zip(headings, lefts, widths, strict=True):
        drawing.text(
            heading,
            left + cell / 2,
            top - HEADER / 2,
            SMALL_HEADING if heading[0].isalpha() else HEADING,
            beside=HEADING,
        )
        drawing.line("rule", left, top, left, top + len(bands) * pitch)
    for number, (label, speed) in enumerate(bands.items()):
        y = top + (number + 0.5) * pitch
        drawing.text(label, 6.2, y, _BAND)
        drawing.line("rule", 0, y + pitch / 2, width, y + pitch / 2)
        for text, left, cell in zip(line(speed), lefts, widths, strict=True):
            face = FAINT if text == "safe" else _ENTRY
            drawing.text(text, left + cell / 2, y, face, beside=_ENTRY)
        for status, left in zip(control.statuses if rules.has_track else (), lefts, strict=False):
            if calculator.keep(calculator.need_at(speed, status)) < STEADY:
                drawing.rect("shade", left, y - pitch / 2, 5, pitch)
    return drawing
