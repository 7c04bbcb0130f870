"""Cycles, sidecars, trikes and people, from above."""

from duelsheet.drawing.canvas import Drawing
from duelsheet.layout.diagram.cars import canopy
from duelsheet.layout.diagram.frame import WHEEL, Frame, axle, mirrored, paired, spoiler, wheel


def _fork(d: Drawing, f: Frame, top: float, length: float) -> None:
    wheel(d, f.middle, top, 4.6, length)
    paired(d, "chassis", f, f.middle - 3.2, top + length * 0.3, (1.2, length * 0.45), 0.6)


def cycle(d: Drawing, f: Frame) -> None:
    half, nose, bars = f.middle, f.hood.top - 7.5, f.hood.bottom + 4.2
    seat, tail = f.cabin.bottom, f.length - 6
    _fork(d, f, 0, 18)
    wheel(d, half, f.length - 18, 5.6, 18)
    paired(d, "chassis", f, half - 5.6, f.length - 20, (2.4, 16.5), 1.2)
    paired(d, "wheel", f, -0.4, f.cabin.top + f.cabin.length * 0.6, (3.6, 1.5), 0.6)
    # The fairing, a waist at the bars, the tank and seat, and the tail.
    rump = half - 0.6 if f.rear.length else half * 0.62
    mirrored(
        d,
        "body",
        f,
        nose,
        ((half * 0.3, nose), (half, nose + 4), (half, f.hood.top + 1)),
        ((half, f.hood.bottom + 1),),
        ((half, bars), (half * 0.55, bars), (half * 0.55, bars + 0.8)),
        ((half, bars + 1), (half, f.cabin.top + 1)),
        ((half, seat - 2),),
        ((half, seat + 1), (rump, seat + 1), (rump, f.rear.top)),
        ((rump, f.rear.bottom),),
        ((rump, f.rear.bottom + 3), (2.6, tail), (0, tail)),
    )
    d.rect("lamp", half - 2.1, nose + 1.2, 4.2, 2, 1)
    screen = f.hood.bottom + 0.1
    mirrored(
        d,
        "glass",
        f,
        screen,
        ((half * 0.6, screen), (half * 0.72, bars - 1)),
        ((half * 0.4, bars - 2), (0, bars - 2)),
    )
    grips = [(x - inward * 2.6, bars + 2.4) for x, inward in f.sides]
    d.path("bar", "M", grips[0], "Q", (half, bars - 2.4), grips[1])
    paired(d, "tire", f, -1.3, bars - 2.6, (2.6, 1.4), 0.7)
    d.circle("wing", half, bars + 2.5, 1)
    d.rect("tire", half * 0.5, seat + 0.2, half, 2.2, 1.1)
    d.rect("tail lamp", half - 1.8, tail - 2, 3.6, 1.1, 0.5)


def sidecar(d: Drawing, f: Frame) -> None:
    """Its struts reach to the left, as far as a cycle's flank."""
    half = f.middle
    wheel(d, f.width + 0.2, f.length * 0.72 - WHEEL / 2)
    mirrored(
        d,
        "body",
        f,
        0,
        ((half * 0.45, 0), (half, 3.5), (half, f.cabin.top)),
        ((half, f.length - 5),),
        ((half, f.length - 1), (half * 0.6, f.length), (0, f.length)),
    )
    canopy(d, f, f.hood.bottom, f.cabin.top)
    d.rect("lamp", half - 1.8, 1.1, 3.6, 1.6, 0.8)
    d.rect("tail lamp", half - 2.5, f.length - 2, 5, 1, 0.5)


def trike(d: Drawing, f: Frame) -> None:
    half, shoulder = f.middle, f.hood.top + 3
    _fork(d, f, 0, 17)
    axle(d, f, f.length - 5 - WHEEL)
    mirrored(
        d,
        "body",
        f,
        9,
        ((3, 9), (4.5, 11.5)),
        ((half * 0.55, shoulder - 11), (half, shoulder - 8), (half, shoulder + 2)),
        ((half, f.length - 5),),
        ((half, f.length - 0.5), (half * 0.8, f.length), (0, f.length)),
    )
    d.rect("lamp", half - 2.2, 10.4, 4.4, 2, 1)
    canopy(d, f, f.hood.bottom + 0.3, f.cabin.top - 0.2)
    if f.has_spoiler:
        spoiler(d, f, f.length - 2.4)
    else:
        paired(d, "tail lamp", f, 7.5, f.length - 2.5, (5.4, 1.1), 0.5)


def reversed_trike(d: Drawing, f: Frame) -> None:
    half, hip, point = f.middle, f.rear.bottom - 3, f.length - 9
    _fork(d, f, f.length - 17, 17)
    axle(d, f, 5)
    mirrored(
        d,
        "body",
        f,
        0,
        ((half * 0.8, 0), (half, 0.8), (half, 6)),
        ((half, hip - 2),),
        ((half, hip + 8), (half * 0.55, hip + 11), (4.5, point - 2.5)),
        ((3, point), (0, point)),
    )
    paired(d, "lamp", f, 7.5, 1.5, (5, 1.7), 0.8)
    canopy(d, f, f.hood.bottom + 0.3, f.cabin.top - 0.2)
    d.rect("tail lamp", half - 2.2, point - 2.8, 4.4, 1.2, 0.6)


def pedestrian(d: Drawing, side: float) -> None:
    """Shoulders, arms and a helmet, in a square."""
    unit = side / 10
    for x in (1.4, 6.8):
        d.rect("body", x * unit, 2.6 * unit, 1.8 * unit, 4.5 * unit, 0.9 * unit)
    d.rect("roof", 0.4 * unit, 4.8 * unit, 9.2 * unit, 4 * unit, 2 * unit)
    d.rect("tire", 7.2 * unit, 0, unit, 3.6 * unit)
    d.circle("lamp", 5 * unit, 6.2 * unit, 2.1 * unit)
