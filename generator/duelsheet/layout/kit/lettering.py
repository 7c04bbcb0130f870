"""Text on pieces that grow with the scale."""

from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.layout.theme import SMALL, Type


def zoom_at(scale: float) -> float:
    """Lettering grows more slowly than its piece, and is read from about as far."""
    return float(scale**0.6)


def type_at(scale: float, type: Type = SMALL) -> Type:
    zoom = zoom_at(scale)
    return Type(round(type.size * zoom, 1), type.line * zoom)


def shortened(text: str, face: Face, width: float, fonts: Fonts) -> str:
    if fonts.width(text, face) <= width:
        return text
    while text and fonts.width(f"{text}…", face) > width:
        text = text[:-1].rstrip()
    return text and f"{text}…"


def largest_bold(text: str, width: float, height: float, fonts: Fonts) -> Face:
    """In whole points, so that few counters differ; each face is an element to lay out."""
    unit = Face(1, bold=True)
    size = min(width / fonts.width(text, unit), height / unit.em)
    return Face(max(SMALL.size, int(size)), bold=True)
