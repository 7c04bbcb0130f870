"""A unit's colour, and the pattern that tells it from the others in grey."""

from math import cos, pi, sin

from duelsheet.drawing.canvas import Drawing, Point, Tinted
from duelsheet.drawing.fonts import Face
from duelsheet.roster.colors import channels
from duelsheet.roster.fitted import Unit

_Tile = list[list[Point]]


def _bar(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


# Each is the polygons of one square tile. There are not as many as colours, so that pairs of the
# two are slow to come round again.
PATTERNS: dict[str, _Tile] = {
    "stripes": [_bar(0.15, 0, 0.35, 1), _bar(0.65, 0, 0.85, 1)],
    "checks": [_bar(0, 0, 0.5, 0.5), _bar(0.5, 0.5, 1, 1)],
    "dots": [[(0.5 + 0.3 * cos(i * pi / 6), 0.5 + 0.3 * sin(i * pi / 6)) for i in range(12)]],
    "zigzag": [[(0, 0.55), (0.5, 0.1), (1, 0.55), (1, 0.9), (0.5, 0.45), (0, 0.9)]],
    "bars": [_bar(0, 0.15, 1, 0.35), _bar(0, 0.65, 1, 0.85)],
    "teeth": [[(0.5, 0.1), (1, 0.9), (0, 0.9)]],
    "slants": [[(0, 1), (0, 0.75), (0.75, 0), (1, 0), (1, 0.25), (0.25, 1)]],
    "crosses": [_bar(0.39, 0.12, 0.61, 0.88), _bar(0.12, 0.39, 0.88, 0.61)],
    "diamonds": [[(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)]],
    "grid": [_bar(0.42, 0, 0.58, 1), _bar(0, 0.42, 1, 0.58)],
    "plain": [],
}
# Below this luminance, white stands out better than black.
_DARK = 0.179


def is_dark(color: str) -> bool:
    red, green, blue = (float((channel / 255) ** 2.2) for channel in channels(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue < _DARK


def paler(color: str, share: float) -> str:
    """Mixed with this share of a grey so light that even white stays apart from the boxes."""
    return "#" + bytes(round(own + (251 - own) * share) for own in channels(color)).hex()


def pattern_of(unit: Unit) -> str:
    return list(PATTERNS)[unit.order % len(PATTERNS)]


def draw_pattern(
    drawing: Drawing, unit: Unit, left: float, top: float, width: float, height: float, tile: float
) -> None:
    """Fills a rectangle of the unit's paint with whole tiles, each about `tile` across."""
    ink = Tinted("pattern", "#ffffff" if is_dark(unit.color) else "#1a1a1a")
    columns, rows = max(1, round(width / tile)), max(1, round(height / tile))
    across, down = width / columns, height / rows
    for corners in PATTERNS[pattern_of(unit)]:
        for column in range(columns):
            for row in range(rows):
                drawing.polygon(
                    ink,
                    *((left + (column + x) * across, top + (row + y) * down) for x, y in corners),
                )


def draw_badge(
    drawing: Drawing,
    unit: Unit,
    label: str,
    left: float,
    top: float,
    width: float,
    height: float,
    face: Face,
) -> None:
    """The label on the unit's colour. Its pattern takes the foot or the left, as there is room."""
    edge = min(width, height) * 0.08
    drawing.rect(Tinted("livery", unit.color), left, top, width, height, edge * 1.3)
    below = min(height - face.em * 0.8 - 3 * edge, height * 0.22)
    beside = min(width - drawing.fonts.width(label, face) - 3 * edge, width * 0.22, height * 0.45)
    if below >= beside * 0.8 and below > 0.7:
        y = top + height - edge - below
        draw_pattern(drawing, unit, left + edge, y, width - 2 * edge, below, below)
        height -= below + edge / 2
    elif beside > 0.7:
        draw_pattern(drawing, unit, left + edge, top + edge, beside, height - 2 * edge, beside)
        left, width = left + beside + edge, width - beside - edge
    tone = "reversed" if is_dark(unit.color) else ""
    drawing.text(label, left + width / 2, top + height / 2, face._replace(tone=tone))
