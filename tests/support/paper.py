"""Reading a PDF as a player would. Lengths are in mm."""

import gc
import math
from bisect import bisect_left
from collections import defaultdict
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import pdfplumber
from pdfminer.layout import LTChar, LTContainer, LTCurve, LTLine, LTRect

MM = 25.4 / 72
BOX = 3.0


class Word(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    font: str
    # A turned word is read letter by letter, and its letters' heights are not known.
    is_turned: bool = False

    @property
    def middle(self):
        return (self.left + self.right) / 2

    @property
    def top(self):
        return self.baseline - 0.71 * self.size * MM

    @property
    def bold(self):
        return "Bold" in self.font


def _type_size(char):
    """A glyph's `size` is the height of its box, which is its width once it is turned."""
    a, b, *_ = char.matrix
    along, across = abs(a) / math.hypot(a, b), abs(b) / math.hypot(a, b)
    if across < 0.01:
        return char.size
    return (char.width - char.adv * math.hypot(a, b) * along) / across


def _marks(container):
    for mark in container:
        if isinstance(mark, LTContainer):
            yield from _marks(mark)
        else:
            yield mark


def _shape(curve, page_height):
    """In points, from the top left."""
    color = curve.stroking_color
    return {
        "pts": [(x, page_height - y) for x, y in curve.pts],
        "x0": curve.x0,
        "x1": curve.x1,
        "top": page_height - curve.y1,
        "bottom": page_height - curve.y0,
        "width": curve.width,
        "fill": curve.fill,
        "stroke": curve.stroke,
        "stroking_color": color if isinstance(color, tuple) else (color,),
    }


def _words(chars, page_height):
    words, last = [], None
    for char in chars:
        if (text := char.get_text()).isspace():
            last = None
            continue
        left, right, font = char.x0 * MM, char.x1 * MM, char.fontname
        baseline, size = page_height - char.matrix[5] * MM, round(_type_size(char), 1)
        if last and (last.baseline, last.font) == (baseline, font) and abs(left - last.right) < 0.1:
            last = words[-1] = Word(last.text + text, last.left, right, baseline, size, font)
        else:
            last = Word(text, left, right, baseline, size, font, abs(char.matrix[1]) > 0.01)
            words.append(last)
    return words


class Page:
    def __init__(self, page):
        self.width, self.height = page.width * MM, page.height * MM
        # pdfplumber's own lists copy every attribute of every glyph, which doubles the time.
        marks = list(_marks(page.layout))
        self.shapes = [
            _shape(mark, page.height)
            for kind in (LTRect, LTCurve, LTLine)
            for mark in marks
            if type(mark) is kind
        ]
        # Every straight stroke, as (left, top, width, height).
        self.strokes = [
            tuple(MM * n for n in (min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0)))
            for shape in self.shapes
            if shape["stroke"]
            for (x0, y0), (x1, y1) in pairwise(
                shape["pts"] + shape["pts"][: len(shape["pts"]) == 4]
            )
        ]
        self.words = _words((mark for mark in marks if type(mark) is LTChar), self.height)

    @cached_property
    def text(self):
        return " ".join(word.text for word in self.words)

    def find(self, text):
        return [word for word in self.words if word.text == text]

    def line(self, anchor, tolerance=0.6):
        """The words level with this one, left to right."""
        level = (word for word in self.words if abs(word.baseline - anchor.baseline) < tolerance)
        return sorted(level, key=lambda word: word.left)

    def overlaps(self):
        words = sorted(self.words, key=lambda word: word.top)
        boxes = sorted((y, x) for x, y in self.boxes)
        tops, found = [word.top for word in words], []
        for index, word in enumerate(words):
            _, left, right, baseline, *_ = word
            for other in words[index + 1 : bisect_left(tops, baseline)]:
                is_known = not (word.is_turned and other.is_turned)
                if is_known and min(right, other.right) - max(left, other.left) > 0.1:
                    found.append((word.text, other.text))
            if word.text.isdigit():
                continue
            top = tops[index]
            for y, x in boxes[bisect_left(boxes, (top - BOX,)) : bisect_left(boxes, (baseline,))]:
                across = min(right, x + BOX) - max(left, x)
                if across > 0.2 and min(baseline, y + BOX) - max(top, y) > 0.2:
                    found.append((word.text, "a box"))
        return found

    def outside(self, width=186, height=255):
        left, top = (self.width - width) / 2 - 0.3, (self.height - height) / 2 - 0.3
        spots = [(w.text, w.left, w.top, w.right, w.baseline) for w in self.words]
        spots += [("a box", x, y, x + BOX, y + BOX) for x, y in self.boxes]
        return [
            text
            for text, x0, y0, x1, y1 in spots
            if x0 < left or x1 > self.width - left or y0 < top or y1 > self.height - top
        ]

    @cached_property
    def boxes(self):
        """The top left corner of every 3 mm square that has all four sides stroked."""
        sides = {"h": set(), "v": set()}
        for x, y, across, down in self.strokes:
            count = round((across + down) / BOX)
            if min(across, down) < 0.01 and abs(across + down - count * BOX) < 0.03:
                for step in range(count):
                    dx, dy = (step * BOX, 0) if across > down else (0, step * BOX)
                    sides["h" if across > down else "v"].add(
                        (round((x + dx) * 20), round((y + dy) * 20))
                    )

        def has(kind, x, y):
            return any((x + a, y + b) in sides[kind] for a in (0, -1, 1) for b in (0, -1, 1))

        corners = set()
        for x, y in sorted(sides["h"]):
            is_new = not any((x + a, y + b) in corners for a in (-1, 0) for b in (-1, 0, 1))
            if is_new and has("v", x, y) and has("v", x + 60, y) and has("h", x, y + 60):
                corners.add((x, y))
        return [(x / 20, y / 20) for x, y in sorted(corners)]

    @cached_property
    def box_groups(self):
        """Boxes that touch, or stand a group's gap apart on one row."""
        groups = defaultdict(list)
        owner = {}
        for x, y in self.boxes:
            neighbours = (
                owner[other]
                for other in owner
                if (abs(other[1] - y) < 0.1 and x - other[0] < BOX + 0.8)
                or (abs(other[0] - x) < 0.1 and abs(other[1] - y) < BOX + 0.1)
            )
            owner[x, y] = next(neighbours, (x, y))
            groups[owner[x, y]].append((x, y))
        return list(groups.values())

    def boxes_under(self, *label):
        """The group just below these words."""
        texts = [word.text for word in self.words]
        index = next(i for i in range(len(texts)) if tuple(texts[i : i + len(label)]) == label)
        first, last = self.words[index], self.words[index + len(label) - 1]
        (group,) = (
            group
            for group in self.box_groups
            if 0 < min(y for _, y in group) - last.baseline < 1.5
            and min(x for x, _ in group) < last.right
            and max(x for x, _ in group) + BOX > first.left
        )
        return group

    def crossed_boxes(self):
        return sum(abs(w - 2.2) < 0.05 and abs(h - 2.2) < 0.05 for _, _, w, h in self.strokes) // 2


