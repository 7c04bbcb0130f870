"""Setting a record sheet's sections in rows of columns, on as few pages as will hold them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, product
from math import fsum
from typing import NamedTuple

from markupsafe import Markup

from duelsheet.drawing.canvas import Drawing
from duelsheet.layout.diagram import Diagram
from duelsheet.paging.markup import Element, parse
from duelsheet.paging.pages import Pager

# Where the vehicle is drawn, as tall as there turns out to be room for.
_FIGURE = "<figure></figure>"
# Classes in the stylesheet, with how much a section in each counts against a way.
_SPACINGS = {"tight": 3, "usual": 0.5, "roomy": 0}
# So does letting each column run on, where rows that line up would not fit.
_UNALIGNED = 12
# Engines differ by a hair in what fits on a line.
_SLACK = 0.3
_HAIR = 0.001


class _Column(NamedTuple):
    sections: tuple[str, ...]
    # A class in the stylesheet, which gives its width.
    place: str


Rows = list[list[_Column]]


class Arrangement:
    """`top` stands above the `sections`, which are named by their classes."""

    def __init__(self, top: str, sections: str, pager: Pager, diagram: Diagram | None) -> None:
        self.pager, self.diagram = pager, diagram
        self.room = pager.room - pager.height(*parse(top).elements) - _SLACK
        self.sections: dict[str, Element] = {}
        for element in parse(sections).elements:
            if not all(isinstance(child, str) and child.isspace() for child in element.children):
                self.sections |= dict.fromkeys(pager.style.of(element).classes, element)
        self.drawn = {name for name, one in self.sections.items() if _FIGURE in str(one)}
        self._of_section = cache(self._measure)
        self._height = cache(self._of_column)

    def set(
        self, rows: Sequence[Sequence[str]], loose: Sequence[str], draw: Callable[[Drawing], str]
    ) -> Markup:
        """`rows` names the sections in each column. The `loose` go wherever there is room."""
        named = [[self._present(column.split()) for column in row] for row in rows]
        _, chosen = min(self._ways(named, self._present(loose)), key=self._demerits)
        html, heights = [], self._row_heights(chosen)
        spare = max(0, self.room - fsum(heights))
        for row, height in zip(chosen, heights, strict=True):
            columns = "".join(self._markup(column, height, spare, draw) for column in row)
            html += [f'<div class="columns">{columns}</div>'] if height else []
        return Markup("".join(html))

    def _present(self, names: Sequence[str]) -> list[str]:
        return [name for name in names if name in self.sections]

    def _ways(self, rows: list[list[list[str]]], loose: list[str]) -> Iterator[tuple[int, Rows]]:
        """Each with its cost. The last column is the first choice, then the others at the right."""
        spots = [(r, c) for r, row in enumerate(rows) for c in range(len(row))]
        spots.sort(key=lambda spot: spot[::-1], reverse=True)
        for choices in product(range(len(spots)), repeat=len(loose)):
            placed = [[list(column) for column in row] for row in rows]
            for name, choice in zip(loose, choices, strict=True):
                r, c = spots[choice]
                placed[r][c].append(name)
            yield sum(choices), [_columns(row) for row in placed]
            if len(set(map(len, placed))) == 1:
                joined = [list(chain(*column)) for column in zip(*placed, strict=True)]
                yield sum(choices) + _UNALIGNED, [_columns(joined)]

    def _demerits(self, way: tuple[int, Rows]) -> tuple[int, float]:
        """Pages first. Then each 10 mm that a column falls short of its row counts 1."""
        cost, rows = float(way[0]), way[1]
        heights = self._row_heights(rows)
        for row, height in zip(rows, heights, strict=True):
            for column in row:
                spacings, spare = self._spaced(column, height)
                cost += sum(_SPACINGS[spacing] for spacing in spacings.values()) + spare / 10
        return self._pages(heights), cost

    def _pages(self, heights: list[float]) -> int:
        pages, spare, later = 1, self.room, self.pager.later_room - _SLACK
        for height in heights:
            if height > spare:  # It starts a page, and if it must be parted, that counts too.
                pages, spare = pages + 1 + int(height // later), later
            spare -= height % later
        return pages

    def _row_heights(self, rows: Rows) -> list[float]:
        """From the last, each row is let out as far as that takes no more pages."""
        tight, *roomier = (
            [max(self._height(column, spacing) for column in row) for row in rows]
            for spacing in _SPACINGS
        )
        heights, pages = tight, self._pages(tight)
        for wanted, index in product(roomier, reversed(range(len(rows)))):
            tried = [*heights[:index], wanted[index], *heights[index + 1 :]]
            if self._pages(tried) == pages:
                heights = tried
            elif pages == 1:
                heights[index] += max(0, self.room - fsum(heights) - _HAIR)
        return heights

    def _spaced(self, column: _Column, height: float) -> tuple[dict[str, str], float]:
        """The roomiest spacing for each section in turn, and the height that is left over."""
        tightest, *roomier = _SPACINGS
        spacings = dict.fromkeys(column.sections, tightest)
        spare = height - self._height(column, tightest)
        for wanted, name in product(roomier, column.sections):
            now, then = (self._of_section(name, column.place, s) for s in (spacings[name], wanted))
            if then - now <= spare + _HAIR / 10:
                spacings[name], spare = wanted, spare - (then - now)
        return spacings, spare

    def _of_column(self, column: _Column, spacing: str) -> float:
        return fsum(self._of_section(name, column.place, spacing) for name in column.sections)

    def _measure(self, name: str, place: str, spacing: str) -> float:
        spaced = Element("div", f'<div class="{spacing}">', [self.sections[name]])
        column = Element("div", f'<div class="{place}">', [spaced])
        figure = self.diagram.least_height if self.diagram and name in self.drawn else 0
        return self.pager.height(Element("div", '<div class="columns">', [column])) + figure

    def _markup(
        self, column: _Column, height: float, spare: float, draw: Callable[[Drawing], str]
    ) -> str:
        """The vehicle grows to the foot of its row, and into what the page has spare."""
        spacings, more = self._spaced(column, height)
        html = "".join(
            f'<div class="{s}">{self.sections[name]}</div>' for name, s in spacings.items()
        )
        if self.diagram and self.drawn.intersection(column.sections):
            drawing = draw(self.diagram.draw(self.diagram.least_height + more + spare))
            html = html.replace(_FIGURE, f"<figure>{drawing}</figure>", 1)
        return f'<div class="{column.place}">{html}</div>'


def _columns(row: list[list[str]]) -> list[_Column]:
    places = ["whole"] if len(row) == 1 else ["left", *["right"] * (len(row) - 1)]
    return [_Column(tuple(names), place) for names, place in zip(row, places, strict=True)]
