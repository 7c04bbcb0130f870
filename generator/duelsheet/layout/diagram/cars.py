"""Cars from above."""

from duelsheet.drawing.canvas import Drawing
from duelsheet.layout.diagram.frame import (
    WHEEL,
    Extent,
    Frame,
    axle,
    back_axles,
    greenhouse,
    headlamps,
    mirrored,
    paired,
    shell,
    spoiler,
    tail_lamps,
    wheel,
)


def _front(d: Drawing, f: Frame, nose: float) -> None:
    """Wheels, lamps, and the seams of the hood."""
    axle(d, f, min(nose + 1.5, 8))
    back_axles(d, f, f.length - 7, f.back_tires)
    headlamps(d, f, 0, nose)
    for x, inward in f.sides:
        edge = x + inward * f.margin * 0.65
        if f.hood.bottom > (start := 3.5 + nose * 0.45):
            d.path(
                "trim",
                "M",
                (edge + inward * 0.6, start),
                "Q",
                (edge, start + 1),
                (edge, f.hood.bottom + 2.6),
            )


def _tail(d: Drawing, f: Frame, tail: float) -> None:
    if f.has_spoiler:
        spoiler(d, f, f.length - 2.4)
    else:
        tail_lamps(d, f, f.length - 1.7 - tail * 0.14, 5.5 + tail * 0.25)


def car(d: Drawing, f: Frame, nose: float, tail: float) -> None:
    shell(d, f, 0, f.length, nose, tail)
    _front(d, f, nose)
    greenhouse(d, f, f.hood.bottom + 0.2, f.cabin, f.rear.top - 0.3)
    _tail(d, f, tail)


def wagon(d: Drawing, f: Frame) -> None:
    shell(d, f, 0, f.length, 7, 3)
    _front(d, f, 7)
    greenhouse(d, f, f.hood.bottom + 0.2, Extent(f.cabin.top, f.rear.bottom), f.length - 2.6)
    # A roof rack's bar parts the crew from the load.
    d.rect("wing", f.margin, f.cabin.bottom + 0.3, f.width - 2 * f.margin, 0.8, 0.4)
    _tail(d, f, 3)


def van(d: Drawing, f: Frame) -> None:
    shell(d, f, 0, f.length, 4.5, 1.5)
    _front(d, f, 4.5)
    greenhouse(d, f, f.hood.bottom + 0.2, f.cabin, f.cabin.bottom + 0.4)
    box = Extent(f.cabin.bottom + 0.3, f.length - 2.4)
    d.rect("deck", 0.5, box.top, f.width - 1, box.length, 1.4)
    for y in (box.top + 0.8, box.top + 1.6, box.bottom - 0.8):
        d.line("trim", 3, y, f.width - 3, y)
    d.line("trim", f.middle, box.bottom, f.middle, f.length)
    _tail(d, f, 1)


def pickup(d: Drawing, f: Frame) -> None:
    bed = f.rear.top - 2
    shell(d, f, 0, f.length, 5, 1.8)
    _front(d, f, 5)
    greenhouse(d, f, f.hood.bottom + 0.2, f.cabin, f.cabin.bottom + 2.2)
    d.line("pillar", 0, bed - 1, f.width, bed - 1)
    floor = Extent(bed, f.length - 2.4)
    d.rect("panel", f.margin - 1.1, floor.top, f.width - 2 * f.margin + 2.2, floor.length, 0.8)
    for rib in range(1, 10):
        for y in (floor.top, floor.bottom - 1.6):
            d.path("trim", "M", rib * f.width / 10, y, "v", 1.6)
    _tail(d, f, 1)


def racer(d: Drawing, f: Frame) -> None:
    half, shoulder, hip = f.middle, f.hood.top + 1, f.rear.bottom
    for top in (4.4, f.length - 4.4 - WHEEL):
        d.rect("chassis", 2, top + WHEEL / 2 - 0.6, f.width - 4, 1.2)
        for x, inward in f.sides:
            wheel(d, x + inward * 1.6, top, 6.4)
    d.rect("chassis", 1.5, 1, f.width - 3, 2.6, 0.6)
    paired(d, "tire", f, 1.5, 0.4, (0.9, 3.6), 0.4)
    mirrored(
        d,
        "body",
        f,
        0,
        ((2.6, 0), (3.2, 4)),
        ((4.5, shoulder - 3), (half, shoulder - 7), (half, shoulder + 1)),
        ((half, hip - 1),),
        ((half, hip + 4), (6, hip + 2), (4, f.length - 2)),
        ((0, f.length - 2),),
    )
    canopy(d, f, f.hood.bottom + 0.3, f.cabin.top - 0.2)
    d.rect("tire", half - 4, f.cabin.bottom + 0.6, 8, 1.5, 0.7)
    spoiler(d, f, f.length - 3)


def canopy(d: Drawing, f: Frame, top: float, bottom: float) -> None:
    """A curved screen ahead of an open cockpit."""
    half, depth = f.middle * 0.68, bottom - top
    mirrored(
        d,
        "glass",
        f,
        top,
        ((half * 0.7, top), (half, top + depth * 0.4), (half, bottom)),
        ((half * 0.6, top + depth * 0.6), (0, top + depth * 0.62)),
    )
    cockpit = Extent(bottom - depth * 0.3, f.cabin.bottom + 0.2)
    d.rect(
        "panel",
        f.margin - 1,
        cockpit.top,
        f.width - 2 * f.margin + 2,
        cockpit.length,
        min(3, cockpit.length / 2),
    )