def read(path):
    gc.disable()  # Parsing makes a great many objects, and collecting would look at each many times.
    try:
        with pdfplumber.open(path) as pdf:
            return [Page(page) for page in pdf.pages]
    finally:
        gc.enable()


def assert_well_set(pages, rules, **area):
    for number, page in enumerate(pages, 1):
        where = f"page {number}"
        assert (where, page.overlaps()) == (where, [])
        assert (where, page.outside(**area)) == (where, [])
        assert min(word.size for word in page.words) >= 7, where
        assert {word.font.split("+")[1] for word in page.words} <= {"Sheet", "Sheet-Bold"}, where
        assert f"Rules: {rules}" in page.text, where


def driving_table(page):
    """{mph: {column heading: [the words of its cell]}}, read by position.

    A cell that spans some rows stands in their middle, and belongs to each.
    """
    table = {}
    for corner in (w for w in page.find("mph") if w.bold and w.left < 30):
        level = [w for w in page.words if -3.5 < w.baseline - corner.baseline < 0.5 and w.bold]
        phases = [w for w in page.line(corner, 0.3) if w.text.isdigit()][:5]
        heads = sorted(
            (w for w in level if corner.size < w.size < corner.size * 1.15), key=lambda w: w.left
        )
        rows = [corner]
        for word in sorted(page.words, key=lambda word: word.baseline):
            is_speed = word.bold and abs(word.middle - corner.middle) < 1 and word.text[0].isdigit()
            if is_speed and 0 < word.baseline - rows[-1].baseline < 11:
                rows.append(word)
        for band in _bands(page, rows[1:], heads[-1]):
            top, bottom = band[0].top - 1, band[-1].baseline + 1
            cells = {head.text: _under(page, head, top, bottom) for head in heads}
            for row in band:
                inches = [_under(page, phase, row.top, row.baseline + 0.5) for phase in phases]
                table[float(row.text)] = cells | {"inches": [words[0] for words in inches]}
    return table


def _under(page, head, top, bottom):
    """Words that stand alone, as those of the easy region's label do not."""
    level = [word for word in page.words if top < word.baseline < bottom]

    def is_in_a_phrase(word):
        beside = (w for w in level if w.baseline == word.baseline and w.text[0].isalpha())
        return any(0 < max(w.left - word.right, word.left - w.right) < 1 for w in beside)

    inside = (w for w in level if abs(w.middle - head.middle) < 0.6 and not is_in_a_phrase(w))
    return [word.text for word in sorted(inside, key=lambda word: word.baseline)]


def _bands(page, rows, last_head):
    """The last column is never merged away, so its cells tell where each band ends."""
    words = [w for w in page.words if abs(w.middle - last_head.middle) < 0.6]
    while rows:
        first, *below = sorted(
            (w for w in words if w.baseline > rows[0].top - 0.5), key=lambda word: word.baseline
        )
        middle = (first.baseline + below[0].baseline) / 2 if first.bold else first.baseline
        foot = 2 * middle - rows[0].baseline
        count = 1 + min(range(len(rows)), key=lambda index: abs(rows[index].baseline - foot))
        yield rows[:count]
        rows = rows[count:]
