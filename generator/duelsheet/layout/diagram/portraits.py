"""A vehicle from above, in its livery and with its weapons showing, to choose it by."""

from collections import Counter

from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.diagram.bodies import back_tires, has
from duelsheet.layout.diagram.miniatures import Box, draw_miniature
from duelsheet.layout.livery import draw_pattern
from duelsheet.roster.fitted import Unit

_WIDTH, _LENGTH = 30.0, 54.0
_BODY = Box(4, 4, 22, 46)
_CYCLE = Box(9.5, 11, 11, 32)
# A barrel's width, how far it stands out, and the space from one to the next.
_BORE, _REACH, _PITCH = 1.3, 3.0, 3.2


def draw_portrait(unit: Unit, fonts: Fonts) -> Drawing:
    drawing, hull = Drawing(fonts, _WIDTH, _LENGTH), unit.hulls[0]
    box = _CYCLE if hull.shape == "cycle" else _BODY
    tires = back_tires(list(unit.parts))
    model = draw_miniature(drawing, hull.shape, box, unit.color, tires, has(hull, "spoiler"))
    for panel in model.panels if hull.shape != "cycle" else ():
        draw_pattern(drawing, unit, *panel, panel.width / 3)
    for mount, count in Counter(weapon.given.mount for weapon in hull.weapons).items():
        for index in range(count):
            _barrel(drawing, mount, (index - (count - 1) / 2) * _PITCH, box, model.plate)
    return drawing


def _barrel(drawing: Drawing, mount: str, aside: float, body: Box, roof: Box) -> None:
    x, y = _WIDTH / 2 + aside - _BORE / 2, roof.top + roof.height / 2
    if mount == "turret":
        drawing.circle("gun", _WIDTH / 2, y, roof.width * 0.3)
        drawing.rect("gun", x, y - roof.width * 0.75, _BORE, roof.width * 0.5)
    elif mount in ("front", "back"):
        top = body.top - _REACH if mount == "front" else body.top + body.height - 1
        drawing.rect("gun", x, top, _BORE, _REACH + 1)
    elif mount in ("left", "right"):
        left = body.left - _REACH + 1 if mount == "left" else body.left + body.width - 2
        drawing.rect("gun", left, y + aside - _BORE / 2, _REACH + 1, _BORE)
