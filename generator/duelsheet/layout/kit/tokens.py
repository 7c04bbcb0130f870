"""Tokens for what has been done this turn. They lie on a sheet, so they never grow."""

from duelsheet.content.kit import Token
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.copying import turned
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.theme import PAGE_WIDTH, SMALL

_WIDTH, _HEIGHT = PAGE_WIDTH / 12, 14.0
_ICON = 7.6


def draw_token(token: Token, label: str, fonts: Fonts) -> Drawing:
    piece = Drawing(fonts, _WIDTH, _HEIGHT)
    {"shot": _flash, "speed": _dial}[token](piece, _WIDTH / 2, _ICON / 2 + 0.6)
    lines = fonts.wrap(label, SMALL.plain, _WIDTH - 0.8)
    for number, line in enumerate(lines):
        y = (_ICON + _HEIGHT) / 2 + (number - (len(lines) - 1) / 2) * SMALL.line
        piece.text(line, _WIDTH / 2, y, SMALL.plain)
    piece.rect("outline", 0, 0, _WIDTH, _HEIGHT)
    return piece


def _flash(d: Drawing, x: float, y: float) -> None:
    for ink, size in (("flame", 1), ("ember", 0.5)):
        rays = (turned((0, (-3.7, -1.9)[index % 2] * size), index * 20) for index in range(18))
        d.polygon(ink, *((x + a, y + b) for a, b in rays))


def _dial(d: Drawing, x: float, y: float) -> None:
    d.circle("tag", x, y, 3.2)
    for bearing in range(-120, 121, 40):
        (x1, y1), (x2, y2) = (turned((0, -reach), bearing) for reach in (2.3, 3.2))
        d.line("line", x + x1, y + y1, x + x2, y + y2)
    needle = (turned(point, 55) for point in ((0, -2.8), (0.6, 0.5), (-0.6, 0.5)))
    d.polygon("solid", *((x + a, y + b) for a, b in needle))
