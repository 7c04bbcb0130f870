"""The card of the control roll: a chart by speed, and a grid of results."""

from collections.abc import Sequence

from duelsheet.content.cards.control import ControlCard, ResultRow, SpeedChart
from duelsheet.content.control_tables import Cell
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.cards.pieces import GAP, card, cross_table, steps_down
from duelsheet.layout.flow import Band, Section, abreast, evenly_across
from duelsheet.layout.tables.speeds import runs_of
from duelsheet.layout.text import widest
from duelsheet.layout.theme import BODY, HEADER, NUMBER, PAGE_WIDTH, SMALL

# The least and the most between rows.
_SPEED_PITCH, _RESULT_PITCH, _WIDEST_PITCH = 3.2, 5.45, 7.2
_WIDEST_CELL = 16.0
# Tables that are taller than this stand apart, so that they can go on to another page.
_TALLEST_ABREAST = 190.0
_SPACE = 0.4
# Chart rows are ruled more strongly in groups of this many.
_GROUP = 5

# Wide enough that nobody reads across from one table into the other.
_APART = 9.0


def control(content: ControlCard, fonts: Fonts) -> Section:
    bands = [*steps_down(content.steps, PAGE_WIDTH, fonts), *_tables(content, fonts)]
    if content.chances:
        bands += [GAP, *cross_table(content.chances, PAGE_WIDTH, fonts)]
    return card("control", content.title, bands, fonts, content)


def _tables(content: ControlCard, fonts: Fonts) -> list[Band]:
    """Side by side and equally tall, if the grid has room there."""
    chart, results = content.speeds, content.results
    widths = _chart_widths(chart, fonts)
    room = PAGE_WIDTH - sum(widths) - _APART
    height = max(len(chart.rows) * _SPEED_PITCH, len(results) * _RESULT_PITCH)
    fits = _totals_across(results, room, fonts) >= len(content.totals)
    if results and fits and height <= _TALLEST_ABREAST:
        left = _speed_chart(chart, widths, min(_WIDEST_PITCH, height / len(chart.rows)))
        right = _result_grids(content, room, min(_WIDEST_PITCH, height / len(results)), fonts)
        return [abreast((0, left), (sum(widths) + _APART, right))]
    even = min(_WIDEST_CELL, (PAGE_WIDTH - widths[0] - 3) / len(chart.headings))
    if even > max(widths[1:]):
        widths = [widths[0] + 3, *[even] * len(chart.headings)]
    below = _result_grids(content, PAGE_WIDTH, _RESULT_PITCH, fonts) if results else []
    return _speed_chart(chart, widths, _SPEED_PITCH) + below


def _black_header(caption: str, headings: Sequence[str], widths: Sequence[float]) -> Band:
    above = SMALL.line + 0.4

    def paint(drawing: Drawing, left: float, top: float) -> None:
        drawing.text(caption, left + widths[0], top + above / 2, SMALL.soft, "left")
        drawing.rect("solid", left, top + above, sum(widths), HEADER)
        for heading, width in zip(headings, widths, strict=True):
            drawing.text(heading, left + width / 2, top + above + HEADER / 2, BODY.reversed)
            left += width

    return Band(above + HEADER, paint, is_header=True)


def _penalty(cell: Cell) -> str:
    return cell.at.removeprefix("at\u00a0")


def _length(cell: Cell, fonts: Fonts) -> float:
    after = fonts.width(_penalty(cell), SMALL.plain) + _SPACE if cell.at else 0
    return fonts.width(cell.need, BODY.bold) + after


def _chart_widths(chart: SpeedChart, fonts: Fonts) -> list[float]:
    columns = zip(chart.headings, zip(*chart.rows.values(), strict=True), strict=True)
    return [widest(chart.rows, BODY.plain, fonts)] + [
        max(
            [
                fonts.width(heading, BODY.bold) + 1.7,
                *(_length(cell, fonts) + 0.9 for cell in cells if cell.risk != "easy"),
            ]
        )
        for heading, cells in columns
    ]


