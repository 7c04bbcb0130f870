"""Places to keep track of the turn and of handling status."""

from typing import NamedTuple

from duelsheet.drawing.boxes import BOX, GROUP_GAP, box_middle, draw_boxes
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.figures import minus
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.layout.grid import NUMBER, SMALL

TURNS = 10
_FIGURE = Face(16, bold=True)
_LONG_FIGURE = Face(12, bold=True)
_CAPTION = Face(7)


class Tile(NamedTuple):
    # Empty is a blank to write in.
    value: str
    caption: str
    note: str = ""


def draw_panel(fonts: Fonts, tiles: list[Tile]) -> Drawing:
    """The header's figures, then boxes for what may be done once a turn."""
    drawing = Drawing(fonts, 105, 14)
    for index, tile in enumerate(tiles):
        left = index * 12.7
        drawing.rect("tag" if tile.value else "blank", left, 0.15, 11.8, 13.7, 1.5)
        drawing.text(
            tile.value,
            left + 5.9,
            4.6,
            _FIGURE if len(tile.value) < 4 else _LONG_FIGURE,
            beside=_FIGURE,
        )
        drawing.text(tile.caption, left + 5.9, 9.3, _CAPTION)
        drawing.text(tile.note, left + 5.9, 12, _CAPTION._replace(bold=True))
    left = drawing.width - TURNS * BOX - GROUP_GAP - 0.1
    drawing.text("turn", left - 1, 2, SMALL, "right")
    for turn in range(TURNS):
        drawing.text(str(turn + 1), left + box_middle(turn), 2, SMALL)
    for top, lines in ((4, ("changed", "speed")), (9.6, ("fired",))):
        draw_boxes(drawing, left, top, TURNS, TURNS)
        for index, line in enumerate(lines):
            drawing.text(
                line, left - 1, top + BOX / 2 + (index - (len(lines) - 1) / 2) * 2.2, SMALL, "right"
            )
    return drawing


def draw_status_track(
    fonts: Fonts, width: float, highest: int, lowest: int, start: int | None
) -> Drawing:
    """Statuses above `start` are dashed: only a bonus reaches them."""
    drawing = Drawing(fonts, width, 5.6)
    statuses = range(max(highest, lowest), lowest - 1, -1)
    cell = min(8, width / len(statuses))
    face = NUMBER if cell >= 4.2 else SMALL
    for index, status in enumerate(statuses):
        ink = (
            "solid"
            if status == start
            else "blank"
            if start is not None and status > start
            else "tag"
        )
        drawing.rect(ink, index * cell + 0.2, 0.2, cell - 0.4, 5.2, 0.8)
        tone = "reversed" if status == start else ""
        drawing.text(minus(status), (index + 0.5) * cell, 2.8, face._replace(tone=tone))
    return drawing
