"""Setting the command pages: the tables first, and the rules wherever a column has room."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from duelsheet.paging.markup import parse
from duelsheet.paging.pages import Pager

_SIDES, _HALVES = ("left", "right"), ("half", "half second")
# Engines differ by a hair in what fits on a line.
_SLACK = 0.5


@dataclass(frozen=True)
class CommandPages:
    pager: Pager
    # A class for every block.
    look: str = ""

    def set(self, top: str, drive: str, shoot: Sequence[str], tables: str, loose: str) -> Markup:
        """The first page has `top`, `drive` and the two columns of `shoot`.

        The `loose` sections fill the room beside `drive`. The rest of them follow the `tables`.
        """
        # As `Markup`, they would escape whatever is joined to them.
        drive, loose = str(drive), str(loose)
        waiting = [str(one) for one in parse(loose).elements if self._height(str(one), "right")]
        first = [self._block(top), self._columns(shoot, _SIDES)]
        if 'class="drive wide' in drive:
            first.insert(1, self._block(drive))
        elif drive.strip():
            room = self.pager.room - self.pager.height(*parse("".join(first)).elements) - _SLACK
            room = max(room, self._height(drive, "left"))
            beside = self._filled("", "right", room, waiting)
            first.insert(1, self._columns([self._filled(drive, "left", room, waiting), beside]))
        html = "\n".join((*first, *map(self._block, map(str, parse(tables).elements))))
        room = self.pager.room
        if waiting:
            room -= self.pager.height(*parse(self.pager.pages(html)[-1]).elements)
        while waiting:
            html += self._halves(waiting, room - _SLACK)
            room = self.pager.room
        return Markup(html)

    def _height(self, html: str, place: str) -> float:
        return self.pager.height(*parse(self._columns([html], [place])).elements)

    def _filled(self, html: str, place: str, room: float, waiting: list[str]) -> str:
        """With each of the waiting sections that still fits."""
        room -= self._height(html, place)
        for section in list(waiting):
            if (height := self._height(section, place)) <= room:
                html, room = html + section, room - height
                waiting.remove(section)
        return html

    def _halves(self, waiting: list[str], room: float) -> str:
        """Each of the waiting sections that fits, in whichever column is the shorter."""
        columns, heights = ["", ""], [0.0, 0.0]
        for section in list(waiting):
            height, short = self._height(section, "half"), heights.index(min(heights))
            if heights[short] + height <= room or height > self.pager.room - _SLACK:
                columns[short] += section
                heights[short] += height
                waiting.remove(section)
        if columns[1]:
            return self._columns(columns, _HALVES)
        return columns[0] and self._block(columns[0])

    def _block(self, html: str) -> str:
        return f'<div class="{self.look}">{html}</div>'

    def _columns(self, columns: Sequence[str], places: Sequence[str] = _SIDES) -> str:
        inside = (f'<div class="{p}">{c}</div>' for c, p in zip(columns, places, strict=True))
        return f'<div class="columns {self.look}">{"".join(inside)}</div>'
