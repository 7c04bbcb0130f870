"""The parts inside one stretch of a body, stacked from front to back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import fsum, hypot
from typing import NamedTuple

from duelsheet.drawing.boxes import BOX
from duelsheet.drawing.canvas import Align, Drawing
from duelsheet.drawing.copying import stamp
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.parts import (
    GAP,
    PartBlock,
    Rows,
    Scale,
    placed,
    rows_height,
    rows_of,
    rows_width,
)
from duelsheet.roster.fitted import Part

_ORDER = ("front", "plant", "crew", "turret", "top", "left", "right", "under", "", "tank", "back")
_SIDES: dict[str, Align] = {"left": "left", "right": "right"}
# Of a turret: its rim, the widest that is round, and how far its barrels stick out.
_RIM, _WIDEST_ROUND, _BARREL = 1.3, 18.0, 4.0
# A round one looks this far to the right, where its barrel needs no room.
_TRAVERSE = 62


class Placed(NamedTuple):
    block: PartBlock
    left: float
    top: float


def mount_of(part: Part) -> str:
    side = part.place.split("_")[0]
    return side if side in _ORDER else ""


@dataclass(frozen=True)
class _Tier:
    """One place's rows, or the left's and the right's if they fit abreast."""

    groups: list[tuple[Rows, Align]]

    @property
    def height(self) -> float:
        return max(rows_height(rows) for rows, _ in self.groups)

    def place(self, drawing: Drawing, left: float, top: float, width: float) -> Iterator[Placed]:
        for rows, align in self.groups:
            yield from (Placed(*spot) for spot in placed(rows, left, top, width, align))


class _Turret:
    def __init__(self, parts: list[Part], fonts: Fonts, room: float, scale: Scale) -> None:
        self.zoom = zoom = scale.box / BOX
        self.rows = rows_of(parts, fonts, room - 3 * zoom * (room > scale.groups(1)), scale)
        self.barrels = min(4, len({part.weapon for part in parts}))
        self.inside = rows_width(self.rows), rows_height(self.rows) - GAP
        across = hypot(*self.inside) + 2 * _RIM * zoom
        self.is_round = across <= _WIDEST_ROUND * zoom and room > scale.groups(1)
        if self.is_round:
            self.size = (max(across, 13 * zoom),) * 2
        else:
            self.size = self.inside[0] + 4.6 * zoom, self.inside[1] + 3.8 * zoom
        self.height = self.size[1] + GAP + _BARREL * zoom * (not self.is_round)

    def place(self, drawing: Drawing, left: float, top: float, width: float) -> Iterator[Placed]:
        (across, down), zoom = self.size, self.zoom
        x, y = left + width / 2, top + self.height - GAP - down / 2
        for ink, inset in (("turret rim", 0), ("turret", _RIM * zoom * 0.7)):
            radius = (across / 2 if self.is_round else 3.6 * zoom) - inset
            size = across - 2 * inset, down - 2 * inset
            drawing.rect(ink, x - size[0] / 2, y - size[1] / 2, *size, radius)
        guns, reach = Drawing(drawing.fonts, 0), down / 2 / zoom + _BARREL + self.is_round
        for index in range(self.barrels):
            offset = (index - (self.barrels - 1) / 2) * 3
            guns.rect("tire", offset - 0.65, -reach, 1.3, reach)
            guns.rect("tire", offset - 1, -reach, 2, 1.5, 0.3)
        stamp(drawing, guns, (x, y), zoom, _TRAVERSE * self.is_round)
        corner = x - self.inside[0] / 2, y - self.inside[1] / 2
        yield from (Placed(*spot) for spot in placed(self.rows, *corner, self.inside[0] + 0.01))


def _told(part: Part) -> Part:
    """A view from above cannot show what is on top and what beneath."""
    mount = mount_of(part)
    return replace(part, label=f"{part.label} {mount}") if mount in ("top", "under") else part


class Bay:
    def __init__(self, parts: list[Part], fonts: Fonts, width: float, scale: Scale) -> None:
        self.width = width
        self.tiers: list[_Tier | _Turret] = []
        for place in _ORDER:
            if not (here := [_told(part) for part in parts if mount_of(part) == place]):
                continue
            if place == "turret":
                self.tiers.append(_Turret(here, fonts, width, scale))
                continue
            group = rows_of(here, fonts, width, scale), _SIDES.get(place, "center")
            before = self.tiers[-1] if self.tiers else None
            if (
                place == "right"
                and isinstance(before, _Tier)
                and before.groups[0][1] == "left"
                and rows_width(before.groups[0][0]) + rows_width(group[0]) + 2 <= width
            ):
                before.groups.append(group)
            else:
                self.tiers.append(_Tier([group]))
        self.height = fsum(tier.height for tier in self.tiers)

    def draw(self, drawing: Drawing, left: float, top: float, bottom: float) -> list[Placed]:
        """Spare length is shared evenly around the tiers."""
        space = (bottom - top - self.height) / (len(self.tiers) + 1)
        y = top + space + GAP / 2
        spots: list[Placed] = []
        for tier in self.tiers:
            spots += tier.place(drawing, left, y, self.width)
            y += tier.height + space
        for block, x, y in spots:
            block.draw(drawing, x, y, _SIDES.get(mount_of(block.part), "center"))
        return spots
