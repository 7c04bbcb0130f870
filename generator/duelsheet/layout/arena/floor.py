"""What stands on an arena's floor, at any size."""

from cmath import phase
from collections.abc import Callable
from math import dist, tan

from duelsheet.arena.geometry import CAR, Segment
from duelsheet.content.arena import Floor
from duelsheet.drawing.canvas import Drawing, Point
from duelsheet.drawing.copying import turned

# From a point in game inches to one in a drawing.
Projection = Callable[[Point], Point]

# Of a painted line's dashes, in game inches.
_DASH = 0.5


def draw_fittings(d: Drawing, floor: Floor, at: Projection, least: float = 0) -> None:
    """A wall is at least `least` game inches thick, so that a small plan shows it."""
    half = max(floor.thickness, least) / 2

    def band(ink: str, segment: Segment, half: float, beyond: tuple[float, float] = (0, 0)) -> None:
        corners = _band(segment, half, beyond)
        d.polygon(ink, *map(at, _moved_in(corners, segment, floor, half)))

    for wall in floor.walls:
        band("wall", wall, half, _mitres(wall, floor.walls, half))
    for wall in floor.low_walls:
        band("low wall", wall, half)
    for gate in floor.gates:
        band("blank", gate, half)
    for (x1, y1), (x2, y2) in floor.lines:
        count = max(1, round(dist((x1, y1), (x2, y2)) / (2 * _DASH)))
        for index in range(count):
            a, b = (
                (x1 + (x2 - x1) * share, y1 + (y2 - y1) * share)
                for share in ((index + 0.25) / count, (index + 0.75) / count)
            )
            band("lane", (a, b), half * 0.4)


def _mitres(wall: Segment, walls: list[Segment], half: float) -> tuple[float, float]:
    """How far each end runs on, to fill the corner with the wall that it meets."""

    def mitre(near: Point, far: Point) -> float:
        onward = (b if a == near else a for a, b in walls if near in (a, b) and far not in (a, b))
        if (end := next(onward, None)) is None:
            return 0
        turn = phase((complex(*end) - complex(*near)) / (complex(*near) - complex(*far)))
        return half * min(1, tan(abs(turn) / 2))

    return mitre(*wall), mitre(*wall[::-1])


def _band(segment: Segment, half: float, beyond: tuple[float, float]) -> list[Point]:
    (x1, y1), (x2, y2) = segment
    dx, dy = (x2 - x1) / dist(*segment), (y2 - y1) / dist(*segment)
    ends = ((x1, y1, -beyond[0], (-1, 1)), (x2, y2, beyond[1], (1, -1)))
    return [
        (x + dx * past - dy * half * side, y + dy * past + dx * half * side)
        for x, y, past, sides in ends
        for side in sides
    ]


def _moved_in(corners: list[Point], segment: Segment, floor: Floor, half: float) -> list[Point]:
    """What runs along the edge is wholly inside it."""
    shifts = [
        half * ((a == b == 0) - (a == b == side))
        for a, b, side in zip(*segment, (floor.width, floor.length), strict=True)
    ]
    return [
        (min(max(x + shifts[0], 0), floor.width), min(max(y + shifts[1], 0), floor.length))
        for x, y in corners
    ]


def draw_place(d: Drawing, middle: Point, facing: float, inch: float) -> None:
    """The outline of a car's counter, with an arrow for its front."""

    def at(x: float, y: float) -> Point:
        a, b = turned((x * inch, y * inch), facing)
        return middle[0] + a, middle[1] + b

    x, y = CAR[0] / 2, CAR[1] / 2
    d.polygon("token", at(-x, -y), at(x, -y), at(x, y), at(-x, y))
    d.polygon("solid", at(0, -y * 0.88), at(x * 0.6, -y * 0.48), at(-x * 0.6, -y * 0.48))
