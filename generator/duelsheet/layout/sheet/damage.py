"""A record sheet's drawings: one for each hull, with a sidecar beside its cycle."""

from collections.abc import Iterator

from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.diagram import Diagram
from duelsheet.layout.flow import Band, picture
from duelsheet.layout.parts import USUAL_BOXES, Scale, draw_loose_parts
from duelsheet.layout.theme import PAGE_WIDTH
from duelsheet.roster.fitted import FittedHull, Part, Unit

HOW_TO_MARK = "Cross off a box a point."


def drawn_hulls(unit: Unit) -> Iterator[tuple[FittedHull, list[Part]]]:
    for hull in unit.hulls:
        if hull.name != "sidecar":
            names = (hull.name,) if hull.name else ("", "sidecar")
            yield hull, [p for p in unit.parts if p.hull in names and p.kind != "ammo"]


def whole_width(
    hull: FittedHull,
    parts: list[Part],
    fonts: Fonts,
    tallest: float,
    scale: Scale = USUAL_BOXES,
) -> list[Band]:
    """If even a page is too small, the biggest parts are set out below the drawing."""
    by_size, drawn = sorted(parts, key=lambda part: part.points or 0), parts
    while (diagram := Diagram(drawn, hull, fonts, PAGE_WIDTH, scale)).least_height > tallest:
        del by_size[-max(1, len(by_size) // 8) :]
        kept = set(by_size)
        drawn = [part for part in parts if part in kept]
    loose = draw_loose_parts([part for part in parts if part not in drawn], fonts, scale)
    return [picture(drawing) for drawing in (diagram.draw(0), *loose)]
