"""Pieces laid edge to edge, so that one straight cut serves a whole row."""

from collections.abc import Iterable
from math import ceil

from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.copying import cropped
from duelsheet.drawing.rounding import rounded
from duelsheet.layout.theme import PAGE_WIDTH

# What a page can hold under a heading, with the longest footer.
TALLEST = 220.0
_SLACK = 0.01


def sections_of(length: float, room: float) -> int:
    return ceil(length / (room + _SLACK))


def cut_to_pages(piece: Drawing) -> list[Drawing]:
    """The piece with its cutting line, in equal parts if it is bigger than a page."""
    columns, rows = sections_of(piece.width, PAGE_WIDTH), sections_of(piece.height, TALLEST)
    width, height = piece.width / columns, piece.height / rows
    parts = [piece]
    if columns * rows > 1:
        corners = ((x * width, y * height) for y in range(rows) for x in range(columns))
        parts = [cropped(piece, *corner, width, height) for corner in corners]
    for part in parts:
        part.rect("outline", 0, 0, width, height)
    return parts


class _Shelf:
    """A row as tall as its first piece. Lower pieces stack in it."""

    def __init__(self, first: Drawing, gap: float) -> None:
        self.gap = gap
        self.drawing = Drawing(first.fonts, PAGE_WIDTH, first.height + gap)
        self.free = [(0.0, 0.0, PAGE_WIDTH, first.height)]
        self.take(first)

    def take(self, piece: Drawing) -> bool:
        for index, (x, y, width, height) in enumerate(self.free):
            if piece.width <= width + _SLACK and piece.height <= height + _SLACK:
                self.drawing.place(piece, x, y)
                across, down = piece.width + self.gap, piece.height + self.gap
                self.free[index : index + 1] = [
                    (x, y + down, piece.width, height - down),
                    (x + across, y, width - across, height),
                ]
                return True
        return False


def shelves(pieces: Iterable[Drawing], gap: float = 0) -> list[Drawing]:
    """The tallest come first. Those of one height keep their order."""
    rows: list[_Shelf] = []
    for piece in sorted(pieces, key=lambda piece: -rounded(piece.height, 2)):
        if not any(shelf.take(piece) for shelf in rows):
            rows.append(_Shelf(piece, gap))
    return [shelf.drawing for shelf in rows]
