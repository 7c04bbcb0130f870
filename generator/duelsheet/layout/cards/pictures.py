"""The pictures that the cards' templates ask for."""

from dataclasses import dataclass

from duelsheet.content import maneuvers
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.maneuvers import draw_maneuver
from duelsheet.layout.theme import BODY

_MANEUVERS = {
    "bend": maneuvers.bend,
    "swerve": maneuvers.swerve,
    "bootlegger": maneuvers.bootlegger,
    "t-stop": maneuvers.t_stop,
    "skid": maneuvers.skid,
    "fishtail": maneuvers.fishtail,
    "spinout": maneuvers.spinout,
    "roll": maneuvers.roll,
}


@dataclass(frozen=True)
class CardPictures:
    """Each is `width` mm across, and `inch` is a game inch in mm."""

    fonts: Fonts

    def maneuver(self, name: str, width: float, inch: float) -> Drawing:
        return draw_maneuver(_MANEUVERS[name](), width, self.fonts, BODY, inch)
