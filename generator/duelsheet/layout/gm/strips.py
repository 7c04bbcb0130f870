"""The GM's strips: one counter's boxes in a band across the page."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from duelsheet.content.gm.strips import TURNS, HullStrip, Strip
from duelsheet.drawing.boxes import BOX, GROUP, box_middle, boxes_size, draw_boxes
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, height_of, stacked
from duelsheet.layout.gm.shelves import Shelving
from duelsheet.layout.livery import draw_badge
from duelsheet.layout.text import paragraph
from duelsheet.layout.theme import BODY, HEADLINE, LARGE, NUMBER, PAGE_WIDTH, SMALL

# The margin that holds the badge, the table's letter and the box for fire.
_RAIL, _BADGE_WIDTH, _BADGE_HEIGHT = 13.6, 11.4, 6.6
_ROOM = PAGE_WIDTH - _RAIL - 0.1
_FIRST_LINE = 4.3
_BLANKS = {"speed": 11.0, "status": 11.0, "HC lost": 5.0, "HC now": 5.0}
_SHOT = "shot in turn"
# A taller strip may part between its hulls, and one taller than _TALLEST between its shelves.
_KEPT_WHOLE, _TALLEST = 70.0, 108.0
# Under the last shelf, and under the rule that follows it.
_FOOT, _AFTER_RULE = 0.5, 0.5


@dataclass(frozen=True)
class _Piece:
    """As much of a strip as has one badge. It is the same for each of a gang."""

    bands: list[Band]
    is_first: bool
    starts_hull: bool


class StripSetter:
    """Measures a strip once, so that it can then be set more or less tightly."""

    def __init__(self, strip: Strip, fonts: Fonts) -> None:
        self.strip = strip
        self.fonts = fonts
        self._hulls = [
            (hull, self._head(hull), Shelving(hull.items, _ROOM, fonts)) for hull in strip.hulls
        ]

    def bands(self, is_tidy: bool, air: float) -> list[Band]:
        """For each of its numbers. `air` goes under each line and shelf."""
        pieces = list(self._pieces(is_tidy))
        bands = []
        for number in self.strip.unit.numbers:
            own = [self._framed(piece, number, air, piece is pieces[-1]) for piece in pieces]
            bands += [stacked(own)] if height_of(own) <= _KEPT_WHOLE else own
        return bands

    def _pieces(self, is_tidy: bool) -> Iterator[_Piece]:
        for hull, head, shelving in self._hulls:
            piece = _Piece([], not hull.name, True)
            for band in (*head, *shelving.bands(is_tidy)):
                if piece.bands and height_of(piece.bands) + band.height > _TALLEST:
                    yield piece
                    title = f"{self.strip.unit.vehicle.name} {hull.name}".strip()
                    piece = _Piece(self._title(f"{title}, continued", _ROOM)[0], False, False)
                piece.bands.append(band)
            yield piece

    def _title(self, title: str, room: float) -> tuple[list[Band], float]:
        """With the width of its last line."""
        lines = self.fonts.wrap(title, NUMBER.bold, room)

        def band(line: str) -> Band:
            return Band(
                _FIRST_LINE,
                lambda d, x, y: d.text(line, x, y + _FIRST_LINE / 2, NUMBER.bold, "left"),
            )

        return [*map(band, lines)], self.fonts.width(lines[-1], NUMBER.bold)

    def _head(self, hull: HullStrip) -> list[Band]:
        """The name, then its facts: as many beside it as fit, and the rest below."""
        strip, fonts, name = self.strip, self.fonts, self.strip.unit.vehicle.name
        room = _ROOM if hull.name else _draw_records(Drawing(fonts, 0), strip, _ROOM, 0)
        title, taken = self._title(f"{name}: {hull.name}" if hull.name else name, room)
        if hull.name:
            facts, notes = [hull.title] if hull.title.lower() != hull.name else [], []
        else:
            facts, notes = strip.facts, strip.notes
        count = len(facts)
        while count and fonts.width(" · ".join(facts[:count]), BODY.plain) > room - taken - 2:
            count -= 1
        last = title[-1]

        def paint(drawing: Drawing, left: float, top: float) -> None:
            last.paint(drawing, left, top)
            beside, y = " · ".join(facts[:count]), top + _FIRST_LINE / 2
            drawing.text(beside, left + taken + 2, y, BODY.plain, "left", beside=NUMBER.bold)

        below = [" · ".join(facts[count:]), " ".join(notes)]
        return [
            *title[:-1],
            replace(last, paint=paint),
            *(band for words in below for band in paragraph(words, _ROOM, fonts)),
        ]

    def _framed(self, piece: _Piece, number: int, air: float, is_last: bool) -> Band:
        strip = self.strip
        body = stacked([replace(band, height=band.height + air) for band in piece.bands])
        has_letter = piece.is_first and strip.letter != ""
        can_burn = piece.starts_hull and not strip.unit.is_pedestrian
        fire = Band(BOX, _draw_fire)
        rail = stacked([_badge(strip, number), *[_letter(strip)] * has_letter, *[fire] * can_burn])
        height = max(body.height + air, rail.height) + _FOOT

        def paint(drawing: Drawing, left: float, top: float) -> None:
            rail.paint(drawing, left, top)
            body.paint(drawing, left + _RAIL, top)
            if piece.is_first:
                _draw_records(drawing, strip, left + PAGE_WIDTH - 0.1, top)
            ink, start = ("line", left) if is_last else ("rule", left + _RAIL)
            drawing.line(ink, start, top + height, left + PAGE_WIDTH, top + height)

        return Band(height + _AFTER_RULE, paint)


def _badge(strip: Strip, number: int) -> Band:
    def paint(drawing: Drawing, left: float, top: float) -> None:
        size = _BADGE_WIDTH, _BADGE_HEIGHT
        draw_badge(drawing, strip.unit, str(number), left, top + 0.3, *size, HEADLINE.bold)

    return Band(_BADGE_HEIGHT + 0.9, paint)


def _letter(strip: Strip) -> Band:
    def paint(drawing: Drawing, left: float, top: float) -> None:
        right = left + _BADGE_WIDTH
        drawing.text("table", left, top + 1.7, SMALL.plain, "left", beside=LARGE.bold)
        if strip.letter:
            drawing.text(strip.letter, right, top + 1.7, LARGE.bold, "right")
        else:
            drawing.rect("blank", right - 4.6, top, 4.6, 3.4, 0.6)

    return Band(4, paint)


def _draw_fire(drawing: Drawing, left: float, top: float) -> None:
    drawing.text("on fire", left, top + BOX / 2, SMALL.plain, "left")
    draw_boxes(drawing, left + _BADGE_WIDTH - BOX, top, 1, GROUP)


def _draw_records(drawing: Drawing, strip: Strip, right: float, top: float) -> float:
    """Places for what changes in play, at the top right. Returns their left edge."""
    y = top + _FIRST_LINE / 2
    x = right - boxes_size(TURNS, TURNS)[0]
    draw_boxes(drawing, x, y - BOX / 2, TURNS, TURNS)
    for turn in range(TURNS):
        drawing.text(str(turn + 1), x + box_middle(turn), y, SMALL.faint)
    x -= drawing.text(_SHOT, x - 0.7, y, SMALL.plain, "right") + 2.2
    for caption in reversed(strip.blanks):
        x -= _BLANKS[caption]
        drawing.rect("blank", x, y - 1.8, _BLANKS[caption], 3.6, 0.6)
        x -= drawing.text(caption, x - 0.7, y, SMALL.plain, "right") + 2.2
    return x
