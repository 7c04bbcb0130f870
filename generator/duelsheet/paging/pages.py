"""Which blocks go on which page, and where a block that is too tall is parted."""

from dataclasses import dataclass, replace
from itertools import takewhile
from math import fsum

from duelsheet.paging.heights import Ruler, is_row, outer_width
from duelsheet.paging.markup import Element, parse
from duelsheet.paging.styles import Style

# These stand again above the rest of what they head.
_HEADS = ("h2", "colgroup", "col", "thead")
_ROUNDING = 1e-6
# A last page that is less full than this is given some of the page before.
_NEARLY_EMPTY = 0.25

Halves = tuple[Element, Element]


@dataclass(frozen=True)
class Pager:
    """For one document. Heights are in mm."""

    ruler: Ruler
    style: Style
    width: float
    room: float
    # Below the heading that says whose page it is.
    later_room: float

    def height(self, *blocks: Element) -> float:
        return fsum(self.ruler.height(block, self.style, self.width) for block in blocks)

    def spare(self, html: str) -> float:
        """What it leaves of a first page."""
        return self.room - self.height(*parse(str(html)).elements)

    def pages(self, html: str) -> list[str]:
        blocks = [
            child if isinstance(child, Element) else Element("div", "<div>", [child], "</div>")
            for child in parse(html).children
            if isinstance(child, Element) or child.strip()
        ]
        pages = self._deal(blocks, [self.room])
        if len(pages) > 1 and self.height(*pages[-1]) < self.room * _NEARLY_EMPTY:
            rooms = [self.room, *[self.later_room] * (len(pages) - 2)]
            evener = self._deal(blocks, [*rooms[:-1], rooms[-1] * (1 - _NEARLY_EMPTY)])
            pages = evener if len(evener) == len(pages) else pages
        return ["\n".join(map(str, page)) for page in pages]

    def headed(self, html: str, head: str, has_own: bool = False) -> list[str]:
        """Pages that each start with `head`, but for a first page that has its own."""
        room = self.later_room - self.height(*parse(str(head)).elements)
        pager = replace(self, room=self.room if has_own else room, later_room=room)
        pages = pager.pages(str(html))
        return pages[:has_own] + [f"{head}{page}" for page in pages[has_own:]]

    def _deal(self, blocks: list[Element], rooms: list[float]) -> list[list[Element]]:
        """A block that is too tall for a page and cannot be parted runs over, and loses nothing."""
        pages: list[list[Element]] = [[]]
        waiting, spare = blocks[::-1], rooms[0]
        while waiting:
            block, page = waiting.pop(), pages[-1]
            height = self.height(block)
            if page and self.style.of(block).declared.get("break-before") == "page":
                waiting.append(block)
            elif height <= spare + _ROUNDING:
                page.append(block)
                spare -= height
                continue
            elif halves := self._part(block, self.style, self.width, spare, must=not page):
                page.append(halves[0])
                waiting.append(halves[1])
            elif page:
                waiting += [block, *self._headings_off(page)]
            else:
                page.append(block)
            if waiting:
                spare = rooms[len(pages)] if len(pages) < len(rooms) else self.later_room
                pages.append([])
        return pages

    def _headings_off(self, page: list[Element]) -> list[Element]:
        """Those at its foot, which go with what follows."""
        taken = []
        while len(page) > 1 and self.style.of(page[-1]).declared.get("break-after") == "avoid":
            taken.append(page.pop())
        return taken

    def _part(
        self, block: Element, parent: Style, across: float, room: float, must: bool
    ) -> Halves | None:
        """As much as fits, and the rest. `must` says that no page has more room."""
        style = parent.of(block)
        is_kept = style.declared.get("break-inside") == "avoid" and not must
        if is_kept and self.ruler.height(block, parent, across) <= self.later_room:
            return None
        if block.tag in ("p", "tr", "svg", *_HEADS) or not block.elements:
            return None
        if is_row(block, style):
            return self._part_row(block, style, across, room, must)
        return self._part_stack(block, parent, across, room, must)

    def _part_row(
        self, row: Element, style: Style, across: float, room: float, must: bool
    ) -> Halves | None:
        width, room = outer_width(style, across), room - style.margin_y - style.inset_y
        columns: list[Halves] = []
        for column in row.elements:
            if self.ruler.height(column, style, width) <= room + _ROUNDING:
                columns.append((column, column.holding([])))
            elif halves := self._part(column, style, width, room, must):
                columns.append(halves)
            else:
                return None
        heads, tails = zip(*columns, strict=True)
        return row.holding([*heads]), row.holding([*tails])

    def _part_stack(
        self, block: Element, parent: Style, across: float, room: float, must: bool
    ) -> Halves | None:
        style = parent.of(block)
        children = [child for child in block.children if not str(child).isspace()]
        if style.display == "table":
            children = [one for child in children for one in _unless_spanned(child)]
        heads = list(takewhile(lambda child: getattr(child, "tag", "") in _HEADS, children))

        def used(count: int) -> float:
            return self.ruler.height(block.holding(children[:count]), parent, across)

        count = len(heads)
        while count < len(children) - 1 and used(count + 1) <= room + _ROUNDING:
            count += 1
        head, tail = children[:count], children[count:]
        if tail and isinstance(tail[0], Element) and style.display != "table":
            width = outer_width(style, across) - style.inset_x
            alone = must and count == len(heads)
            if halves := self._part(tail[0], style, width, room - used(count), alone):
                head, tail = [*head, halves[0]], [halves[1], *tail[1:]]
        if len(head) == len(heads) or not tail:
            return None
        return block.holding(head), block.holding([*map(_again, heads), *tail])


def _unless_spanned(group: Element | str) -> list[Element | str]:
    """A table is parted between groups, and between the rows of one where no cell spans two."""
    if isinstance(group, str) or group.tag != "tbody" or "rowspan" in str(group):
        return [group]
    return [group.holding([row]) for row in group.elements]


def _again(head: Element | str) -> Element | str:
    if isinstance(head, Element) and head.tag == "h2":
        return replace(head, start='<h2 class="again">', source="")
    return head
