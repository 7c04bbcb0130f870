"""A strip's items, set in rows so that it is short and like things stand together."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from duelsheet.content.gm.strips import Boxes, Item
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
_UNDER = 0.3
# So few are not worth a second row.
_ODD_BOXES = 2
_MOST_TOGETHER, _LONGEST_CAPTION = 4, 14


@dataclass(frozen=True)
class _Placed:
    item: Item
    label: list[Line]
    # For each of its sets of boxes: the left edge, and how many stand in a row.
    places: list[tuple[float, int]]
    width: float
    depth: int


def shelves(items: Sequence[Item], room: float, fonts: Fonts, is_tidy: bool) -> list[Band]:
    """Unless they are to be tidy, little but their height counts."""
    items = [piece for item in items for piece in _manageable(item)]
    placings = [[_place(item, depth, room, fonts) for depth in _DEPTHS] for item in items]
    # best[n] is the cheapest way to shelve the first n items.
    best: list[tuple[float, list[list[_Placed]]]] = [(0, [])]
    for stop in range(1, len(items) + 1):
        is_parted = stop < len(items) and items[stop].kind == items[stop - 1].kind
        choices: list[tuple[float, list[list[_Placed]]]] = []
        for start in reversed(range(stop)):
            options = list(zip(*placings[start:stop], strict=True))
            shelf = next((own for own in options if _width(own) <= room), None)
            if not shelf and choices:
                break
            shelf = shelf or options[-1]
            kinds = len({placed.item.kind for placed in shelf})
            muddle = _MIXED * (kinds - 1) + _PARTED * is_parted
            cost = _height(shelf) + muddle * (1 if is_tidy else 0.1)
            choices.append((best[start][0] + cost, [*best[start][1], list(shelf)]))
        best.append(min(choices, key=lambda choice: choice[0]))
    return [_band(shelf, room) for shelf in best[-1][1]]


def _manageable(item: Item) -> Iterator[Item]:
    """A weapon with more loads than one shelf holds has them follow it, each under its name."""
    is_wordy = any(len(boxes.caption) > _LONGEST_CAPTION for boxes in item.boxes)
    if len(item.boxes) <= _MOST_TOGETHER and not is_wordy:
        yield item
        return
    yield replace(item, boxes=tuple(boxes for boxes in item.boxes if not boxes.caption))
    for part, caption in item.boxes:
        if caption:
            yield Item(item.kind, part.label, (Boxes(part),), facts=caption)


def _place(item: Item, depth: int, room: float, fonts: Fonts) -> _Placed:
    places, x, rows = [], 0.0, 1
    for part, caption in item.boxes:
        x += (fonts.width(caption, SMALL.soft) + _CAPTION_GAP) * bool(caption)
        across = GROUP * max(1, math.ceil((part.points or 0) / depth / GROUP))
        across += GROUP * (GROUP == across < (part.points or 0) <= GROUP + _ODD_BOXES)
        places.append((x, across))
        if part.points is None:
            x += _blank_width(item) + _WITHIN
        else:
            x += boxes_size(part.points, across)[0] + _WITHIN
            rows = max(rows, math.ceil(part.points / across))
    is_plain = item.kind in ("wheels", "inside")
    to_hit = item.to_hit + "," * bool(item.to_hit and item.facts)
    words = [
        item.name if is_plain else Bold(item.name),
        to_hit and "to hit",
        Bold(to_hit),
        item.facts,
    ]
    label = wrapped(words, SMALL, room, fonts)
    width = max(x - _WITHIN, *(line_width(line, fonts) for line in label))
    return _Placed(item, label, places, width, rows)


def _blank_width(item: Item) -> float:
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
