"""What a body is stretched around, and the details that many bodies share.

Lengths are in mm as on an ordinary record sheet. Other sizes are copies.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from duelsheet.drawing.canvas import Drawing, Point

WHEEL = 12.0


class Extent(NamedTuple):
    top: float
    bottom: float

    @property
    def length(self) -> float:
        return self.bottom - self.top


@dataclass(frozen=True)
class Frame:
    """The nose is at 0. The three bays are clear for boxes; the bands between are for detail."""

    width: float
    length: float
    hood: Extent
    cabin: Extent
    rear: Extent
    # From a flank to the bays.
    margin: float
    # At each back corner.
    back_tires: int
    has_spoiler: bool

    @property
    def middle(self) -> float:
        return self.width / 2

    @property
    def sides(self) -> tuple[tuple[float, int], tuple[float, int]]:
        """Each flank, and which way is inward from it."""
        return (0, 1), (self.width, -1)


@dataclass(frozen=True)
class Shape:
    paint: Callable[[Drawing, Frame], None]
    # The lengths of the bands: nose, between the bays, and tail.
    bands: tuple[float, float, float, float]
    # How spare length is shared by hood, cabin, rear and tail.
    stretch: tuple[float, float, float, float] = (1, 1.5, 0.8, 0)
    # Left to itself.
    length: float = 88
    # The bay for turrets, side weapons, and whatever has no place of its own.
    roomiest: str = "cabin"
    # One group of boxes wide, not two.
    is_narrow: bool = False
    # The ends that are wide enough for guns to stick out of.
    blunt: tuple[str, ...] = ("front", "back")

    def extents(self, length: float, bays: list[float]) -> list[Extent]:
        """Of bays that need these lengths. The spare goes first to those furthest short."""
        needs, spare = [*bays, 0.0], length - sum(self.bands)
        growing = [index for index, share in enumerate(self.stretch) if share]
        while True:
            fixed = sum(need for index, need in enumerate(needs) if index not in growing)
            each = (spare - fixed) / sum(self.stretch[index] for index in growing)
            short = [index for index in growing if each * self.stretch[index] >= needs[index]]
            if short in (growing, []):
                break
            growing = short
        extents, y = [], 0.0
        for index, need in enumerate(bays):
            y += self.bands[index]
            extents.append(Extent(y, y := y + max(need, each * self.stretch[index])))
        return extents


def mirrored(d: Drawing, ink: str, f: Frame, start: float, *curves: tuple[Point, ...]) -> None:
    """A shape from its right half, front to back. Each x is measured from the middle.

    A curve is its end, after up to two handles.
    """
    commands = {1: "L", 2: "Q", 3: "C"}
    ends = [(0.0, start), *(curve[-1] for curve in curves)]
    steps: list[str | Point] = ["M", (f.middle, start)]
    for curve in curves:
        steps += [commands[len(curve)], *((f.middle + x, y) for x, y in curve)]
    for curve, before in zip(curves[::-1], ends[-2::-1], strict=True):
        back = (*curve[-2::-1], before)
        steps += [commands[len(curve)], *((f.middle - x, y) for x, y in back)]
    d.path(ink, *steps, "Z")


def paired(
    d: Drawing, ink: str, f: Frame, inset: float, top: float, size: Point, radius: float = 0
) -> None:
    """A rectangle at each flank, with its middle `inset` from it."""
    for x, inward in f.sides:
        d.rect(ink, x + inward * inset - size[0] / 2, top, *size, radius)


def wheel(d: Drawing, x: float, top: float, width: float = 4.4, length: float = WHEEL) -> None:
    d.rect("wheel", x - width / 2, top, width, length, min(1.5, width / 3))
    for rib in range(1, int(length / 2)):
        d.path("tread", "M", x - width / 2 + 0.3, top + rib * 2, "h", width - 0.6)


def axle(d: Drawing, f: Frame, top: float) -> None:
    for x, inward in f.sides:
        wheel(d, x + inward * 0.55, top)


def back_axles(d: Drawing, f: Frame, end: float, count: int) -> None:
    for index in range(min(3, count)):
        axle(d, f, end - WHEEL - index * (WHEEL + 1))


def shell(d: Drawing, f: Frame, top: float, bottom: float, nose: float, tail: float) -> None:
    """Its ends bow by `nose` and `tail`, and its flanks swell a little over the wheels."""
    half, waist = f.middle, (top + bottom) / 2
    swell = half + min(0.9, (bottom - top) / 80)
    mirrored(
        d,
        "body",
        f,
        top,
        ((half * 0.8, top), (half - 0.3, top + nose * 0.15), (half, top + nose)),
        ((swell, top + nose + 6), (half, waist - 9), (half, waist)),
        ((half, waist + 9), (swell, bottom - tail - 6), (half, bottom - tail)),
        ((half - 0.3, bottom - tail * 0.15), (half * 0.8, bottom), (0, bottom)),
    )


def greenhouse(d: Drawing, f: Frame, front: float, roof: Extent, back: float) -> None:
    """Glass from `front` to `back`, all round a roof."""
    glass, top = f.middle - f.margin * 0.28, f.middle - f.margin + 0.5
    bow, stern = (roof.top - front) * 0.55, (back - roof.bottom) * 0.5
    mirrored(
        d,
        "glass",
        f,
        front,
        ((glass * 0.7, front), (glass - 0.6, front + bow)),
        ((glass, front + bow + 0.5), (glass, roof.top)),
        ((glass, roof.bottom),),
        ((glass, back - stern), (glass - 1, back - stern)),
        ((glass * 0.7, back), (0, back)),
    )
    brow = roof.top - bow * 0.4
    mirrored(
        d,
        "roof",
        f,
        brow,
        ((top * 0.7, brow), (top - 0.7, roof.top + 0.1)),
        ((top, roof.top + 0.3), (top, roof.top + 1.5)),
        ((top, roof.bottom - 1.5),),
        ((top, roof.bottom), (top - 1, roof.bottom)),
        ((top * 0.7, roof.bottom + stern * 0.4), (0, roof.bottom + stern * 0.4)),
    )
    panes = max(1, round(roof.length / 15))
    for side in (-1, 1):
        outer, inner = f.middle + side * glass, f.middle + side * top
        d.line("pillar", outer - side * 0.6, front + bow, inner - side * 0.5, roof.top + 0.3)
        d.line("pillar", outer - side, back - stern, inner - side * 0.7, roof.bottom - 0.1)
        for pane in range(1, panes):
            y = roof.top + pane * roof.length / panes
            d.line("pillar", outer, y, inner, y)
    for offset in (0.0, 1.6):
        x = f.middle - glass * 0.5 + offset
        d.line("gleam", x, brow - 0.5, x + 1.2, front + bow * 0.25 + 0.5)
    for x, inward in f.sides:
        y = front + bow + 0.8
        d.polygon(
            "tire", (x, y), (x - inward * 1.6, y + 0.6), (x - inward * 1.6, y + 1.8), (x, y + 1.4)
        )


def headlamps(d: Drawing, f: Frame, top: float, nose: float) -> None:
    """With the grille between them."""
    for x, inward in f.sides:
        outer, inner, y = (
            x + inward * (1.3 + nose * 0.06),
            x + inward * 8.5,
            top + 0.8 + nose * 0.08,
        )
        heel = top + 2 + nose * 0.42
        d.path(
            "lamp",
            *("M", (outer, heel), "Q", (outer + inward, y + nose * 0.08), (inner, y)),
            *("L", (inner - inward * 0.8, y + 1.5), "Z"),
        )
    d.rect("tire", 10.5, top + 0.8, f.width - 21, 1.1, 0.5)


def tail_lamps(d: Drawing, f: Frame, y: float, inset: float = 6) -> None:
    paired(d, "tail lamp", f, inset, y, (5.4, 1.1), 0.5)


def spoiler(d: Drawing, f: Frame, top: float) -> None:
    d.rect("wing", 1, top, f.width - 2, 2.2, 0.5)
    paired(d, "tire", f, 1, top - 0.5, (0.9, 3.2), 0.4)
