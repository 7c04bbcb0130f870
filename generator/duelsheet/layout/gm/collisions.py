"""The GM's collision tables: by pair, by kind and by speed."""

import math
from collections.abc import Iterator

from duelsheet.content.gm.collisions import BySpeed, Collisions, Side
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, Section, abreast, picture, stacked
from duelsheet.layout.gm.fitting import cut_to
from duelsheet.layout.tables.speeds import runs_of
from duelsheet.layout.text import Bold, Column, paragraph, table, widest
from duelsheet.layout.theme import BODY, GUTTER, PAGE_WIDTH, SMALL

_LINE = BODY.line
_WHO, _LEAST_PAIR, _ROOMY_PAIR = 17.0, 15.0, 19.0
_NARROWEST_KINDS = 92.0
_SPEED_CELL = 5.4
_SPACE = Band(1.2)


def collision_section(collisions: Collisions, fonts: Fonts) -> Section:
    pairs, width = _pairs(collisions, fonts)
    beside = PAGE_WIDTH - width - GUTTER
    if beside >= _NARROWEST_KINDS:
        tables = [abreast((0, _kinds(collisions, beside, fonts)), (beside + GUTTER, pairs))]
    else:
        tables = [stacked(_kinds(collisions, PAGE_WIDTH, fonts)), _SPACE, *pairs]
    bands = [
        *tables,
        *(band for piece in _by_speed(collisions.by_speed, fonts) for band in (_SPACE, piece)),
        Band(0.5),
        *paragraph(collisions.notes, PAGE_WIDTH, fonts, SMALL),
    ]
    return Section(fonts, "collisions", bands, "Ram", collisions.instruction, collisions.page)


def _kinds(collisions: Collisions, width: float, fonts: Fonts) -> list[Band]:
    names, armor, speeds, afterwards = zip(*collisions.kinds, strict=True)
    columns = [
        Column(widest(names, SMALL.bold, fonts)),
        Column(widest(armor, SMALL.plain, fonts) + 0.5, "armor hit"),
    ]
    rest = width - sum(column.width for column in columns)
    wanted = widest(speeds, SMALL.plain, fonts)
    first = max(rest * 0.36, min(wanted, rest - widest(afterwards, SMALL.plain, fonts)))
    columns += [Column(first, "dice for"), Column(rest - first, "speeds afterwards")]
    rows = ([Bold(name), *words] for name, *words in collisions.kinds)
    return table(columns, rows, fonts, SMALL, air=0.2)


def _pairs(collisions: Collisions, fonts: Fonts) -> tuple[list[Band], float]:
    """A row for each rammer and a column for each other, in as many tables as that takes."""
    sides = collisions.sides
    takes = [result.takes for _, row in collisions.pairs for pair in row for result in pair]
    left = _WHO + widest(["rammer"], SMALL.soft, fonts)
    least = max(_LEAST_PAIR, 2 * widest(takes, BODY.bold, fonts))
    most = max(1, int((PAGE_WIDTH - left) / least))
    across = math.ceil(len(sides) / math.ceil(len(sides) / most))
    cell = max(least, min(_ROOMY_PAIR, (PAGE_WIDTH - left) / across))
    if left + across * least + GUTTER + _NARROWEST_KINDS <= PAGE_WIDTH:
        cell = least
    bands = []
    for start in range(0, len(sides), across):
        bands.append(_pair_header(sides[start : start + across], left, cell, fonts))
        for rammer, row in collisions.pairs:
            drawing = Drawing(fonts, PAGE_WIDTH, 2 * _LINE + 0.2)
            _draw_side(drawing, rammer, 0, _WHO, is_column=False)
            for line, role in enumerate(("rammer", "other")):
                y = (line + 0.5) * _LINE + 0.1
                drawing.text(role, left - 1, y, SMALL.soft, "right", beside=BODY.bold)
                for index, pair in enumerate(row[start : start + across]):
                    x = left + index * cell
                    drawing.text(pair[line].takes, x + cell * 0.28, y, BODY.bold)
                    drawing.text(pair[line].keeps, x + cell * 0.74, y, BODY.plain)
            count = len(row[start : start + across])
            for index in range(count + 1):
                drawing.path("cell", "M", left + index * cell, 0, "v", drawing.height)
            drawing.line("cell", 0, drawing.height, left + count * cell, drawing.height)
            bands.append(picture(drawing))
    return bands, left + across * cell + 0.1


