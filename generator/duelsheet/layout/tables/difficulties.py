"""The key to which maneuvers and hazards have which D."""

from collections.abc import Mapping, Sequence

from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band
from duelsheet.layout.text import Bold, Column, row
from duelsheet.layout.theme import SMALL, Type


def key_rows(
    rows: Mapping[str, Sequence[str]],
    caption_width: float,
    widths: Sequence[float],
    fonts: Fonts,
    type: Type = SMALL,
    is_ruled: bool = True,
) -> list[Band]:
    """Bare, to stand over a table's D columns."""
    columns = _columns(caption_width, widths)
    return [
        row(columns, [Bold(caption), "", *cells], fonts, type, is_ruled=is_ruled)
        for caption, cells in rows.items()
    ]


def key_table(
    rows: Mapping[str, Sequence[str]],
    difficulties: Sequence[int],
    width: float,
    fonts: Fonts,
    type: Type = SMALL,
    caption: str = "",
) -> list[Band]:
    """Under headings of its own, with each column as wide as its words deserve."""
    caption_width = max(fonts.width(text, type.bold) for text in (*rows, caption)) + 2
    needs = [
        max(fonts.width(text, type.plain) for text in (*cells, "D00")) + 2
        for cells in zip(*rows.values(), strict=True)
    ]
    widths = [need * (width - caption_width) / sum(needs) for need in needs]
    columns = _columns(caption_width, widths)
    headings = [Bold(caption), "", *(Bold(f"D{d}") for d in difficulties)]
    header = row(columns, headings, fonts, type, air=0.3, is_header=True, ink="band")
    return [header, *key_rows(rows, caption_width, widths, fonts, type)]


def _columns(caption_width: float, widths: Sequence[float]) -> list[Column]:
    ds = (Column(width, align="center") for width in widths)
    return [Column(caption_width - 1, align="right"), Column(1), *ds]
