"""The card of crash results."""

from duelsheet.content.cards.control import CrashCard
from duelsheet.content.crashes import CrashTable
from duelsheet.content.phrases import capital
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.cards.pieces import GAP, card, listing, note, strip
from duelsheet.layout.flow import Band, Section
from duelsheet.layout.text import Bold, Column, Words, widest
from duelsheet.layout.theme import BODY, PAGE_WIDTH


def crash(content: CrashCard, fonts: Fonts) -> Section:
    tables = content.tables.maneuver, content.tables.hazard
    bands = [band for one in tables for band in (*_crash_table(one, content, fonts), GAP)]
    if content.wreck_chances:
        bands += strip(content.wreck_chances, PAGE_WIDTH, fonts, bold=2)
    return card("crash", content.title, bands + note(content.notes, fonts), fonts, content)


def _crash_table(table: CrashTable, content: CrashCard, fonts: Fonts) -> list[Band]:
    """Both tables get the same columns, so that they line up."""
    rows = [*content.tables.maneuver.rows, *content.tables.hazard.rows]
    lookups = content.tables.maneuver.lookups
    missing = [""] * (len(lookups) - len(table.lookups))
    names = [*(row.name for row in rows), content.tables.maneuver.title]
    before = [
        *(Column(14, heading, "center") for heading in (*table.lookups, *missing)),
        Column(widest(names, BODY.bold, fonts) + 1, table.title),
        *[Column(12.5, "on grid")] * content.has_short_names,
    ]
    shots = Column(10, "shots")
    effect = Column(PAGE_WIDTH - sum(column.width for column in (*before, shots)), "what happens")
    cells: list[list[Words]] = [
        [
            Bold(row.bands[0]),
            *row.bands[1:],
            *missing,
            Bold(row.name),
            *[row.short] * content.has_short_names,
            row.shooting,
            [Bold("Wreck." * row.wreck), capital(row.effect)],
        ]
        for row in table.rows
    ]
    return listing([*before, shots, effect], cells, fonts)
