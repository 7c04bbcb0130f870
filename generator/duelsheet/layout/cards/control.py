"""The cards of the control roll and the crash."""

from collections.abc import Sequence

from duelsheet.content.cards.control import ControlCard, CrashCard, ResultRow, SpeedChart
from duelsheet.content.control_tables import Cell
from duelsheet.content.crashes import CrashTable
from duelsheet.content.phrases import capital
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.layout.cards.pieces import AIR, GAP, card, header, note, steps_down, strip
from duelsheet.layout.flow import Band, Section, abreast, height_of, stacked
from duelsheet.layout.text import Bold, Column, Words, row, widest
from duelsheet.layout.theme import BODY, GUTTER, HEADER, NUMBER, PAGE_WIDTH, SMALL

_INKS = {"easy": "easy", "risky": "shade", "danger": "danger"}
_RESULT_PITCH, _WIDEST_PITCH = 2 * SMALL.line - 0.2, 7.0
_WIDEST_CELL = 16.0
_SPACE = 0.5

_Pieces = list[tuple[str, Face]]


def control(content: ControlCard, fonts: Fonts) -> Section:
    steps = steps_down(content.steps, PAGE_WIDTH, fonts)
    return card("control", content.title, [*steps, *_tables(content, fonts)], fonts, content)


def _tables(content: ControlCard, fonts: Fonts) -> list[Band]:
    """Side by side and equally tall, if the grid has room there."""
    chart, results = content.speeds, content.results
    widths = _chart_widths(chart, fonts, with_chances=not results)
    room = PAGE_WIDTH - sum(widths) - GUTTER
    if (
        not results
        or sum(widths) > PAGE_WIDTH / 2
        or _totals_across(results, room, fonts) < len(content.totals)
    ):
        spare = min(_WIDEST_CELL, (PAGE_WIDTH - sum(widths)) / len(widths))
        below = _result_grids(content, PAGE_WIDTH, _RESULT_PITCH, fonts) if results else []
        return (
            _speed_chart(chart, [w + spare for w in widths], BODY.line + 0.2, not results) + below
        )
    height = max(len(chart.rows) * BODY.line, len(results) * _RESULT_PITCH)
    left = _speed_chart(chart, widths, min(_WIDEST_PITCH, height / len(chart.rows)), False)
    right = _result_grids(content, room, min(_WIDEST_PITCH, height / len(results)), fonts)
    if height_of(right) > _TALLEST_ABREAST:
        return left + right
    return [abreast((0, left), (sum(widths) + GUTTER, right))]


_TALLEST_ABREAST = 200.0


def _pieces(cell: Cell, with_chance: bool) -> _Pieces:
    if cell.risk == "easy":
        return [(cell.need, SMALL.soft)] * with_chance or [("·", SMALL.soft)]
    more = (cell.at.removeprefix("at\u00a0"), cell.keep * with_chance)
    return [(cell.need, BODY.bold), *((text, SMALL.plain) for text in more if text)]


def _length(pieces: _Pieces, fonts: Fonts) -> float:
    return sum(fonts.width(text, face) + _SPACE for text, face in pieces) - _SPACE


def _chart_widths(chart: SpeedChart, fonts: Fonts, with_chances: bool) -> list[float]:
    columns = zip(chart.headings, zip(*chart.rows.values(), strict=True), strict=True)
    return [widest(chart.rows, BODY.plain, fonts)] + [
        max(
            fonts.width(heading, BODY.bold) + 1.2,
            *(_length(_pieces(cell, with_chances), fonts) + 0.8 for cell in set(cells)),
        )
        for heading, cells in columns
    ]


def _black_header(caption: str, headings: Sequence[str], widths: Sequence[float]) -> Band:
    def paint(drawing: Drawing, left: float, top: float) -> None:
        drawing.text(caption, left + widths[0], top + SMALL.line / 2, SMALL.soft, "left")
        top += SMALL.line + 0.2
        drawing.rect("solid", left, top, sum(widths), HEADER)
        for heading, width in zip(headings, widths, strict=True):
            drawing.text(heading, left + width / 2, top + HEADER / 2, BODY.reversed)
            left += width

    return Band(SMALL.line + 0.2 + HEADER, paint, is_header=True)


