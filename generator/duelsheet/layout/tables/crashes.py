"""The crash tables."""

from math import fsum

from duelsheet.content.crashes import CrashTable
from duelsheet.content.phrases import run_on
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band
from duelsheet.layout.text import Bold, Column, Words, table, widest
from duelsheet.layout.theme import SMALL, Type


def crash_table(crashes: CrashTable, width: float, fonts: Fonts, type: Type = SMALL) -> list[Band]:
    first, *others = crashes.lookups
    bands = [band for row in crashes.rows for band in row.bands]
    look_up = Column(
        max(widest(bands, type.bold, fonts), widest([first], type.plain, fonts)), first
    )
    rest = [
        Column(widest([heading, *bands], type.plain, fonts) + 0.2, heading, "center")
        for heading in ("shooting", *others)
    ]
    effect = Column(
        width - look_up.width - fsum(column.width for column in rest), Bold(crashes.title)
    )
    rows: list[list[Words]] = [
        [
            Bold(row.bands[0]),
            [
                Bold(f"{row.name} (wreck):" if row.wreck else f"{row.name}:"),
                run_on(row.effect),
            ],
            row.shooting,
            *row.bands[1:],
        ]
        for row in crashes.rows
    ]
    return table([look_up, effect, *rest], rows, fonts, type, air=0.1)
