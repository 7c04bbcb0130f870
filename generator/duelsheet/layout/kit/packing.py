"""Pieces laid edge to edge, so that one straight cut serves a whole row."""

from collections.abc import Iterable
from math import ceil

from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.copying import cropped
from duelsheet.drawing.rounding import rounded
from duelsheet.layout.flow import Band
from duelsheet.layout.theme import PAGE_WIDTH

# What a page can hold under a heading, with the longest footer.
TALLEST = 230.0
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

    def __init__(self, height: float) -> None:
        self.height = height
        self.placed: list[tuple[Drawing, float, float]] = []
        self.free = [(0.0, 0.0, PAGE_WIDTH, height)]

    def take(self, piece: Drawing, gap: float) -> bool:
        for index, (x, y, width, height) in enumerate(self.free):
            if piece.width <= width + _SLACK and piece.height <= height + _SLACK:
                self.placed.append((piece, x, y))
                across, down = piece.width + gap, piece.height + gap
                self.free[index : index + 1] = [
                    (x, y + down, piece.width, height - down),
                    (x + across, y, width - across, height),
                ]
                return True
        return False

    def paint(self, drawing: Drawing, left: float, top: float) -> None:
        for piece, x, y in self.placed:
            drawing.place(piece, left + x, top + y)


def shelves(pieces: Iterable[Drawing], gap: float = 0) -> list[Band]:
    """The tallest come first. Those of one height keep their order."""
    rows: list[_Shelf] = []
    for piece in sorted(pieces, key=lambda piece: -rounded(piece.height, 2)):
        if not any(shelf.take(piece, gap) for shelf in rows):
            rows.append(_Shelf(piece.height))
            rows[-1].take(piece, gap)
    return [Band(shelf.height + gap, shelf.paint) for shelf in rows]
