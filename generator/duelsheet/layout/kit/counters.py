"""Counters to cut out, at game scale."""

from dataclasses import dataclass

from duelsheet.drawing.canvas import PAGE_WIDTH, Drawing
from duelsheet.content.figures import amount
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.layout.grid import SMALL
from duelsheet.layout.setting import Setting
from duelsheet.reading.problems import Report, quoted

INCH = 25.4
_GAP = 4.0
_LONGEST = 230.0


@dataclass(frozen=True)
class _Counter:
    number: int
    name: str
    width: float
    length: float


@dataclass(frozen=True)
class Counters:
    scale: str
    check_bar: Drawing
    rows: list[Drawing]


def counters(setting: Setting, scale: float, report: Report) -> Counters:
    listed = []
    for entry in setting.roster.entries:
        vehicle = entry.vehicle
        length, width = setting.rules.classes[entry.body.body_class].counter
        size = width * INCH * scale, (vehicle.length or length) * INCH * scale
        if size[1] > _LONGEST or size[0] > PAGE_WIDTH - _GAP:
            fix = "use a smaller --scale or length"
            report.error(
                entry.place, f"the counter of {quoted(vehicle.name)} is bigger than a page; {fix}"
            )
        elif entry.body.body_class == "oversized" and not vehicle.length:
            report.note(
                entry.place, f"{quoted(vehicle.name)} gets a car's counter; give `length` in inches"
            )
        listed += [_Counter(number, vehicle.name, *size) for number in entry.numbers]
    rows: list[list[_Counter]] = []
    for counter in sorted(listed, key=lambda counter: -counter.length):
        if rows and sum(other.width + _GAP for other in (*rows[-1], counter)) <= PAGE_WIDTH:
            rows[-1].append(counter)
        else:
            rows.append([counter])
    return Counters(
        amount(scale),
        _check_bar(setting.fonts),
        [_draw_row(row, scale, setting.fonts) for row in rows],
    )


def _check_bar(fonts: Fonts) -> Drawing:
    drawing = Drawing(fonts, PAGE_WIDTH, 6)
    drawing.rect("solid", _GAP / 2, 2, INCH, 2)
    text = "This bar is one inch long. If it is not, print again at 100% (“Actual size”)."
    drawing.text(text, _GAP + INCH, 3, Face(8), "left")
    return drawing


def _draw_row(row: list[_Counter], scale: float, fonts: Fonts) -> Drawing:
    drawing = Drawing(fonts, PAGE_WIDTH, row[0].length + _GAP)
    left = top = _GAP / 2
    for counter in row:
        _draw_counter(drawing, counter, left, top, max(1, scale * 0.8))
        left += counter.width + _GAP
    return drawing


def _draw_counter(
    drawing: Drawing, counter: _Counter, left: float, top: float, zoom: float
) -> None:
    right, bottom, middle = left + counter.width, top + counter.length, left + counter.width / 2
    drawing.rect("outline", left, top, counter.width, counter.length)
    for x, across in ((left, -1), (right, 1)):
        for y, down in ((top, -1), (bottom, 1)):
            drawing.line("line", x + across * 0.5, y, x + across * 1.7, y)
            drawing.line("line", x, y + down * 0.5, x, y + down * 1.7)
    nose = min(2.6 * zoom, counter.length * 0.18)
    drawing.polygon(
        "solid",
        (middle, top + 0.3),
        (middle + nose * 1.5, top + nose),
        (middle - nose * 1.5, top + nose),
    )
    room = counter.length - nose - 0.8
    number = Face(round(min(17 * zoom, room * 1.2, counter.width * 1.75), 1), bold=True)
    name = Face(round(SMALL.size * zoom, 1))
    lines = drawing.fonts.wrap(counter.name, name, counter.width - 1)
    fit = int((room - number.em) / (name.em * 1.08))
    if len(lines) > fit:
        # The number is what identifies a counter; a long name is cut short, and shows it.
        lines = [*lines[: fit - 1], lines[fit - 1][:-2] + "…"] if fit > 0 else []
    y = top + nose + (room - number.em - len(lines) * name.em * 1.08) / 2 + 0.3
    drawing.text(str(counter.number), middle, y + number.em / 2, number)
    for index, line in enumerate(lines):
        drawing.text(line, middle, y + number.em + (index + 0.5) * name.em * 1.08, name)
