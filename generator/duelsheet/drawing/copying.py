"""Copies of a drawing that are resized, turned, inked afresh or cut down."""

from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from math import cos, radians, sin

from duelsheet.drawing.canvas import Drawing, Ink, Point, Steps
from duelsheet.drawing.rounding import rounded

# A command, M, L, Q, C or Z, with its points.
_Segment = tuple[str, list[Point]]
_POINTS = {"M": 1, "L": 1, "Q": 2, "C": 3}
# The straight pieces that stand for a curve that is cut.
_CHORDS = 10


def turned(point: Point, degrees: float) -> Point:
    """Clockwise about the origin."""
    (x, y), angle = point, radians(degrees)
    return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)


def stamp(
    target: Drawing,
    source: Drawing,
    at: Point,
    zoom: float = 1,
    degrees: float = 0,
    inks: Mapping[Ink, Ink | None] | None = None,
) -> None:
    """The source's shapes, with its origin `at`. An ink that `inks` gives as None is left out."""
    along, across = turned((zoom, 0), degrees)

    def moved(point: Point) -> Point:
        x, y = point
        return at[0] + x * along - y * across, at[1] + x * across + y * along

    for ink, offset, steps in source.shapes:
        if own := (inks or {}).get(ink, ink):
            copied: list[str | Point] = []
            for name, points in _segments(offset, steps):
                copied += [name, *map(moved, points)]
            target.path(own, *copied)


def cropped(source: Drawing, left: float, top: float, width: float, height: float) -> Drawing:
    """Text goes whole with the part that its middle is in."""
    part = Drawing(source.fonts, width, height)
    depths: list[Callable[[Point], float]] = [
        lambda p: p[0],
        lambda p: p[1],
        lambda p: width - p[0],
        lambda p: height - p[1],
    ]
    for ink, (x, y), steps in source.shapes:
        segments = list(_segments((x - left, y - top), steps))
        is_closed = segments[-1][0] == "Z"
        corners = _flattened(segments)
        for depth in depths:
            corners = _within(corners + corners[:1] * is_closed, depth)
        if len(corners) > 1:
            part.path(ink, "M", corners[0], "L", *corners[1:], *["Z"] * is_closed)

    def holds(x: float, y: float) -> bool:
        return left <= x < left + width and top <= y < top + height

    part.labels = [
        label._replace(left=label.left - left, baseline=rounded(label.baseline - top, 3))
        for label in source.labels
        if holds(label.left + label.width / 2, label.baseline)
    ]
    part.turned = [
        one._replace(x=one.x - left, y=one.y - top) for one in source.turned if holds(one.x, one.y)
    ]
    return part


def _segments(offset: Point, steps: Steps) -> Iterator[_Segment]:
    (dx, dy), (x, y), command = offset, offset, ""
    numbers: list[float] = []
    for step in steps:
        if isinstance(step, str):
            command = step
            if command == "Z":
                yield command, []
            continue
        numbers += step if isinstance(step, tuple) else (step,)
        if command in "HhVv":
            first = numbers[0]
            ends = {"H": (first + dx, y), "h": (x + first, y), "V": (x, first + dy)}
            name, points = "L", [ends.get(command, (x, y + first))]
        elif len(numbers) == 2 * _POINTS[command]:
            name = command
            points = [(a + dx, b + dy) for a, b in zip(numbers[::2], numbers[1::2], strict=True)]
        else:
            continue
        yield name, points
        (x, y), numbers = points[-1], []


def _flattened(segments: list[_Segment]) -> list[Point]:
    corners: list[Point] = []
    for _, points in segments:
        if len(points) < 2:
            corners += points
            continue
        handles = [corners[-1], *points]
        for step in range(1, _CHORDS + 1):
            between = handles
            while len(between) > 1:
                between = [_toward(a, b, step / _CHORDS) for a, b in pairwise(between)]
            corners += between
    return corners


def _within(corners: list[Point], depth: Callable[[Point], float]) -> list[Point]:
    """The path where `depth` is not negative."""
    kept = [corner for corner in corners[:1] if depth(corner) >= 0]
    for start, end in pairwise(corners):
        if (depth(start) < 0) != (depth(end) < 0):
            kept.append(_toward(start, end, depth(start) / (depth(start) - depth(end))))
        if depth(end) >= 0:
            kept.append(end)
    return kept


def _toward(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