def _speed_chart(
    chart: SpeedChart, widths: Sequence[float], pitch: float, with_chances: bool
) -> list[Band]:
    def band(speeds: str, cells: tuple[Cell, ...]) -> Band:
        def paint(drawing: Drawing, left: float, top: float) -> None:
            middle, x = top + pitch / 2, left + widths[0]
            drawing.text(speeds, left + widths[0] / 2, middle, BODY.plain)
            drawing.line("rule", left, top + pitch, left + sum(widths), top + pitch)
            for cell, width in zip(cells, widths[1:], strict=True):
                if cell.risk:
                    drawing.rect(_INKS[cell.risk], x, top, width + 0.03, pitch + 0.03)
                drawing.line("rule", x, top, x, top + pitch)
                pieces = _pieces(cell, with_chances)
                start = x + (width - _length(pieces, drawing.fonts)) / 2
                for text, face in pieces:
                    start += drawing.text(text, start, middle, face, "left", BODY.bold) + _SPACE
                x += width

        return Band(pitch, paint)

    heading = _black_header(chart.caption, ["mph", *chart.headings], widths)
    return [heading, *(band(*line) for line in chart.rows.items())]


def _lead(results: Sequence[ResultRow], fonts: Fonts) -> float:
    return max(9.0, widest((line.need for line in results), NUMBER.bold, fonts))


def _totals_across(results: Sequence[ResultRow], width: float, fonts: Fonts) -> int:
    names = {name for line in results for one in line.outcomes if one for name in one[:2]}
    cell = widest(map(str, names), SMALL.bold, fonts) - 0.9
    return max(1, int((width - _lead(results, fonts)) / max(cell, 5)))


def _result_grids(content: ControlCard, width: float, pitch: float, fonts: Fonts) -> list[Band]:
    """Numbers needed down, and totals across. Many totals take several grids."""
    results, count = content.results, len(content.totals)
    lead = _lead(results, fonts)
    across = -(-count // -(-count // _totals_across(results, width, fonts)))
    cell = (width - lead) / across
    bands = []
    for first in range(0, count, across):
        own = slice(first, first + across)
        totals = [*map(str, content.totals[own])]
        widths = [lead, *[cell] * len(totals)]
        bands.append(_black_header("your roll", ["need", *totals], widths))
        bands += [_result_band(line, own, lead, cell, pitch) for line in results]
    return bands


def _result_band(line: ResultRow, own: slice, lead: float, cell: float, pitch: float) -> Band:
    def paint(drawing: Drawing, left: float, top: float) -> None:
        upper, lower = top + pitch / 2 - 1.25, top + pitch / 2 + 1.3
        drawing.text(line.need, left + lead / 2, upper + 0.1, NUMBER.bold)
        drawing.text(line.keep, left + lead / 2, lower + 0.1, SMALL.soft)
        x = left + lead
        for outcome in line.outcomes[own]:
            drawing.line("rule", x, top, x, top + pitch)
            if outcome:
                ink = "danger" if outcome.is_wreck else "shade"
                drawing.rect(ink, x, top, cell + 0.03, pitch + 0.03)
                drawing.text(outcome.maneuver, x + cell / 2, upper, SMALL.bold)
                drawing.text(outcome.hazard, x + cell / 2, lower, SMALL.plain)
            else:
                drawing.text("OK", x + cell / 2, top + pitch / 2, SMALL.soft)
            x += cell
        drawing.line("rule", left, top + pitch, x, top + pitch)

    return Band(pitch, paint)


def crash(content: CrashCard, fonts: Fonts) -> Section:
    tables = content.tables.maneuver, content.tables.hazard
    bands = [band for one in tables for band in (*_crash_table(one, content, fonts), GAP)]
    if content.wreck_chances:
        bands.append(stacked(strip(content.wreck_chances, PAGE_WIDTH, fonts, bold=2)))
    return card("crash", content.title, bands + note(content.notes, fonts), fonts, content)


def _crash_table(table: CrashTable, content: CrashCard, fonts: Fonts) -> list[Band]:
    """Both tables get the same columns, so that they line up."""
    rows = [*content.tables.maneuver.rows, *content.tables.hazard.rows]
    lookups = content.tables.maneuver.lookups
    missing = [""] * (len(lookups) - len(table.lookups))
    names = [*(line.name for line in rows), content.tables.maneuver.title]
    before = [
        *(Column(12.5, heading, "center") for heading in (*table.lookups, *missing)),
        Column(widest(names, BODY.bold, fonts) + 1, table.title),
        *[Column(12.5, "on grid")] * content.has_short_names,
    ]
    shots = Column(8, "shots", "center")
    effect = Column(PAGE_WIDTH - sum(column.width for column in (*before, shots)))
    columns = [*before, effect, shots]
    bands = [header(columns, fonts)]
    for line in table.rows:
        cells: list[Words] = [
            Bold(line.bands[0]),
            *line.bands[1:],
            *missing,
            Bold(line.name),
            *[line.short] * content.has_short_names,
            [Bold("Wreck." * line.wreck), capital(line.effect)],
            line.shooting,
        ]
        bands.append(row(columns, cells, fonts, BODY, AIR))
    return bands
