"""The damage drawing: a hull from above, with each part's boxes where it sits."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from duelsheet.drawing.boxes import GROUP, boxes_across
from duelsheet.drawing.canvas import Align, Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.diagram.bodies import SHAPES
from duelsheet.layout.diagram.hull import CLEARANCE, MARGIN, DrawnBody, zoom_of
from duelsheet.layout.parts import (
    GAP,
    USUAL_BOXES,
    Rows,
    Scale,
    blocks_of,
    draw_rows,
    pack_rows,
    rows_height,
    rows_of,
)
from duelsheet.roster.fitted import FittedHull, Part

# In groups of five boxes.
_WIDEST_BODY, _WIDEST_END = 5, 6
# Between a body's end and the boxes beyond it.
_AHEAD, _BEHIND = 0.2, 1.0
# Added beside a body, where there is room.
_AIR = 1.0
# A cycle's bars are wider than its wheels.
_BARS = 3.6


class Diagram:
    """Measured when it is made; `draw` then stretches it to the room that there is."""

    def __init__(
        self,
        parts: Sequence[Part],
        hull: FittedHull,
        fonts: Fonts,
        width: float,
        scale: Scale = USUAL_BOXES,
    ) -> None:
        self.fonts, self.width = fonts, width
        parts = [part for part in parts if part.kind != "ammo"]
        has_sidecar = any(part.hull == "sidecar" for part in parts)
        given = parts, hull, fonts, width, scale
        ways: Sequence[_Single | _Outfit] = _outfits(*given) if has_sidecar else _singles(*given)
        # The slimmest body, unless a wider one saves a fair share of the height.
        self.way = min(enumerate(ways), key=lambda way: way[1].least_height * 1.1 ** way[0])[1]
        self.least_height, self.ideal_height = self.way.least_height, self.way.ideal_height

    def draw(self, room: float) -> Drawing:
        height = max(self.least_height, min(self.ideal_height, room))
        drawing = Drawing(self.fonts, self.width, height)
        self.way.draw(drawing)
        return drawing


def _zone(part: Part) -> str:
    """Of armor or a wheel. A view from above has no place for the top and the underbody."""
    place = part.place.replace("_", " ")
    side = place.split(" ")[0]
    if part.kind == "armor":
        return "below" if side in ("top", "under") else side
    if side in ("", "side"):
        return "below"
    # A lone wheel has its tire on the left and its guards on the right.
    return place if " " in place else f"{place} {'left' if part.kind == 'tire' else 'right'}"


def _singles(
    parts: list[Part], hull: FittedHull, fonts: Fonts, width: float, scale: Scale
) -> list["_Single"]:
    is_narrow = SHAPES[hull.shape].is_narrow

    def flank(groups: int) -> float:
        verge = (MARGIN + (_BARS if is_narrow else CLEARANCE)) * zoom_of(groups, is_narrow, scale)
        return (width - scale.groups(groups)) / 2 - verge

    sizes = range(1, 4) if is_narrow else range(2, _WIDEST_BODY + 1)
    fitting = [groups for groups in sizes if flank(groups) >= scale.groups(1) - 0.01] or [1]
    return [
        _Single(
            parts, DrawnBody(parts, hull, groups, fonts, scale), fonts, width, flank(groups), scale
        )
        for groups in fitting
    ]


class _Single:
    """A body in the middle, with its armor and wheels all round it."""

    def __init__(
        self,
        parts: list[Part],
        body: DrawnBody,
        fonts: Fonts,
        width: float,
        flank: float,
        scale: Scale,
    ) -> None:
        self.body = body
        zones = defaultdict(list)
        for part in parts:
            if part.zone != "inside":
                zones[_zone(part)].append(part)
        groups = min(_WIDEST_END, boxes_across(width, scale.box) // GROUP)
        self.front, self.back = (
            _at_end(zones[end], groups, fonts, scale) for end in ("front", "back")
        )

        def flanks(room: float) -> tuple[float, dict[str, list[Rows]]]:
            """Their length, with the front wheel, the armor and the back wheel of each."""
            own = {
                side: [
                    rows_of(zones[z], fonts, room, scale)
                    for z in (f"front {side}", side, f"back {side}")
                ]
                for side in ("left", "right")
            }
            return max(sum(map(rows_height, flank)) + 2 for flank in own.values()), own

        # Boxes stand in blocks, not long rows, where that costs no height.
        most = boxes_across(flank, scale.box) // GROUP
        rooms = [
            *map(scale.groups, range(2, most)),
            flank - min(_AIR, max(0, flank - scale.groups(most))),
        ]
        self.flank, (beside, self.flanks) = min(
            ((room, flanks(room)) for room in rooms),
            key=lambda way: max(way[1][0], body.least_length),
        )
        self.verge = flank - self.flank - min(_AIR, flank - self.flank)
        self.below = pack_rows(blocks_of(zones["below"], fonts, width / 2 - 1, scale), width)
        self.ends = sum(map(rows_height, (self.front, self.back, self.below))) + _AHEAD + _BEHIND
        self.least_height = self.ends + max(body.least_length, beside)
        self.ideal_height = self.ends + max(body.ideal_length, beside)

    def draw(self, drawing: Drawing) -> None:
        width, length = drawing.width, drawing.height - self.ends
        top = draw_rows(drawing, self.front, 0, 0, width) + _AHEAD
        self.body.draw(drawing, (width - self.body.width) / 2, top, length)
        self._draw_flank(drawing, "left", top, length)
        self._draw_flank(drawing, "right", top, length)
        bottom = draw_rows(drawing, self.back, 0, top + length + _BEHIND, width)
        draw_rows(drawing, self.below, 0, bottom, width)

    def _draw_flank(self, drawing: Drawing, side: Align, top: float, length: float) -> None:
        """Each wheel's boxes beside it, and the armor as near the middle as they allow."""
        front, armor, back = map(rows_height, self.flanks[side])
        spare = length - front - armor - back
        inset = 0 if self.body.shape.is_narrow else min(8 * self.body.zoom, spare / 4)
        first, last = top + inset, top + length - inset - back
        middle = min(max(top + (length - armor) / 2, first + front), last - armor)
        x = self.verge if side == "left" else drawing.width - self.verge - self.flank
        for rows, y in zip(self.flanks[side], (first, middle, last + GAP / 2), strict=True):
            draw_rows(drawing, rows, x, y, self.flank, "right" if side == "left" else "left")


