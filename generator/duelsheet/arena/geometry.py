"""Where an arena's walls stand once its gates are cut, and what a starting place touches."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import cos, dist, radians, sin

from duelsheet.arena.models import Design, Point, Start

Segment = tuple[Point, Point]

# In game inches.
THICKNESS = 1 / 8
CAR = (0.5, 1.0)
_NEAR = 0.02


def segments(paths: Iterable[tuple[Point, ...]]) -> list[Segment]:
    return [segment for path in paths for segment in pairwise(path)]


def outline(design: Design) -> list[Segment]:
    """The outer wall, if it has one."""
    right, bottom = design.width, design.length
    corners = ((0.0, 0.0), (right, 0.0), (right, bottom), (0.0, bottom), (0.0, 0.0))
    return segments([corners] * design.outer_wall)


def _along(segment: Segment, share: float) -> Point:
    (x1, y1), (x2, y2) = segment
    return x1 + (x2 - x1) * share, y1 + (y2 - y1) * share


def shared(wall: Segment, gate: Segment) -> tuple[float, float] | None:
    """The shares of the wall's length between which the gate lies along it."""
    (x1, y1), (x2, y2), length = *wall, dist(*wall)
    shares = [((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / length**2 for x, y in gate]
    if any(dist(_along(wall, at), end) > _NEAR for at, end in zip(shares, gate, strict=True)):
        return None
    first, last = max(0, min(shares)), min(1, max(shares))
    return (first, last) if (last - first) * length > _NEAR else None


def standing(walls: Iterable[Segment], gates: list[Segment]) -> Iterator[Segment]:
    """What the gates leave of the walls."""
    for wall in walls:
        reached = 0.0
        for first, last in [*sorted(filter(None, (shared(wall, gate) for gate in gates))), (1, 1)]:
            if (first - reached) * dist(*wall) > _NEAR:
                yield _along(wall, reached), _along(wall, first)
            reached = max(reached, last)


def corners_of(start: Start) -> list[Point]:
    ((x, y),), angle = start.at, radians(start.facing)
    return [
        (x + a * cos(angle) - b * sin(angle), y + a * sin(angle) + b * cos(angle))
        for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        for a, b in [(across * CAR[0] / 2, down * CAR[1] / 2)]
    ]


def crosses(segment: Segment, start: Start) -> bool:
    """Whether any of it is inside the counter. To lie along an edge is not."""
    first, last = 0.0, 1.0
    corners = corners_of(start)
    for (x1, y1), (x2, y2) in pairwise([*corners, corners[0]]):
        a, b = ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) - _NEAR for x, y in segment)
        if a < 0 and b < 0:
            return False
        if a < 0:
            first = max(first, a / (a - b))
        elif b < 0:
            last = min(last, a / (a - b))
    return first < last
