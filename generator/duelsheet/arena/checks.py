"""The mistakes that show only in a whole arena."""

from math import dist

from duelsheet.arena.geometry import corners_of, crosses, outline, segments, shared, standing
from duelsheet.arena.models import Design, Path, Point
from duelsheet.figures import amount
from duelsheet.reading import limits
from duelsheet.reading.problems import Report, refusal

_SLACK = 1e-6


def check_design(design: Design, report: Report) -> None:
    """Raises what it finds, since each check needs the one before to have passed."""
    lines = (*design.walls, *design.low_walls, *design.gates, *design.lines)
    if len(segments(lines)) > limits.ARENA_LINES:
        problem = f"over the limit of {limits.ARENA_LINES} straight stretches; remove some"
        raise refusal(lines[-1].place, problem)
    for line in lines:
        _check_line(line, design, report)
    report.raise_errors()
    _check_gates(design, report)
    _check_starts(design, report)
    report.raise_errors()


def _written(point: Point) -> str:
    return ", ".join(map(amount, point))


def _is_inside(point: Point, design: Design) -> bool:
    sides = design.width, design.length
    return all(-_SLACK <= at <= side + _SLACK for at, side in zip(point, sides, strict=True))


def _room(design: Design) -> str:
    return f"the arena is {amount(design.width)} across and {amount(design.length)} down"


def _check_line(line: Path, design: Design, report: Report) -> None:
    if outside := [point for point in line if not _is_inside(point, design)]:
        problem = f"the point {_written(outside[0])} is outside, as {_room(design)}"
        report.error(line.place, f"{problem}; move it, or make the arena bigger")
    elif same := [start for start, end in segments([line]) if dist(start, end) < 0.1]:
        report.error(
            line.place, f"this runs from {_written(same[0])} to the same spot; move one end"
        )


def _check_gates(design: Design, report: Report) -> None:
    walls = [*outline(design), *segments((*design.walls, *design.low_walls))]
    for gate in design.gates:
        if not all(any(shared(wall, part) for wall in walls) for part in segments([gate])):
            report.error(gate.place, "this gate is in no wall; put both its ends on one")


def _check_starts(design: Design, report: Report) -> None:
    walls = list(standing(segments((*design.walls, *design.low_walls)), segments(design.gates)))
    for index, start in enumerate(design.starts):
        corners, subject = corners_of(start), f"a car that starts at {_written(start.at[0])}"
        # Its sides, and a diagonal for one that lies exactly on another.
        own = segments([(*corners, corners[0], corners[2])])
        others = (one for one in design.starts[:index] if any(crosses(side, one) for side in own))
        if not all(_is_inside(corner, design) for corner in corners):
            report.error(start.at.place, f"{subject} sticks out, as {_room(design)}; move it in")
        elif any(crosses(wall, start) for wall in walls):
            report.error(start.at.place, f"{subject} is on a wall; move it clear")
        elif other := next(others, None):
            problem = f"{subject} is on the one at {_written(other.at[0])}"
            report.error(start.at.place, f"{problem}; move them apart")
