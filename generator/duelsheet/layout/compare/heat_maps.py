"""Three heat maps abreast. Every cell has its number."""

from collections.abc import Sequence

from duelsheet.content.comparison import Heat, HeatMaps
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, abreast
from duelsheet.layout.text import Bold, paragraph
from duelsheet.layout.theme import BODY, PAGE_WIDTH, SMALL

_LABELS, _CELLS, _PITCH = 11.5, 48.5, 3.15
_LEFTS = [index * (PAGE_WIDTH - _LABELS - _CELLS) / 2 + _LABELS for index in range(3)]
_DARKEST = 4
_INSET = 0.3


def heat_maps(maps: HeatMaps, captions: Sequence[str], fonts: Fonts) -> list[Band]:
    cell = _CELLS / len(maps.columns)
    titles = (paragraph(Bold(caption), _CELLS, fonts, BODY) for caption in captions)
    above = abreast(*zip(_LEFTS, titles, strict=True))

    def paint_header(drawing: Drawing, left: float, top: float) -> None:
        above.paint(drawing, left, top)
        middle = top + above.height + _PITCH / 2
        for x in _LEFTS:
            drawing.text("mph", left + x - 1, middle, SMALL.soft, "right")
            for column, heading in enumerate(maps.columns):
                drawing.text(heading, left + x + (column + 0.5) * cell, middle, SMALL.plain)
            drawing.path("outline", "M", left + x, middle + _PITCH / 2, "h", _CELLS)

    def band(label: str, is_last: bool) -> Band:
        def paint(drawing: Drawing, left: float, top: float) -> None:
            for x, heats in zip(_LEFTS, maps.rows[label], strict=True):
                drawing.text(label, left + x - 1, top + _PITCH / 2, SMALL.plain, "right")
                for column, heat in enumerate(heats):
                    _draw_cell(drawing, heat, left + x + column * cell, top, cell)
                for side in (0, _CELLS):
                    drawing.path("outline", "M", left + x + side, top, "v", _PITCH)
                if is_last:
                    drawing.path("outline", "M", left + x, top + _PITCH, "h", _CELLS)

        return Band(_PITCH + 0.5 * is_last, paint)

    rows = (band(label, count == len(maps.rows)) for count, label in enumerate(maps.rows, 1))
    return [Band(above.height + _PITCH, paint_header, is_header=True), *rows]


def _draw_cell(drawing: Drawing, heat: Heat, left: float, top: float, width: float) -> None:
    """A frame tells a safer change from a harsher one in grey."""
    if heat.is_safer:
        frame = left + _INSET, top + _INSET, width - 2 * _INSET, _PITCH - 2 * _INSET
        drawing.rect("kinder", *frame)
        if heat.level > 1:
            drawing.rect(f"cool{heat.level}", *frame)
    elif heat.level:
        drawing.rect(f"heat{heat.level}", left, top, width + 0.03, _PITCH + 0.03)
    is_dark = heat.level == _DARKEST and not heat.is_safer
    face = SMALL.reversed if is_dark else SMALL.plain
    drawing.text(heat.text, left + width / 2, top + _PITCH / 2, face)