def _speed_chart(chart: SpeedChart, widths: Sequence[float], pitch: float) -> list[Band]:
    """A row's safe cells are one, and so are those that need no roll to fail."""

    def band(number: int, speeds: str) -> Band:
        cells = chart.rows[speeds]

        def paint(drawing: Drawing, left: float, top: float) -> None:
            drawing.text(speeds, left + widths[0] / 2, top + pitch / 2, BODY.plain)
            rule = "rule" if number % _GROUP and number < len(chart.rows) else "cell"
            drawing.line(rule, left, top + pitch, left + sum(widths), top + pitch)
            kinds = [
                cell.need if cell.risk and not cell.keep else i for i, cell in enumerate(cells)
            ]
            for _, run in runs_of(kinds):
                x, width = left + sum(widths[: run.start + 1]), sum(widths[i + 1] for i in run)
                _draw_entry(drawing, cells[run.start], x, top, width, pitch)

        return Band(pitch, paint)

    heading = _black_header(chart.caption, ["mph", *chart.headings], widths)
    return [heading, *(band(number, speeds) for number, speeds in enumerate(chart.rows, 1))]


def _draw_entry(
    drawing: Drawing, cell: Cell, left: float, top: float, width: float, height: float
) -> None:
    middle = top + height / 2
    drawing.line("rule", left, top, left, top + height)
    if cell.risk == "easy":
        drawing.rect("easy", left, top, width, height + 0.03)
        if drawing.fonts.width(cell.need, SMALL.soft) < width:
            drawing.text(cell.need, left + width / 2, middle, SMALL.soft, beside=BODY.bold)
        return
    if cell.at or (cell.risk and not cell.keep):
        drawing.rect("shade", left, top, width + 0.03, height + 0.03)
    x = left + (width - _length(cell, drawing.fonts)) / 2
    x += drawing.text(cell.need, x, middle, BODY.bold, "left") + _SPACE
    drawing.text(_penalty(cell), x, middle, SMALL.plain, "left", beside=BODY.bold)


def _lead(results: Sequence[ResultRow], fonts: Fonts) -> float:
    return max(8.0, widest((line.need for line in results), BODY.bold, fonts))


def _totals_across(results: Sequence[ResultRow], width: float, fonts: Fonts) -> int:
    outcomes = {outcome for line in results for outcome in line.outcomes if outcome}
    cell = max(
        widest((outcome.maneuver for outcome in outcomes), SMALL.bold, fonts),
        widest((outcome.hazard for outcome in outcomes), SMALL.plain, fonts),
    )
    return max(1, int((width - _lead(results, fonts)) / max(cell - 0.9, 5)))


def _result_grids(content: ControlCard, width: float, pitch: float, fonts: Fonts) -> list[Band]:
    """Numbers needed down, and totals across. Many totals take several grids."""
    results, count = content.results, len(content.totals)
    lead = _lead(results, fonts)
    across = evenly_across(count, _totals_across(results, width, fonts))
    cell = (width - lead) / across
    bands = []
    for first in range(0, count, across):
        own = slice(first, first + across)
        totals = [*map(str, content.totals[own])]
        widths = [lead, *[cell] * len(totals)]
        bands.append(_black_header("your roll on the dice", ["need", *totals], widths))
        bands += [_result_band(line, own, lead, cell, pitch) for line in results]
    return bands


def _result_band(line: ResultRow, own: slice, lead: float, cell: float, pitch: float) -> Band:
    """Equal neighbours are one cell."""
    outcomes = line.outcomes[own]

    def paint(drawing: Drawing, left: float, top: float) -> None:
        upper, lower = top + pitch / 2 - 1.25, top + pitch / 2 + 1.3
        fits = drawing.fonts.width(line.need, NUMBER.bold) < lead - 1
        drawing.text(line.need, left + lead / 2, upper + 0.1, NUMBER.bold if fits else BODY.bold)
        drawing.text(line.keep, left + lead / 2, lower + 0.15, SMALL.soft)
        for outcome, run in runs_of(outcomes):
            x, width = left + lead + run.start * cell, len(run) * cell
            drawing.line("cell", x, top, x, top + pitch)
            if outcome:
                ink = "danger" if outcome.is_wreck else "shade"
                drawing.rect(ink, x, top, width + 0.03, pitch + 0.03)
                drawing.text(outcome.maneuver, x + width / 2, upper, SMALL.bold)
                drawing.text(outcome.hazard, x + width / 2, lower, SMALL.plain)
            else:
                kept = "control kept" if len(run) > 1 else "kept"
                drawing.text(kept, x + width / 2, top + pitch / 2, SMALL.soft)
        drawing.line("cell", left, top + pitch, left + lead + len(outcomes) * cell, top + pitch)

    return Band(pitch, paint)
