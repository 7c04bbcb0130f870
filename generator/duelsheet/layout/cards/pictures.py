"""The pictures that the cards' templates ask for. Places are as in `content/maneuvers.py`."""

from cmath import phase, rect
from dataclasses import dataclass

from duelsheet.content import maneuvers
from duelsheet.content.maneuvers import CORNERS, Pose
from duelsheet.drawing.canvas import Drawing, Point
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.diagram.miniatures import draw_token
from duelsheet.layout.maneuvers import draw_maneuver
from duelsheet.layout.theme import BODY

_MANEUVERS = {
    "bend": maneuvers.bend,
    "drift": maneuvers.drift,
    "swerve": maneuvers.swerve,
    "bootlegger": maneuvers.bootlegger,
    "t-stop": maneuvers.t_stop,
    "skid": maneuvers.skid,
    "fishtail": maneuvers.fishtail,
    "spinout": maneuvers.spinout,
    "roll": maneuvers.roll,
}
# Where the one that is rammed stands, by the side that it is hit on.
_RAMMED = {"front": Pose(1, 180), "back": Pose(1), "side": Pose(0.75, 90)}
_SWIPED = Pose(0.35 + 0.25j)


class _Scene:
    """The table from above, between two corners."""

    def __init__(self, fonts: Fonts, width: float, top_left: complex, far: complex) -> None:
        self.origin, self.inch = top_left, width / (far - top_left).real
        self.drawing = Drawing(fonts, width, (far - top_left).imag * self.inch)

    def at(self, place: complex) -> Point:
        point = (place - self.origin) * self.inch
        return point.real, point.imag

    def car(self, pose: Pose) -> None:
        draw_token(self.drawing, self.at(pose.middle), 90 + pose.degrees, self.inch, False)

    def shape(self, ink: str, *corners: complex) -> None:
        self.drawing.polygon(ink, *map(self.at, corners))

    def line(self, ink: str, start: complex, end: complex) -> None:
        self.drawing.line(ink, *self.at(start), *self.at(end))

    def arrow(self, start: complex, end: complex) -> None:
        self.line("slide", start, end)
        for turn in (-0.5, 0.5):
            self.line("slide", end + rect(1.3 / self.inch, phase(start - end) + turn), end)

    def say(self, words: str, place: complex) -> None:
        self.drawing.text(words, *self.at(place), BODY.plain)


@dataclass(frozen=True)
class CardPictures:
    """Each is `width` mm across."""

    fonts: Fonts

    def maneuver(self, name: str, width: float, inch: float) -> Drawing:
        """`inch` is a game inch in mm."""
        return draw_maneuver(_MANEUVERS[name](), width, self.fonts, BODY, inch)

    def collision(self, armor: tuple[str, str], width: float) -> Drawing:
        """The rammer comes from the left."""
        scene = _Scene(self.fonts, width, -1 - 0.55j, 1.55 + 0.55j)
        is_swipe = armor[0] == "side"
        rammer = Pose(-0.285j).turned(4) if is_swipe else Pose(0, 180 * (armor[0] == "back"))
        scene.car(rammer)
        scene.car(_SWIPED if is_swipe else _RAMMED[armor[1]])
        scene.arrow(rammer.middle - 0.95, rammer.middle - 0.58)
        return scene.drawing

    def arcs(self, width: float) -> Drawing:
        scene = _Scene(self.fonts, width, -1.7 - 0.85j, 1.7 + 0.85j)
        for end, name in ((1, "front"), (-1, "back")):
            scene.shape("front arc", 0, end * (1.7 - 0.85j), end * (1.7 + 0.85j))
            scene.say(f"{name} arc", end * 1.15)
            scene.say("left arc" if end > 0 else "right arc", end * -0.58j)
        for corner in CORNERS:
            scene.line("arc", corner, corner * 3.4)
        scene.car(Pose())
        return scene.drawing

    def side_hit(self, width: float, adds: str) -> Drawing:
        """A firer in the target's side arc, who can see its front too."""
        scene = _Scene(self.fonts, width, -0.9 - 0.3j, 2.5 + 1.65j)
        scene.shape("front arc", 0, 2.5 + 1.25j, 2.5 + 1.65j, -0.9 + 1.65j, -0.9 + 0.45j)
        for end in (2.5 + 1.25j, -0.9 + 0.45j):
            scene.line("arc", 0, end)
        firer = Pose(1.35 + 1.13j, 208)
        scene.car(Pose())
        scene.car(firer)
        for aim in (0.28j, 0.53 - 0.05j):
            scene.arrow(firer.at(0.52), aim)
        scene.say("its side +0", -0.15 + 0.8j)
        scene.say(f"{adds} more", 1.15 + 0j)
        scene.say("you", 2.17 + 1.42j)
        return scene.drawing

    def debris(self, width: float) -> Drawing:
        scene = _Scene(self.fonts, width, -0.6 - 0.3j, 1.4 + 0.95j)
        scene.car(Pose())
        scene.shape("band", *(0.38j + corner / 2 for corner in CORNERS))
        scene.shape("outline", *(0.38j + corner / 2 for corner in CORNERS))
        scene.arrow(0.7 + 0.9j, 0.32 + 0.3j)
        scene.say("debris", -0.1 + 0.72j)
        scene.say("the hit", 1.02 + 0.6j)
        return scene.drawing

    def drops(self, width: float) -> Drawing:
        """Counters of 1″ by ½″. One from a front weapon lies under the car."""
        scene = _Scene(self.fonts, width, -1.55 - 0.8j, 0.6 + 0.8j)
        for middle, words in ((-1 + 0j, "back"), (-0.5 - 0.5j, "left"), (-0.5 + 0.5j, "right")):
            scene.shape("smoke", *(middle + corner for corner in CORNERS))
            scene.say(words, middle)
        scene.car(Pose())
        return scene.drawing
