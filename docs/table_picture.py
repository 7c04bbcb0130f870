"""The README's picture of a first game, laid out on a table from its own printed pages."""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

# Pixels to the inch, and the table in inches.
_INCH, _TABLE = 50, (34.5, 23.5)
_POINTS = 72
_WOOD = "#b79b76"
# The arena's pieces and its corner; then each page or counter's middle, and how far it is turned.
_PIECE, _CORNER = (7, 9), (10.25, 2.7)
_SHEETS = ((5, 6, 3), (29.5, 6, -4), (5.1, 17.4, -3), (29.4, 17.5, 2))
_COUNTERS = ((14.4, 15.6, -35), (19.8, 6.6, 200), (13.1, 8.9, -100), (21.2, 13.9, 60))


def _printed(page: pypdfium2.PdfPage, size: tuple[float, float] | None = None) -> Image.Image:
    """The page, or just the shape on it that is this many inches across and down."""
    crop = (0.0, 0.0, 0.0, 0.0)
    if size:
        shapes = (shape.get_bounds() for shape in page.get_objects())
        wanted = [side * _POINTS for side in size]
        left, foot, right, top = min(
            shapes, key=lambda b: abs(b[2] - b[0] - wanted[0]) + abs(b[3] - b[1] - wanted[1])
        )
        crop = (left, foot, page.get_width() - right, page.get_height() - top)
    picture: Image.Image = page.render(scale=2 * _INCH / _POINTS, crop=crop).to_pil()
    return picture.convert("RGBA")


def _lay(table: Image.Image, paper: Image.Image, x: float, y: float, degrees: float) -> None:
    paper = paper.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    left, top = round(2 * _INCH * x - paper.width / 2), round(2 * _INCH * y - paper.height / 2)
    shadow = Image.new("L", table.size)
    shadow.paste(110, (left + 3, top + 4), paper)
    table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(4)))
    table.paste(paper, (left, top), paper)


def table_picture(output: Path) -> Image.Image:
    """`output` holds the pack of a first game for four."""
    pack, arena, kit = (
        pypdfium2.PdfDocument(output / f"{n}.pdf") for n in ("pack", "arena", "counters")
    )
    table = Image.new("RGB", (round(2 * _INCH * _TABLE[0]), round(2 * _INCH * _TABLE[1])), _WOOD)
    across, down = (2 * _INCH * side for side in _PIECE)
    floor = Image.new("RGBA", (2 * across, 2 * down))
    for index in range(4):
        piece = _printed(arena[index + 1], _PIECE).resize((across, down))
        floor.paste(piece, (index % 2 * across, index // 2 * down))
    _lay(table, floor, _CORNER[0] + _PIECE[0], _CORNER[1] + _PIECE[1], 0)
    counters = _printed(kit[0], (2, 1))
    for index, (sheet, counter) in enumerate(zip(_SHEETS, _COUNTERS, strict=True)):
        _lay(table, _printed(pack[index]), *sheet)
        width = counters.width // 4
        _lay(
            table, counters.crop((index * width, 0, (index + 1) * width, counters.height)), *counter
        )
    return table.reduce(2)
