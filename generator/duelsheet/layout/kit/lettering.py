"""Text on pieces that grow with the scale."""

from duelsheet.drawing.canvas import Drawing, Point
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


def draw_centred(d: Drawing, texts: list[tuple[str, Face]], middle: Point, width: float) -> None:
    """Each text is wrapped, and starts a line."""
    lines = [(line, face) for text, face in texts for line in d.fonts.wrap(text, face, width)]
    for number, (line, face) in enumerate(lines):
        d.text(line, middle[0], middle[1] + (number - (len(lines) - 1) / 2) * face.em * 1.12, face)


def largest_bold(text: str, width: float, height: float, fonts: Fonts) -> Face:
    """In whole points, so that few counters differ; each face is an element to lay out."""
    unit = Face(1, bold=True)
    size = min(width / fonts.width(text, unit), height / unit.em)
    return Face(max(SMALL.size, int(size)), bold=True)
