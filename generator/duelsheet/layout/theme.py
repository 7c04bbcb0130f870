"""The sizes, faces and inks that drawings and the stylesheet share. Lengths are in mm."""

from typing import NamedTuple

from duelsheet.drawing.fonts import Face

INCH = 25.4
# What both Letter and A4 can print.
PAGE_WIDTH, PAGE_HEIGHT = 186.0, 255.0
PAPERS = {"letter": (215.9, 279.4), "a4": (210.0, 297.0)}
# Between columns.
COLUMN_GAP = 3.5
# The columns that a sheet's vehicle is drawn in.
RIGHT, LARGE_LEFT, BEGINNER_RIGHT = 70.0, 99.0, 82.0
# Parts one page's markup from the next.
PAGE_BREAK = "<!-- page -->"


class Type(NamedTuple):
    """A size of running text, in points, with the height of its lines."""

    size: float
    line: float

    @property
    def plain(self) -> Face:
        return Face(self.size)

    @property
    def bold(self) -> Face:
        return Face(self.size, bold=True)

    @property
    def soft(self) -> Face:
        return Face(self.size, tone="soft")

    @property
    def faint(self) -> Face:
        return Face(self.size, tone="faint")

    @property
    def reversed(self) -> Face:
        return Face(self.size, bold=True, tone="reversed")

    def spaced(self, line: float) -> "Type":
        return self._replace(line=line)


# Nothing is smaller than SMALL.
SMALL = Type(7, 2.75)
BODY = Type(7.5, 3.0)
NUMBER = Type(9, 3.3)
LARGE = Type(11, 4.6)
HEADLINE = Type(13, 5.2)
FIGURE = Type(16, 6.2)
NAME = Type(19, 7.2)
BADGE = Type(24, 14)

# The heading of a sheet's later pages.
CONTINUED = 6.0

TONES = {"": "#000", "reversed": "#fff", "soft": "#4a4a4a", "faint": "#777"}

