"""What lies on the road: debris, obstacles, dropped weapons and fire."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from math import cos, pi, sin

from duelsheet.content.kit import FIRE, Marker
from duelsheet.drawing.canvas import Drawing, Point
from duelsheet.drawing.copying import stamp, turned
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.kit.lettering import shortened, type_at
from duelsheet.layout.kit.packing import TALLEST, cut_to_pages, sections_of
from duelsheet.layout.theme import INCH, PAGE_WIDTH

# Is given a drawing 10 high, and its width.
_Art = Callable[[Drawing, float], None]


def _spots(width: float, pitch: float) -> Iterator[tuple[int, float]]:
    count = max(1, round(width / pitch))
    return ((index, (index + 0.5) * width / count) for index in range(count))


def _billows(d: Drawing, ink: str, width: float) -> None:
    """A row of puffs above and below, and one at each end."""
    count = max(2, round((width - 4) / 4.4))
    xs = [2.2 + (width - 4.4) * index / count for index in range(count + 1)]
    upper = [(x, 3.4 if x in (xs[0], xs[-1]) else (2.2, 2.7)[i % 2]) for i, x in enumerate(xs)]
    rim = [*upper, *((width - x, 10 - y) for x, y in upper)]
    steps: list[Point] = []
    for (x1, y1), (x2, y2) in pairwise([*rim, rim[0]]):
        out_x, out_y = (y2 - y1) * 0.62, (x1 - x2) * 0.62
        steps += [(x1 + out_x, y1 + out_y), (x2 + out_x, y2 + out_y), (x2, y2)]
    d.path(ink, "M", rim[0], "C", *steps, "Z")


def _puddle(d: Drawing, ink: str, width: float) -> None:
    def rim(index: int) -> Point:
        angle, reach = pi * (index + 0.5) / 6, (2.6, 0.4, 2, 1)[index % 4]
        return width / 2 + cos(angle) * (width / 2 - 2.4 + reach), 5 + sin(angle) * (2.9 + reach)

    steps: list[Point] = []
    for (x1, y1), (x2, y2) in pairwise(map(rim, range(13))):
        steps += [(x1, y1), ((x1 + x2) / 2, (y1 + y2) / 2)]
    d.path(ink, "M", steps[-1], "Q", *steps, "Z")


def _cloud(ink: str) -> _Art:
    return lambda d, width: _billows(d, ink, width)


def _oil(d: Drawing, width: float) -> None:
    _puddle(d, "oil", width)
    d.path("gleam", "M", (width * 0.3, 4.4), "Q", (width * 0.38, 2.8), (width * 0.52, 3))


def _ice(d: Drawing, width: float) -> None:
    _puddle(d, "ice", width)
    for share in (0.4, 0.5, 0.6):
        d.line("gleam", width * share - 1.2, 6.8, width * share + 1.2, 3.2)


def _paint(d: Drawing, width: float) -> None:
    _billows(d, "splash", width)
    for index, x in _spots(width - 6, 3.2):
        d.circle("splat", x + 3, (4, 6.2, 4.6)[index % 3], (1, 0.6, 1.3)[index % 3])


def _flames(d: Drawing, width: float) -> None:
    for _, x in _spots(width, 10.5):
        for ink, size in (("flame", 1), ("ember", 0.5)):
            outline = [
                *((-4.2, 0), (-4.4, -3.6), (-2.4, -6.4)),
                *((-2.2, -5.4), (-1.8, -4.9), (-1.3, -4.6)),
                *((-1.6, -7), (-0.6, -8.6), (0.9, -9.6)),
                *((0.8, -6.8), (3.4, -6), (3.4, -3)),
                *((3.4, -1.2), (2, 0), (0, 0)),
            ]
            d.path(
                ink, "M", (x, 9.8), "C", *((x + a * size, 9.8 + b * size) for a, b in outline), "Z"
            )


def _burning(ground: _Art) -> _Art:
    def paint(d: Drawing, width: float) -> None:
        ground(d, width)
        flames = Drawing(d.fonts, width)
        _flames(flames, (width - 4) / 0.7)
        stamp(d, flames, (2, 0.6), 0.7)

    return paint


def _spikes(d: Drawing, width: float) -> None:
    for index, x in _spots(width - 2.4, 3.2):
        y = (2.8, 7.2)[index % 2]
        star = (
            turned((0, 0.55 if i % 2 else -2.4), index * 40 + i * 60 + 180 * (i % 2))
            for i in range(6)
        )
        d.polygon("solid", *((x + 1.2 + a, y + b) for a, b in star))


def _mines(d: Drawing, width: float) -> None:
    for index, x in _spots(width - 2, 3.8):
        y = (7, 3)[index % 2]
        d.circle("oil", x + 1, y, 2.4)
        d.circle("ember", x + 1, y, 0.9)


def _debris(d: Drawing, width: float) -> None:
    shards = (
        ((-3, 7), (-1, 2), (3, 5)),
        ((-2, 3), (2, 1), (3, 7), (0, 9)),
        ((-2, 8), (-1, 5), (3, 8.5)),
        ((-3, 2), (3, 3), (1, 5), (-1, 8)),
    )
    for index, x in _spots(width, 8):
        d.polygon("chassis", *((x + a, y) for a, y in shards[index % 4]))


def _obstacle(d: Drawing, width: float) -> None:
    d.rect("ember", 0, 1, width, 8)
    for _, x in _spots(width, 9):
        d.polygon("solid", (x - 4, 9), (x, 1), (x + 4, 1), (x, 9))


_ART: dict[str, _Art] = {
    "smoke": _cloud("smoke"),
    "paint": _paint,
    "gas": _cloud("fumes"),
    "flame cloud": _burning(_cloud("smoke")),
    "oil": _oil,
    "flaming oil": _burning(_oil),
    "ice": _ice,
    "spikes": _spikes,
    "mines": _mines,
    "debris": _debris,
    "obstacle": _obstacle,
    FIRE: _flames,
}


def draw_marker(
    marker: Marker, label: Callable[[Marker, int], str], scale: float, fonts: Fonts
) -> list[Drawing]:
    """One that is longer than a page is in equal parts, each a marker to look at."""
    width, height = marker.length * INCH * scale, marker.width * INCH * scale
    if width > PAGE_WIDTH and height <= PAGE_WIDTH:
        width, height = height, width
    columns, rows = sections_of(width, PAGE_WIDTH), sections_of(height, TALLEST)
    parts = columns * rows
    width, height = width / columns, height / rows
    type, margin = type_at(scale), 0.5 * scale
    piece = Drawing(fonts, width, height)

    lines = fonts.wrap(str(label(marker, parts)), type.plain, width - 0.6)
    del lines[max(1, int(height / 2 / type.line)) :]
    foot = height - len(lines) * type.line - margin / 2
    for number, line in enumerate(lines):
        line = shortened(line, type.plain, width - 0.6, fonts)
        piece.text(line, width / 2, foot + (number + 0.45) * type.line, type.plain)

    zoom = min(foot - margin * 1.3, width - 2 * margin) / 10
    art = Drawing(fonts, (width - 2 * margin) / zoom, 10)
    _ART.get(marker.name, _cloud("panel"))(art, art.width)
    stamp(piece, art, (margin, (foot + margin * 0.7) / 2 - 5 * zoom), zoom)
    return cut_to_pages(piece) * parts
