"""Where a counter goes in each maneuver and crash, and what to say of it.

A place is a complex number of game inches: along the old heading, and to the right of it. Angles
are clockwise from the old heading. The geometry is that of the rulebook's pages 11 to 18.
"""

from cmath import rect
from dataclasses import dataclass
from math import radians
from typing import NamedTuple

from duelsheet.figures import inches, listed
from duelsheet.rules.ruleset import Ruleset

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
    name: str
    caption: str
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
        "Bend",
        "Go 1″ ahead, then turn on the inside back corner.",
        [Pose(), end],
        [Travel(-0.5, 0.5, "1″")],
        pivot=end.at(RIGHT_BACK),
        label=(0.25 + 0.65j, f"{degrees}°"),
    )


def drift(asides: list[float]) -> Maneuver:
    """The picture is of the last."""
    return Maneuver(
        "Drift",
        f"Go 1″ ahead and up to {listed(map(inches, asides), 'or')} aside, facing the same way.",
        [Pose(), Pose(complex(1, asides[-1]))],
        [Travel(-0.5, 0.5, "1″")],
        label=(0.2 + 0.55j, inches(asides[-1])),
    )


def swerve(degrees: float = _EXAMPLE) -> Maneuver:
    drifted = Pose(complex(1, -_SWERVE_DRIFT))
    return Maneuver(
        "Swerve",
        f"Drift {inches(_SWERVE_DRIFT)} one way, then turn the other on the inside back corner.",
        [Pose(), drifted, drifted.turned(degrees, RIGHT_BACK)],
        [Travel(-0.5, 0.5, "1″")],
        pivot=drifted.at(RIGHT_BACK),
        label=(0.25 + 0.65j, f"{degrees}°"),
    )


def bootlegger() -> Maneuver:
    return Maneuver(
        "Bootlegger",
        "One move ends broadside. The next ends stopped, facing back.",
        [Pose(), Pose(1.1, 90), Pose(2.2, 180)],
        [],
    )


def t_stop() -> Maneuver:
    return Maneuver(
        "T-stop",
        "Turn broadside, and slide on sideways until stopped.",
        [Pose(), Pose(1.1, 90), Pose(2.1, 90)],
        [Travel(1.1, 2.1, "")],
    )


def skid() -> Maneuver:
    before, bent = bend().poses
    return Maneuver(
        "Skid",
        "Slide along the old heading, facing the new. Any rest of the inch is nose first.",
        [before, bent, bent.moved(1)],
        [Travel(bent.middle.real, bent.middle.real + 1, "slide")],
    )


def fishtail() -> Maneuver:
    return Maneuver(
        "Fishtail",
        "The tail swings on the far front corner: ¼″ is 15°, ½″ is 30°. Then move as usual.",
        [Pose(), Pose().turned(_MAJOR_FISHTAIL, RIGHT_FRONT)],
        [],
        pivot=RIGHT_FRONT,
        label=(-0.8 - 0.1j, f"{_MAJOR_FISHTAIL}°"),
    )


def spinout() -> Maneuver:
    return Maneuver(
        "Spinout",
        "Each phase moved: 1″ along the old heading, and a quarter turn.",
        [Pose(step, 90 * step) for step in range(3)],
        [Travel(step, step + 1, "1″") for step in range(2)],
    )


def roll() -> Maneuver:
    faces = ("side", "top", "side", "")
    return Maneuver(
        "Roll",
        "Turn broadside. Each phase moved: 1″ along the old heading, onto the next face.",
        [Pose(), *(Pose(step, 90, face) for step, face in enumerate(faces, 1))],
        [Travel(step, step + 1, "1″") for step in range(len(faces))],
    )


@dataclass(frozen=True)
class ManeuverPictures:
    # Those that a driver chooses, and those of a crash.
    chosen: list[Maneuver]
    crashes: list[Maneuver]
    legend: str


def maneuver_pictures(rules: Ruleset) -> ManeuverPictures:
    asides = sorted({move.aside for move in rules.maneuvers.others.values() if move.aside})
    return ManeuverPictures(
        chosen=[bend(), *([drift(asides)] if asides else []), swerve(), bootlegger(), t_stop()],
        crashes=[skid(), fishtail(), spinout(), roll()],
        legend=(
            "Dashed: where the car was. Dot: the corner that stays put. Mirror any of them to go "
            "left. A cycle moves as the front half of a car. Bootlegger and T-stop: stages only, "
            "not distances."
        ),
    )
