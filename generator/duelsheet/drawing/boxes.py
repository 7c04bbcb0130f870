"""Boxes to cross off, in groups of five."""

from duelsheet.drawing.canvas import Drawing

BOX = 3.0
GROUP = 5
GROUP_GAP = 0.7
_ARM = 1.1  # of a cross
_GROUP_PITCH = GROUP * BOX + GROUP_GAP


def boxes_across(width: float) -> int:
    """How many fit on a row, in whole groups."""
    return GROUP * max(1, int((width + GROUP_GAP + 0.01) / _GROUP_PITCH))


def box_middle(column: int) -> float:
    """From the left of the row."""
    return (column + 0.5) * BOX + column // GROUP * GROUP_GAP


def boxes_size(count: int, across: int) -> tuple[float, float]:
    in_row = min(count, across)
    return in_row * BOX + max(0, (in_row - 1) // GROUP) * GROUP_GAP, -(-count // across) * BOX


def draw_boxes(
    drawing: Drawing,
    x: float,
    y: float,
    count: int,
    across: int,
    crossed: int = 0,
    ink: str = "box",
) -> None:
    """Each column of groups is one outline and its grid lines, which is quick to render."""
    rows, last_row = divmod(count, across)
    for first in range(0, min(count, across), GROUP):
        left = x + first // GROUP * _GROUP_PITCH
        extra = min(max(last_row - first, 0), GROUP)
        if extra == GROUP:
            _grid(drawing, ink, left, y, GROUP, rows + 1)
        else:
            _grid(drawing, ink, left, y, GROUP, rows)
            _grid(drawing, ink, left, y + rows * BOX, extra, 1)
    for index in range(crossed):
        row, column = divmod(index, across)
        middle, top = x + box_middle(column), y + row * BOX + 0.4
        for side in (-_ARM, _ARM):
            drawing.line("cross", middle - side, top, middle + side, top + 2 * _ARM)


def _grid(drawing: Drawing, ink: str, x: float, y: float, columns: int, rows: int) -> None:
    if columns and rows:
        drawing.rect(ink, x, y, columns * BOX, rows * BOX)
        for column in range(1, columns):
            drawing.path(ink, "M", x + column * BOX, y, "v", rows * BOX)
        for row in range(1, rows):
            drawing.path(ink, "M", x, y + row * BOX, "h", columns * BOX)
