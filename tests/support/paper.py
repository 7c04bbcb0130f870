"""Reading a PDF as a player would. Lengths are in mm."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product

import pdfplumber

MM = 25.4 / 72
BOX = 3.0


@dataclass(frozen=True)
class Word:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    font: str

    @property
    def middle(self):
        return (self.left + self.right) / 2

    @property
    def top(self):
        return self.baseline - 0.71 * self.size * MM

    @property
    def bold(self):
        return "Bold" in self.font


class Page:
    def __init__(self, page):
        self.width, self.height = page.width * MM, page.height * MM
        self.shapes = page.rects + page.curves + page.lines
        # Every straight stroke, as (left, top, width, height).
        self.strokes = [
            tuple(MM * n for n in (min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0)))
            for shape in self.shapes
            if shape["stroke"]
            for (x0, y0), (x1, y1) in pairwise(
                shape["pts"] + shape["pts"][: len(shape["pts"]) == 4]
            )
        ]
        self.words = []
        last = None
        for char in page.chars:
            baseline = self.height - char["matrix"][5] * MM
            word = Word(
                char["text"],
                char["x0"] * MM,
                char["x1"] * MM,
                baseline,
                round(char["size"], 1),
                char["fontname"],
            )
            if word.text.isspace():
                last = None
                continue
            same_line = last and (last.baseline, last.font) == (word.baseline, word.font)
            if same_line and abs(word.left - last.right) < 0.1:
                self.words.pop()
                word = Word(
                    last.text + word.text, last.left, word.right, baseline, word.size, word.font
                )
            self.words.append(word)
            last = word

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
        found = []
        for index, word in enumerate(words):
            for other in words[index + 1 :]:
                if other.top >= word.baseline:
                    break
                if min(word.right, other.right) - max(word.left, other.left) > 0.1:
                    found.append((word.text, other.text))
        for word, (x, y) in product(words, self.boxes):
            across = min(word.right, x + BOX) - max(word.left, x)
            if (
                across > 0.2
                and min(word.baseline, y + BOX) - max(word.top, y) > 0.2
                and not word.text.isdigit()
            ):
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
            return any((x + a, y + b) in sides[kind] for a in (-1, 0, 1) for b in (-1, 0, 1))

        corners = set()
        for x, y in sorted(sides["h"]):
            is_new = not any((x + a, y + b) in corners for a in (-1, 0) for b in (-1, 0, 1))
            if is_new and has("v", x, y) and has("v", x + 60, y) and has("h", x, y + 60):
                corners.add((x, y))
        return [(x / 20, y / 20) for x, y in sorted(corners)]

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
            for group in self.box_groups()
            if 0 < min(y for _, y in group) - last.baseline < 1.5
            and min(x for x, _ in group) < last.right
            and max(x for x, _ in group) + BOX > first.left
        )
        return group

    def crossed_boxes(self):
        return sum(abs(w - 2.2) < 0.05 and abs(h - 2.2) < 0.05 for _, _, w, h in self.strokes) // 2


def read(path):
    with pdfplumber.open(path) as pdf:
        return [Page(page) for page in pdf.pages]


def assert_well_set(pages, rules, **area):
    for number, page in enumerate(pages, 1):
        where = f"page {number}"
        assert (where, page.overlaps()) == (where, [])
        assert (where, page.outside(**area)) == (where, [])
        assert min(word.size for word in page.words) > 5.95, where
        assert {word.font.split("+")[1] for word in page.words} <= {"Sheet", "Sheet-Bold"}, where
        assert f"Rules: {rules}" in page.text, where


def driving_table(page):
    """{mph: {column heading: [the words of its cell]}}, read by position under the black header."""
    table = {}
    for corner in (word for word in page.find("mph") if word.bold):
        line = page.line(corner)
        end = next((w.right for w in line if w.text == "crash"), None)
        headings = [
            w for w in line if w.bold and w.size < 7.6 and w.right <= (end or corner.left + 186)
        ]
        headings = headings[
            : 1 + max(i for i, w in enumerate(headings) if w.text in ("crash", "D7", "−6"))
        ]
        names = [f"phase {w.text}" if 1 <= i <= 5 else w.text for i, w in enumerate(headings)]
        speeds = [
            w
            for w in page.words
            if w.size > 8.9 and w.baseline > corner.baseline and abs(w.middle - corner.middle) < 2
        ]
        previous = corner
        for speed in sorted(speeds, key=lambda word: word.baseline):
            if speed.baseline - previous.baseline > 6 or not speed.text.isdigit():
                break
            previous, row = speed, defaultdict(list)
            for word in page.line(speed, 1):
                if word.right < headings[-1].middle + (3 if end else 6):
                    row[names[_column(word, headings)]].append(word.text)
            table[int(speed.text)] = dict(row)
    return table


def _column(word, headings):
    """A narrow column beside a wide one still owns its own width."""
    narrow = ("ram", "crash", "≥")
    for index, heading in enumerate(headings):
        if (index <= 5 or heading.text.startswith(narrow)) and abs(
            word.middle - heading.middle
        ) < 1.8:
            return index
    wide = [i for i, h in enumerate(headings) if i > 5 and not h.text.startswith(narrow)]
    return min(wide, key=lambda index: abs(word.middle - headings[index].middle))
