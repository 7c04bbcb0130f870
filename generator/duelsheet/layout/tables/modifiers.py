"""The grid of what makes a shot easier or harder, and the chance to hit."""

from duelsheet.content.modifiers import Modifiers
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, stacked
from duelsheet.layout.text import Bold, Column, paragraph, row, widest
from duelsheet.layout.theme import SMALL, Type

_SIDE_ROOM = 1.6


def modifier_grid(modifiers: Modifiers, width: float, fonts: Fonts, type: Type = SMALL) -> Band:
    caption = Column(widest([*modifiers.rows, "add"], type.bold, fonts))
    cells = list(zip(modifiers.amounts, *modifiers.rows.values(), strict=True))
    widths = _shared_out(cells, width - caption.width, fonts, type)
    columns = [caption, *(Column(own, align="center") for own in widths)]
    header = row(columns, [Bold("add"), *map(Bold, modifiers.amounts)], fonts, type, ink="band")
    rows = (row(columns, [Bold(name), *own], fonts, type) for name, own in modifiers.rows.items())
    grid = stacked([header, *rows])

    def paint(drawing: Drawing, left: float, top: float) -> None:
        grid.paint(drawing, left, top)
        for column in columns[:-1]:
            left += column.width
            drawing.line("rule", left, top, left, top + grid.height)

    return Band(grid.height, paint)


def _shared_out(cells: list[tuple[str, ...]], room: float, fonts: Fonts, type: Type) -> list[float]:
    """Each column gets its longest word, and what is left goes by its longest line."""

    def longest(texts: list[str]) -> float:
        return (
            max(fonts.width(text, type.bold if len(text) < 4 else type.plain) for text in texts)
            + _SIDE_ROOM
        )

    least = [longest(" ".join(column).split(" ")) for column in cells]
    wanted = [longest([*column]) - own for column, own in zip(cells, least, strict=True)]
    spare = room - sum(least)
    if spare >= sum(wanted):
        each = (spare - sum(wanted)) / len(cells)
        return [own + more + each for own, more in zip(least, wanted, strict=True)]
    return [own + more * spare / sum(wanted) for own, more in zip(least, wanted, strict=True)]


def chances_line(
    modifiers: Modifiers, width: float, fonts: Fonts, type: Type = SMALL
) -> list[Band]:
    words: list[str] = [Bold("chance to hit")]
    for target, chance in modifiers.chances.items():
        words += [Bold(f"\u2003\u2002{target}"), chance]
    return paragraph(words, width, fonts, type)
