"""The card of crash results."""

from math import fsum

from duelsheet.content.cards.control import CrashCard
from duelsheet.content.crashes import CrashTable
from duelsheet.content.phrases import run_on
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.cards.pieces import BETWEEN, GAP, card, cross_table, halves, listing, note
from duelsheet.layout.flow import Band, Section
from duelsheet.layout.text import Bold, Column, Words, widest
from duelsheet.layout.theme import BODY, PAGE_WIDTH, SMALL

_TABLE_1 = 114.0
_TABLE_2 = PAGE_WIDTH - _TABLE_1 - BETWEEN


def crash(content: CrashCard, fonts: Fonts) -> Section:
    first = _table(content.tables.maneuver, content, _TABLE_1, fonts)
    second = _table(content.tables.hazard, content, _TABLE_2, fonts)
    bands = [halves(first, second + note(content.notes, fonts, _TABLE_2), _TABLE_1)]
    if content.wreck_chances:
        bands += [GAP, *cross_table(content.wreck_chances, PAGE_WIDTH, fonts, bold=2)]
    return card("crash", content.title, bands, fonts, content)


def _table(table: CrashTable, content: CrashCard, width: float, fonts: Fonts) -> list[Band]:
    numbers = widest((band for row in table.rows for band in row.bands), BODY.bold, fonts)
    *lookups, shots = (
        Column(max(numbers, widest([heading], SMALL.bold, fonts)) + 1, heading, "center")
        for heading in (*table.lookups, "shots")
    )
    effect = Column(width - fsum(column.width for column in (*lookups, shots)), table.title)
    cells: list[list[Words]] = [
        [
            Bold(row.bands[0]),
            *row.bands[1:],
            [
                Bold(f"{content.name_of(row)}:"),
                ("a wreck; " if row.wreck else "") + run_on(row.effect),
            ],
            row.shooting,
        ]
        for row in table.rows
    ]
    return listing([*lookups, effect, shots], cells, fonts)
