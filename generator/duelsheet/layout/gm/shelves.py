"""A strip's items, set in rows so that it is short and like things stand together."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from duelsheet.content.gm.strips import Boxes, StripItem
from duelsheet.drawing.boxes import BOX, GROUP, boxes_size, draw_boxes
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band
from duelsheet.layout.text import Bold, Line, draw_line, line_width, wrapped
from duelsheet.layout.theme import SMALL

# How many rows of boxes a shelf may have.
_DEPTHS = (*range(1, 9), 10, 13, 17, 25, 34, 50)
_SPACE, _ROOMY_SPACE, _WITHIN = 2.4, 4.5, 1.3
_CAPTION_GAP = 0.7
_BLANK, _ARMOR_BLANK = 14.0, 24.0
# In mm of height: what is worth paying to keep one kind of item on shelves of its own.
_MIXED, _PARTED = 2.0, 5.0
# Height past this counts double, since a page breaks only between shelves.
_TALL = 35.0
_UNDER = 0.3
# So few are not worth a second row.
_ODD_BOXES = 2
_MOST_TOGETHER, _LONGEST_CAPTION = 4, 14


@dataclass(frozen=True)
class _Placed:
    item: StripItem
    label: list[Line]
    # For each of its sets of boxes: the left edge, and how many stand in a row.
    places: list[tuple[float, int]]
    width: float
    depth: int


class Shelving:
    """Measures the items once, however often they are shelved."""

    def __init__(self, items: Sequence[StripItem], room: float, fonts: Fonts) -> None:
        self.room = room
        self._placings = [
            _placings(piece, room, fonts) for item in items for piece in _manageable(item)
        ]
        self._kinds = [own[0].item.kind for own in self._placings]
        self.bands = cache(self._bands)

    @cached_property
    def _shelves(self) -> list[dict[int, list[_Placed]]]:
        """For each last item, and by their first, the shallowest shelves that it can end."""
        found = []
        for stop, own in enumerate(self._placings, 1):
            shelves, depth = {stop - 1: [own[-1]]}, 0
            for start in reversed(range(stop)):
                while depth < len(_DEPTHS):
                    shelf = [placings[depth] for placings in self._placings[start:stop]]
                    if _width(shelf) <= self.room:
                        shelves[start] = shelf
                        break
                    depth += 1
            found.append(shelves)
        return found

    def _bands(self, is_tidy: bool) -> list[Band]:
        """Unless they are to be tidy, little but their height counts."""
        kinds = self._kinds
        # best[n] is the cheapest way to shelve the first n items.
        best: list[tuple[float, list[list[_Placed]]]] = [(0, [])]
        for stop, shelves in enumerate(self._shelves, 1):
            is_parted = stop < len(kinds) and kinds[stop] == kinds[stop - 1]
            costs = {}
            for start, shelf in shelves.items():
                muddle = _MIXED * (len(set(kinds[start:stop])) - 1) + _PARTED * is_parted
                height = _height(shelf)
                cost = height + max(0, height - _TALL) + muddle * (1 if is_tidy else 0.1)
                costs[start] = best[start][0] + cost
            start = min(costs, key=costs.__getitem__)
            best.append((costs[start], [*best[start][1], shelves[start]]))
        return [_band(shelf, self.room) for shelf in best[-1][1]]


def _manageable(item: StripItem) -> Iterator[StripItem]:
    """A weapon with more loads than one shelf holds has them follow it, each under its name."""
    is_wordy = any(len(boxes.caption) > _LONGEST_CAPTION for boxes in item.boxes)
    if len(item.boxes) <= _MOST_TOGETHER and not is_wordy:
        yield item
        return
    yield replace(item, boxes=tuple(boxes for boxes in item.boxes if not boxes.caption))
    for part, caption in item.boxes:
        if caption:
            yield StripItem(item.kind, part.label, (Boxes(part),), facts=caption)


def _placings(item: StripItem, room: float, fonts: Fonts) -> list[_Placed]:
    """One for each of the depths."""
    name = item.name if item.kind in ("wheels", "inside") else Bold(item.name)
    to_hit = f"{item.to_hit}," if item.to_hit and item.facts else item.to_hit
    label = wrapped([name, to_hit and "to hit", Bold(to_hit), item.facts], SMALL, room, fonts)
    label_width = max(line_width(line, fonts) for line in label)

    def placed(depth: int) -> _Placed:
        places, x, rows = [], 0.0, 1
        for part, caption in item.boxes:
            x += fonts.width(caption, SMALL.soft) + _CAPTION_GAP if caption else 0
            points = part.points or 0
            across = GROUP * max(1, math.ceil(points / depth / GROUP))
            across += GROUP * (GROUP == across < points <= GROUP + _ODD_BOXES)
            places.append((x, across))
            x += _blank_width(item) if part.points is None else boxes_size(points, across)[0]
            x += _WITHIN
            rows = max(rows, math.ceil(points / across))
        return _Placed(item, label, places, max(x - _WITHIN, label_width), rows)

    # Past this depth, no set of its boxes gets any narrower.
    deepest = max([1, *(math.ceil((part.points or 0) / GROUP) for part, _ in item.boxes)])
    by_depth = {depth: placed(depth) for depth in {min(own, deepest) for own in _DEPTHS}}
    return [by_depth[min(depth, deepest)] for depth in _DEPTHS]


def _blank_width(item: StripItem) -> float:
    return _ARMOR_BLANK if item.kind == "armor" else _BLANK


def _width(shelf: Sequence[_Placed]) -> float:
    return sum(placed.width + _SPACE for placed in shelf) - _SPACE


def _label_height(shelf: Sequence[_Placed]) -> float:
    return max(len(placed.label) for placed in shelf) * SMALL.line


def _height(shelf: Sequence[_Placed]) -> float:
    has_boxes = any(placed.places for placed in shelf)
    return _label_height(shelf) + max(placed.depth for placed in shelf) * BOX * has_boxes


def _band(shelf: list[_Placed], room: float) -> Band:
    space = min(_ROOMY_SPACE, _SPACE + max(0, room - _width(shelf)) / max(1, len(shelf) - 1))

    def paint(drawing: Drawing, left: float, top: float) -> None:
        top += _label_height(shelf)
        for placed in shelf:
            _draw(drawing, placed, left, top)
            left += placed.width + space

    return Band(_height(shelf) + _UNDER, paint)


def _draw(drawing: Drawing, placed: _Placed, left: float, top: float) -> None:
    """`top` is that of its boxes."""
    for above, line in enumerate(reversed(placed.label)):
        draw_line(drawing, line, left, top - (above + 0.55) * SMALL.line)
    for (part, caption), (x, across) in zip(placed.item.boxes, placed.places, strict=True):
        drawing.text(caption, left + x - _CAPTION_GAP, top + BOX / 2, SMALL.soft, "right")
        if part.points is None:
            drawing.rect("blank", left + x, top, _blank_width(placed.item), BOX + 0.2, 0.6)
        else:
            ink = "metal" if part.kind == "armor" and part.detail == "metal" else "box"
            draw_boxes(drawing, left + x, top, part.points, across, part.crossed, ink)
