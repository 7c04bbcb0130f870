"""Buses, trucks and all that is towed, from above."""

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
    tail_lamps,
    wheel,
)


def _twin_axles(f: Frame) -> int:
    return min(3, (f.back_tires + 1) // 2)


def bus(d: Drawing, f: Frame) -> None:
    d.rect("body", 0, 0, f.width, f.length, 3)
    axle(d, f, 12)
    back_axles(d, f, f.length - 12, _twin_axles(f))
    headlamps(d, f, 0, 1)
    greenhouse(d, f, 2.6, Extent(f.hood.top, f.rear.bottom), f.length - 2.4)
    for bay in (f.hood, f.cabin):
        d.rect("wing", f.middle - 6, bay.bottom + 0.4, 12, 2.4, 0.7)
    tail_lamps(d, f, f.length - 1.7)


def _cab(d: Drawing, f: Frame, end: float) -> None:
    """Bumper, a hood between fenders, the cab as far as `end`, and its stacks."""
    half, cowl = f.middle, f.hood.bottom + 1.5
    hood = half - f.margin * 0.55
    axle(d, f, 5.5)
    paired(d, "chassis", f, 2.2, 3, (5.2, min(cowl, 19)), 2)
    mirrored(
        d,
        "body",
        f,
        1.8,
        ((hood - 2.5, 1.8),),
        ((hood, 1.8), (hood, 5)),
        ((hood, cowl),),
        ((half, cowl), (half, cowl + 2)),
        ((half, end - 1.5),),
        ((half, end), (half - 1.5, end)),
        ((0, end),),
    )
    d.rect("wing", -0.6, 0, f.width + 1.2, 1.9, 0.8)
    for bar in range(-5, 6):
        d.path("pillar", "M", half + bar * 1.4, 2.4, "v", 1.8)
    paired(d, "lamp", f, 5.6, 2.5, (3.4, 1.7), 0.8)
    greenhouse(d, f, f.hood.bottom + 1.3, f.cabin, f.cabin.bottom + 0.8)
    for lamp in range(-2, 3):
        d.circle("lamp", half + lamp * 3.6, f.cabin.top - 0.3, 0.5)
    for x, inward in f.sides:
        d.circle("wing", x + inward * 2.4, end + 1.9, 1.8)
        d.circle("tire", x + inward * 2.4, end + 1.9, 1)


def _rails(d: Drawing, f: Frame, top: float, bottom: float) -> None:
    paired(d, "chassis", f, f.middle - 5.5, top, (2, bottom - top))
    for y in (top + 2, bottom - 1.6):
        d.rect("chassis", f.middle - 4.5, y, 9, 1.6)


def tractor(d: Drawing, f: Frame) -> None:
    end, axles = f.rear.bottom + 1.2, min(2, _twin_axles(f))
    _cab(d, f, end)
    if f.rear.length:
        d.rect("deck", 1, f.cabin.bottom + 1.2, f.width - 2, end - f.cabin.bottom - 2, 1.2)
    _rails(d, f, end, f.length)
    first = f.length - 2 - axles * (WHEEL + 1)
    for index in range(axles):
        top = first + index * (WHEEL + 1)
        d.rect("chassis", 4, top + WHEEL / 2 - 0.9, f.width - 8, 1.8)
        for x, inward in f.sides:
            for tire in range(min(2, f.back_tires)):
                wheel(d, x + inward * (0.9 + tire * 4.9), top)
    if (tank := min(18, first - end - 6)) > 4:
        paired(d, "wing", f, f.middle - 10, end + 4.6, (6, tank), 2)
    paired(d, "tire", f, 3.4, f.length - 1.8, (9.6, 1), 0.3)
    paired(d, "tail lamp", f, f.middle - 5.5, f.length - 1, (2, 1))
    # The fifth wheel: a plate with a throat for the trailer's pin.
    y = (first + f.length - 3) / 2
    mirrored(
        d,
        "wing",
        f,
        y - 7,
        ((4.4, y - 7), (7.2, y - 4), (7.2, y)),
        ((7.2, y + 4), (5, y + 7.5)),
        ((3.2, y + 7.5),),
        ((1.1, y + 1.5),),
        ((1.6, y - 1.5), (0, y - 1.5)),
    )


def cab(d: Drawing, f: Frame) -> None:
    """A ten-wheeler's, whose rails run on under its carrier."""
    end = f.rear.bottom + 1.2
    _cab(d, f, end)
    _rails(d, f, end, f.length)


def _box(d: Drawing, f: Frame, top: float) -> None:
    """A van body, with ribs and back doors."""
    d.rect("body", 0, top, f.width, f.length - top, 0.9)
    edge = f.margin * 0.55
    d.rect("deck", edge, top + 1.4, f.width - 2 * edge, f.length - top - 3.8, 0.5)
    ribs = max(2, round((f.length - top) / 7))
    for x, inward in f.sides:
        for rib in range(1, ribs):
            d.path("trim", "M", x, top + rib * (f.length - top) / ribs, "h", inward * edge)
    d.line("pillar", f.middle, f.length - 2.4, f.middle, f.length)
    tail_lamps(d, f, f.length - 1.7, 4.5)


def truck(d: Drawing, f: Frame) -> None:
    end = f.cabin.bottom + 1.6
    _cab(d, f, end)
    _rails(d, f, end, end + 6)
    back_axles(d, f, f.length - 6, _twin_axles(f))
    _box(d, f, end + 4)


def carrier(d: Drawing, f: Frame) -> None:
    _rails(d, f, 0, 8)
    back_axles(d, f, f.length - 6, _twin_axles(f))
    _box(d, f, f.hood.top - 2)


def trailer(d: Drawing, f: Frame) -> None:
    front = f.hood.top - 2
    for side in (-1, 1):
        d.line("bar", f.middle, 3, f.middle + side * f.width * 0.26, front - 0.3)
    d.rect("wing", f.middle - 1.4, 0, 2.8, 5, 1.4)
    back_axles(d, f, f.length - min(9, f.length / 8), f.back_tires)
    _box(d, f, front)


def semi_trailer(d: Drawing, f: Frame) -> None:
    back_axles(d, f, f.length - 5, _twin_axles(f))
    # The feet of its landing gear, and the pin that the tractor takes.
    paired(d, "wheel", f, 0, f.length * 0.26, (3, 3), 0.4)
    _box(d, f, 0)
    d.circle("wing", f.middle, 4.6, 2.3)
    d.circle("tire", f.middle, 4.6, 1)