def _at_end(parts: list[Part], most: int, fonts: Fonts, scale: Scale) -> Rows:
    """As narrow as it can be without being any taller."""
    ways = (rows_of(parts, fonts, scale.groups(n), scale) for n in range(min(2, most), most + 1))
    return min(ways, key=lambda rows: round(rows_height(rows), 1))


def _outfits(
    parts: list[Part], hull: FittedHull, fonts: Fonts, width: float, scale: Scale
) -> list["_Outfit"]:
    sidecar = replace(hull, name="sidecar", shape="sidecar")
    own, beside = (
        [p for p in parts if (p.hull == "sidecar") == is_its] for is_its in (False, True)
    )

    def ways() -> Iterator[_Outfit]:
        for groups in range(1 if SHAPES[hull.shape].is_narrow else 2, 4):
            for carried in range(1, 4):
                bodies = (
                    DrawnBody(own, hull, groups, fonts, scale),
                    DrawnBody(beside, sidecar, carried, fonts, scale),
                )
                yield _Outfit((own, beside), bodies, fonts, width, scale)

    every = list(ways())
    return [way for way in every if way.width <= width] or every[:1]


class _Column:
    """A body with no room at its flanks: its armor and wheels are ahead of it and behind."""

    def __init__(
        self, parts: list[Part], body: DrawnBody, fonts: Fonts, room: float, scale: Scale
    ) -> None:
        self.body, self.room = body, room
        zones = defaultdict(list)
        for part in parts:
            if part.zone == "wheel":
                zones["front wheel" if part.place.startswith("front") else "wheels"].append(part)
            elif part.kind == "armor":
                zone = _zone(part)
                zones["flanks" if zone in ("left", "right") else zone].append(part)

        def rows(zone: str) -> Rows:
            """Opposite sides share a row, if they are small or left blank."""
            is_small = all((part.points or 0) <= 2 * GROUP for part in zones[zone])
            is_paired = is_small and zone in ("flanks", "below")
            each = max(scale.groups(1), room / 2 - 1) if is_paired else room
            return pack_rows(blocks_of(zones[zone], fonts, each, scale), room)

        self.front = rows("front") + rows("front wheel")
        self.back = rows("wheels") + rows("back") + rows("flanks") + rows("below")
        self.ends = rows_height(self.front) + rows_height(self.back) + _AHEAD + _BEHIND

    def draw(self, drawing: Drawing, left: float, top: float, length: float) -> float:
        """Returns where the body's nose is."""
        nose = draw_rows(drawing, self.front, left, top, self.room) + _AHEAD
        self.body.draw(drawing, left + (self.room - self.body.width) / 2, nose, length)
        draw_rows(drawing, self.back, left, nose + length + _BEHIND, self.room)
        return nose


class _Outfit:
    """A cycle, and its sidecar to the right of it."""

    def __init__(
        self,
        parts: tuple[list[Part], list[Part]],
        bodies: tuple[DrawnBody, DrawnBody],
        fonts: Fonts,
        width: float,
        scale: Scale,
    ) -> None:
        is_heavy = any((part.points or 0) > 4 * GROUP for own in parts for part in own)
        usual = min(scale.groups(2 + is_heavy) + 1, (width - 3) / 2)
        self.cycle, self.sidecar = (
            _Column(own, body, fonts, max(usual, body.width + 2 * _BARS * body.zoom), scale)
            for own, body in zip(parts, bodies, strict=True)
        )
        self.width = self.cycle.room + 2 + self.sidecar.room
        beside = self.sidecar.ends + self.sidecar.body.ideal_length
        self.least_height = max(self.cycle.ends + self.cycle.body.least_length, beside)
        self.ideal_height = max(self.cycle.ends + self.cycle.body.ideal_length, beside)

    def draw(self, drawing: Drawing) -> None:
        cycle, sidecar = self.cycle, self.sidecar
        left, length = (drawing.width - self.width) / 2, drawing.height - cycle.ends
        nose = cycle.draw(drawing, left, 0, length)
        own = sidecar.body.ideal_length
        level = nose + (length - own) * 0.6 - rows_height(sidecar.front)
        top = max(0, min(level, drawing.height - sidecar.ends - own))
        right = left + self.width - sidecar.room
        top = sidecar.draw(drawing, right, top, own)
        start, end = left + cycle.room / 2, right + sidecar.room / 2
        for share in (0.5, 0.8):
            y = min(top + own * share, nose + length - 16 * cycle.body.zoom)
            drawing.rect("chassis", start, y, end - start, 1.3 * cycle.body.zoom)