def _pair_header(sides: list[Side], left: float, cell: float, fonts: Fonts) -> Band:
    drawing = Drawing(fonts, PAGE_WIDTH, 3 * _LINE)
    drawing.rect("band", left, 0, len(sides) * cell, 2 * _LINE)
    drawing.text("into", left - 1, _LINE / 2, SMALL.soft, "right", beside=BODY.bold)
    drawing.text("rammer", 0, 2.5 * _LINE, SMALL.soft, "left")
    for index, side in enumerate(sides):
        x = left + index * cell
        _draw_side(drawing, side, x, cell, is_column=True)
        drawing.text("takes", x + cell * 0.28, 2.5 * _LINE, SMALL.soft)
        drawing.text("keeps", x + cell * 0.74, 2.5 * _LINE, SMALL.soft)
    for index in range(len(sides) + 1):
        drawing.path("cell", "M", left + index * cell, 0, "v", drawing.height)
    drawing.line("cell", 0, drawing.height, left + len(sides) * cell, drawing.height)
    return Band(drawing.height, picture(drawing).paint, is_header=True)


def _draw_side(drawing: Drawing, side: Side, left: float, width: float, is_column: bool) -> None:
    x = left + width / 2 * is_column
    for line, (text, face) in enumerate(((side.who, BODY.bold), (side.detail, SMALL.plain))):
        text = cut_to(text, face, width - 0.6, drawing.fonts)
        y = (line + 0.5) * _LINE + 0.1
        drawing.text(text, x, y, face, "center" if is_column else "left", beside=BODY.bold)


def _by_speed(by_speed: BySpeed, fonts: Fonts) -> Iterator[Band]:
    """Speeds run across, on as many lines as they need. Equal neighbours merge."""
    left = widest(by_speed.rows, SMALL.bold, fonts)
    count = len(by_speed.speeds)
    most = int((PAGE_WIDTH - left) / _SPEED_CELL)
    # The rows that stop early should not start a second line for a few speeds.
    shortest = min(map(len, by_speed.rows.values()))
    across = max(math.ceil(n / math.ceil(n / most)) for n in (count, shortest))
    cell = min(2 * _SPEED_CELL, (PAGE_WIDTH - left - 0.1) / across)
    for start in range(0, count, across):
        speeds = by_speed.speeds[start : start + across]
        rows = {name: own[start : start + across] for name, own in by_speed.rows.items()}
        rows = {name: own for name, own in rows.items() if own}
        drawing = Drawing(fonts, PAGE_WIDTH, (len(rows) + 1) * _LINE)
        drawing.rect("band", 0, 0, left + len(speeds) * cell, _LINE)
        drawing.text("mph", left - 1, _LINE / 2, SMALL.bold, "right")
        for index, speed in enumerate(speeds):
            drawing.text(str(speed), left + (index + 0.5) * cell, _LINE / 2, SMALL.bold)
        for line, (name, own) in enumerate(rows.items(), 1):
            _draw_speed_row(drawing, name, own, left, line * _LINE, cell)
        yield picture(drawing)


def _draw_speed_row(
    drawing: Drawing, name: str, values: list[str], left: float, top: float, cell: float
) -> None:
    y = top + _LINE / 2
    drawing.text(name, left - 1, y, SMALL.bold, "right")
    for value, run in runs_of(values):
        x, width = left + run.start * cell, len(run) * cell
        drawing.rect("cell", x, top, width, _LINE)
        # A run that the end of a line has cut short goes on in the next.
        if drawing.fonts.width(value, SMALL.plain) <= width:
            drawing.text(value, x + width / 2, y, SMALL.plain)