# SVG attributes, in the order of painting.
INKS = {
    "grid": 'fill="none" stroke="#b8b8b8" stroke-width=".1"',
    "inch grid": 'fill="none" stroke="#808080" stroke-width=".16"',
    "lane": 'fill="#b0b0b0"',
    "low wall": 'fill="#e4e4e4" stroke="#000" stroke-width=".25"',
    "wall": 'fill="#666"',
    "match": 'fill="#fff" stroke="#000" stroke-width=".2" stroke-linejoin="round"',
    "front arc": 'fill="#fdeabf"',
    "arc": 'fill="none" stroke="#555" stroke-width=".15"',
    "tool": 'fill="#fdeabf" stroke="#000" stroke-width=".2" stroke-linejoin="round"',
    "ghost": 'fill="none" stroke="#555" stroke-width=".2" stroke-dasharray=".8 .6"',
    "ghost nose": 'fill="#999"',
    "token": 'fill="#fff" stroke="#000" stroke-width=".25" stroke-linejoin="round"',
    "chassis": 'fill="#a9adb2" stroke="#222" stroke-width=".15" stroke-linejoin="round"',
    "wheel": 'fill="#333"',
    "tread": 'fill="none" stroke="#8a8a8a" stroke-width=".18"',
    # An ink that has no fill is given a unit's own colour.
    "body": 'stroke="#000" stroke-width=".45" stroke-linejoin="round"',
    "small body": 'stroke="#000" stroke-width=".2" stroke-linejoin="round"',
    "panel": 'fill="#f8f8f8" stroke="#666" stroke-width=".2"',
    "glass": 'fill="#9dbbd0" stroke="#222" stroke-width=".2" stroke-linejoin="round"',
    "small glass": 'fill="#d9ecf7" stroke="#000" stroke-width=".12" stroke-linejoin="round"',
    "roof": 'stroke="#222" stroke-width=".22" stroke-linejoin="round"',
    "small roof": 'stroke="#000" stroke-width=".12" stroke-linejoin="round"',
    "deck": 'stroke="#444" stroke-width=".22"',
    "small deck": 'stroke="#000" stroke-width=".12"',
    "wing": 'fill="#cdd0d4" stroke="#000" stroke-width=".25" stroke-linejoin="round"',
    "fitting": 'fill="#cdd0d4" stroke="#000" stroke-width=".12" stroke-linejoin="round"',
    "lamp": 'fill="#fff6c9" stroke="#333" stroke-width=".18" stroke-linejoin="round"',
    "tail lamp": 'fill="#c8372d"',
    "tire": 'fill="#333"',
    "trim": 'fill="none" stroke="#666" stroke-width=".18"',
    "pillar": 'fill="none" stroke="#222" stroke-width=".35" stroke-linecap="round"',
    "bar": 'fill="none" stroke="#222" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"',  # noqa: E501
    "turret rim": 'fill="#a9adb2" stroke="#000" stroke-width=".35"',
    "turret": 'fill="#f4f4f4" stroke="#333" stroke-width=".15"',
    "smoke": 'fill="#dcdcdc" stroke="#555" stroke-width=".2" stroke-linejoin="round"',
    "fumes": 'fill="#e2efc0" stroke="#555" stroke-width=".2" stroke-linejoin="round"',
    "splash": 'fill="#f9d3e6" stroke="#a3246c" stroke-width=".2" stroke-linejoin="round"',
    "splat": 'fill="#c2337f"',
    "oil": 'fill="#8a8696" stroke="#222" stroke-width=".2"',
    "ice": 'fill="#bfe0f2" stroke="#1c5a8a" stroke-width=".2"',
    "gleam": 'fill="none" stroke="#fff" stroke-width=".35" stroke-linecap="round"',
    "flame": 'fill="#f0782a" stroke="#7a2410" stroke-width=".15" stroke-linejoin="round"',
    "ember": 'fill="#ffe27a"',
    "slide": 'fill="none" stroke="#b3401a" stroke-width=".35" stroke-linecap="round" stroke-linejoin="round"',  # noqa: E501
    "easy": 'fill="#f1f1f1"',
    "band": 'fill="#e2e2e2"',
    "shade": 'fill="#fdeabf"',
    "danger": 'fill="#f6c49c"',
    "pale team": 'fill="#f1f1f1"',
    "grey team": 'fill="#a4a4a4"',
    "livery": 'stroke="#000" stroke-width=".2" stroke-linejoin="round"',
    "pattern": 'stroke="none"',
    "gun": 'fill="#222" stroke="#fff" stroke-width=".15"',
    "rule": 'fill="none" stroke="#aaa" stroke-width=".1"',
    "cell": 'fill="none" stroke="#555" stroke-width=".14"',
    "line": 'fill="none" stroke="#222" stroke-width=".22"',
    "outline": 'fill="none" stroke="#000" stroke-width=".2"',
    "blank": 'fill="#fff" stroke="#555" stroke-width=".2" stroke-dasharray=".8 .6"',
    "box": 'fill="#fff" stroke="#000" stroke-width=".16"',
    "spare": 'fill="#fff" stroke="#888" stroke-width=".12"',
    "metal": 'fill="#d5dde3" stroke="#000" stroke-width=".32"',
    "tag": 'fill="#fff" stroke="#000" stroke-width=".2"',
    "pivot": 'fill="#d9481c" stroke="#fff" stroke-width=".25"',
    "solid": 'fill="#000"',
    "cross": 'fill="none" stroke="#000" stroke-width=".35" stroke-linecap="round"',
}

# What templates get as `theme`.
THEME = {
    "page_width": PAGE_WIDTH,
    "page_height": PAGE_HEIGHT,
    "gutter": COLUMN_GAP,
    "left": PAGE_WIDTH - COLUMN_GAP - RIGHT,
    "right": RIGHT,
    "half": (PAGE_WIDTH - COLUMN_GAP) / 2,
    "large_left": LARGE_LEFT,
    "large_right": PAGE_WIDTH - COLUMN_GAP - LARGE_LEFT,
    "beginner_right": BEGINNER_RIGHT,
    "papers": PAPERS,
    "page_break": PAGE_BREAK,
    "small": SMALL,
    "body": BODY,
    "large": LARGE,
    "continued": CONTINUED,
    "tones": TONES,
    "inks": INKS,
}
