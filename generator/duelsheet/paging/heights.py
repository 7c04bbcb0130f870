"""How tall blocks, tables and lines of text come out. Where it cannot be exact, it errs high."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import groupby
from math import fsum
from typing import NamedTuple

from duelsheet.drawing.fonts import Fonts
from duelsheet.paging.markup import Element
from duelsheet.paging.styles import Style

_SPACES = re.compile(r"([ \t\n]+)")
# So few characters are a figure, which never wraps.
_FIGURE = 4
_REMEMBERED = 2000
_PICTURES = ("svg", "img")
# A word that only just fits may wrap in one engine and not in another.
_DOUBT = 0.05


class _Piece(NamedTuple):
    """Of a line. It can break before a piece that follows a space."""

    width: float
    height: float = 0
    is_space: bool = False
    ends_line: bool = False


def _is_block(child: Element | str, parent: Style) -> bool:
    if isinstance(child, str):
        return False
    style = parent.of(child)
    return style.floats or not style.display.startswith("inline")


def outer_width(style: Style, room: float) -> float:
    return style.length("width", room) or room - style.margin_x


class Ruler:
    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        # Most of a sheet's sections are as on the last one, or before the last edit.
        self._known: dict[tuple[Style, str, float], float] = {}

    def height(self, element: Element, parent: Style, room: float) -> float:
        """With its margins, in `room` across."""
        style = parent.of(element)
        if style.display == "none" or style.declared.get("position") == "absolute":
            return 0
        if (key := (style, element.source, room)) in self._known:
            return self._known[key]
        height = style.margin_y + self._box(element, style, outer_width(style, room))
        if element.source:
            if len(self._known) > _REMEMBERED:
                self._known.clear()
            self._known[key] = height
        return height

    def _box(self, element: Element, style: Style, width: float) -> float:
        measure = self._table if style.display == "table" else self.content
        return max(style.height, style.inset_y + measure(element, style, width - style.inset_x))

    def content(self, element: Element, style: Style, width: float) -> float:
        children = element.children
        if len(children) == 1 and isinstance(text := children[0], str) and len(text) <= _FIGURE:
            return style.line * bool(text.strip())
        heights: list[float] = []
        for is_block, run in groupby(children, lambda child: _is_block(child, style)):
            if is_block:
                heights += (self.height(e, style, width) for e in run if isinstance(e, Element))
            elif (inline := list(run)) and not all(str(child).isspace() for child in inline):
                heights.append(self._lines(inline, style, width))
        return max(heights) if is_row(element, style) else fsum(heights)

    def _lines(self, children: list[Element | str], style: Style, width: float) -> float:
        heights, used, space = [style.line], 0.0, 0.0
        for word in _words(self._pieces(children, style, width)):
            if word.ends_line:
                heights.append(style.line)
                used = space = 0
            elif word.is_space:
                space = word.width * bool(used)
            else:
                if used and used + space + word.width > width - _DOUBT:
                    heights.append(style.line)
                    used = space = 0
                heights[-1] = max(heights[-1], word.height)
                used, space = used + space + word.width, 0
                while used > width + _DOUBT > 1 and style.wraps and not word.height:
                    heights.append(style.line)
                    used -= width * 0.9  # It breaks between letters, short of the edge.
        return fsum(heights)

    def _pieces(self, children: list[Element | str], style: Style, room: float) -> Iterator[_Piece]:
        for child in children:
            if isinstance(child, str):
                yield from self._text(child, style)
                continue
            own = style.of(child)
            if child.tag == "br":
                yield _Piece(0, ends_line=True)
            elif child.tag in _PICTURES or own.display == "inline-block":
                width = own.length("width", room) or self._natural_width(child, own, room)
                edge = _Piece(0, is_space=style.wraps)
                height = own.margin_y + self._box(child, own, width + 2 * _DOUBT)
                yield from (edge, _Piece(width + own.margin_x, height), edge)
            elif own.display != "none":
                yield _Piece(own.inset_x + own.margin_x)
                yield from self._pieces(child.children, own, room)

    def _natural_width(self, element: Element, style: Style, room: float) -> float:
        """That of its widest line, if nothing wrapped."""
        widths = [0.0]
        for is_block, run in groupby(element.children, lambda child: _is_block(child, style)):
            if is_block:
                blocks = ((e, style.of(e)) for e in run if isinstance(e, Element))
                widths += (
                    own.margin_x + (own.length("width") or self._natural_width(block, own, room))
                    for block, own in blocks
                )
            else:
                widths.append(fsum(piece.width for piece in self._pieces(list(run), style, room)))
        return min(room, max(widths) + style.inset_x)

    def _text(self, html: str, style: Style) -> Iterator[_Piece]:
        text = unescape(html).upper() if style.is_upper else unescape(html)
        for index, word in enumerate(_SPACES.split(text)):
            if index % 2:
                yield _Piece(self.fonts.width(" ", style.face), is_space=style.wraps)
            elif word:
                yield _Piece(self.fonts.width(word, style.face))

    def _table(self, table: Element, style: Style, width: float) -> float:
        """Its layout is fixed: columns with no width share what the others leave."""
        rows = list(_rows(table, style))
        given = [own.length("width", width) for own in _columns(table, style)]
        if not given and rows:
            first = [rows[0][1].of(cell) for cell in rows[0][0].elements]
            given = [c.length("width", width) / c.columns for c in first for _ in range(c.columns)]
        share = (width - fsum(given)) / max(1, given.count(0))
        widths = [own or share for own in given]
        # Where each row ends, and for each column, the first row that no cell above reaches.
        bottoms, free, spanning = [0.0], [0] * len(widths), dict[int, float]()
        for number, (row, row_style) in enumerate(rows):
            top, column = bottoms[-1], 0
            for cell in row.elements:
                own = row_style.of(cell)
                while column < len(free) and free[column] > number:
                    column += 1
                end, last = column + own.columns, min(len(rows), number + own.rows)
                height = self._box(cell, own, fsum(widths[column:end]) or width)
                spanning[last] = max(spanning.get(last, 0), top + height)
                free[column:end] = [last] * len(free[column:end])
                column = end
            bottoms.append(max(top + row_style.height, spanning.get(number + 1, 0)))
        return bottoms[-1]


def is_row(element: Element, style: Style) -> bool:
    """Whether its children stand side by side."""
    first = next((child for child in element.children if isinstance(child, Element)), None)
    return first is not None and style.of(first).floats


def _words(pieces: Iterator[_Piece]) -> Iterator[_Piece]:
    """Joins what no space parts."""
    for (is_space, ends_line), run in groupby(pieces, lambda p: (p.is_space, p.ends_line)):
        if ends_line:
            yield from run
        else:
            widths, heights, *_ = zip(*run, strict=True)
            yield _Piece(max(widths) if is_space else fsum(widths), max(heights), is_space)


def _rows(parent: Element, style: Style) -> Iterator[tuple[Element, Style]]:
    for child in parent.elements:
        own = style.of(child)
        if own.display != "none":
            yield from [(child, own)] if child.tag == "tr" else _rows(child, own)


def _columns(parent: Element, style: Style) -> Iterator[Style]:
    for child in parent.elements:
        if child.tag == "col":
            yield style.of(child)
        elif child.tag == "colgroup":
            yield from _columns(child, style.of(child))
