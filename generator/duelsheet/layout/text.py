"""Paragraphs and tables as bands, broken into lines by the font's measurements."""

import re
from collections.abc import Iterable, Iterator, Sequence
from math import fsum
from typing import NamedTuple

from duelsheet.content.phrases import THEN, Reminder
from duelsheet.drawing.canvas import ALIGNED, Align, Drawing
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.layout.flow import Band
from duelsheet.layout.theme import BODY, SMALL, Type

# Between a cell's text and the next column.
PADDING = 1.2
_ARROW = THEN.strip()


class Bold(str):
    pass


class Soft(str):
    pass


Words = str | Sequence[str]
Line = list[tuple[str, Face]]


def _face(words: str, type: Type) -> Face:
    if isinstance(words, Bold):
        return type.bold
    return type.soft if isinstance(words, Soft) else type.plain


def _advance(text: str, face: Face, fonts: Fonts) -> float:
    """A change of face gets more than a word's space, which placing may round down."""
    return fonts.width(text, face) + fonts.width(" ", face) * 1.5


def _pieces(words: Words) -> Iterator[str]:
    for piece in filter(None, [words] if isinstance(words, str) else words):
        if THEN in piece:
            yield from re.split(f" ({_ARROW}) ", piece)
        else:
            yield piece


def wrapped(words: Words, type: Type, width: float, fonts: Fonts) -> list[Line]:
    """The pieces run on with a space between them."""
    lines: list[Line] = [[]]
    used = 0.0
    for piece in _pieces(words):
        face = _face(piece, type)
        for index, text in enumerate(fonts.wrap(piece, face, width, indent=used)):
            if index:
                lines.append([])
                used = 0
            if text:
                lines[-1].append((text, face))
                used += _advance(text, face, fonts)
    return lines


def line_width(line: Line, fonts: Fonts) -> float:
    before = sum(_advance(text, face, fonts) for text, face in line[:-1])
    return before + sum(fonts.width(text, face) for text, face in line[-1:])


def draw_line(drawing: Drawing, line: Line, x: float, y: float, align: Align = "left") -> None:
    x -= ALIGNED[align] * line_width(line, drawing.fonts)
    for text, face in line:
        if text == _ARROW:
            tall, tip = face.em * 0.24, x + face.em * 0.32
            drawing.polygon("solid", (x, y - tall), (tip, y), (x, y + tall))
        else:
            drawing.text(text, x, y, face, "left")
        x += _advance(text, face, drawing.fonts)


def paragraph(words: Words, width: float, fonts: Fonts, type: Type = BODY) -> list[Band]:
    def band(line: Line) -> Band:
        return Band(type.line, lambda d, left, top: draw_line(d, line, left, top + type.line / 2))

    return [band(line) for line in wrapped(words, type, width, fonts) if line]


def headed(reminder: Reminder) -> list[str]:
    heading, text = reminder
    return [Bold(heading and f"{heading}:"), text]


def reminders(
    lines: Iterable[Reminder], width: float, fonts: Fonts, type: Type = BODY
) -> list[Band]:
    """Each a paragraph that opens with its heading."""
    return [band for line in lines for band in paragraph(headed(line), width, fonts, type)]


def in_one_paragraph(
    lines: Iterable[Reminder], width: float, fonts: Fonts, type: Type, gap: str = ""
) -> list[Band]:
    """`gap` follows each reminder, besides a word's space."""
    spaced = (line._replace(text=line.text and line.text + gap) for line in lines)
    return paragraph([word for line in spaced for word in headed(line)], width, fonts, type)


class Column(NamedTuple):
    width: float
    heading: Words = ""
    align: Align = "left"


def table(
    columns: Sequence[Column],
    rows: Iterable[Sequence[Words]],
    fonts: Fonts,
    type: Type = BODY,
    air: float = 0,
) -> list[Band]:
    """Ruled rows, under a header if any column has a heading. `air` is added to each row."""
    headings = [column.heading for column in columns]
    small = max(SMALL, Type(type.size - 0.5, type.line)) if type.size > BODY.size else SMALL
    header = [row(columns, headings, fonts, small, is_header=True)] if any(headings) else []
    return header + [row(columns, cells, fonts, type, air) for cells in rows]


def row(
    columns: Sequence[Column],
    cells: Sequence[Words],
    fonts: Fonts,
    type: Type = BODY,
    air: float = 0,
    is_header: bool = False,
    ink: str = "",
    is_ruled: bool = True,
) -> Band:
    """A header's cells stand on its foot. `ink` tints the row."""
    set_cells = [
        wrapped(cell, type, column.width - PADDING * (column.align == "left"), fonts)
        for column, cell in zip(columns, cells, strict=True)
    ]
    lines = max(map(len, set_cells))
    height, width = lines * type.line + air, fsum(column.width for column in columns)

    def paint(drawing: Drawing, left: float, top: float) -> None:
        if ink:
            drawing.rect(ink, left, top, width, height)
        if is_ruled:
            drawing.line("rule", left, top + height, left + width, top + height)
        for column, cell in zip(columns, set_cells, strict=True):
            x = left + ALIGNED[column.align] * column.width
            for number, line in enumerate(cell, (lines - len(cell)) * is_header):
                draw_line(
                    drawing, line, x, top + air / 2 + (number + 0.5) * type.line, column.align
                )
            left += column.width

    return Band(height, paint, is_header)


def captioned(
    lines: Sequence[Reminder], width: float, fonts: Fonts, type: Type = BODY
) -> list[Band]:
    """A row each, with its heading in a column at the left."""
    caption = min(width / 4, widest((heading for heading, _ in lines), type.bold, fonts))
    columns = [Column(caption), Column(width - caption)]
    rows = ([Bold(heading), text] for heading, text in lines)
    return table(columns, rows, fonts, type, air=0.1)


def widest(texts: Iterable[str], face: Face, fonts: Fonts) -> float:
    """The width of a column that holds each on one line."""
    return max((fonts.width(text, face) for text in texts), default=0) + PADDING + 0.1


def cut_to(text: str, face: Face, width: float, fonts: Fonts) -> str:
    """As many whole words as fit."""
    if fonts.width(text, face) <= width:
        return text
    return fonts.wrap(text, face, width - fonts.width(" …", face))[0] + " …"
