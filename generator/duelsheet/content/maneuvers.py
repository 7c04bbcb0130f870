"""Where a counter goes in each maneuver and crash.

A place is a complex number of game inches: along the old heading, and to the right of it. Angles
are clockwise from the old heading. The geometry is that of the rulebook's pages 11 to 18.
"""

from cmath import rect
from dataclasses import dataclass
from math import radians
from typing import NamedTuple

# A car's corners, from its middle.
RIGHT_FRONT, RIGHT_BACK = 0.5 + 0.25j, -0.5 + 0.25j
CORNERS = (RIGHT_FRONT, RIGHT_BACK, -RIGHT_FRONT, -RIGHT_BACK)
_SWERVE_DRIFT = 0.25
_MAJOR_FISHTAIL = 30
# The angle that the pictures turn by.
_EXAMPLE = 45


class Pose(NamedTuple):
    middle: complex = 0j
    degrees: float = 0
    # The face that a rolling car lands on.
    face: str = ""

    def at(self, corner: complex) -> complex:
        return self.middle + corner * rect(1, radians(self.degrees))

    def moved(self, by: complex) -> "Pose":
        return self._replace(middle=self.middle + by)

    def turned(self, degrees: float, about: complex = 0j) -> "Pose":
        """`about` is a point of the car."""
        swung = self._replace(degrees=self.degrees + degrees)
        return swung.moved(self.at(about) - swung.at(about))


class Travel(NamedTuple):
    """An arrow along the old heading."""

    start: float
    end: float
    label: str


@dataclass(frozen=True)
class Maneuver:
    # From where the car was to where it ends.
    poses: list[Pose]
    travel: list[Travel]
    # The corner that stays put.
    pivot: complex | None = None
    # Words in the picture, by where their middle is.
    label: tuple[complex, str] | None = None


def bend(degrees: float = _EXAMPLE) -> Maneuver:
    end = Pose().moved(1).turned(degrees, RIGHT_BACK)
    return Maneuver(
        [Pose(), end],
        [Travel(-0.5, 0.5, "1″")],
        pivot=end.at(RIGHT_BACK),
        label=(0.25 + 0.65j, f"{degrees}°"),
    )


def drift(aside: float = 0.5) -> Maneuver:
    return Maneuver(
        [Pose(), Pose(complex(1, aside))],
        [Travel(-0.5, 0.5, "1″")],
    )


def swerve(degrees: float = _EXAMPLE) -> Maneuver:
    drifted = Pose(complex(1, -_SWERVE_DRIFT))
    return Maneuver(
        [Pose(), drifted, drifted.turned(degrees, RIGHT_BACK)],
        [Travel(-0.5, 0.5, "1″")],
        pivot=drifted.at(RIGHT_BACK),
        label=(0.25 + 0.65j, f"{degrees}°"),
    )


def bootlegger() -> Maneuver:
    return Maneuver(
        [Pose(), Pose(1.1, 90), Pose(2.2, 180)],
        [],
    )


def t_stop() -> Maneuver:
    return Maneuver(
        [Pose(), Pose(1.1, 90), Pose(2.1, 90)],
        [Travel(1.1, 2.1, "")],
    )


def skid() -> Maneuver:
    before, bent = bend().poses
    return Maneuver(
        [before, bent, bent.moved(1)],
        [Travel(bent.middle.real, bent.middle.real + 1, "slide")],
    )


def fishtail() -> Maneuver:
    return Maneuver(
        [Pose(), Pose().turned(_MAJOR_FISHTAIL, RIGHT_FRONT)],
        [],
        pivot=RIGHT_FRONT,
        label=(-0.8 - 0.1j, f"{_MAJOR_FISHTAIL}°"),
    )


def spinout() -> Maneuver:
    return Maneuver(
        [Pose(step, 90 * step) for step in range(3)],
        [Travel(step, step + 1, "1″") for step in range(2)],
    )


def roll() -> Maneuver:
    faces = ("side", "top", "side", "")
    return Maneuver(
        [Pose(), *(Pose(step, 90, face) for step, face in enumerate(faces, 1))],
        [Travel(step, step + 1, "1″") for step in range(len(faces))],
    )
