"""Boxes to cross off, in groups of five. `box` is the side of one."""

from duelsheet.drawing.canvas import Drawing, PartBoxes

BOX = 3.0
GROUP = 5
GROUP_GAP = 0.7
_CROSS_INSET = 0.4


def boxes_across(width: float, box: float = BOX) -> int:
    """How many fit on a row, in whole groups."""
    return GROUP * max(1, int((width + GROUP_GAP + 0.01) / (GROUP * box + GROUP_GAP)))


def box_middle(column: int, box: float = BOX) -> float:
    """From the left of the row."""
    return (column + 0.5) * box + column // GROUP * GROUP_GAP


def boxes_size(count: int, across: int, box: float = BOX) -> tuple[float, float]:
    in_row = min(count, across)
    return in_row * box + max(0, (in_row - 1) // GROUP) * GROUP_GAP, -(-count // across) * box


def draw_boxes(
    drawing: Drawing,
    x: float,
    y: float,
    count: int,
    across: int,
    crossed: int = 0,
    ink: str = "box",
    box: float = BOX,
    part: str = "",
) -> None:
    """Each column of groups is one outline and its grid lines, which is quick to render."""

    def grid(left: float, top: float, columns: int, rows: int) -> None:
        if columns and rows:
            drawing.rect(ink, left, top, columns * box, rows * box)
            for column in range(1, columns):
                drawing.path(ink, "M", left + column * box, top, "v", rows * box)
            for row in range(1, rows):
                drawing.path(ink, "M", left, top + row * box, "h", columns * box)

    if part and count:
        lefts = [x + box_middle(column, box) - box / 2 for column in range(min(count, across))]
        drawing.parts.append(PartBoxes(part, count, crossed, box, y, lefts))
    rows, last_row = divmod(count, across)
    for first in range(0, min(count, across), GROUP):
        left = x + box_middle(first, box) - box / 2
        extra = min(max(last_row - first, 0), GROUP)
        if extra == GROUP:
            grid(left, y, GROUP, rows + 1)
        else:
            grid(left, y, GROUP, rows)
            grid(left, y + rows * box, extra, 1)
    arm = box / 2 - _CROSS_INSET
    for index in range(crossed):
        row, column = divmod(index, across)
        middle, top = x + box_middle(column, box), y + row * box + _CROSS_INSET
        for side in (-arm, arm):
            drawing.line("cross", middle - side, top, middle + side, top + 2 * arm)
