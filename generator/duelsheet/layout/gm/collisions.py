"""The GM's collision tables: by pair, by kind and by speed."""

from collections.abc import Iterator

from duelsheet.content.gm.collisions import BySpeed, Collisions, Party
from duelsheet.drawing.canvas import Align, Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, Section, abreast, evenly_across, height_of, picture, stacked
from duelsheet.layout.tables.speeds import runs_of
from duelsheet.layout.text import cut_to, paragraph, reminders, widest
from duelsheet.layout.theme import BODY, GUTTER, NUMBER, PAGE_WIDTH, SMALL

_LINE = BODY.line
_PAIR_LINE = 3.2
# The least and the most for a column.
_PAIR, _WIDEST_PAIR = 14.6, 26.0
# Where a column's two figures stand in it.
_TAKES, _KEEPS = 0.3, 0.76
_NARROWEST_KINDS = 56.0
_SPEED_CELL = 5.4
_SPACE = Band(1.2)


def collision_section(collisions: Collisions, fonts: Fonts) -> Section:
    tables, width = _pairs(collisions, fonts)
    beside = PAGE_WIDTH - width - GUTTER
    is_beside = beside >= _NARROWEST_KINDS and len(tables) == 1
    kinds = reminders(collisions.kinds, beside if is_beside else PAGE_WIDTH, fonts, SMALL)
    notes = [Band(0.6), *paragraph(collisions.notes, PAGE_WIDTH, fonts, SMALL)]
    if is_beside:
        narrow = [*kinds, Band(0.6), *paragraph(collisions.notes, beside, fonts, SMALL)]
        if height_of(narrow) <= max(height_of(kinds), tables[0].height) + height_of(notes):
            kinds, notes = narrow, []
        bands = [abreast((0, tables), (width + GUTTER, kinds))]
    else:
        bands = [*kinds, *(stacked([_SPACE, table]) for table in tables)]
    bands += [stacked([_SPACE, piece]) for piece in _by_speed(collisions.by_speed, fonts)]
    instruction, page = collisions.instruction, collisions.page
    return Section(fonts, "collisions", bands + notes, "Ram", instruction, page)


def _pairs(collisions: Collisions, fonts: Fonts) -> tuple[list[Band], float]:
    """A row for each rammer and a column for each other, in as many tables as that takes."""
    parties = collisions.parties
    takes = [result.takes for _, row in collisions.pairs for pair in row for result in pair]
    details = min(_WIDEST_PAIR, widest((party.detail for party in parties), SMALL.plain, fonts))
    cell = max(_PAIR, details, widest(takes, NUMBER.bold, fonts) / _TAKES / 2)
    left = cell + widest(["rammed"], SMALL.soft, fonts)
    most = max(1, int((PAGE_WIDTH - left) / cell))
    across = evenly_across(len(parties), most)
    tables = [
        picture(_draw_pairs(collisions, slice(start, start + across), left, cell, fonts))
        for start in range(0, len(parties), across)
    ]
    return tables, left + across * cell + 0.1


def _draw_pairs(
    collisions: Collisions, columns: slice, left: float, cell: float, fonts: Fonts
) -> Drawing:
    drawing, parties = Drawing(fonts, PAGE_WIDTH), collisions.parties[columns]
    right, top = left + len(parties) * cell, 2 * _PAIR_LINE + SMALL.line
    drawing.rect("band", left, 0, right - left, 2 * _PAIR_LINE)
    drawing.text("who is rammed ›", left - 1, _PAIR_LINE / 2, SMALL.plain, "right", NUMBER.bold)
    drawing.text("who rams", 0, top - SMALL.line / 2, SMALL.plain, "left")
    for index, party in enumerate(parties):
        x = left + index * cell
        _draw_party(drawing, party, x + cell / 2, 0, cell, "center")
        drawing.text("takes", x + cell * _TAKES, top - SMALL.line / 2, SMALL.soft)
        drawing.text("keeps", x + cell * _KEEPS, top - SMALL.line / 2, SMALL.soft)
    for rammer, row in collisions.pairs:
        drawing.line("cell", 0, top, right, top)
        _draw_party(drawing, rammer, 0, top, cell, "left")
        for line, role in enumerate(("rammer", "rammed")):
            y = top + (line + 0.5) * _PAIR_LINE
            drawing.text(role, left - 1, y, SMALL.soft, "right", beside=NUMBER.bold)
            for index, pair in enumerate(row[columns]):
                x, (takes, keeps) = left + index * cell, pair[line]
                face = BODY.plain if keeps.isalpha() else NUMBER.plain
                drawing.text(takes, x + cell * _TAKES, y, NUMBER.bold)
                drawing.text(keeps, x + cell * _KEEPS, y, face, beside=NUMBER.bold)
        top += 2 * _PAIR_LINE
    drawing.line("cell", 0, top, right, top)
    for index in range(len(parties) + 1):
        drawing.path("cell", "M", left + index * cell, 0, "v", top)
    drawing.height = top + 0.1
    return drawing


def _draw_party(
    drawing: Drawing, party: Party, x: float, top: float, width: float, align: Align
) -> None:
    for line, (text, face) in enumerate(((party.who, BODY.bold), (party.detail, SMALL.plain))):
        text = cut_to(text, face, width - 0.3, drawing.fonts)
        drawing.text(text, x, top + (line + 0.5) * _PAIR_LINE, face, align, NUMBER.bold)


def _by_speed(by_speed: BySpeed, fonts: Fonts) -> Iterator[Band]:
    """Speeds run across, on as many lines as they need. Equal neighbours merge."""
    left = widest(by_speed.rows, SMALL.bold, fonts)
    count = len(by_speed.speeds)
    values = {value for row in by_speed.rows.values() for value in row}
    narrowest = max(_SPEED_CELL, *(fonts.width(value, SMALL.plain) + 0.4 for value in values))
    most = int((PAGE_WIDTH - left) / narrowest)
    # The rows that stop early should not start a second line for a few speeds.
    shortest = min(map(len, by_speed.rows.values()))
    across = max(evenly_across(n, most) for n in (count, shortest))
    cell = min(2 * narrowest, (PAGE_WIDTH - left - 0.1) / across)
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
        drawing.text(value, x + width / 2, y, SMALL.plain)
